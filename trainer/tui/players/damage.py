"""Telling whoever is at work that the file is damaged."""

from collections.abc import Callable
from functools import partial

from textual.app import App

from progress.storage.store import DamagedFile
from trainer.core.players.backup_words import going_on_in
from trainer.tui.dialogs import Choose
from trainer.tui.importing.waiting import Waiting
from trainer.tui.working import Working


def tell_of_damage(app: App[None], damage: DamagedFile, stop: Callable[[], None]) -> None:
    """Stopping comes first: it loses nothing, so a key that was meant for the screen below does no harm."""
    if isinstance(app.screen, Working | Waiting):  # which could not close from underneath
        app.set_timer(0.2, partial(tell_of_damage, app, damage, stop))
        return
    choices = [("Stop, and see which backup there is", True), ("Go on in the damaged file", False)]
    question = Choose("The file is damaged", choices, going_on_in(damage))
    app.push_screen(question, lambda stopping: stop() if stopping else None)
