"""One host's hold on the database. One thread uses it at a time."""

import contextlib
import logging
import os
import sqlite3
import sys
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from filelock import Timeout

from host.store import files, party, schema, wal
from host.store.location import Location
from host.store.party import Start
from host.store.watch import Watch
from host.table.messages.views import Saving

T = TypeVar("T")

FILE_NAME = "lukoshko.db"
# Other saves have taken the place of ours, which go on under another name.
REPLACED: Saving = "replaced"

log = logging.getLogger(__name__)


class Database:
    """Opens the file whenever it can. If the file is not ours to write, memory stands in for it."""

    def __init__(self, folder: Path) -> None:
        self._location = Location(folder / FILE_NAME)
        self._db: Connection | None = None
        self._watch: Watch | None = None
        # A deleted database is kept up to date: a move to another disk looks like deleting.
        self._deleted: Connection | None = None
        self._in_memory = False
        # What the host began with, while it has yet to open the file for writing.
        self._assumed: Start | None = None
        self._standing: Saving = "ok"
        # Set when an empty database takes the place of the one that we had.
        self.emptied = False

    @property
    def standing(self) -> Saving:
        """How saving stands as long as writes succeed."""
        at_home = self._in_memory or self._path == self._location.home
        return self._standing if at_home else REPLACED

    @property
    def _path(self) -> Path:
        return self._location.path

    def start(self) -> tuple[Start, Saving]:
        try:
            return self.write(party.read_start), self.standing
        except Exception as error:
            log.warning("Cannot write to %s: %s", self._path, error)
        try:
            self._assumed = files.peek(self._path, party.read_start)
        except schema.NewerError:
            self._keep_to_memory("newer")
            return Start(), "newer"
        except Exception:
            self._assumed = Start()
        return self._assumed, "failing"

    def is_replaced(self) -> bool:
        """Whether a write is needed now. A folder that is only away is left time to come back."""
        return bool(self._watch and self._watch.is_disturbed()) and self._is_home_taken()

    def write(self, change: Callable[[Connection], T]) -> T:
        """Run one transaction. A corrupt database is set aside, and a new one takes the change."""
        if self._db and self._watch and self._watch.is_disturbed():
            self._leave_files(self._db, self._watch)
        try:
            return self._transact(change)
        except files.FAULTS as error:
            if not files.is_corrupt(error):
                # Closing gives the log's room back, and the next try meets the folder afresh.
                self._disconnect()
                raise
            self._set_aside(error)
        return self._transact(change)

    def read(self, query: Callable[[Connection], T]) -> T:
        if self._db is None:
            return files.peek(self._path, query)
        try:
            return query(self._db)
        except files.FAULTS as error:
            if files.is_corrupt(error):
                self._set_aside(error)
            raise

    def close(self) -> None:
        self._disconnect()
        self._drop_deleted()
        self._location.unlock()

    def _transact(self, change: Callable[[Connection], T]) -> T:
        db, stamps = self._db or self._connect(), self._location.stamps
        stamp = stamps.latest + 1 if stamps else 0
        try:
            result = _commit(db, change, stamp)
        finally:
            if self._watch:
                self._watch.note(stamp)
        if stamps:
            stamps.latest = stamp
        if self._deleted:
            try:
                _commit(self._deleted, change, stamp)
            except files.FAULTS:
                self._drop_deleted()
        return result

    def _is_home_taken(self) -> bool:
        return os.path.lexists(self._location.home)

    def _leave_files(self, db: Connection, watch: Watch) -> None:
        """The files that we hold are no longer those in the folder. Bring our saves there."""
        log.warning("%s was moved, deleted or replaced", self._path)
        in_place, deleted, copy = watch.is_in_place(), watch.is_deleted(), None
        if deleted and not self._is_home_taken():
            if self._deleted is None:
                self._deleted, self._db = db, None
            self._disconnect()
            self._location.unlock()
            self._location.path = self._location.home
            return
        try:
            # What a connection reads from a file that was written over is a mix of two.
            if not watch.is_overwritten():
                copy = self._location.copy_in(self._deleted or db)
                self._drop_deleted()
        except files.FAULTS as error:
            if not files.is_corrupt(error):
                raise
        self._db = self._watch = None
        if copy:
            watch.remove_log()
        watch.close_untouched(db)
        if not in_place:
            self._location.unlock()
        if copy:
            self._location.move_to(copy)

    def _drop_deleted(self) -> None:
        _close(self._deleted)
        self._deleted = None

    def _connect(self) -> Connection:
        if self._in_memory:
            return self._keep_to_memory(self._standing)
        try:
            db = self._open_file()
        except Timeout:
            return self._keep_to_memory("busy")
        except schema.NewerError:
            return self._keep_to_memory("newer")
        if self._assumed is not None and party.read_start(db) not in (self._assumed, Start()):
            # Our party and our ids would overwrite those that turned up.
            return self._keep_to_memory("failing")
        self._assumed = None
        return db

    def _open_file(self) -> Connection:
        self._location.lock()
        if lost := self._location.prepare():
            self.emptied = True
            if lost == "damaged":
                self._standing = "set_aside"
        self._db = db = files.connect(self._path, "mode=rw")
        self._location.set_up(db)
        self._watch = Watch(self._path)
        return db

    def _keep_to_memory(self, why: Saving) -> Connection:
        log.warning("Leaving %s alone: %s", self._path, why)
        self.close()
        self._in_memory, self._standing = True, why
        self._db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        schema.migrate(self._db)
        return self._db

    def _set_aside(self, error: Exception) -> None:
        # Closing folds the log into the damaged file, unless that has moved. But Windows
        # moves no open file.
        if sys.platform == "win32":
            self._disconnect()
        try:
            aside = files.move_aside(self._path)
        finally:
            self._disconnect()
        log.error("The database is corrupt (%s), and is kept as %s", error, aside.name)
        self._standing, self.emptied = "set_aside", True

    def _disconnect(self) -> None:
        if self._watch:
            self._watch.close()
        _close(self._db)
        self._db = self._watch = None


def _commit(db: Connection, change: Callable[[Connection], T], stamp: int) -> T:
    with db:
        db.execute("BEGIN IMMEDIATE")
        wal.write_stamp(db, stamp)
        return change(db)


def _close(db: Connection | None) -> None:
    if db:
        with contextlib.suppress(sqlite3.Error):
            db.close()
