import type { Text } from "../../../shared/language";
import type { Card } from "../types";

interface Entry {
  name: Text;
  /** The name as the object of a verb: "кладёт лисичку", "lays a chanterelle". */
  object: Text;
  /** Animals have none. */
  latin?: string;
  about: Text;
}

export const CARDS: Record<Card, Entry> = {
  porcini: {
    name: { ru: "Белый гриб", en: "Porcini" },
    object: { ru: "белый гриб", en: "a porcini" },
    latin: "Boletus edulis",
    about: {
      ru: "Царь грибов! Шляпка как румяная булочка, ножка как бочонок. А белый он потому, что не темнеет на срезе.",
      en: "The king of mushrooms! Its cap is like a crusty roll, and its stem is as round as a barrel.",
    },
  },
  aspen_bolete: {
    name: { ru: "Подосиновик", en: "Aspen bolete" },
    object: { ru: "подосиновик", en: "an aspen bolete" },
    latin: "Leccinum aurantiacum",
    about: {
      ru: "Дружит с осиной. Шляпка яркая, как осенний лист, а ножка вся в тёмных чешуйках.",
      en: "The aspen tree's friend. Its cap is as bright as an autumn leaf, and dark flecks cover its stem.",
    },
  },
  birch_bolete: {
    name: { ru: "Подберёзовик", en: "Birch bolete" },
    object: { ru: "подберёзовик", en: "a birch bolete" },
    latin: "Leccinum scabrum",
    about: {
      ru: "Растёт под берёзой и сам на неё похож: ножка стройная, белая, в чёрную крапинку.",
      en: "It grows under a birch and looks like one too: a slim white stem with black speckles.",
    },
  },
  saffron_milk_cap: {
    name: { ru: "Рыжик", en: "Saffron milk cap" },
    object: { ru: "рыжик", en: "a saffron milk cap" },
    latin: "Lactarius deliciosus",
    about: {
      ru: "Весь рыжий, даже сок как морковный! Прячется под соснами, а на шляпке у него круги, как на воде.",
      en: "Even its juice is carrot orange! It hides under pines, with rings on its cap like ripples on a pond.",
    },
  },
  chanterelle: {
    name: { ru: "Лисичка", en: "Chanterelle" },
    object: { ru: "лисичку", en: "a chanterelle" },
    latin: "Cantharellus cibarius",
    about: {
      ru: "Похожа на жёлтую воронку с волнистым краем. Лисички растут семейками: где одна, там и сестрички.",
      en: "A little yellow trumpet with a wavy rim. Find one, and its sisters are sure to be near.",
    },
  },
  slippery_jack: {
    name: { ru: "Маслёнок", en: "Slippery jack" },
    object: { ru: "маслёнок", en: "a slippery jack" },
    latin: "Suillus luteus",
    about: {
      ru: "Шляпка скользкая и блестит, будто её смазали маслом. Загляни под неё: там жёлтая губка.",
      en: "Its cap is slick and shiny, as if it had been buttered. Peep under it to see a yellow sponge.",
    },
  },
  honey_fungus: {
    name: { ru: "Опёнок", en: "Honey fungus" },
    object: { ru: "опёнок", en: "a honey fungus" },
    latin: "Armillaria mellea",
    about: {
      ru: "Опята живут на пне дружной гурьбой. У каждого тонкая ножка, а на ножке колечко.",
      en: "They crowd together on an old stump. Each wears a little ring round its thin stem.",
    },
  },
  russula: {
    name: { ru: "Сыроежка", en: "Russula" },
    object: { ru: "сыроежку", en: "a russula" },
    latin: "Russula cyanoxantha",
    about: {
      ru: "Модница: то в лиловой шляпке, то в зелёной. Очень хрупкая. Названию не верь: сырой не пробуй!",
      en: "It wears a flat hat, sometimes purple, sometimes green. Its plain white stem snaps like chalk.",
    },
  },
  fly_agaric: {
    name: { ru: "Мухомор", en: "Fly agaric" },
    object: { ru: "мухомор", en: "a fly agaric" },
    latin: "Amanita muscaria",
    about: {
      ru: "Красная шляпка в белый горошек, на ножке юбочка. Красивый, но ядовитый: смотри, а не трогай!",
      en: "A red cap with white spots, and a skirt on its stem. Pretty but poisonous: look, and don't touch!",
    },
  },
  squirrel: {
    name: { ru: "Белка", en: "Squirrel" },
    object: { ru: "белку", en: "a squirrel" },
    about: {
      ru: "Утащит из лукошка любой гриб, даже мухомор.",
      en: "Runs off with any mushroom from a basket.",
    },
  },
  hedgehog: {
    name: { ru: "Ёж", en: "Hedgehog" },
    object: { ru: "ежа", en: "a hedgehog" },
    about: {
      ru: "Перенесёт гриб из одного лукошка в другое.",
      en: "Carries a mushroom from one basket to another.",
    },
  },
  dog: {
    name: { ru: "Собака", en: "Dog" },
    object: { ru: "собаку", en: "a dog" },
    about: {
      ru: "С ней можно положить два гриба за один ход.",
      en: "Lets you play two mushrooms in one turn.",
    },
  },
  hare: {
    name: { ru: "Заяц", en: "Hare" },
    object: { ru: "зайца", en: "a hare" },
    about: {
      ru: "Стащит для тебя по карте у соседей.",
      en: "Steals you a card from each neighbour.",
    },
  },
};

/** The first syllables of the names that may be too long for a narrow card. */
const BREAK_AFTER = /^(?:Подо|Подбе|Ли|Маслё|Сыро|Мухо|Chante|Hedge)/;
const SOFT_HYPHEN = "\u00ad";

/** One string, since an old TV's browser ignores a soft hyphen at the end of a text node. */
export function hyphenated(name: string): string {
  return name.replace(BREAK_AFTER, (start) => start + SOFT_HYPHEN);
}
