"""Putting a backup back: everything in place of what is there, or one player merged in."""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from progress import rotation
from progress.backups import Backup, Label, open_backup, put_in_place
from progress.clock import Clock, system_clock
from progress.merging import Copied, counterpart, merge_player
from progress.players import Player, all_players, name_key
from progress.store import DamagedFile, StorageError, Store, connect, explained
from verses.errors import ByHeartError


@dataclass
class Restored:
    """`made` is the backup's time. `before` is a backup of what was there; `damaged` is that file, kept aside.

    After a merge, `player` is who received it, and `base` the automatic backup that stood in for a damaged file.
    """

    made: datetime
    before: Path | None = None
    damaged: Path | None = None
    base: Path | None = None
    player: Player | None = None
    copied: Copied | None = None


def restore(
    path: Path,
    database: Path,
    bibles: Path,
    player: str | None = None,
    name: str | None = None,
    clock: Clock = system_clock,
) -> Restored:
    """Restore everything; or merge in the backup's only player, or this `player` of it, perhaps under a `name`."""
    with open_backup(path, database) as backup:
        done = Restored(backup.label.made)
        if player is None and backup.label.player is None:
            if name is not None:
                raise ByHeartError(f"{path} is a backup of everything. Say which player to take from it.")
            _replace(backup, database, bibles, clock, done)
        else:
            with Store(backup.database) as source:
                chosen = _player_in(source, path, player)
                _make_ready(database, bibles, clock, done)
                with Store(database, clock) as target:
                    try:
                        done.player, done.copied = merge_player(source, chosen, target, name)
                    except (ValueError, LookupError, TypeError, AssertionError, sqlite3.Error) as error:
                        message = f"{path} holds records that this By Heart cannot read. Nothing was merged."
                        raise ByHeartError(message) from error
        return done


def contents(path: Path, database: Path) -> tuple[Label, dict[str, str | None]]:
    """Each player in a backup, with the name of the player here whom a merge would go into, if there is one."""
    with open_backup(path, database) as backup, Store(backup.database) as source, Store(database) as target:
        here = {player.name: counterpart(source, player, target) for player in all_players(source)}
        return backup.label, {name: found.name if found else None for name, found in here.items()}


def _player_in(source: Store, path: Path, name: str | None) -> Player:
    present = all_players(source)
    for player in present:
        if name is None or name_key(player.name) == name_key(name):
            return player
    raise ByHeartError(f"{path} has no player called “{name}”. It has: {', '.join(each.name for each in present)}.")


def _make_ready(database: Path, bibles: Path, clock: Clock, done: Restored) -> None:
    """Before a merge. If the file is damaged, the other players come from the latest automatic backup."""
    try:
        rotation.refuse_if_emptied(database)
        if database.exists():
            Store(database, clock).close()
            done.before = rotation.back_up(database, clock(), rotation.BEFORE_RESTORE)
    except DamagedFile:
        if latest := rotation.latest_sound(database):
            done.base = latest[0]
            done.damaged = restore(done.base, database, bibles, clock=clock).damaged
        else:
            done.damaged = _keep_aside(database, clock)
            database.unlink(missing_ok=True)


def _replace(backup: Backup, database: Path, bibles: Path, clock: Clock, done: Restored) -> None:
    if backup.bibles:
        bibles.mkdir(exist_ok=True)
    try:
        rotation.refuse_if_emptied(database)
        if database.exists():
            Store(database, clock).close()  # a newer file, or another program's, is refused here
            _copy_into(backup, database, bibles, clock, done)
    except DamagedFile:
        done.before = None
    if done.before is None:
        done.damaged = _keep_aside(database, clock)
        put_in_place(backup.database, database)
    for file in backup.bibles:
        put_in_place(file, bibles / file.name)


def _copy_into(backup: Backup, database: Path, bibles: Path, clock: Clock, done: Restored) -> None:
    """Through SQLite and its locks, as one transaction, so that a copy of By Heart that is running comes to no harm."""

    def step(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError(f"Another program is keeping {database} locked.")
        # Writers are now locked out and nothing is committed yet: no attempt can fall between the two files.
        if done.before is None:
            done.before = rotation.back_up(
                database, clock(), rotation.BEFORE_RESTORE, bibles if backup.bibles else None
            )

    with explained(database), closing(connect(backup.database)) as source, closing(connect(database)) as live:
        source.backup(live, pages=4, progress=step)  # fewer pages than an empty database has


def _keep_aside(database: Path, clock: Clock) -> Path | None:
    """Give the file a second name, and move its journal there. The first name is never without a file."""
    stem = f"{database.stem}-damaged-{clock():%Y-%m-%d}"
    names = (database.with_name(f"{stem}-{number}{database.suffix}") for number in count(1))
    aside = next(path for path in names if not path.exists() and not Path(f"{path}-wal").exists())
    if there := database.exists():
        try:
            os.link(database, aside)
        except OSError:  # a disk without links
            database.rename(aside)
    for ending in ("-wal", "-shm", "-journal"):
        if (journal := Path(f"{database}{ending}")).exists():
            journal.rename(f"{aside}{ending}")
    return aside if there else None
