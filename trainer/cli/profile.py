"""Opening the user's file, for a command or the TUI: keeping it backed up, and offering a backup if it is lost."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from progress.backup import rotation
from progress.backup.suspicion import suspecting_damage
from progress.players import Player, find_player
from progress.storage.clock import system_clock
from progress.storage.store import DamagedFile, Store
from trainer.cli import asking
from trainer.core import paths
from verses.errors import ByHeartError


class Recovered(ByHeartError):
    """Damage stopped the work part-way, and the file has since been restored."""


@contextmanager
def open_profile(name: str | None, *, sitting: bool = False) -> Iterator[tuple[Store, Player]]:
    """The store, and the player with this name (the current one for None).

    A `sitting` is long enough for the whole file to be checked meanwhile.
    """
    with open_kept(name) as (store, player, keeper):
        if sitting:
            keeper.check(_warn_in_a_sitting)
        yield store, player


@contextmanager
def open_kept(name: str | None) -> Iterator[tuple[Store, Player, rotation.Keeper]]:
    """As `open_profile`, with what keeps the file backed up."""
    system_clock()  # a wrong one is refused before any work is done
    if rotation.is_missing(paths.database_file()):
        _begin_again_or_restore()
    at_first = _last_change()
    try:
        store, player = _open(name)
    except DamagedFile as damage:
        _offer_latest_backup(damage, at_first)
        at_first = _last_change()
        store, player = _open(name)
    keeper = rotation.Keeper(store.path, store.clock)
    try:
        with suspecting_damage(store.path), store:
            try:
                yield store, player, keeper
            finally:
                keeper.stop()
    except DamagedFile as damage:
        _offer_latest_backup(damage, at_first)
        raise Recovered("The command was cut short by the damage. Run it again.") from None
    keeper.finish()
    # The command itself went well, so its exit status stands.
    if isinstance(keeper.trouble, DamagedFile):
        try:
            _offer_latest_backup(keeper.trouble, at_first)
        except DamagedFile as damage:
            asking.warn(str(damage))
    elif keeper.trouble and asking.someone_is_there():
        asking.warn(f"No automatic backup was made. {keeper.trouble}")


@contextmanager
def open_briefly(name: str | None) -> Iterator[tuple[Store, Player]]:
    """As `open_profile`, but it makes no routine backup and asks no question."""
    at_first = _last_change()
    try:
        system_clock()
        store, player = _open(name)
        with suspecting_damage(store.path), store:
            yield store, player
    except DamagedFile as damage:
        _offer_latest_backup(damage, at_first, may_ask=False)


def _open(name: str | None) -> tuple[Store, Player]:
    rotation.refuse_if_emptied(paths.database_file())
    with suspecting_damage(paths.database_file()):
        store = rotation.UpdatingStore(paths.database_file())
        try:
            return store, find_player(store, name)
        except BaseException:
            store.close()
            raise


def _last_change() -> int | None:
    with suppress(OSError):
        return rotation.last_change(paths.database_file())
    return None


def _warn_in_a_sitting(damage: DamagedFile) -> None:
    from trainer.core.players.backup_words import going_on_in

    print(file=sys.stderr)  # a prompt may be waiting
    asking.warn(f"{going_on_in(damage)} Type /quit to stop, and see which backup there is.")


def _restores(about: str, latest: tuple[Path, datetime], terms: str) -> bool:
    """Asks, if someone is there, and restores that backup if they agree."""
    from progress.backup.restoring import restore  # too slow for the way to the home screen
    from trainer.core.players.backup_words import moment, said_of

    path, made = latest
    if asking.someone_is_there() and asking.agrees(about, f"Restore the latest backup, from {moment(made)}? {terms}"):
        print(said_of(restore(path, paths.database_file(), paths.bibles_folder())), file=sys.stderr)
        return True
    return False


def offer_backup_of_missing_file() -> Path | None:
    """Gives the file's last sound backup, if it has one."""
    from trainer.core.players.backup_words import passed_over

    database = paths.database_file()
    if latest := rotation.latest_sound(database):
        about = f"{database} is missing.{passed_over(rotation.later_than(database, latest[0]))}"
        _restores(about, latest, "If not, a new file is begun.")
    return latest[0] if latest else None


def _begin_again_or_restore() -> None:
    from trainer.core.players.backup_words import last_kept, passed_over

    database, last = paths.database_file(), offer_backup_of_missing_file()
    if database.exists():
        return
    said = f"{database} was missing, so a new one is begun."
    if last is None:
        asking.warn(f"{said} None of its automatic backups can be read.")
    else:
        said += passed_over(rotation.later_than(database, last))
        asking.warn(f"{said} {last_kept(rotation.keep_as_last(database, last))}")


def _offer_latest_backup(damage: DamagedFile, at_first: int | None, *, may_ask: bool = True) -> None:
    """Returns once the file is restored. Otherwise the error says how to do it.

    `at_first` is the file's last change before this run, which may have saved work in it since.
    """
    from trainer.core.players.backup_words import moment, passed_over

    database, untouched = paths.database_file(), _last_change() == at_first
    about = f"{damage} " + ("It has been left as it is." if untouched else "What was just saved is in that file alone.")
    if not (latest := rotation.latest_sound(database)):
        readable = " that can be read" if rotation.automatic_backups(database) else ""
        raise DamagedFile(
            f"{about} There is no automatic backup{readable}. If you have a backup of your own, "
            "run `byheart restore FILE`. To begin again, move the damaged file somewhere else."
        ) from None
    path, made = latest
    about += passed_over(rotation.later_than(database, path))
    dropped = "whatever was done since" + ("" if untouched else ", just now included")
    if not (may_ask and _restores(about, latest, f"That drops {dropped}. The damaged file will be kept.")):
        raise DamagedFile(
            f'{about} To go back to the backup from {moment(made)}, and drop {dropped}, run: byheart restore "{path}"'
        ) from None
