"""What an import would do, row by row, before it does it."""

from collections.abc import Callable, Iterator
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
from trainer.core.verse_list.importing import Imported, ImportPlan, Item, carry_out, plan_import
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

✗ cannot be read. Mend it and try again, or import the rest without it.
+ is new, and = is on your list already. ! has something to check.
Words that do not seem to be the verse are left out, or stop their row. If they are right, K keeps them.
≠ is a verse you are learning in other words. Yours are kept, unless you press R.
· is a title or a heading, and was passed over.

The words of a verse that is due stay hidden until you press V. Once seen, it is no review for two hours."""
    BINDINGS = [
        Binding("i", "import", "Import"),
        Binding("r", "replace", "Replace wording"),
        Binding("k", "keep_words", "Keep every word"),
        Binding("v", "unveil", "Show the words"),
    ]

    def __init__(self, plan: ImportPlan, keeping: bool = False) -> None:
        super().__init__()
        self._plan, self._keeping = plan, keeping
        items = sorted(plan.items, key=lambda item: not item.needs_a_look)
        self._rows: list[Item | Remark] = [*plan.problems[:_MOST_ROWS], *items[:_MOST_ROWS]]
        self._first_passed = len(self._rows)
        self._rows += sorted(plan.found.passed_over)[:_MOST_ROWS]
        self._replacing = False
        self._veil = Veil(self.store, [self.player])
        self._veiled = False

    def body(self) -> ComposeResult:
        yield Static(self._summary(), id="intro")
        with Container(id="panes"):
            yield OptionList(*map(self._label, range(len(self._rows))), compact=True)
            with VerticalScroll(id="detail"):
                yield Static(id="words")
        with HorizontalGroup(classes="buttons"):
            plan = self._plan
            skipping = f", skipping {len(plan.problems):,}" if plan.problems else ""
            label = f"I Import {count(len(plan.items), 'passage')}{skipping}"
            yield Button(label, "primary", id="import", compact=True, disabled=not plan.items, action="screen.import")
            if any(item.differs for item in plan.items):
                yield Button("R Use the new wording", id="replace", compact=True, action="screen.replace")
            if plan.doubted or self._keeping:
                label = "K Check the words" if self._keeping else "K Keep every word"
                yield Button(label, compact=True, action="screen.keep_words")
            yield Button("Esc Cancel", compact=True, action="screen.back")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 0
        self._show()

    def _summary(self) -> Content:
        plan = self._plan
        new = sum(item.new for item in plan.items)
        known = f", {len(plan.items) - new:,} on your list already" if new < len(plan.items) else ""
        bad = f" {count(len(plan.problems), 'row')} cannot be read." if plan.problems else ""
        if looks := sum(item.needs_a_look for item in plan.items):
            known += f", {looks:,} to check"
        more = f" The first {_MOST_ROWS:,} are shown." if len(plan.items) > _MOST_ROWS else ""
        return Content.assemble(f"Read as {plan.found.form}: {new:,} new{known}.{more}", (bad, "bold $text-error"))

    def _label(self, at: int) -> Content:
        row = self._rows[at]
        if isinstance(row, Item):
            sign = "≠" if row.differs else "!" if row.notes else "+" if row.new else "="
            return Content.assemble(f" {sign} ", (f"{row.passage!s:25}", "bold" if row.new else ""), f" {row.source}")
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
            advice = "was taken for a title, a heading or a remark." if passed else "\n\nMend it, or import the rest."
            detail.border_title, lines = self._plan.at(row.line), [Content(f"{row.words} {advice}")]
        self.fill("#words", Content("\n").join(lines))
        detail.scroll_home(animate=False)
        self.refresh_bindings()

    def _describe(self, item: Item, texts: list[str | None]) -> Iterator[Content]:
        yield from (Content.styled(f"! {note}", "$text-warning") for note in item.notes)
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
        if action == "keep_words":
            return bool(self._plan.doubted) or self._keeping
        if action == "replace":
            return any(item.differs for item in self._plan.items)
        return action != "import" or bool(self._plan.items)

    def action_unveil(self) -> None:
        if isinstance(row := self._row, Item):
            self._veil.lift(*row.verses[:_MOST_VERSES])
            self._show()

    def action_keep_words(self) -> None:
        self.finish(not self._keeping)

    def action_replace(self) -> None:
        self._replacing = not self._replacing
        self.query_one("#replace", Button).label = "R Keep my wording" if self._replacing else "R Use the new wording"
        self._show()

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
