"""The database as files: the ways to open them, and moving them out of the way."""

import contextlib
import itertools
import os
import sqlite3
import sys
import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar
from urllib.parse import quote

T = TypeVar("T")

# Python raises UnicodeDecodeError when SQLite's complaint quotes the damaged bytes.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)

_LOCK_WAIT_S = 0.1
_LOCKLESS = "win32-none" if sys.platform == "win32" else "unix-none"
_SIDES = ("-wal", "-shm", "-journal")


def is_corrupt(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    corrupt = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return code in corrupt or isinstance(error, UnicodeDecodeError)


def connect(path: Path, mode: str) -> Connection:
    return sqlite3.connect(
        f"file:{quote(os.fsencode(path))}?{mode}",
        uri=True,
        timeout=_LOCK_WAIT_S,
        isolation_level=None,
        check_same_thread=False,
    )


def peek(path: Path, query: Callable[[Connection], T]) -> T:
    """Read without changing the database or its log, and with no need of room on the disk."""
    log = _side(path, "-wal")
    if not (log.exists() and log.stat().st_size):
        with contextlib.closing(connect(path, "mode=ro&immutable=1")) as db:
            return query(db)
    with (
        contextlib.suppress(sqlite3.OperationalError),
        contextlib.closing(connect(path, "mode=ro")) as db,
    ):
        return query(db)
    # The log's index could not be made on disk. In exclusive mode SQLite keeps it in memory.
    with contextlib.closing(connect(path, f"mode=ro&vfs={_LOCKLESS}")) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        return query(db)


def move_aside(path: Path) -> Path:
    """Rename a database and its side files, so that they still open together."""
    day = time.strftime("%Y-%m-%d")
    names = (path.with_stem(f"{path.stem}-damaged-{day}-{n}") for n in itertools.count(1))
    aside = next(name for name in names if not any(name.parent.glob(f"{name.name}*")))
    # The database goes last: a new one must never meet the old one's log.
    for suffix in (*_SIDES, ""):
        with contextlib.suppress(FileNotFoundError):
            _side(path, suffix).rename(_side(aside, suffix))
    return aside


def _side(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
