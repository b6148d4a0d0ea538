"""Reads a deck file."""

import tomllib

from rules.gribok.deck import Deck


def read_deck(text: str) -> Deck:
    file = tomllib.loads(text)
    cards = file["cards"]
    return Deck(
        cards=tuple(card for card in cards for _ in range(cards[card]["copies"])),
        points={card: cards[card]["points"] for card in cards},
        baskets=tuple(int(size) for size, count in file["baskets"].items() for _ in range(count)),
    )
