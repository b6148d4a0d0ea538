"""Finds the games: every folder in rules/ has a `game` module that offers `GAME`."""

from importlib import import_module
from pkgutil import iter_modules

import rules
from rules.game import AnyGame


def games() -> dict[str, AnyGame]:
    """The games by id. The one that seats the most comes first, as the lobby's default."""
    folders = [module.name for module in iter_modules(rules.__path__) if module.ispkg]
    found: list[AnyGame] = [import_module(f"rules.{name}.game").GAME for name in folders]
    return {game.id: game for game in sorted(found, key=lambda game: -game.max_players)}
