import type { Text } from "../shared/language";

export const COMMON = {
  product: { ru: "Лукошко", en: "Lukoshko" },
  close: { ru: "Закрыть", en: "Close" },
  cancel: { ru: "Не надо", en: "Cancel" },
  back: { ru: "Назад", en: "Back" },
  done: { ru: "Готово", en: "Done" },
  more: { ru: "Ещё", en: "More" },
  menu: { ru: "Меню", en: "Menu" },
  rules: { ru: "Правила", en: "Rules" },
  players: { ru: "Игроки", en: "Players" },
  settings: { ru: "Настройки", en: "Settings" },
  history: { ru: "Наши игры", en: "Our games" },
} satisfies Record<string, Text>;
