import type { Text } from "../shared/language";
import { plural } from "../shared/numbers";

export const INVITE = {
  scan: { ru: "Наведите камеру!", en: "Scan to play!" },
  code: { ru: "QR-код для входа в игру", en: "The QR code for joining" },
  comeIn: { ru: "Заходи!", en: "Join in!" },
  otherAddress: { ru: "Другой адрес", en: "Try another address" },
  noNetwork: { ru: "Ноутбук не в сети", en: "No network" },
  noNetworkLine: {
    ru: "Подключите его к Wi-Fi или раздайте сеть с телефона, и здесь появится код.",
    en: "Connect the laptop to Wi-Fi or to a phone's hotspot, and the code will appear here.",
  },
  waiting: { ru: "Ждём игроков…", en: "Waiting for players…" },
  stuck: { ru: "Телефон не подключается?", en: "Phone won't connect?" },
} satisfies Record<string, Text>;

export const CHECKLIST: { art: string; words: Text }[] = [
  {
    art: "icon/wifi",
    words: {
      ru: "Телефон и ноутбук должны быть в одной сети Wi-Fi, и не в гостевой",
      en: "Put the phone on the laptop's Wi-Fi, not on a guest network",
    },
  },
  {
    art: "sticker/phone",
    words: {
      ru: "Выключите VPN и мобильный интернет",
      en: "Turn off any VPN, and mobile data",
    },
  },
  {
    art: "sticker/laptop",
    words: {
      ru: "В брандмауэре ноутбука разрешите доступ «Лукошку» (или Python)",
      en: "Let Lukoshko (or Python) through the laptop's firewall",
    },
  },
];

export const CASTING = {
  title: { ru: "Как вывести на телевизор", en: "How to get this on the TV" },
  fullScreen: { ru: "На весь экран, со звуком", en: "Full screen, with sound" },
  cast_menu: {
    ru: "В меню браузера нажмите «Транслировать»",
    en: "Choose “Cast” in the browser's menu",
  },
  cast_pick: { ru: "Выберите свой телевизор", en: "Pick your TV from the list" },
  onAMac: {
    ru: "Телевизора нет в списке? На Маке разрешите браузеру доступ: Системные настройки › Конфиденциальность и безопасность › Локальная сеть.",
    en: "On a Mac, and the TV is not listed? Allow your browser in System Settings › Privacy & Security › Local Network.",
  },
  cast_done: { ru: "Нажмите жёлтую кнопку", en: "Press the yellow button" },
} satisfies Record<string, Text>;

export const COMMAND = {
  ask: { ru: "Управлять отсюда", en: "Control from here" },
  asking: { ru: "Ждём разрешения ведущего", en: "Waiting for the leader" },
  declined: { ru: "Ведущий не разрешил", en: "The leader said no" },
  askAgain: { ru: "Спросить ещё раз", en: "Ask again" },
  playHere: { ru: "Без телефона", en: "No phone" },
  playHereTitle: { ru: "Играть за ноутбуком", en: "Play at the laptop" },
  playHereLine: {
    ru: "Один играет цифрами и мышкой. Если вас от двух до четырёх, у каждого своя клавиша.",
    en: "One player uses the number keys and the mouse. Two to four get a key each.",
  },
} satisfies Record<string, Text>;

export const SHOW = {
  shout: { ru: "Хлопайте по телефону и кричите:", en: "Tap your phone and shout:" },
  spaceBar: { ru: "За ноутбуком: пробел", en: "At the laptop: space bar" },
  tapAlong: {
    ru: "Хлопайте по телефону вместе с ладошкой",
    en: "Tap your phone as the hand lands",
  },
  tapAlongLine: {
    ru: "Так мы узнаем, насколько отстаёт телевизор",
    en: "This tells us how far the TV lags",
  },
  tapNow: { ru: "Хлоп!", en: "Tap!" },
  evening: { ru: "За вечер", en: "Tonight" },
} satisfies Record<string, Text>;

export const watchers = (count: number): Text =>
  plural(count, { ru: ["# зритель", "# зрителя", "# зрителей"], en: ["# watching", "# watching"] });

export const taps = (count: number): Text =>
  plural(count, { ru: ["# хлопок", "# хлопка", "# хлопков"], en: ["# tap", "# taps"] });
