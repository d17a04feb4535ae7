"""Going straight to a table, with no set-up."""

from collections.abc import Callable
from functools import partial
from typing import Any

from progress.saved_games import SavedGame
from trainer.core.refusals import on_refusal
from trainer.core.table.table import Table
from trainer.tui.base import Page
from trainer.tui.table.screen import TableScreen


def open_table(screen: Page[Any], make: Callable[[], Table]) -> None:
    """Open a game over this screen, or say why not. To play again is to start one with the same choices."""

    def played(again: bool | None) -> None:
        if again:
            open_table(screen, partial(Table.start, screen.store, table.choices.to_play_again()))

    with on_refusal(lambda error: screen.notify(str(error), severity="error")):
        table = make()
        screen.app.push_screen(TableScreen(table), played)


def resume(screen: Page[Any], saved: SavedGame) -> None:
    open_table(screen, partial(Table.resume, screen.store, saved))
