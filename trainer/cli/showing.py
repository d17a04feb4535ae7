"""Words that a command prints at a terminal have been seen, and the veil is told. Those sent down a pipe have not."""

import sys
from collections.abc import Iterable

from progress.players import Player
from progress.storage.store import Store, explained
from trainer.cli.profile import open_briefly
from trainer.core import paths
from trainer.core.recall.veil import Veil
from verses.errors import ByHeartError
from verses.verse import Verse


def note_printed(store: Store, player: Player, verses: Iterable[Verse]) -> None:
    if sys.stdout.isatty():
        Veil(store, [player]).seen(verses)


def note_printed_if_possible(name: str | None, verses: Iterable[Verse]) -> None:
    """For a command that needs no profile, and so neither makes one nor fails with one."""
    try:
        with explained(paths.database_file()):
            if paths.database_file().exists():
                with open_briefly(name) as (store, player):
                    note_printed(store, player, verses)
    except ByHeartError as error:
        print(f"byheart: It was not recorded that you saw these words. {error}", file=sys.stderr)
