"""The saved party, and all else that a starting host needs from the database."""

import hashlib
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from host.laptop.folder import write_private
from host.store import schema


class SavedParty(NamedTuple):
    json: bytes
    # Seconds since the epoch.
    saved_at: float


class Start(NamedTuple):
    party: SavedParty | None = None
    last_game_id: int = 0
    last_player_id: int = 0


def read_start(db: Connection) -> Start:
    if schema.version(db) == 0:
        return Start()
    party = db.execute("SELECT CAST(json AS BLOB), CAST(saved_at AS REAL) FROM party").fetchone()
    game, player = db.execute("SELECT max(game), max(player) FROM last_ids").fetchone()
    return Start(party and SavedParty(*party), game or 0, player or 0)


def save(db: Connection, party: SavedParty) -> None:
    db.execute("INSERT OR REPLACE INTO party VALUES (1, ?, ?)", party)


def set_aside(folder: Path, data: bytes) -> None:
    # Named by its content: no party overwrites another, and meeting one twice makes one file.
    write_private(folder / f"party-{hashlib.sha256(data).hexdigest()[:12]}.json", data)
