"""A backup file: a zip of `backup.json`, the database and any installed translations. Every release must open it."""

import json
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from progress.backup.identity import left_out, uids_of
from progress.backup.merging import copy_player
from progress.backup.soundness import check_rows, refuse_if_damaged
from progress.backup.upgrading import finish_upgrade
from progress.players import Player, all_players, name_key, removed_players
from progress.storage.store import (
    DamagedFile,
    ForeignFile,
    NewerFile,
    StorageError,
    Store,
    check_integrity,
    connect,
    explained,
)
from verses.errors import ByHeartError

FORMAT = 1
UNFINISHED = ".byheart-unfinished-"  # how the name of a working folder begins
_LABEL, _DATABASE, _BIBLES = "backup.json", "byheart.db", "bibles"
_SQLITE_HEADER = b"SQLite format 3\0"
_CHUNK = 1 << 20
# What zipfile and json raise on a file that is cut short or altered.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError, OSError)


class Cancelled(Exception):
    pass


@dataclass(frozen=True)
class BackupLabel:
    """`player` is the name of the one player in it, or None for a backup of everything."""

    made: datetime
    player: str | None


@dataclass(frozen=True)
class Backup:
    """One that is unpacked and checked, with its database in this release's format."""

    label: BackupLabel
    database: Path
    bibles: list[Path]
    last_event: int  # the id of the last that it came with; updating it may have added more


@dataclass(frozen=True)
class Lost:
    """The names of `players` who would go, and of those some of whose events would."""

    players: list[str]
    work_of: list[str]


class _Unpacked(Store):
    def _before_update(self) -> None:
        """This is a copy, and the backup that it came from stays as it is."""

    def _after_update(self, older_format: int) -> None:
        finish_upgrade(self, older_format)


def write_backup(
    database: Path,
    target: Path,
    now: datetime,
    bibles: Path | None = None,
    cancelled: Callable[[], bool] = bool,
    *,
    any_rows: bool = False,
    replace: bool = False,
) -> None:
    """Everything in the database, and the files in the folder `bibles`.

    A damaged page is an error, and so is a damaged row unless `any_rows` will do. A file at `target` that is no
    backup is an error, unless the user has agreed to `replace` it.
    """
    with _writing(database, target, BackupLabel(now, None), bibles, cancelled, replace) as copy:
        _snapshot(database, copy, target, any_rows, cancelled)


def write_player_backup(store: Store, player: Player, target: Path, *, replace: bool = False) -> None:
    """One player's rows are copied to an empty database, so that not even a free page holds anyone else's."""
    label = BackupLabel(store.now(), player.name)
    with (
        _writing(store.path, target, label, None, bool, replace) as copy,
        Store(copy) as alone,
        store.reading(),
        alone.changing("players") as table,
    ):
        check_rows(store.connection, store.path)
        uid = uids_of(store, player)[0]
        table.insert({"id": 1, "uid": uid, "name": player.name, "key": name_key(player.name), "settings": "{}"})
        copy_player(store, player, alone, 1)


def lost_by_overwriting(store: Store, player: Player | None, target: Path) -> Lost:
    """What is in the backup at `target`, and would not be in one of this player or of everyone."""
    kept = [player] if player else all_players(store) + removed_players(store)
    saved = {uid for each in kept for (uid,) in store.rows("SELECT uid FROM log WHERE player = ?", (each.id,))}
    with explained(target), open_backup(target, store.path) as backup, Store(backup.database) as old:
        events = "SELECT uid FROM log WHERE player = ? AND id <= ?"
        work_of = [
            each.name
            for each in all_players(old) + removed_players(old)
            if any(uid not in saved for (uid,) in old.rows(events, (each.id, backup.last_event)))
        ]
        return Lost(left_out(old, store, kept), work_of)


@contextmanager
def working_folder(beside: Path) -> Iterator[Path]:
    """On the same disk, so that what is made in it can be moved into place in one step."""
    with explained(beside):
        try:
            temporary = TemporaryDirectory(prefix=UNFINISHED, dir=beside.parent, ignore_cleanup_errors=True)
        except OSError as error:
            raise StorageError(f"Cannot write in {beside.parent}: {error.strerror}.") from error
        with temporary as folder:
            yield Path(folder)


def put_in_place(finished: Path, target: Path) -> None:
    """After a power cut `target` is the old file or the new, whole."""
    with finished.open("r+b") as file:
        os.fsync(file.fileno())
    finished.replace(target)


@contextmanager
def _writing(
    database: Path, target: Path, label: BackupLabel, bibles: Path | None, cancelled: Callable[[], bool], replace: bool
) -> Iterator[Path]:
    """Gives the path at which to make the database's copy, and then packs it."""
    with explained(target):
        target = Path(os.path.realpath(target))
        _refuse_to_overwrite(database, target, replace)
    with working_folder(target) as folder:
        yield folder / _DATABASE
        members = {_DATABASE: folder / _DATABASE}
        if bibles and bibles.is_dir():
            members |= {f"{_BIBLES}/{file.name}": file for file in sorted(bibles.iterdir()) if file.is_file()}
        about = {"app": "byheart", "format": FORMAT, "made": label.made.isoformat(), "player": label.player}
        with zipfile.ZipFile(folder / "packed", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(zipfile.ZipInfo(_LABEL), json.dumps(about))  # undated: a zip holds only some years
            for name, file in members.items():
                with file.open("rb") as source, archive.open(name, "w", force_zip64=True) as packed:
                    while chunk := source.read(_CHUNK):
                        _stop_if(cancelled)
                        packed.write(chunk)
        put_in_place(folder / "packed", target)


def is_live(database: Path, path: Path) -> bool:
    """Whether `path`, with its links followed, is the database or one of its journals."""
    path = Path(os.path.realpath(path))
    live = (Path(os.path.realpath(f"{database}{ending}")) for ending in ("", "-wal", "-shm", "-journal"))
    return any(path == file or (path.exists() and file.exists() and path.samefile(file)) for file in live)


def _refuse_to_overwrite(database: Path, target: Path, replace: bool) -> None:
    if is_live(database, target):
        raise ByHeartError(f"{target} is the file that By Heart is using. Give the backup another name.")
    if target.is_dir():
        raise ByHeartError(f"{target} is a folder. Give a file name, such as {target / 'backup.byheart'}.")
    if not target.exists() or (target.is_file() and (replace or not target.stat().st_size)):
        return
    if not is_backup(target):
        raise ByHeartError(f"{target} exists and is not a backup that may be replaced. Give another name.")


def is_backup(path: Path) -> bool:
    try:
        read_label(path)
    except ByHeartError:
        return False
    return True


def _stop_if(cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise Cancelled


def _snapshot(database: Path, copy: Path, target: Path, any_rows: bool, cancelled: Callable[[], bool]) -> None:
    with closing(sqlite3.connect(copy)) as new:
        with explained(database), closing(connect(database)) as live:
            # Inside one read transaction, the copying never starts again because someone wrote.
            live.execute("BEGIN")
            live.execute("SELECT count(*) FROM sqlite_master").fetchall()
            with explained(target):
                new.execute("PRAGMA synchronous = OFF")
                live.backup(new, pages=256, progress=lambda *_: _stop_if(cancelled))
        new.set_progress_handler(cancelled, 100_000)
        try:
            check_integrity(new, database)
            if not any_rows:
                check_rows(new, database)
        except sqlite3.OperationalError:
            _stop_if(cancelled)
            raise


def read_label(path: Path) -> BackupLabel:
    if not path.is_file():
        raise ByHeartError(f"{path} is not a file." if path.exists() else f"There is no file {path}.")
    with explained(path), path.open("rb") as file:
        ours = _LABEL.encode() in file.read(64)
        try:
            with zipfile.ZipFile(file) as archive:
                about = json.loads(archive.open(_LABEL).read(_CHUNK))
                if not (ours := about["app"] == "byheart"):
                    raise ValueError(about["app"])
                if about["format"] > FORMAT:
                    raise _newer(path)
                return BackupLabel(datetime.fromisoformat(about["made"]), about["player"])
        except _UNREADABLE:
            raise (_broken(path) if ours else _foreign(path)) from None


@contextmanager
def open_backup(path: Path, database: Path) -> Iterator[Backup]:
    """Unpack it beside `database`, which is not touched. A plain copy of a database file will do too."""
    with explained(path):
        if is_live(database, path):
            raise ByHeartError(f"{path} is the file that By Heart is using, not a backup of it.")
        plain = _is_database(path)
        label = (
            BackupLabel(datetime.fromtimestamp(path.stat().st_mtime).astimezone(), None) if plain else read_label(path)
        )
        database.parent.mkdir(parents=True, exist_ok=True)
    with working_folder(database) as folder:
        if plain:
            for ending in ("", "-wal"):
                if Path(f"{path}{ending}").is_file():
                    shutil.copyfile(f"{path}{ending}", folder / f"{_DATABASE}{ending}")
        bibles = [] if plain else _unpack(path, folder)
        last_event = _check(path, folder / _DATABASE, label.made)
        yield Backup(label, folder / _DATABASE, bibles, last_event)


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def _unpack(path: Path, folder: Path) -> list[Path]:
    """Only the names that a backup has are unpacked, so none can lead out of the folder."""
    (folder / _BIBLES).mkdir()
    with zipfile.ZipFile(path) as archive:
        names = (name.removeprefix(f"{_BIBLES}/") for name in archive.namelist() if name.startswith(f"{_BIBLES}/"))
        bibles = sorted({f"{_BIBLES}/{name}" for name in names if name.strip(". ") and not set(name) & set("/\\:")})
        for name in (_DATABASE, *bibles):
            with (folder / name).open("wb") as unpacked:
                unpacked.writelines(_chunks(archive, name, path))
    return [folder / name for name in bibles]


def _chunks(archive: zipfile.ZipFile, name: str, path: Path) -> Iterator[bytes]:
    try:
        with archive.open(name) as packed:
            while chunk := packed.read(_CHUNK):
                yield chunk
    except _UNREADABLE:
        raise _broken(path) from None


def _check(path: Path, database: Path, made: datetime) -> int:
    """Gives the id of the last event that it came with.

    An older one is migrated as on the day that it was made, so that it is the same whenever it is opened.
    """
    try:
        refuse_if_damaged(database)
        with explained(database), closing(connect(database)) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
                raise _foreign(path)
            last_event = 0
            with suppress(sqlite3.OperationalError):  # a foreign or newer file, which opening it will refuse
                [(last_event,)] = connection.execute("SELECT coalesce(max(id), 0) FROM log").fetchall()
        _Unpacked(database, lambda: made).close()
        return last_event
    except DamagedFile:
        raise _broken(path) from None
    except ForeignFile:
        raise _foreign(path) from None
    except NewerFile:
        raise _newer(path) from None


def _broken(path: Path) -> ByHeartError:
    return ByHeartError(f"The backup {path} is damaged or cut short. Nothing was changed.")


def _foreign(path: Path) -> ByHeartError:
    return ByHeartError(f"{path} is not a By Heart backup. Nothing was changed.")


def _newer(path: Path) -> ByHeartError:
    return ByHeartError(f"{path} was made by a newer By Heart. Update By Heart to restore it.")
