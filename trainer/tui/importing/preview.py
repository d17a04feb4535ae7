"""What an import would do, row by row, before it does it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from progress.storage.store import Store
from trainer.core.phrasing import count, when
from trainer.core.recall.veil import Veil
from trainer.core.verse_list.importing import Amendments, Imported, ImportPlan, Item, carry_out, plan_import
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import Choose, Confirm
from trainer.tui.working import Working, ask, confirm, write_verses
from verses.errors import ByHeartError
from verses.lists.dates import DateOrder
from verses.lists.rows import FoundList, Remark

_MOST_ROWS = 2000
_MOST_VERSES = 180  # of one passage; Psalm 119 fits


def open_preview(
    screen: Page[Any],
    read: Callable[[DateOrder | None], FoundList],
    imported: Callable[[Imported], object],
    failed: Callable[[ByHeartError], object],
    dates: DateOrder | None = None,
    keep_words: bool = False,
) -> None:
    """Read a list off the screen's thread, ask about its dates if need be, and show it."""
    path, clock, player = screen.store.path, screen.store.clock, screen.player

    def plan() -> ImportPlan | ByHeartError:
        with Store(path, clock) as store:
            try:
                return plan_import(store, player, read(dates), keep_words)
            except ByHeartError as error:
                return error

    def planned(result: ImportPlan | ByHeartError) -> None:
        if isinstance(result, ByHeartError):
            failed(result)
        elif result.found.needs_date_order:
            orders = [
                ("3 April: the day comes first", DateOrder.DAY_FIRST),
                ("March 4: the month does", DateOrder.MONTH_FIRST),
            ]
            question = Choose("Which date?", orders, "This list's dates could be read two ways. What is 03/04 to you?")
            ask(screen, question, lambda order: open_preview(screen, read, imported, failed, order))
        else:
            ask(screen, PreviewScreen(result, keep_words), previewed)

    def previewed(answer: Imported | bool) -> None:
        if isinstance(answer, Imported):
            imported(answer)
        else:
            open_preview(screen, read, imported, failed, dates, keep_words=answer)

    ask(screen, Working("Reading…", plan), planned)


class PreviewScreen(Page[Imported | bool]):
    """Closes with what was imported, or with whether the list is to be shown again with every word kept."""

    TITLE = "Preview"
    CSS_PATH = STYLES / "importing.tcss"
    HELP = """\
Nothing has been added yet. Move through the rows to check each one's words and where its verses end.

✗ cannot be read. Correct it in your file or pasted text and import again, or import the rest without it.
+ is new, and = is on your list already. ! has something to check.
Words that do not seem to be the verse are left out, or stop their row. If they are right, K keeps them.
D drops the words that you are asked to check, and X leaves a row out (−). Press either again to undo it.
≠ is a verse you are learning in other words. Yours are kept, unless you press R.
· is a title or a heading, and was passed over.

The words of a verse that is due stay hidden until you press V. Once seen, it is no review for two hours."""
    BINDINGS = [
        Binding("i", "import", "Import"),
        Binding("r", "replace", "Replace"),
        Binding("k", "keep_words", "Keep words"),
        Binding("d", "drop", "Drop words"),
        Binding("x", "leave_out", "Leave out"),
        Binding("v", "unveil", "Show the words"),
    ]

    def __init__(self, plan: ImportPlan, keeping: bool = False) -> None:
        super().__init__()
        self._plan, self._keeping = plan, keeping
        self._amended = Amendments()
        self._looks = {item.place for item in plan.items if item.needs_a_look}
        self._list_rows()
        self._replacing = False
        self._veil = Veil(self.store, [self.player])
        self._veiled = False

    def _list_rows(self) -> None:
        plan = self._plan
        items = sorted([*plan.items, *plan.left_out], key=lambda item: (item.place not in self._looks, item.place))
        self._rows: list[Item | Remark] = [*plan.problems[:_MOST_ROWS], *items[:_MOST_ROWS]]
        self._first_passed = len(self._rows)
        self._rows += sorted(plan.found.passed_over)[:_MOST_ROWS]

    def body(self) -> ComposeResult:
        yield Static(self._summary(), id="intro")
        with Container(id="panes"):
            yield OptionList(*map(self._label, range(len(self._rows))), compact=True)
            with VerticalScroll(id="detail"):
                yield Static(id="words")
        with HorizontalGroup(classes="buttons"):
            plan = self._plan
            label = self._import_label()
            yield Button(label, "primary", id="import", compact=True, disabled=not plan.items, action="screen.import")
            replacing = Button("R New wording", id="replace", compact=True, action="screen.replace")
            replacing.display = any(item.differs for item in plan.items)
            yield replacing
            if plan.doubted or self._keeping:
                label = "K Check the words" if self._keeping else "K Keep every word"
                yield Button(label, compact=True, action="screen.keep_words")
            if not (replacing.display and (plan.doubted or self._keeping)):  # four do not fit 80 columns
                yield Button("Esc Cancel", compact=True, action="screen.back")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 0
        self._show()

    def _import_label(self) -> str:
        plan = self._plan
        new = sum(item.new for item in plan.items)
        what = count(new, "passage") if new == len(plan.items) else f"{new:,} new" if new else "any changes"
        return f"I Import {what}" + f", skipping {len(plan.problems):,}" * bool(plan.problems)

    def _summary(self) -> Content:
        plan = self._plan
        new = sum(item.new for item in plan.items)
        known = f", {len(plan.items) - new:,} on your list already" if new < len(plan.items) else ""
        bad = f" {count(len(plan.problems), 'row')} cannot be read." if plan.problems else ""
        if looks := sum(item.needs_a_look for item in plan.items):
            known += f", {looks:,} to check"
        known += f", {len(plan.left_out):,} left out" * bool(plan.left_out)
        more = f" The first {_MOST_ROWS:,} are shown." if len(plan.items) > _MOST_ROWS else ""
        return Content.assemble(f"Read as {plan.found.form}: {new:,} new{known}.{more}", (bad, "bold $text-error"))

    def _label(self, at: int) -> Content:
        row = self._rows[at]
        if isinstance(row, Item):
            if row.place in self._amended.left_out:
                return Content.styled(f" − {row.passage!s:25} left out", "dim")
            source = row.source(self._replacing)
            sign = "≠" if row.differs else "!" if row.notes else "+" if row.new else "="
            return Content.assemble(f" {sign} ", (f"{row.passage!s:25}", "bold" if row.new else ""), f" {source}")
        if at >= self._first_passed:
            return Content.styled(f" · {self._plan.at(row.line)}: passed over {row.words}", "dim")
        return Content.styled(f" ✗ {self._plan.at(row.line)}: {row.words}", "$text-error")

    @property
    def _row(self) -> Item | Remark:
        return self._rows[self.query_one(OptionList).highlighted or 0]

    @on(OptionList.OptionHighlighted)
    def _show(self) -> None:
        row, detail = self._row, self.query_one("#detail")
        texts = self._veil.words_of(row.verses[:_MOST_VERSES]) if isinstance(row, Item) else []
        self._veiled = None in texts
        if isinstance(row, Item):
            detail.border_title, lines = Content(str(row.passage)), list(self._describe(row, texts))
        else:
            passed = (self.query_one(OptionList).highlighted or 0) >= self._first_passed
            advice = "was taken for a title, a heading or a remark." if passed else f"\n\n{self._how_to_mend(row)}"
            detail.border_title, lines = self._plan.at(row.line), [Content(f"{row.words} {advice}")]
        self.fill("#words", Content("\n").join(lines))
        detail.scroll_home(animate=False)
        self.refresh_bindings()

    def _how_to_mend(self, problem: Remark) -> str:
        where = self._plan.at(problem.line).lower()
        rest = " Or press I to import the rest." * bool(self._plan.items)
        return f"To mend it, press Esc, correct {where} of your file or pasted text, and import it again.{rest}"

    def _describe(self, item: Item, texts: list[str | None]) -> Iterator[Content]:
        if item.place in self._amended.left_out:
            yield Content.styled("− This will not be imported. X puts it back.", "bold")
        else:
            yield from (Content.styled(f"! {note}", "$text-warning") for note in item.notes)
            if item.is_queried:
                yield Content.styled("D drops those words. X leaves the row out.", "bold")
        if item.differs:
            fate = "These replace them, and it starts again." if self._replacing else "Those are kept; R takes these."
            yield Content.styled(f"≠ You are learning this in other words. {fate}", "$text-warning")
        for verse, text in zip(item.verses, texts, strict=False):
            hidden = ("Due today, so its words are hidden. V shows them.", "italic dim")
            yield Content.assemble((f"{verse.id.verse}{verse.part} ", "bold $text-accent"), text or hidden)
        if len(item.verses) > _MOST_VERSES:
            yield Content.styled(f"and {count(len(item.verses) - _MOST_VERSES, 'more verse')}", "dim")
        if item.tags:
            yield Content.styled(f"Tags: {', '.join(item.tags)}", "dim")
        if item.due:
            yield Content.styled(f"Its next review in the other app: {when(item.due, self.store.today())}.", "dim")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "unveil":
            return self._veiled
        if action in ("drop", "leave_out"):
            if not (self.is_mounted and isinstance(row := self._row, Item)):
                return False
            return action == "leave_out" or row.is_queried or row.place.row in self._amended.dropped
        if action == "keep_words":
            return bool(self._plan.doubted) or self._keeping
        if action == "replace":
            return any(item.differs for item in self._plan.items)
        return action != "import" or bool(self._plan.items)

    def action_unveil(self) -> None:
        if isinstance(row := self._row, Item):
            self._veil.lift(*row.verses[:_MOST_VERSES])
            self._show()

    def action_drop(self) -> None:
        if isinstance(row := self._row, Item):
            self._amend(replace(self._amended, dropped=self._amended.dropped ^ {row.place.row}))

    def action_leave_out(self) -> None:
        if isinstance(row := self._row, Item):
            self._amend(replace(self._amended, left_out=self._amended.left_out ^ {row.place}))

    def _amend(self, amended: Amendments) -> None:
        """The whole list is planned again, since one row's words may serve another."""
        path, clock, player = self.store.path, self.store.clock, self.player

        def plan() -> ImportPlan:
            with Store(path, clock) as store:
                return plan_import(store, player, self._plan.found, self._keeping, amended)

        def planned(result: ImportPlan) -> None:
            self._plan, self._amended = result, amended
            self._redraw()

        ask(self, Working("Reading…", plan), planned)

    def _redraw(self) -> None:
        options, button = self.query_one(OptionList), self.query_one("#import", Button)
        at = options.highlighted or 0
        self._list_rows()
        options.set_options(map(self._label, range(len(self._rows))))
        options.highlighted = min(at, len(self._rows) - 1)
        button.label, button.disabled = self._import_label(), not self._plan.items
        replacing = self.query_one("#replace", Button)
        replacing.label = "R My wording" if self._replacing else "R New wording"
        replacing.display = any(item.differs for item in self._plan.items)
        self.fill("#intro", self._summary())
        self._show()

    def action_keep_words(self) -> None:
        self.finish(not self._keeping)

    def action_replace(self) -> None:
        self._replacing = not self._replacing
        self._redraw()

    def action_import(self) -> None:
        if problems := len(self._plan.problems):
            question = f"{count(problems, 'row')} cannot be read. Import the other {len(self._plan.items):,} anyway?"
            confirm(self, Confirm("Skip them?", question, "Skip and import", "Go back"), self._import)
        else:
            self._import()

    def _import(self) -> None:
        plan, player, replacing = self._plan, self.player, self._replacing
        if self.app.screen is self:
            verses = sum(len(item.verses) for item in plan.items)
            write_verses(self, verses, lambda store: carry_out(store, player, plan, replacing), self.finish)
