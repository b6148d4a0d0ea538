import type { Text } from "../shared/language";

export const JOIN = {
  isItYou: { ru: "Это ты?", en: "Is this you?" },
  thatsMe: { ru: "Это я: {who}", en: "That's me: {who}" },
  pickFace: { ru: "Кем будешь?", en: "Who will you be?" },
  name: { ru: "Как тебя зовут?", en: "Your name" },
  age: { ru: "Ребёнок или взрослый?", en: "Child or grown-up?" },
  child: { ru: "Ребёнок", en: "Child" },
  adult: { ru: "Взрослый", en: "Grown-up" },
  join: { ru: "В игру!", en: "Join!" },
  alreadyIn: { ru: "Я уже в игре", en: "I am already in" },
  findYourself: { ru: "Найди себя", en: "Find yourself" },
  locked: { ru: "Стол закрыт", en: "The table is locked" },
  lockedLine: { ru: "Попроси ведущего открыть его.", en: "Ask the leader to open it." },
  seatsFull: {
    ru: "Мест нет, но можно смотреть",
    en: "No seats left, but you can watch",
  },
  underWay: {
    ru: "Игра идёт. Заходи смотреть!",
    en: "A game is on. Come and watch!",
  },
  knocking: { ru: "Тук-тук!", en: "Knock, knock!" },
  knockingLine: {
    ru: "Ждём, когда ведущий тебя впустит.",
    en: "Waiting for the leader to let you in.",
  },
  someoneElse: { ru: "Я другой игрок", en: "I am someone else" },
  turnedDown: { ru: "На это место не пустили.", en: "You were not let into that seat." },
} satisfies Record<string, Text>;

export const LOBBY = {
  you: { ru: "Имя и зверёк", en: "Name and picture" },
  change: { ru: "Изменить имя и зверька", en: "Change your name and picture" },
  colour: { ru: "Цвет", en: "Colour" },
  youLead: { ru: "Ты ведёшь игру", en: "You lead" },
  leaderStarts: { ru: "{who} скоро начнёт игру", en: "{who} will start the game soon" },
  laptopStarts: { ru: "Игра скоро начнётся", en: "The game starts soon" },
  youWait: { ru: "Мест пока нет. Болей за своих!", en: "No seat yet: you can cheer" },
  youWatch: { ru: "Ты в зрителях. Болей за своих!", en: "You are watching" },
  robot: { ru: "Робот", en: "Robot" },
  leave: { ru: "Выйти из игры", en: "Leave" },
  leaveQuestion: { ru: "Выйти из игры?", en: "Leave the game?" },
  leaveYes: { ru: "Выйти", en: "Leave" },
  tapAlong: { ru: "Хлопай в такт с телевизором", en: "Tap in time with the TV" },
} satisfies Record<string, Text>;

export const PLAY = {
  timeLeft: { ru: "Осталось времени", en: "Time left" },
  rollCall: { ru: "Жми и кричи!", en: "Tap and shout!" },
  rollCallDone: { ru: "Ждём остальных", en: "Waiting for the others" },
  cheer: { ru: "Поддержать игроков", en: "Cheer" },
  leaderResumes: { ru: "Игру продолжит {who}", en: "{who} can carry on" },
  place: { ru: "Место", en: "Place" },
  youWin: { ru: "Твоя победа!", en: "You win!" },
  leaderDecides: { ru: "Что дальше, решает {who}", en: "{who} picks what is next" },
} satisfies Record<string, Text>;

export const LINK = {
  connecting: { ru: "Подключаемся…", en: "Connecting…" },
  offline: { ru: "Связь пропала", en: "Connection lost" },
  offlineLine: {
    ru: "Проверь Wi-Fi. Игра вернётся сама.",
    en: "Check the Wi-Fi. The game will come back by itself.",
  },
  gone: { ru: "Игру выключили", en: "The game was switched off" },
  goneLine: {
    ru: "Запустите её на ноутбуке, и всё вернётся.",
    en: "Start it again on the laptop, and it will come back here by itself.",
  },
  replaced: { ru: "Ты играешь в другом окне", en: "You are playing elsewhere" },
  replacedLine: {
    ru: "Игра открыта в другой вкладке или на другом телефоне.",
    en: "The game is open in another tab or on another phone.",
  },
  playHere: { ru: "Играть здесь", en: "Play here" },
  removed: { ru: "Ты больше не в игре", en: "You are no longer in the game" },
  joinAgain: { ru: "Войти снова", en: "Join again" },
} satisfies Record<string, Text>;
