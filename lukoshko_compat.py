"""Keeps the module paths and names of earlier releases importable.

`host` and `rules` call `install`, and nothing else uses this file. docs/python-api.md says which
names are public; only those get a line here when they move.
"""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# A module's line covers each of its names that has no line of its own.
MOVED = {
    "rules.gribok.deck_file": "rules.gribok.deck_file.reader",
    "rules.gribok.deck_lines": "rules.gribok.deck_file.lines",
    "rules.game:Game.slap": "rules.mixins:Racing.slap",
    "rules.game:Game.is_bad_slap": "rules.mixins:Racing.is_bad_slap",
    "rules.game:Game.bot_slap": "rules.mixins:Racing.bot_slap",
    "rules.game:Game.decide": "rules.mixins:Choosing.decide",
    "rules.game:Game.bot_answer": "rules.mixins:Choosing.bot_answer",
    "rules.game:Game.bot_answer_at": "rules.mixins:Choosing.bot_answer_at",
    "rules.game:Game.with_deck": "rules.mixins:EditableDeck.with_deck",
    "rules.game:Game.wrong_place": "rules.mixins:Racing.wrong_place",
    "rules.khrum.options:chosen": "lukoshko_compat:chosen",
    "rules.pieces": "rules.values",
    "rules.words:ExplainedError": "rules.errors:ExplainedError",
    "rules.words:IllegalMoveError": "rules.errors:IllegalMoveError",
    "rules.words:MalformedError": "rules.errors:MalformedError",
    "host.cli": "host.cli.parser",
    "host.cli:DEFAULT_GAMES": "host.cli.dispatch:DEFAULT_GAMES",
    "host.commands.serve:SET_ASIDE": "host.commands.table_setup:SET_ASIDE",
    "host.courier:Courier": "host.workers.runner:JobRunner",
    "host.environment": "host.launcher.environment",
    "host.flag_values": "host.cli.flag_values",
    "host.flags": "host.cli.flags",
    "host.thinker:Thinker": "host.workers.bots:BotProcess",
    "host.usage": "host.cli.usage",
    "host.net.eventlet_loop": "host.net.loops.eventlet_loop",
    "host.net.framing": "host.net.transport.framing",
    "host.net.limits:Headcount": "host.net.limits:SocketCount",
    "host.net.loop": "host.net.loops.choice",
    "host.net.loop:greet": "host.net.loops.connection:serve_connection",
    "host.net.outbox": "host.net.transport.outbox",
    "host.net.pump": "host.net.dispatcher",
    "host.net.pump:Pump": "host.net.dispatcher:Dispatcher",
    "host.net.threading_loop": "host.net.loops.threading_loop",
    "host.net.watch": "host.net.clock",
    "host.net.watch:Watch": "host.net.clock:StallDetector",
    "host.net.websocket": "host.net.transport.websocket",
    "host.net.websocket:websocket_driver": "host.net.transport.adapter:websocket_driver",
    "host.net.whereabouts:Whereabouts": "host.net.addresses:Addresses",
    "host.table.choices": "host.table.play.drivers.choice",
    "host.table.choices:Choices": "host.table.play.drivers.choice:ChoiceDriver",
    "host.table.clock": "host.table.play.clock",
    "host.table.dealer": "host.table.play.dealer",
    "host.table.delay": "host.table.people.delay",
    "host.table.devices": "host.table.people.devices",
    "host.table.door": "host.table.handlers.joining:JoiningHandlers",
    "host.table.door:hello": "host.table.handlers.connections:ConnectionHandlers.hello",
    "host.table.door:edit": "host.table.handlers.players:PlayerHandlers.edit",
    "host.table.door:remove": "host.table.handlers.players:PlayerHandlers.remove",
    "host.table.errands": "host.table.messages.jobs",
    "host.table.errands:Errand": "host.table.messages.jobs:Job",
    "host.table.errands:Keep": "host.table.messages.jobs:AddToHistory",
    "host.table.errands:Save": "host.table.messages.jobs:SaveSnapshot",
    "host.table.errands:Think": "host.table.messages.jobs:AskBot",
    "host.table.faces": "host.table.messages.faces",
    "host.table.head_starts": "host.table.race.head_starts",
    "host.table.history": "host.table.messages.history",
    "host.table.keeping": "host.table.room.snapshots",
    "host.table.keeping:FRESH_MS": "host.table.room.idleness:FRESH_MS",
    "host.table.lesson": "host.table.play.lesson",
    "host.table.letters": "host.table.messages.responses",
    "host.table.letters:Letter": "host.table.messages.responses:Envelope",
    "host.table.lobby": "host.table.room.lobby",
    "host.table.lobby_commands": "host.table.handlers.lobby:LobbyHandlers",
    "host.table.lobby_commands:delete_game": "host.table.handlers.history:HistoryHandlers.delete_game",
    "host.table.lobby_commands:start_replay": "host.table.handlers.history:HistoryHandlers.start_replay",
    "host.table.lobby_commands:show_replay": "host.table.handlers.history:HistoryHandlers.show_replay",
    "host.table.match": "host.table.play.match",
    "host.table.match_commands": "host.table.handlers.match:MatchHandlers",
    "host.table.match_view": "host.table.views.match",
    "host.table.moves": "host.table.handlers.moves:MoveHandlers",
    "host.table.moves:tap": "host.table.handlers.lobby:LobbyHandlers.tap",
    "host.table.moves:read_history": "host.table.handlers.history:HistoryHandlers.read_history",
    "host.table.moves:sync": "host.table.handlers.connections:ConnectionHandlers.sync",
    "host.table.moves:echo": "host.table.handlers.connections:ConnectionHandlers.echo",
    "host.table.names": "host.table.people.names",
    "host.table.news": "host.table.messages.inputs",
    "host.table.news:Gone": "host.table.messages.inputs:Disconnected",
    "host.table.news:Heard": "host.table.messages.inputs:Received",
    "host.table.news:News": "host.table.messages.inputs:Input",
    "host.table.news:Surroundings": "host.table.messages.inputs:HostStatus",
    "host.table.news:Thought": "host.table.messages.inputs:BotMoved",
    "host.table.party": "host.table.people.party",
    "host.table.party_view": "host.table.views.party",
    "host.table.races": "host.table.play.drivers.race",
    "host.table.races:Races": "host.table.play.drivers.race:RaceDriver",
    "host.table.referee": "host.table.race.referee",
    "host.table.refusals": "host.table.messages.refusals",
    "host.table.replay": "host.table.play.replay",
    "host.table.requests": "host.table.messages.requests",
    "host.table.results": "host.table.play.results",
    "host.table.room:Room": "host.table.room.room:Room",
    "host.table.round": "host.table.race.round",
    "host.table.saved": "host.table.messages.snapshot",
    "host.table.saved:Saved": "host.table.messages.snapshot:Snapshot",
    "host.table.screens:Screens": "host.table.views.publisher:Publisher",
    "host.table.seating": "host.table.play.seating",
    "host.table.side_race": "host.table.race.side_race",
    "host.table.table:Handler": "host.table.handlers.router:Handler",
    "host.table.tap_along": "host.table.room.tap_along",
    "host.table.turns": "host.table.play.drivers.turn",
    "host.table.turns:Turns": "host.table.play.drivers.turn:TurnDriver",
    "host.table.views": "host.table.messages.views",
}
_MODULES = {old.partition(":")[0] for old in MOVED}


def chosen(option: Any, options: Mapping[str, str]) -> str:
    """`Option.chosen`, with the names that its arguments had as a function."""
    return str(option.chosen(options))


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        others = (finder for finder in sys.meta_path if finder is not _Finder)
        found = next(filter(None, (other.find_spec(name, path) for other in others)), None)
        spec = found or ModuleSpec(name, None)
        loader: Any = _Loader(spec.loader)
        spec.loader = loader
        return spec


class _Loader:
    """Loads the module, if it still exists, and adds the names that have left it."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module)
        for name in _listed(module):
            owner, _, method = name.rpartition(".")
            if owner:
                setattr(getattr(module, owner), method, _look_up(module, name))


def _listed(module: ModuleType) -> list[str]:
    prefix = f"{module.__name__}:"
    return [old.removeprefix(prefix) for old in MOVED if old.startswith(prefix)]


def _look_up(module: ModuleType, name: str) -> Any:
    from pkgutil import resolve_name

    if new := MOVED.get(f"{module.__name__}:{name}"):
        return resolve_name(new)
    home = MOVED.get(module.__name__)
    if name == "__all__":
        names = [*vars(module), *_listed(module), *(vars(resolve_name(home)) if home else ())]
        return [each for each in names if each.isidentifier() and not each.startswith("_")]
    if home and not name.startswith("__"):
        return getattr(resolve_name(home), name)
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
