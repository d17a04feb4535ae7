"""The one SQLite file: opening it safely, and reading and writing it with errors that a user can act on."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Any, Self

from sqlite_utils import Database

from progress.clock import Clock, day_of, system_clock
from progress.migrations import APPLICATION_ID, FORMAT, migrations
from verses.errors import ByHeartError

_WAIT_FOR_OTHER_WRITER = 20.0  # seconds


class StorageError(ByHeartError):
    """The file cannot be read or written. Nothing in it was changed."""


class DamagedFile(StorageError):
    pass


class Store:
    """An open database and the clock that stamps its events. It belongs to the thread that opened it."""

    def __init__(self, path: Path, clock: Clock = system_clock) -> None:
        self.path = path
        self.clock = clock
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(path, timeout=_WAIT_FOR_OTHER_WRITER)
            try:
                self.db = Database(connection, execute_plugins=False)
                self._prepare()
            except BaseException:
                connection.close()
                raise

    def _prepare(self) -> None:
        # Looked at before anything is written, so that a file that is not ours to change stays as it is.
        [(application, version, tables)] = self.rows(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if tables and application != APPLICATION_ID:
            raise StorageError(f"{self.path} is not a By Heart file.")
        if version > FORMAT:
            raise StorageError(
                f"{self.path} was written by a newer By Heart (format {version}; this one reads up to {FORMAT}). "
                "Update By Heart to open it."
            )
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.rows(f"PRAGMA {pragma}")
        if version < FORMAT:
            with self.writing():
                migrations.apply(self.db)

    def now(self) -> datetime:
        return self.clock()

    def today(self) -> date:
        return day_of(self.clock())

    def rows(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        """Run one statement and return all its rows, as tuples. One that writes belongs inside `writing`."""
        with self._explained():
            rows: list[Any] = self.db.conn.execute(sql, values).fetchall()
        return rows

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction: all of it is committed, or none. Nested ones join the outermost."""
        connection = self.db.conn
        if connection.in_transaction:
            yield
            return
        with self._explained():
            # A deferred transaction that reads and then writes fails at once beside a second writer.
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeEncodeError as error:
            raise ByHeartError("That text holds bytes that are not valid Unicode.") from error
        except OSError as error:
            raise StorageError(f"Cannot use {error.filename or self.path}: {error.strerror}.") from error
        except sqlite3.DatabaseError as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                    raise DamagedFile(f"{self.path} is damaged.") from error
                case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                    raise StorageError(f"Cannot write to {self.path}: the disk is full or failing.") from error
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                    raise StorageError(f"Cannot write to {self.path}: it or its folder is read-only.") from error
                case sqlite3.SQLITE_BUSY:
                    raise StorageError(f"Another program is keeping {self.path} locked.") from error
            raise

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
