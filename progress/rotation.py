"""The automatic backups in the `backups` folder beside the database: making them, and thinning them out."""

import os
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from progress.clock import Clock, day_of
from progress.store import DamagedFile, explained
from verses.errors import ByHeartError

ROUTINE, BEFORE_RESTORE, BEFORE_UPDATE = "auto", "before-restore", "before-update"
_NAME = re.compile(r"(\d+)-(\d{4}-\d\d-\d\d)-([a-z-]+)\.byheart")
_KEEP_LATEST, _KEEP_DAYS, _KEEP_MONTHS, _KEEP_BEFORE = 3, 7, 4, 3

_SETTLE = 3.0  # seconds after opening, so that the day's backup is not in the way of the first screen
_A_SITTING = 60.0  # seconds
# The largest files that are backed up on the way out: after any command, and after a sitting or once a day.
_UNNOTICED, _BRIEF = 1 << 20, 16 << 20


class Automatic(NamedTuple):
    """`number` orders them, since a clock can be wrong."""

    number: int
    day: str
    reason: str
    path: Path


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def automatic_backups(database: Path) -> list[Automatic]:
    """The latest first."""
    named = ((_NAME.fullmatch(path.name), path) for path in folder_of(database).glob("*.byheart"))
    return sorted((Automatic(int(found[1]), found[2], found[3], path) for found, path in named if found), reverse=True)


def latest_sound(database: Path) -> tuple[Path, datetime] | None:
    """The latest one that is not itself damaged, and when it was made."""
    from progress.backups import read_label

    for each in automatic_backups(database):
        with suppress(ByHeartError):
            return each.path, read_label(each.path, thoroughly=True).made
    return None


def refuse_if_emptied(database: Path) -> None:
    """To SQLite a file cut down to nothing is a new one. That there are backups shows that it is not."""
    with suppress(OSError):
        if database.stat().st_size == 0 and automatic_backups(database):
            raise DamagedFile(f"{database} is damaged: it is empty.")


def back_up(
    database: Path, now: datetime, reason: str, bibles: Path | None = None, cancelled: Callable[[], bool] = bool
) -> Path:
    from progress.backups import write_backup

    with explained(database):
        folder_of(database).mkdir(exist_ok=True)
        number = max((each.number for each in automatic_backups(database)), default=0) + 1
        target = folder_of(database) / f"{number:05}-{day_of(now)}-{reason}.byheart"
        changed = _last_change(database)
    write_backup(database, target, now, bibles, cancelled)
    with suppress(OSError):  # another copy is thinning them too
        if reason == ROUTINE:
            os.utime(target, ns=(changed, changed))  # how `Keeper` knows that it has this state
            _thin_out(database)
    return target


def _last_change(database: Path) -> int:
    changed = database.stat().st_mtime_ns
    with suppress(FileNotFoundError):
        if (journal := Path(f"{database}-wal").stat()).st_size:
            return max(changed, journal.st_mtime_ns)
    return changed


def _thin_out(database: Path) -> None:
    from progress.backups import UNFINISHED

    found = automatic_backups(database)
    routine = [each for each in found if each.reason == ROUTINE]
    keep = {*routine[:_KEEP_LATEST]}
    for letters, number in ((len("2027-01-31"), _KEEP_DAYS), (len("2027-01"), _KEEP_MONTHS)):
        last_of_each: dict[str, Automatic] = {}
        for each in routine:
            last_of_each.setdefault(each.day[:letters], each)
        keep.update(list(last_of_each.values())[:number])
    for reason in (BEFORE_RESTORE, BEFORE_UPDATE):
        keep.update([each for each in found if each.reason == reason][:_KEEP_BEFORE])
    # If the database is ever deleted, backups of the empty one that follows must not push out the years before.
    keep.add(max(found, key=lambda each: each.path.stat().st_size))
    for each in set(found) - keep:
        each.path.unlink(missing_ok=True)
    for folder in (database.parent, folder_of(database)):
        for abandoned in folder.glob(f"{UNFINISHED}*"):
            if time.time() - abandoned.stat().st_mtime > 60 * 60:
                shutil.rmtree(abandoned, ignore_errors=True)


class Keeper:
    """Backs up a database that is in use: once a day in the background, and on the way out if that is quick.

    `trouble` is what stopped it, such as damage that nothing else has come upon yet.
    """

    def __init__(self, database: Path, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self.trouble: ByHeartError | None = None
        self._started, self._stopping = time.monotonic(), Event()
        self._thread = Thread(target=self._in_background, name="backup", daemon=True)
        self._thread.start()

    def _in_background(self) -> None:
        if not self._stopping.wait(_SETTLE) and not self._done_today():
            self._back_up(self._stopping.is_set)

    def _done_today(self) -> bool:
        latest = automatic_backups(self._database)[:1]
        return any(each.reason == ROUTINE and each.day == day_of(self._clock()).isoformat() for each in latest)

    def _back_up(self, cancelled: Callable[[], bool]) -> None:
        with suppress(OSError):  # the database has gone, which whoever is using it will be told
            latest = automatic_backups(self._database)[:1]
            if any(each.path.stat().st_mtime_ns == _last_change(self._database) for each in latest):
                return
            from progress.backups import Cancelled

            try:
                back_up(self._database, self._clock(), ROUTINE, cancelled=cancelled)
                self.trouble = None
            except Cancelled:
                pass
            except ByHeartError as error:
                self.trouble = error

    def stop(self) -> None:
        """Abandon a backup that is under way."""
        self._stopping.set()
        self._thread.join(timeout=1)

    def finish(self) -> None:
        """Call this after `stop`, once the database is closed."""
        sitting = time.monotonic() - self._started > _A_SITTING
        with suppress(OSError):
            quick = self._database.stat().st_size <= (_BRIEF if sitting or not self._done_today() else _UNNOTICED)
            if quick and not isinstance(self.trouble, DamagedFile):
                self._back_up(bool)
