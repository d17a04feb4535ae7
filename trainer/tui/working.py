"""Waiting: for a dialog's answer, or for something long that is being done to the file."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import LoadingIndicator, Static

from progress.storage.store import DamagedFile, Store
from trainer.tui.base import STYLES, Dialog, Page
from trainer.tui.dialogs import AskText, Confirm, ConfirmLoss
from verses.errors import ByHeartError

T = TypeVar("T")
QUICK = 150  # verses that can be written between two frames


class Working(Dialog[T]):
    """Runs `job` in a thread, and closes with its result, or with None after its error."""

    CSS_PATH = STYLES / "adding.tcss"

    def __init__(self, doing: str, job: Callable[[], T]) -> None:
        super().__init__("One moment")
        self._doing, self._job = doing, job

    def body(self) -> ComposeResult:
        yield Static(Content(self._doing))
        yield LoadingIndicator()

    def on_mount(self) -> None:
        self.query_one("#dialog").border_subtitle = ""
        self._run()

    @work(thread=True)
    def _run(self) -> None:
        result = None
        try:
            result = self._job()
        except DamagedFile:
            raise
        except ByHeartError as error:
            self.notify(str(error), severity="error", timeout=15)
        self.app.call_later(self.finish, result)

    def action_back(self) -> None:
        """The job is all or nothing, so it is waited for."""

    def action_help(self) -> None:
        """Nothing may open on top, or this could not close."""


def write_verses(
    screen: Page[Any] | Dialog[Any], verses: int, job: Callable[[Store], T], then: Callable[[T], object]
) -> None:
    """Run a job that changes so many verses, at once if they are few, and hand its result (not None) to `then`."""
    if verses <= QUICK:
        then(job(screen.store))
    else:
        ask(screen, Working(f"Working through {verses:,} verses…", lambda: _with_own_store(screen.store, job)), then)


def _with_own_store(store: Store, job: Callable[[Store], T]) -> T:
    with Store(store.path, store.clock) as own:
        return job(own)


def ask(screen: Page[Any] | Dialog[Any], over: Page[T] | Dialog[T], then: Callable[[T], object]) -> None:
    """Open a screen over this one and hand its answer, if it gives one, to `then`. A double press opens one."""

    def answered(answer: T | None) -> None:
        if answer is not None:
            then(answer)

    if screen.app.screen is screen:
        screen.app.push_screen(over, answered)


def confirm(screen: Page[Any] | Dialog[Any], question: Confirm, then: Callable[[], object]) -> None:
    ask(screen, question, lambda yes: then() if yes else None)


def ask_where(screen: Page[Any], question: AskText[Path], write: Callable[[Path], object]) -> None:
    """Ask for a file's name and `write` there, asking again first if there is such a file already."""

    def named(path: Path) -> None:
        if os.path.isfile(os.path.expanduser(path)):  # noqa: PTH111, PTH113 (these two never raise)
            replacing = ConfirmLoss(str(question.title), f"{path} is there already. Replace it?", "Replace", "Keep it")
            confirm(screen, replacing, lambda: write(path))
        else:
            write(path)

    ask(screen, question, named)
