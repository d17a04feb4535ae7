"""Opening the user's file, for a command or the TUI."""

from collections.abc import Iterator
from contextlib import contextmanager

from progress.players import Player, find_player
from progress.store import Store
from trainer import paths


@contextmanager
def open_profile(name: str | None) -> Iterator[tuple[Store, Player]]:
    """The store, and the player with this name (the current one for None)."""
    with Store(paths.database_file()) as store:
        yield store, find_player(store, name)
