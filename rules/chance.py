"""Chance that plays out alike on every Python: only `random()` is promised to stay stable."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msgspec import Struct

CardT = TypeVar("CardT", bound=str)


class Chance(Struct, frozen=True):
    """A game's seed, and how many chance events it has used."""

    seed: int
    used: int = 0

    def shuffle(self, cards: Iterable[CardT]) -> tuple[tuple[CardT, ...], "Chance"]:
        pile = sorted(cards)
        if not pile:
            return (), self
        rng = self._generator()
        return tuple(sorted(pile, key=lambda _: rng.random())), self._next()

    def pick(self, cards: Iterable[CardT]) -> tuple[CardT, "Chance"]:
        hand = sorted(cards)
        return hand[int(self._generator().random() * len(hand))], self._next()

    def _generator(self) -> Random:
        return Random(f"{self.seed}/{self.used}")

    def _next(self) -> "Chance":
        return Chance(self.seed, self.used + 1)
