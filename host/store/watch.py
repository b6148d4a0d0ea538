"""Notices when the files under an open connection are moved, deleted or written over."""

import contextlib
import os
import sqlite3
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from host.store import files, wal

_HEADER_BYTES = 100


class _File(NamedTuple):
    identity: tuple[int, int]
    size: int
    written_ns: int


class Watch:
    """Only the connection's own work may change its files. Call `note` after each piece of it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = files.side(path, "-wal").open("rb")
        # Kept open, since closing a second handle on the database drops SQLite's locks.
        self._database = path.open("rb", buffering=0)
        self._seen, self._header = self._look(), self._read_header()

    def note(self, stamp: int) -> None:
        """Accept what our transaction did, but not what somebody else did while it ran."""
        (database, log), (old_database, old_log) = self._look(), self._seen
        is_ours = _is_same(database, old_database) and self._accept_header(stamp)
        self._seen = (
            database if is_ours else old_database,
            log if _is_same(log, old_log) else old_log,
        )

    def is_disturbed(self) -> bool:
        return self._look() != self._seen

    def is_overwritten(self) -> bool:
        """A file is still the one that was opened, but someone else has written to it."""
        pairs = zip(self._look(), self._seen, strict=True)
        return any(_is_same(new, old) and new != old for new, old in pairs)

    def is_deleted(self) -> bool:
        return not any(self._look()) and not os.fstat(self._log.fileno()).st_nlink

    def is_in_place(self) -> bool:
        return _is_same(self._look()[0], self._seen[0])

    def remove_log(self) -> None:
        """If our log is still in the folder, where another database would meet it."""
        if _is_same(self._look()[1], self._seen[1]):
            for suffix in "-wal", "-shm":
                with contextlib.suppress(OSError):
                    files.side(self._path, suffix).unlink()

    def close_untouched(self, db: Connection) -> None:
        """Closing folds the log into the file, unless that has moved."""
        self.close()
        away = files.free_name(self._path, "replaced")
        # Windows moves no open file.
        with contextlib.suppress(OSError):
            if self.is_in_place():
                self._path.rename(away)
        with contextlib.suppress(sqlite3.Error):
            db.close()
        if away.exists():
            away.rename(self._path)

    def close(self) -> None:
        self._log.close()
        self._database.close()

    def _accept_header(self, stamp: int) -> bool:
        """Our own checkpoint gives the header the latest stamp, or leaves it as it was."""
        header = self._read_header()
        if wal.stamp_in(header) == stamp:
            self._header = header
        return header == self._header

    def _read_header(self) -> bytes:
        self._database.seek(0)
        return self._database.read(_HEADER_BYTES)

    def _look(self) -> tuple[_File | None, _File | None]:
        log = _file(files.side(self._path, "-wal"))
        # Windows may update the time of a busy file late.
        return _file(self._path), log and log._replace(written_ns=0)


def _is_same(new: _File | None, old: _File | None) -> bool:
    return bool(new and old and new.identity == old.identity)


def _file(path: Path) -> _File | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return _File((stat.st_dev, stat.st_ino), stat.st_size, stat.st_mtime_ns)
