"""The drill: the day's plan, a sitting step by step, and its summary."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from progress.plan.misdated import dated_ahead, redate
from progress.plan.planner import Plan, plan_today
from progress.plan.recitals import Ids
from progress.players import Player
from progress.schedule.scheduling import Effect
from progress.verse_list import Entry, VerseList
from trainer.core.drill import extras, known, summary
from trainer.core.drill.goals import raise_limit
from trainer.core.drill.sitting import Practice, Sitting, keep_way, ways_for, with_way
from trainer.core.drill.steps import Ask, Read, Step, Tiles
from trainer.core.phrasing import count
from trainer.tui.adding import AddVersesDialog
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import Choose, Confirm
from trainer.tui.drill.cheer import CheerBanner
from trainer.tui.drill.clock import QuizClock
from trainer.tui.drill.day import DayPanel
from trainer.tui.drill.known import PickKnown
from trainer.tui.drill.panels import ReadPanel, StepPanel, TilePanel
from trainer.tui.widgets.menu import MenuItem
from trainer.tui.widgets.recall import RECALL_HELP, RecallBox
from trainer.tui.working import ask, confirm
from verses.prompts import Way
from verses.verse import VerseId

PanelT = TypeVar("PanelT", DayPanel, ReadPanel, TilePanel, RecallBox)
_BAR = 12  # cells
_WAYS = {
    Way.TYPED: "Answer by typing the words",
    Way.LETTERS: "Answer by typing each word’s first letter",
    Way.ALOUD: "Answer aloud, with someone to mark it",
    Way.SELF: "Say it, then look, and mark it yourself",
}
_PRACTICES = {
    Practice.BLANKS: "Fill the blanks",
    Practice.ORDER: "Put the phrases in order",
    Practice.REFERENCE: "Name the reference",
}


class DrillScreen(Page[None]):
    """Today's plan; or, with `only`, exactly those verses of the player's list, due or not."""

    TITLE = "Drill"
    CSS_PATH = STYLES / "drill.tcss"
    HELP = f"""\
Verses that are due come first, then new ones. A new verse climbs a ladder: read it, give it while its words fade, \
then give it from memory. A miss takes you one step back. Stop whenever you like: your place is kept. \
Neighbouring verses are asked in one go, and a passage is recited so far at least once a week while you learn it.

K, “I know these already”, tests new verses without showing them first, and starts each one that you pass. Q is a \
quiz: finish each verse from its opening words before the clock runs out.

{RECALL_HELP}

Ctrl+O changes how you answer: typing, first letters or aloud, which all count the same. It also offers blanks and \
phrase tiles, which are practice and move no dates. Ctrl+N leaves a verse for another time, with no penalty."""
    BINDINGS = [Binding("ctrl+o", "ways", "Other ways"), Binding("ctrl+n", "skip", "Skip")]

    def __init__(
        self, only: Sequence[VerseId] | None = None, *, practice: Practice | None = None, way: Way | None = None
    ) -> None:
        super().__init__()
        self._opening, self._way = (only, practice), way
        self.sitting: Sitting | None = None

    def body(self) -> ComposeResult:
        yield CheerBanner()
        yield Static(id="trail")
        yield QuizClock()
        yield Static(id="coach")
        yield from (DayPanel(), ReadPanel(), TilePanel(), RecallBox())

    @property
    def _learner(self) -> Player:
        return with_way(self.player, self._way) if self._way else self.player

    @property
    def _step(self) -> Step | None:
        return self.sitting.step if self.sitting else None

    def _plan(self) -> Plan:
        return plan_today(self.store, self._learner)

    def on_mount(self) -> None:
        plan = self._plan()
        if sitting := extras.asked_for(self.store, self._learner, plan, *self._opening):
            self._sit(sitting)
            return
        self._show_day(plan)
        if self._opening[1]:
            self.notify(summary.nothing_for(self._opening[1]))
        if not plan.verses.memories:
            self._add(leave_if_none=True)

    def action_back(self) -> None:
        if self.sitting:
            self.sitting.leave()
        self.finish()

    # A sitting

    def _sit(self, sitting: Sitting) -> None:
        self.sitting = sitting
        sitting.begin()
        self._show_step()

    def _show_step(self) -> None:
        sitting = self.sitting
        assert sitting is not None
        match step := sitting.step:
            case None:
                self._show_day(self._plan())
                return
            case Read():
                self._display(ReadPanel).show(step)
            case Tiles():
                self._display(TilePanel).show(step)
            case Ask():
                self._display(RecallBox).ask(step.recitation)
        filled = round(sitting.progress * _BAR)
        bar = f"{'█' * filled}{'░' * (_BAR - filled)}"
        self.set_heading(f"Drill  {bar}  {sitting.finished + 1:,} of {sitting.total:,}", self.player.name)
        self.fill("#trail", _trail(step))
        self.fill("#coach", step.coach)

    def _display(self, shown: type[PanelT]) -> PanelT:
        for widget in self.query("DayPanel, StepPanel, RecallBox"):
            widget.display = isinstance(widget, shown)
        self.set_class(shown is DayPanel, "-between")
        self.set_class(self._step is not None and bool(self._step.trail), "-climbing")
        self.query_one(QuizClock).follow(self._step, self.sitting.round if self.sitting else None)
        cheer = (self.sitting.earned if shown is DayPanel else self.sitting.cheer) if self.sitting else None
        self.query_one(CheerBanner).show(cheer, big=shown is DayPanel)
        self.refresh_bindings()
        return self.query_one(shown)

    @on(RecallBox.Finished)
    def _answered(self, event: RecallBox.Finished) -> None:
        if isinstance(self._step, Ask) and self._step.recitation is event.recitation:
            self._advance()

    @on(StepPanel.Finished)
    def _panel_finished(self, event: StepPanel.Finished) -> None:
        if self.sitting and self._step is event.step:
            if event.known:
                self.sitting.know_it()
                self._show_step()
            else:
                self._advance()

    def _advance(self) -> None:
        assert self.sitting is not None
        self.sitting.advance()
        if self.sitting.notice:
            self.notify(self.sitting.notice)
        self._show_step()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "skip" or self._step is not None

    def action_skip(self) -> None:
        if self.sitting and self._step:
            self.sitting.skip()
            self._show_step()

    def action_ways(self) -> None:
        now = self._learner.settings.way
        choices: list[tuple[str, Way | Practice]] = [
            (f"{'●' if way is now else '○'} {_WAYS[way]}", way) for way in ways_for(self.player)
        ]
        intro = "Typing, first letters and aloud all count. Your choice is remembered."
        if self.sitting and self._step:
            if why := self.sitting.why_no_detour:
                intro += f"\n\nNo blanks or tiles just now. {why}"
            else:
                choices += [
                    (f"  Practice: {_PRACTICES[kind].lower()}", kind) for kind in (Practice.BLANKS, Practice.ORDER)
                ]
        at = next((place for place, (_, way) in enumerate(choices) if way is now), 0)
        self.app.push_screen(Choose("Other ways", choices, intro, at), self._other_way)

    def _other_way(self, choice: Way | Practice | None) -> None:
        sitting, before = self.sitting, self._step
        if isinstance(choice, Way):
            self.byheart.player, self._way = keep_way(self.store, self.player, choice), None
        if sitting is None or before is None:
            if choice:
                self._show_day(self._plan())
        elif isinstance(choice, Way):
            sitting.set_way(choice)
            if self._step is before:
                self.notify("That begins with the next question.")
        elif choice and not sitting.why_no_detour:
            sitting.detour(choice)
        if self._step is not before:
            self._show_step()

    # Between sittings

    def _show_day(self, plan: Plan) -> None:
        store, player, sitting = self.store, self._learner, self.sitting
        outcomes = summary.outcomes(sitting, plan.verses) if sitting else []
        gained = sitting and any(each.effect in (Effect.STARTED, Effect.GOOD, Effect.HARD) for each in sitting.recorded)
        title = "Well done!" if gained else "How it went" if outcomes else "Your day"
        headline = summary.headline(store, player, plan, again=bool(outcomes))
        goals, limit = summary.goals_ahead(plan, player)
        notes = [*summary.contents(plan), *goals, *summary.outlook(store, player, plan)]
        items = [*self._offers(plan, limit), MenuItem("a", "Add verses", "Choose something new to learn", self._add)]
        # After a sitting, one Enter too many should not begin another.
        items.insert(0 if sitting else len(items), MenuItem("d", "Done", "Everything is saved", self.finish))
        self.set_heading("Drill", self.player.name)
        self._display(DayPanel).show(title, outcomes, headline, notes, items)

    def _offers(self, plan: Plan, limit: int | None) -> Iterator[MenuItem]:
        if not plan.empty:
            yield MenuItem("s", "Start", "Today’s plan", partial(self._begin, None))
        elif backlog := (plan.waiting or plan.resting)[: extras.HANDFUL]:
            about = f"{count(len(backlog), 'due verse')}, " + ("past today’s limit" if plan.waiting else "as practice")
            yield MenuItem("m", "More reviews", about, partial(self._begin, backlog))
        if limit:
            yield MenuItem("g", "Meet my goal", f"Raise the daily limit to {limit}", partial(self._raise_limit, limit))
        if plan.empty and (ids := extras.one_more(plan)):
            yield MenuItem("l", "Learn one more", str(plan.verses.passage(ids[:1])), partial(self._begin, ids))
        if weakest := extras.weakest(plan):
            if plan.empty:
                about = f"Recite {summary.named(plan.verses, weakest)}"
                yield MenuItem("w", "Weakest", about, partial(self._begin, weakest))
            yield MenuItem("p", "Practise", "Blanks, phrase tiles or references", partial(self._practise, weakest))
            yield MenuItem(
                "q", "Quiz", "Finish the verse, against the clock", partial(self._begin, None, Practice.QUIZ)
            )
        if passages := {summary.recital(plan.verses, ids): ids for ids in extras.recitable(plan.verses)}:
            about = next(iter(passages)) if len(passages) == 1 else f"One of your {len(passages)} passages"
            yield MenuItem("r", "Recite", about, partial(self._recite, passages))
        if known.untested(plan.verses):
            yield MenuItem("k", "I know these already", "Test new verses, and skip the learning", self._known)
        if ahead := dated_ahead(self.store, plan.verses):
            yield MenuItem("f", "Fix dates", "After a clock that ran ahead", partial(self._redate, ahead))

    def _begin(self, ids: Sequence[VerseId] | None, practice: Practice | None = None) -> None:
        """The plan is made afresh, since the day’s panel may have been up for hours."""
        if self._step is None:
            plan = self._plan()
            asked = extras.asked_for(self.store, self._learner, plan, ids, practice)
            self._sit(asked or Sitting.of(self.store, self._learner, plan))

    def _practise(self, ids: Sequence[VerseId]) -> None:
        choices = [(label, kind) for kind, label in _PRACTICES.items()]
        dialog = Choose("Practise", choices, "On your weakest verses. This is practice, so it moves no dates.")
        ask(self, dialog, partial(self._begin, ids))

    def _recite(self, passages: Mapping[str, Ids]) -> None:
        recite = partial(self._begin, practice=Practice.WHOLE)
        if len(passages) == 1:
            recite(*passages.values())
        else:
            ask(self, Choose("Recite", list(passages.items())), recite)

    def _known(self) -> None:
        ask(self, PickKnown(VerseList(self.store, self.player)), partial(self._begin, practice=Practice.KNOWN))

    def _raise_limit(self, limit: int) -> None:
        self.byheart.player = raise_limit(self.store, self.player, limit)
        self._show_day(self._plan())

    def _redate(self, ids: Sequence[VerseId]) -> None:
        def agreed() -> None:
            redate(self.store, self.player, ids)
            self._show_day(self._plan())

        question = (
            f"{summary.if_date_is_right(self.store)}, the later work on {count(len(ids), 'verse')} can count as "
            "today’s. That cannot be undone. If the date is wrong, set the computer’s clock instead."
        )
        confirm(self, Confirm("Fix dates", question, "The date is right", "Go back"), agreed)

    def _add(self, leave_if_none: bool = False) -> None:
        def added(entries: list[Entry] | None) -> None:
            if not entries:
                if leave_if_none:
                    self.call_later(self.finish)
                return
            plan = self._plan()
            first = [id for entry in entries for id in plan.verses.unstarted(entry)][:1]
            if first and (plan.empty or first[0] in plan.new):
                self._begin(first if plan.empty else None)
            else:
                self._show_day(plan)

        self.app.push_screen(AddVersesDialog(), added)


def _trail(step: Step) -> Content:
    stages = [
        Content.styled(f"✓ {label}", "$text-success")
        if place < step.stage
        else Content.styled(f" {label} ", "bold reverse $text-accent")
        if place == step.stage
        else Content.styled(label, "dim")
        for place, label in enumerate(step.trail)
    ]
    return Content.styled("  ›  ", "dim").join(stages)
