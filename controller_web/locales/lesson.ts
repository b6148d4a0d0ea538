import type { Text } from "../shared/language";

/** What is going on in a scene: a word under its picture, and what is said before the caption. */
export const MARKS = {
  turn: {
    tag: { ru: "Попробуй!", en: "Your go!" },
    said: { ru: "{who}, твоя очередь!", en: "{who}, your turn!" },
  },
  again: {
    tag: { ru: "Ещё разок!", en: "Try again!" },
    said: { ru: "Давай ещё разок!", en: "Let's try again!" },
  },
  robot: {
    tag: { ru: "Смотри!", en: "Watch!" },
    said: { ru: "Смотри, робот покажет!", en: "Watch the robot!" },
  },
} satisfies Record<string, { tag: Text; said: Text }>;

export const LESSON = {
  wrong: { ru: "Не беда!", en: "Oops!" },
  realGame: { ru: "Теперь по-настоящему!", en: "Now for the real game!" },
} satisfies Record<string, Text>;
