"""Putting a backup back: everything in place of what is there, or one player merged in."""

import os
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from progress.backup import rotation
from progress.backup.archive import Backup, BackupLabel, open_backup, put_in_place
from progress.backup.identity import Match, counterpart, left_out, would_join
from progress.backup.merging import Copied, merge_player
from progress.backup.suspicion import suspecting_damage
from progress.players import DEFAULT_NAME, Player, all_players, named
from progress.storage.clock import Clock, system_clock
from progress.storage.store import DamagedFile, StorageError, Store, connect, explained
from verses.errors import ByHeartError


@dataclass
class Restored:
    """`made` is the backup's time. `before` is a backup of what was there; `damaged` is that file, kept aside.

    `gone` are the players who went with it. If the file was missing, `last` is its last backup.

    After a merge, `player` is who received it, and `others` are the rest. `base` is the automatic backup that stood
    in for a damaged file, and `passed_over` counts the later ones that could not.
    """

    made: datetime
    before: Path | None = None
    damaged: Path | None = None
    gone: list[str] = field(default_factory=list)
    last: Path | None = None
    base: Path | None = None
    passed_over: int = 0
    player: Player | None = None
    others: list[Player] = field(default_factory=list)
    copied: Copied | None = None


class Questions:
    """What a restore asks before it changes anything. These answers go on; any may raise `ByHeartError` to stop."""

    def merge_instead(self, gone: list[str], held: list[str]) -> str | None:
        """Replacing everything would lose the players `gone`. Gives one of those `held` to merge, or None."""
        return None

    def missing_file(self) -> None:
        """A merge is about to begin a new file in place of one that is missing, which may be restored first."""

    def who(self, name: str) -> str | None:
        """The default name is all that two players share. Gives the name to merge into, or None for that one."""
        return None

    def joining(self, known: Player, chosen: Player) -> None:
        """The backup is of one player here, and is about to be merged into another."""


class Contents(NamedTuple):
    """Each player in a backup, with the one here whom a merge would go into. `gone` are those here whom it lacks."""

    label: BackupLabel
    players: dict[str, Match | None]
    gone: list[str]


def restore(
    path: Path,
    database: Path,
    bibles: Path,
    player: str | None = None,
    name: str | None = None,
    clock: Clock = system_clock,
    questions: Questions | None = None,
) -> Restored:
    """Restore everything; or merge in the backup's only player, or this `player` of it, perhaps under a `name`."""
    questions = questions or Questions()
    with open_backup(path, database) as backup:
        done = Restored(backup.label.made)
        if player is None and backup.label.player is None:
            if name is not None:
                raise ByHeartError(f"{path} is a backup of everything. Say which player to take from it.")
            with Store(backup.database) as source:
                gone, held = _lost_by_replacing(source, database, clock), [each.name for each in all_players(source)]
            if not gone or (player := questions.merge_instead(gone, held)) is None:
                done.gone, done.last = gone, _keep_last_backup(database, path)
                _replace(backup, database, bibles, clock, done)
                return done
        with Store(backup.database) as source:
            chosen = _player_in(source, path, player)
            if rotation.is_missing(database):
                questions.missing_file()
                done.last = _keep_last_backup(database, path)
            _make_ready(database, bibles, clock, done)
            with Store(database, clock) as target:
                match = counterpart(source, chosen, target)
                if name is None and match and match.by_name and named([match.player], DEFAULT_NAME):
                    name = questions.who(match.player.name)
                elif name is not None and (two := would_join(match, target, name)):
                    questions.joining(*two)
                try:
                    done.player, done.copied = merge_player(source, chosen, target, name)
                except (ValueError, LookupError, TypeError, AssertionError, sqlite3.Error) as error:
                    message = f"{path} holds records that this By Heart cannot read. Nothing was merged."
                    raise ByHeartError(message) from error
                done.others = [each for each in all_players(target) if each.id != done.player.id]
        return done


def contents(path: Path, database: Path) -> Contents:
    with open_backup(path, database) as backup, Store(backup.database) as source, Store(database) as target:
        held = all_players(source)
        matches = {player.name: counterpart(source, player, target) for player in held}
        return Contents(backup.label, matches, [] if backup.label.player else left_out(target, source, held))


def _lost_by_replacing(source: Store, database: Path, clock: Clock) -> list[str]:
    """Nobody, as far as can be told, if the file is too damaged to say."""
    with suppress(DamagedFile), suspecting_damage(database):
        rotation.refuse_if_emptied(database)
        if database.exists():
            with rotation.UpdatingStore(database, clock) as here:
                return left_out(here, source, all_players(source))
    return []


def _keep_last_backup(database: Path, restoring: Path) -> Path | None:
    """If the file is missing, and something other than its last backup is to take its place."""
    latest = rotation.latest_sound(database) if rotation.is_missing(database) else None
    if latest is None or latest[0].resolve() == restoring.resolve():
        return None
    return rotation.keep_as_last(database, latest[0])


def _player_in(source: Store, path: Path, name: str | None) -> Player:
    present = all_players(source)
    if found := next(iter(present), None) if name is None else named(present, name):
        return found
    raise ByHeartError(f"{path} has no player called “{name}”. It has: {', '.join(each.name for each in present)}.")


def _bring_up_to_date(database: Path, clock: Clock) -> None:
    """A newer file, or another program's, is refused here."""
    with suspecting_damage(database):
        rotation.UpdatingStore(database, clock).close()


def _make_ready(database: Path, bibles: Path, clock: Clock, done: Restored) -> None:
    """Before a merge. If the file is damaged, the other players come from the latest automatic backup."""
    try:
        rotation.refuse_if_emptied(database)
        if database.exists():
            _bring_up_to_date(database, clock)
            done.before = rotation.back_up(database, clock(), rotation.BEFORE_RESTORE)
    except DamagedFile:
        if latest := rotation.latest_sound(database):
            done.base, done.passed_over = latest[0], rotation.later_than(database, latest[0])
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
            _bring_up_to_date(database, clock)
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
