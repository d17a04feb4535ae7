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

from progress.storage.store import Store
from progress.term.weeks import Term
from trainer.core.phrasing import count
from trainer.core.term import classes, corrections, drafts
from trainer.core.term.drafts import Draft
from trainer.tui.base import ROWS_STYLES, STYLES, Page
from trainer.tui.dialogs import AskText, Choose
from trainer.tui.importing.files import ChooseFile
from trainer.tui.term.preview import TermPreview
from trainer.tui.working import Working, ask
from verses.archives import read_file
from verses.errors import ByHeartError
from verses.lists.dates import DateOrder
from verses.lists.rows import LARGEST_LIST
from verses.packs import Pack, packs

_ORDERS = [("3 April: the day comes first", DateOrder.DAY_FIRST), ("March 4: the month does", DateOrder.MONTH_FIRST)]
_MOST_PROBLEMS = 2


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
            self._ask_start(lambda start: self._prepare(lambda _: drafts.from_pack(player, pack, start), self._preview))

        player = self._screen.player
        choices = [(f"{pack.title} ({count(len(pack.references), 'week')})", pack) for pack in packs()]
        ask(self._screen, Choose("A plan from a pack", choices), chosen)

    def read(
        self, data: Callable[[], bytes | str], name: str = "", start: date | None = None, dates: DateOrder | None = None
    ) -> None:
        def drafted(draft: Draft) -> None:
            if draft.needs_start:
                self._ask_start(lambda day: self.read(data, name, day, dates))
            elif draft.needs_date_order:
                question = Choose("Which date?", _ORDERS, "The dates could be read two ways. What is 03/04 to you?")
                ask(self._screen, question, lambda order: self.read(data, name, start, order))
            else:
                self._preview(draft)

        player = self._screen.player
        self._prepare(lambda store: drafts.from_file(store, player, data(), name, start, dates), drafted)

    def _ask_start(self, then: Callable[[date], object]) -> None:
        read = partial(drafts.read_day, today=self._screen.store.today())
        question = "When is the first verse to be said? Type a day, or a date such as 14 March."
        ask(self._screen, AskText("The first week", question, read, "Sunday"), then)

    def _prepare(self, make: Callable[[Store], Draft], then: Callable[[Draft], object]) -> None:
        path, clock = self._screen.store.path, self._screen.store.clock

        def job() -> Draft | str:
            with Store(path, clock) as store:
                try:
                    return make(store)
                except ByHeartError as error:
                    return str(error)

        ask(
            self._screen, Working("Reading…", job), lambda got: self._failed(got) if isinstance(got, str) else then(got)
        )

    def _preview(self, draft: Draft) -> None:
        def show(term: Term, corrects: Term | None) -> None:
            ask(self._screen, TermPreview(draft, term, corrects), self._given)

        if not (written := draft.term):
            self._failed(" ".join(draft.problems[:_MOST_PROBLEMS]))
        elif alike := corrections.look_alikes(self._screen.store, written):
            choices: list[tuple[str, tuple[Term, Term | None]]] = [
                (f"It corrects “{each.term.title}” for {classes.whom(each.players)}", (written, each.term))
                for each in alike
            ]
            choices.append(("It is a new plan", (written, None)))
            intro = f"{corrections.doubt(alike)} A corrected plan keeps its marks, skips and moves."
            ask(self._screen, Choose("A correction, or a new plan?", choices, intro), lambda chosen: show(*chosen))
        else:
            show(written, None)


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
