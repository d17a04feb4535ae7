"""A term before it is given, week by week."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from progress.players import Player, all_players
from progress.term.chart import charts
from progress.term.weeks import Term
from trainer.core.phrasing import count
from trainer.core.term import classes, corrections, words
from trainer.core.term.drafts import Draft, retitled
from trainer.tui.base import ROWS_STYLES, STYLES, Page
from trainer.tui.dialogs import AskText, Choose
from trainer.tui.players.giving import PickPlayers
from trainer.tui.working import ask, write_verses


class TermPreview(Page[str]):
    """Closes with a sentence on what was given."""

    TITLE = "Preview of the plan"
    CSS_PATH = [ROWS_STYLES, STYLES / "term.tcss"]
    HELP = """\
Nothing has been given yet. Check the days and the verses, and press Enter to choose who gets the plan.

A row marked ✗ cannot be read. Go back and mend it, or go on without it."""
    BINDINGS = [
        Binding("enter", "give", "Give it"),
        Binding("t", "title", "Title"),
        Binding("w", "as_written", "As written"),
    ]

    def __init__(self, draft: Draft, term: Term, corrects: Term | None = None) -> None:
        super().__init__()
        self._draft, self._written, self._term = draft, term, term
        self._corrects = corrects

    def body(self) -> ComposeResult:
        yield Static(id="about")
        with VerticalScroll(id="draft"):
            yield Static(id="remarks")
            yield Static(id="listed")
            yield Static(id="notes", classes="quiet")
        with HorizontalGroup(classes="buttons"):
            label = f"Enter  Give it{' without the ✗ rows' * bool(self._draft.problems)}"
            button = Button(label, "primary", compact=True, action="screen.give")
            button.can_focus = False
            yield button

    def on_mount(self) -> None:
        self._term = corrections.as_it_stands(self.store, self._written, self._corrects)
        self._show()

    def _show(self) -> None:
        term, today = self._term, self.store.today()
        remarks = [Content.styled(f"✗ {problem}", "$text-error") for problem in self._draft.problems]
        if corrections.keeps_changes(term, self._written):
            remarks.append(Content("Changes made since it was first given are kept. W undoes them."))
        remarks += map(Content, words.if_begun(term, today))
        width = max(len(words.week_line(week)) for week in term.weeks)
        weeks = (Content.assemble(f"{words.week_line(week):{width}}  ", (week.text, "dim")) for week in term.weeks)
        self.fill("#about", words.heading(term))
        self.fill("#remarks", Content("\n").join(remarks))
        self.query_one("#remarks").display = bool(remarks)
        self.fill("#listed", Content("\n").join(weeks))
        self.fill("#notes", "\n".join(self._draft.notes))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "as_written" or corrections.keeps_changes(self._term, self._written)

    def action_as_written(self) -> None:
        written = corrections.as_it_stands(self.store, self._written, self._corrects, as_written=True)
        self._term = retitled(written, self._term.title)
        self._show()

    def action_title(self) -> None:
        def named(term: Term) -> None:
            self._term = term
            self._show()

        question = AskText("Title", "Call it:", lambda text: retitled(self._term, text), self._term.title)
        ask(self, question, named)

    def action_back(self) -> None:
        classes.note_read(self.store, self.player, [], self._term.weeks)
        self.finish()

    def action_give(self) -> None:
        players = all_players(self.store)
        members = [each for chart in charts(self.store) if chart.term.id == self._term.id for each in chart.players]
        if len(players) == 1:
            self._chosen(players)
        else:
            ticked = members or classes.everyone(self.store)
            ask(self, PickPlayers("Who gets the plan?", players, ticked=ticked), self._chosen)

    def _chosen(self, players: list[Player]) -> None:
        term = self._term

        def give(keep: bool) -> None:
            classes.note_read(self.store, self.player, players, term.weeks)
            verses = len(players) * sum(len(week.verses) for week in term.weeks)
            write_verses(self, verses, lambda store: classes.given(store, players, term, keep), self.finish)

        if notes := classes.replaced(self.store, players, term):
            question = " ".join([*notes, "Their stars are kept, and so is every verse that they have tried."])
            choices = [("Replace", False), ("No, keep both plans", True)]
            ask(self, Choose(f"Replace {count(len(notes), 'plan')}?", choices, question), give)
        else:
            give(keep=False)
