"""The cards that one player holds: a stack and a won pile, both face down."""

from msgspec import Struct

from rules.chance import Chance
from rules.khrum.cards import Cards


class Piles(Struct, frozen=True):
    # The first card is the top.
    stack: Cards
    won: Cards = ()

    @property
    def held(self) -> int:
        return len(self.stack) + len(self.won)

    def draw(self, count: int, chance: Chance) -> tuple[Cards, "Piles", Chance]:
        """Up to `count` cards. The won pile is shuffled only when a card is needed from it."""
        stack, won = self.stack, self.won
        if len(stack) < count:
            shuffled, chance = chance.shuffle(won)
            stack, won = stack + shuffled, ()
        return stack[:count], Piles(stack[count:], won), chance

    def take(self, cards: Cards) -> "Piles":
        return Piles(self.stack, self.won + cards)
