// What both screens say during play. A player's verb is in the present tense, which has no gender.

import { plural, seconds, type Text } from "../../shared/language";
import type { Variant } from "./types";

export const WORDS = {
  khrum: { ru: "Хрум!", en: "Khrum!" },
  badKhrum: { ru: "Плохой Хрум!", en: "Bad Khrum!" },
  harmless: { ru: "Без штрафа", en: "No harm done" },
  frenzy: { ru: "Обжираловка!", en: "Frenzy!" },
  frenzyLine: { ru: "Хлопай по любому чужому животному", en: "Slap anyone else's animal" },
  catchEel: { ru: "Хлопай по угрю!", en: "Slap the eel!" },
  ink: { ru: "Выпускаем чернила!", en: "Ink cloud!" },
  inkLine: { ru: "Замри и не хлопай", en: "Keep still, do not slap" },
  toPot: { ru: "Все карты уходят в банк", en: "All the cards go to the pot" },
  tie: { ru: "Ничья!", en: "A tie!" },
  tieLine: { ru: "Карты\u00a0— в банк, и ещё по две сверху", en: "To the pot, with two more each" },
  nobody: { ru: "Все уплыли!", en: "They all swam off!" },
  nobodyLine: { ru: "Карты остаются у хозяев", en: "Everyone keeps their card" },
  rivalErred: { ru: "У соперника Плохой Хрум", en: "The rival made a Bad Khrum" },
  ready: { ru: "Приготовились…", en: "Get ready…" },
  hunt: { ru: "Кого съест твоё животное?", en: "What can your animal eat?" },
  smallest: { ru: "Хлопай по самому маленькому!", en: "Slap the smallest animal!" },
  bigger: { ru: "Кто крупнее, тот и ест", en: "The bigger one eats" },
  eelTwist: { ru: "С угрём всё наоборот: хлопай по нему!", en: "An eel? Now slap the eel itself!" },
  keepStill: { ru: "Осьминог или ничья\u00a0— не хлопай", en: "An octopus or a tie: do not slap" },
  pot: { ru: "Банк", en: "Pot" },
  chain: { ru: "Кто кого ест", en: "Who eats whom" },
  out: { ru: "Вне игры", en: "Out" },
  faceDown: { ru: "Закрытая карта", en: "Face-down card" },
  sideRace: { ru: "Гонка зрителей", en: "Side race" },
  deadHeat: { ru: "Вровень! Решил жребий", en: "Dead heat! Drawn by lot" },
  twoLeft: { ru: "Остались двое!", en: "Two are left!" },
  endingLine: {
    ru: "Дуэль будет, если её хотят оба. Какая\u00a0— решает тот, у кого меньше карт.",
    en: "A duel takes both. Whoever has fewer cards picks which.",
  },
  flip: { ru: "Открыть", en: "Flip" },
  duel: { ru: "Дуэль!", en: "Duel!" },
} satisfies Record<string, Text>;

export const ENDINGS: Record<Variant | "count", { label: Text; line: Text }> = {
  count: {
    label: { ru: "Считаем карты", en: "Count the cards" },
    line: { ru: "Побеждает тот, у кого карт больше", en: "Whoever holds more cards wins" },
  },
  quick: {
    label: { ru: "Быстрый Хрум", en: "Quick Khrum" },
    line: {
      ru: "Хлопай по меньшему животному, даже по своему",
      en: "Slap the smaller animal, even your own",
    },
  },
  war: {
    label: { ru: "Подводная война", en: "Underwater War" },
    line: {
      ru: "Побеждает тот, кто крупнее. Хлопать не нужно",
      en: "The bigger animal wins. No need to slap",
    },
  },
  double: {
    label: { ru: "Двойной Хрум", en: "Double Khrum" },
    line: {
      ru: "У каждого две карты. Хлопай по самому маленькому",
      en: "Two cards each. Slap the smallest animal",
    },
  },
};

export const cards = (count: number) =>
  plural(count, { ru: ["# карта", "# карты", "# карт"], en: ["# card", "# cards"] });

export const takes = (count: number) =>
  plural(count, {
    ru: ["{who} забирает # карту", "{who} забирает # карты", "{who} забирает # карт"],
    en: ["{who} takes # card", "{who} takes # cards"],
  });

/** A time that the host measured across a stall is only an upper bound. */
export function reaction(ms: number, exact: boolean): Text {
  if (exact) return seconds(ms);
  const { ru, en } = seconds(ms, 1);
  return { ru: `около ${ru}`, en: `about ${en}` };
}

const gap = (ms: number) => seconds(Math.max(1, ms), ms < 10 ? 3 : 2);

export function ahead(ms: number): Text {
  return { ru: `отрыв ${gap(ms).ru}`, en: `${gap(ms).en} ahead` };
}

export function behind(ms: number): Text {
  return { ru: `не хватило ${gap(ms).ru}`, en: `${gap(ms).en} behind` };
}
