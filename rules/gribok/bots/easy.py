"""Plays like a small child: usually spots a basket to take, and otherwise does as it likes."""

from collections.abc import Sequence
from random import Random

from rules.gribok.moves import End, SeatMove
from rules.gribok.view import Own

_SPOTS_A_BASKET = 0.7


def choose(own: Own, moves: Sequence[SeatMove], rng: Random) -> SeatMove:
    harvests = [p.move for p in own.previews if p.outcome == "takes" and p.move in moves]
    if harvests and rng.random() < _SPOTS_A_BASKET:
        return rng.choice(harvests)
    # First the kind of move, or the hedgehog's many moves would crowd out the rest.
    kind = rng.choice(
        list(dict.fromkeys(type(m) for m in moves if not isinstance(m, End))) or [End]
    )
    return rng.choice([move for move in moves if isinstance(move, kind)])
