"""The ways to a term's preview: a file, a paste or a pack."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widgets import Button, Static, TextArea

from trainer.core.phrasing import count
from trainer.core.term import drafts
from trainer.core.term.drafts import Draft
from trainer.tui.base import ROWS_STYLES, STYLES, Page
from trainer.tui.dialogs import AskText, Choose
from trainer.tui.importing.files import ChooseFile
from trainer.tui.importing.preview import Reader, read_then
from trainer.tui.term.preview import TermPreview
from trainer.tui.working import ask
from verses.archives import read_file
from verses.lists.rows import LARGEST_LIST
from verses.packs import Pack, packs


class Sources:
    """`given` is told what was given, and `failed` why nothing could be read."""

    def __init__(self, screen: Page[Any], given: Callable[[str], object], failed: Callable[[str], object]) -> None:
        self._screen, self._given, self._failed = screen, given, failed

    def file(self) -> None:
        def chosen(path: Path) -> None:
            self.read(partial(read_file, path, LARGEST_LIST), drafts.title_of(path))

        ask(self._screen, ChooseFile("A plan from a file"), chosen)

    def paste(self) -> None:
        ask(self._screen, PasteTerm(), self._given)

    def pack(self) -> None:
        def chosen(pack: Pack) -> None:
            self._ask_start(lambda start: self._prepare(lambda store, answers: drafts.from_pack(player, pack, start)))

        player = self._screen.player
        choices = [(f"{pack.title} ({count(len(pack.references), 'week')})", pack) for pack in packs()]
        ask(self._screen, Choose("A plan from a pack", choices), chosen)

    def read(self, data: Callable[[], bytes | str], name: str = "", start: date | None = None) -> None:
        player = self._screen.player
        self._prepare(
            lambda store, answers: drafts.from_file(store, player, data(), name, start, answers),
            without_dates=lambda day: self.read(data, name, day),
        )

    def _ask_start(self, then: Callable[[date], object]) -> None:
        read = partial(drafts.read_day, today=self._screen.store.today())
        question = "When is the first verse to be said? Type a day, or a date such as 14 March."
        ask(self._screen, AskText("The first week", question, read, "Sunday"), then)

    def _prepare(self, read: Reader[Draft], without_dates: Callable[[date], object] | None = None) -> None:
        def drafted(draft: Draft) -> None:
            if draft.found.needs_start and without_dates:
                self._ask_start(without_dates)
            else:
                ask(self._screen, TermPreview(read, draft), self._given)

        read_then(self._screen, read, drafted, lambda error: self._failed(str(error)))


class PasteTerm(Page[str]):
    TITLE = "Paste a plan"
    CSS_PATH = [ROWS_STYLES, STYLES / "term.tcss"]
    HELP = """\
Paste with your terminal's own paste key: Ctrl+Shift+V, Cmd+V or a right click. Or type a week to a line.

A line may begin with a date or a week number. With references alone, you are asked for the first week's day."""
    BINDINGS = [Binding("ctrl+s", "preview", "Preview")]

    def body(self) -> ComposeResult:
        yield Static("Paste or type the plan, a week to a line.", id="about")
        example = "10 January  John 3:16\n17 January  Psalm 23:1"
        yield TextArea(show_line_numbers=True, placeholder=example, highlight_cursor_line=False)
        yield Static(classes="error")
        with HorizontalGroup(classes="buttons"):
            yield Button("Ctrl+S Preview", "primary", compact=True, action="screen.preview")

    def action_preview(self) -> None:
        text = self.query_one(TextArea).text
        self.fill(".error", "")
        Sources(self, self.finish, partial(self.fill, ".error")).read(lambda: text)
