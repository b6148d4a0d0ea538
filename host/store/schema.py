"""The tables. A released migration is never edited: add the next one to the list."""

from sqlite3 import Connection

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE party (
            id INTEGER PRIMARY KEY CHECK (id = 1), json BLOB NOT NULL, saved_at REAL NOT NULL
        )""",
        # The greatest ids ever kept, so that deleting does not free one for reuse.
        "CREATE TABLE last_ids (game INTEGER NOT NULL, player INTEGER NOT NULL)",
        "INSERT INTO last_ids VALUES (0, 0)",
        "CREATE TABLE games (id INTEGER PRIMARY KEY, json BLOB NOT NULL)",
        # Apart from games, so that listing those reads no moves.
        "CREATE TABLE records (game INTEGER PRIMARY KEY, json BLOB NOT NULL)",
        """CREATE TABLE seats (
            player INTEGER NOT NULL, game INTEGER NOT NULL, day TEXT NOT NULL,
            face BLOB NOT NULL, won INTEGER NOT NULL, median_ms INTEGER,
            PRIMARY KEY (player, game)
        ) WITHOUT ROWID""",
        "CREATE INDEX seats_by_game ON seats (game)",
        "CREATE INDEX seats_by_evening ON seats (player, day, median_ms)",
        # These two sum up seats, so that the history page never has to.
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY, games INTEGER NOT NULL, wins INTEGER NOT NULL
        )""",
        """CREATE TABLE evenings (
            player INTEGER NOT NULL, day TEXT NOT NULL, reaction_ms INTEGER NOT NULL,
            PRIMARY KEY (player, day)
        ) WITHOUT ROWID""",
    ),
]


class NewerError(Exception):
    """The database was written by a later release."""


def version(db: Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise NewerError
    return found


def migrate(db: Connection) -> None:
    """Bring the tables up to date, all or nothing. It always writes, to show that we can."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version(db) :]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
