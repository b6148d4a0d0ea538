"""What the property tests must know of GribOK: where its cards lie, and which are hidden."""

from collections import Counter

from msgspec.structs import replace

from rules.chance import Chance
from rules.gribok.cards import MUSHROOMS


def cards_in(state):
    hands = [player.hand for player in state.players]
    baskets = [basket.mushrooms for basket in state.baskets.values()]
    return Counter(card for pile in (state.deck, state.discards, *hands, *baskets) for card in pile)


def scramble_hidden(state, viewer, rng):
    """Deals the unseen cards anew, and changes the basket deck's order, the seed and the loot."""
    hidden = [] if state.ending else [s for s in range(len(state.players)) if s != viewer.seat]
    while True:
        scrambled = _redeal(state, hidden, rng)
        if state.seat not in hidden or _fits_the_turn_so_far(scrambled):
            break
    return replace(
        scrambled,
        basket_deck=tuple(rng.sample(state.basket_deck, len(state.basket_deck))),
        chance=Chance(rng.randrange(2**53), state.chance.used),
    )


def _redeal(state, seats, rng):
    unseen = [*state.deck, *(card for seat in seats for card in state.players[seat].hand)]
    rng.shuffle(unseen)
    players = list(state.players)
    for seat in seats:
        hand, theft = tuple(unseen.pop() for _ in players[seat].hand), players[seat].theft
        if theft:
            cards = sorted(cards_in(state))
            theft = replace(
                theft, loot=tuple(replace(x, card=rng.choice(cards)) for x in theft.loot)
            )
        players[seat] = replace(players[seat], hand=hand, theft=theft)
    return replace(state, players=tuple(players), deck=tuple(unseen))


def _fits_the_turn_so_far(state):
    """A turn that has begun has shown everyone something about the hand."""
    mushrooms = sum(card in MUSHROOMS for card in state.hand)
    if state.phase == "search":
        return mushrooms == 0
    return not state.begun or mushrooms >= (2 if state.phase == "dog_first" else 1)
