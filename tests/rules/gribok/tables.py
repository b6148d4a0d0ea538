"""Positions written as text."""

from msgspec.structs import replace

from rules.gribok.basket import Basket
from rules.gribok.deal import Deal
from rules.gribok.game import GAME


def cards(text):
    return tuple(text.split())


def table(
    *hands, baskets=("3", "4", "5"), waiting=(), deck="russula " * 20, discards="", **options
):
    """Seat 0 is to move. A basket is its size and what lies in it, or "" for an empty place."""
    deal = Deal(tuple(map(cards, hands)), cards(deck), (1,), GAME.deck.points, first=0)
    places = [Basket(int(text.split()[0]), cards(text)[1:]) if text else None for text in baskets]
    places += [None] * (len(hands) + 1 - len(places))
    state = GAME.start(deal, len(hands), options, seed=7)
    return replace(state, places=tuple(places), basket_deck=waiting, discards=cards(discards))


def after(state, *moves):
    for move in moves:
        state, _ = GAME.play(state, move)
    return state


def kinds(state):
    """The kinds of move that the seat may make."""
    return {move.__struct_config__.tag for move in GAME.turn_moves(state)}


def random_game(players, seed, rng, **options):
    """Each state of a game, with the move that was made in it."""
    state = GAME.start(GAME.deal(players, seed), players, options, seed)
    while not state.ending:
        move = rng.choice(GAME.turn_moves(state))
        yield state, move
        state = after(state, move)
