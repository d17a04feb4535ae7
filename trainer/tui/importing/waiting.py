"""A bar for a download or a conversion, which Escape stops."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from textual import work
from textual.app import ComposeResult
from textual.widgets import ProgressBar, Static

from trainer.core.translations.adding import Report
from trainer.tui.base import STYLES, Dialog
from verses.errors import ByHeartError

T = TypeVar("T")


class _Stopped(Exception):
    pass


class Waiting(Dialog[T | ByHeartError]):
    """Runs `job` in a thread. Closes with its result or its error, or with None if it was stopped."""

    CSS_PATH = STYLES / "importing.tcss"

    def __init__(self, title: str, job: Callable[[Report], T]) -> None:
        super().__init__(title)
        self._job, self._stop = job, Event()

    def body(self) -> ComposeResult:
        yield Static("Opening…", id="doing", classes="dialog-words")
        yield ProgressBar(total=1, show_eta=False)

    def on_mount(self) -> None:
        self.query_one("#dialog").border_subtitle = "Esc stops"
        self._run()

    def on_unmount(self) -> None:
        self._stop.set()

    def action_back(self) -> None:
        self._stop.set()
        self.fill("#doing", "Stopping…")

    def action_help(self) -> None:
        """Nothing may open on top, or this could not close."""

    @work(thread=True)
    def _run(self) -> None:
        result: T | ByHeartError | None = None
        try:
            result = self._job(self._report)
        except ByHeartError as error:
            result = error
        except _Stopped:
            pass
        self.call_later(self.finish, result)

    def _report(self, doing: str, done: float) -> None:
        if self._stop.is_set():
            raise _Stopped
        self.call_later(self._draw, doing, done)

    def _draw(self, doing: str, done: float) -> None:
        for bar in self.query(ProgressBar):
            bar.update(progress=done)
            self.fill("#doing", f"{doing}…")
