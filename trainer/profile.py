"""Opening the user's file, for a command or the TUI: keeping it backed up, and offering a backup if it is damaged."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from progress import rotation
from progress.players import Player, find_player
from progress.store import DamagedFile, Store, check_integrity, connect
from trainer import paths
from verses.errors import ByHeartError


class Recovered(ByHeartError):
    """Damage stopped the work part-way, and the file has since been restored."""


@contextmanager
def open_profile(name: str | None) -> Iterator[tuple[Store, Player]]:
    """The store, and the player with this name (the current one for None)."""
    try:
        store, player = _open(name)
    except DamagedFile as damage:
        _offer_latest_backup(damage)
        store, player = _open(name)
    keeper = rotation.Keeper(store.path, store.clock)
    try:
        with _suspecting_damage(), store:
            try:
                yield store, player
            finally:
                keeper.stop()
    except DamagedFile as damage:
        _offer_latest_backup(damage)
        raise Recovered("The command was cut short by the damage. Run it again.") from None
    keeper.finish()
    # The command itself went well, so its exit status stands.
    if isinstance(keeper.trouble, DamagedFile):
        try:
            _offer_latest_backup(keeper.trouble)
        except DamagedFile as damage:
            print(f"byheart: {damage}", file=sys.stderr)
    elif keeper.trouble and _someone_is_there():
        print(f"byheart: No automatic backup was made. {keeper.trouble}", file=sys.stderr)


def _open(name: str | None) -> tuple[Store, Player]:
    rotation.refuse_if_emptied(paths.database_file())
    with _suspecting_damage():
        store = Store(paths.database_file())
        try:
            return store, find_player(store, name)
        except BaseException:
            store.close()
            raise


def refuse_if_damaged() -> None:
    if (database := paths.database_file()).is_file():
        with closing(connect(database)) as connection:
            check_integrity(connection, database)


@contextmanager
def _suspecting_damage() -> Iterator[None]:
    """A damaged page can give rows that make no sense, and so any error at all."""
    try:
        yield
    except (ByHeartError, OSError):
        raise
    except Exception:
        refuse_if_damaged()
        raise


def _someone_is_there() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _offer_latest_backup(damage: DamagedFile) -> None:
    """Returns once the file is restored. Otherwise the error says how to do it."""
    from progress.restoring import restore
    from trainer.backup_words import moment, said_of

    database = paths.database_file()
    if not (latest := rotation.latest_sound(database)):
        raise DamagedFile(
            f"{damage} It has been left as it is, and there is no automatic backup. If you have a backup of your own, "
            "run `byheart restore FILE`. To begin again, move the damaged file somewhere else."
        ) from None
    path, made = latest
    if _someone_is_there():
        question = f"Restore the latest backup, from {moment(made)}? The damaged file will be kept. [y/n] "
        print(damage, question, sep="\n", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            print(said_of(restore(path, database, paths.bibles_folder())), file=sys.stderr)
            return
    raise DamagedFile(
        f"{damage} It has been left as it is. To go back to the latest backup, from {moment(made)}, "
        f'run: byheart restore "{path}"'
    ) from None
