"""Games that begin from a position written as text."""

from msgspec import json

from rules.record import read_record
from tests.host.table.living_room import GAMES, NAMES, LivingRoom

# The seal and the shark may slap the shrimp, at place 2, round after round.
HUNT = "seal " * 9 + "|" + " shark" * 9 + "|" + " shrimp" * 9
SEAL, SHARK, SHRIMP = range(3)
# Nobody can eat anybody.
CALM = "seal seal seal | seal seal seal | seal seal seal"
# Vera has one card, so two are left once it is eaten.
LAST_CARD = "seal seal shrimp | shark shark seal | shrimp"


def record(game, players, deal, moves=(), **options):
    fields = {"format": 1, "game": game, "players": NAMES[:players], "seed": 7, "deal": deal}
    return read_record(json.encode(fields | {"moves": moves, "options": options}))


def khrum_lobby(stacks=HUNT, moves=(), people=None, **settings):
    """The room and its phones, with that deal to come."""
    stacks = [stack.split() for stack in stacks.split("|")]
    position = record("khrum", len(stacks), {"stacks": stacks}, moves)
    room = LivingRoom(start_from=position, **settings)
    return room, *room.gather(len(stacks) if people is None else people)


def khrum(stacks=HUNT, **options):
    room, *phones = khrum_lobby(stacks)
    room.start(**options)
    return room, *phones


def gribok(people=3, **options):
    """Anna moves first."""
    deal = GAMES["gribok"].deal(people, seed=3)
    position = record("gribok", people, json.decode(json.encode(deal)) | {"first": 0})
    room = LivingRoom(start_from=position)
    phones = room.gather(people)
    room.start(**options)
    return room, *phones


def finish_turn(phone):
    turn = phone.table.turn
    while phone.match.moves and phone.table.turn == turn:
        phone.play()
