"""Looks one turn ahead: weighs what its own turn gains against what it leaves the next player."""

from collections.abc import Sequence

from rules.gribok.basket import Basket
from rules.gribok.cards import FLY_AGARIC, MUSHROOMS, Card, Pile, without
from rules.gribok.moves import Dog, Hare, Hedgehog, Place, Search, SeatMove, Squirrel
from rules.gribok.view import Own, View

Baskets = dict[int, Basket]

# How likely the next player is to take a clean basket, by the room left in it.
_RISK = {1: 0.9, 2: 0.2}
# What an animal is worth if it is kept for a better moment, and what the hare brings.
_KEPT_ANIMAL = 1.0
_LOOT = 0.2
# The points in hand matter little until the last basket has been opened.
_EARLY_HAND, _LATE_HAND = 0.05, 0.5


def best(view: View, own: Own, moves: Sequence[SeatMove]) -> list[SeatMove]:
    """The moves that are equally the best."""
    outlook = _Outlook(view, own)
    worths = [round(outlook.worth(move), 6) for move in moves]
    top = max(worths)
    return [move for move, worth in zip(moves, worths, strict=True) if worth == top]


class _Outlook:
    def __init__(self, view: View, own: Own) -> None:
        self.view = view
        self.baskets = {
            place: Basket(basket.size, basket.mushrooms)
            for place, basket in enumerate(view.places)
            if basket
        }
        held = (each.card for each in own.hand if each.card in MUSHROOMS)
        self.mushrooms = tuple(sorted(held, key=view.points.__getitem__))
        self.hand_weight = _EARLY_HAND if view.baskets_left else _LATE_HAND

    def worth(self, move: SeatMove) -> float:
        """What the move gains, if the rest of the turn is played as well as can be."""
        baskets, hand = self.baskets, self.mushrooms
        match move:
            case Place():
                gain, after = self._place(baskets, move.card, move.basket)
                if self.view.phase == "dog_first":
                    gain += max(0, self._best_placing(after, without(hand, move.card)))
                return gain
            case Squirrel() | Hedgehog():
                gain, after = _change(baskets, move.basket, baskets[move.basket].minus(move.card))
                if isinstance(move, Hedgehog):
                    more, after = _change(after, move.to, after[move.to].plus(move.card))
                    gain += more
                return gain + self._best_placing(after, hand) - _KEPT_ANIMAL
            case Dog():
                return self._best_placing(baskets, hand, twice=True) - _KEPT_ANIMAL
            case Hare():
                return self._best_placing(baskets, hand) + _LOOT
            case Search():
                return 1 if move.card == "hare" else 0
            case _:
                return 0

    def _place(self, baskets: Baskets, card: Card, place: int) -> tuple[float, Baskets]:
        gain, after = _change(baskets, place, baskets[place].plus(card))
        return gain - self.hand_weight * self.view.points[card], after

    def _best_placing(self, baskets: Baskets, hand: Pile, *, twice: bool = False) -> float:
        # The edible mushrooms differ only in points, so the cheapest stands for them all.
        cards: list[Card] = [card for card in hand if card != FLY_AGARIC][:1]
        cards += [card for card in hand if card == FLY_AGARIC][:1]
        gains = []
        for card in cards:
            for place in baskets:
                gain, after = self._place(baskets, card, place)
                if twice:
                    gain += max(0, self._best_placing(after, without(hand, card)))
                gains.append(gain)
        return max(gains, default=0)


def _change(baskets: Baskets, place: int, basket: Basket) -> tuple[float, Baskets]:
    """What the mover gains by leaving this basket in that place, and the baskets then open."""
    after = baskets | {place: basket}
    if not basket.room:
        del after[place]
    return _worth(basket) - _worth(baskets[place]), after


def _worth(basket: Basket) -> float:
    if basket.spoiled:
        return 0
    return -basket.size * _RISK.get(basket.room, 0) if basket.room else basket.size
