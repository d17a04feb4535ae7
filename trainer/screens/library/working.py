"""Doing something long to the file while the screen says so."""

from collections.abc import Callable
from typing import Any, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import LoadingIndicator, Static

from progress.store import DamagedFile, Store
from trainer.screens.base import STYLES, Dialog, Page
from verses.errors import ByHeartError

T = TypeVar("T")
QUICK = 150  # verses that can be written between two frames


class Working(Dialog[T]):
    """Runs `job` in a thread, with a store of its own, and closes with its result, or with None after its error."""

    CSS_PATH = STYLES / "adding.tcss"

    def __init__(self, doing: str, job: Callable[[Store], T]) -> None:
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
            with Store(self.store.path, self.store.clock) as store:
                result = self._job(store)
        except DamagedFile:
            raise
        except ByHeartError as error:
            self.notify(str(error), severity="error", timeout=15, markup=False)
        self.app.call_later(self.finish, result)

    def action_back(self) -> None:
        """The job is all or nothing, so it is waited for."""

    def action_help(self) -> None:
        """Nothing may open on top, or this could not close."""


def write_verses(
    screen: Page[Any] | Dialog[Any], verses: int, job: Callable[[Store], T], then: Callable[[T], object]
) -> None:
    """Run a job that changes so many verses, at once if they are few, and hand its result to `then`."""
    if verses <= QUICK:
        then(job(screen.store))
    else:
        working = Working(f"Working through {verses:,} verses…", lambda store: [job(store)])
        screen.app.push_screen(working, lambda done: then(done[0]) if done else None)
