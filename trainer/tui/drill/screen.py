"""The drill: the day's plan, a sitting step by step, and its summary."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from progress.plan.misdated import redate
from progress.plan.planner import DayPlan, plan_today
from progress.players import Player
from progress.verse_list import Entry, VerseList
from trainer.core.album import AlbumCard, Finish
from trainer.core.drill import extras, offers, summary
from trainer.core.drill.day import day_view
from trainer.core.drill.goals import raise_limit
from trainer.core.drill.offers import DrillOffer, Next, Work
from trainer.core.drill.sitting import Practice, Sitting, keep_way, ways_for, with_way
from trainer.core.drill.steps import Ask, Compare, Read, Step, Tiles
from trainer.core.phrasing import count
from trainer.tui.adding import AddVersesDialog
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import Choose, Confirm
from trainer.tui.drill.cheer import CheerBanner
from trainer.tui.drill.clock import QuizClock
from trainer.tui.drill.day import DayPanel
from trainer.tui.drill.known import PickKnown
from trainer.tui.drill.panels import ComparePanel, ReadPanel, StepPanel, TilePanel
from trainer.tui.widgets.card_row import CardRow
from trainer.tui.widgets.menu import MenuItem
from trainer.tui.widgets.recall import RECALL_HELP, RecallBox
from trainer.tui.working import ask, confirm
from verses.glossary import CREDIT
from verses.prompts import Way
from verses.verse import VerseId

PanelT = TypeVar("PanelT", DayPanel, ReadPanel, ComparePanel, TilePanel, RecallBox)
_BAR = 12  # cells


class DrillScreen(Page[None]):
    """Today's plan; or, with `only`, exactly those verses of the player's list, due or not."""

    TITLE = "Drill"
    CSS_PATH = STYLES / "drill.tcss"
    HELP = f"""\
Verses that are due come first, then new ones. A new verse climbs a ladder: read it, give it while its words fade, \
then give it from memory. A miss takes you one step back. Stop whenever you like: your place is kept. \
Neighbouring verses are asked in one go, and a passage is recited so far at least once a week while you learn it.

Old and hard words are explained under a verse that you are reading. {CREDIT} M shows the verses around it, and \
the same verse in a modern Bible if you have added one.

K, “I know these already”, tests new verses without showing them first, and starts each one that you pass. Q is a \
quiz: finish each verse from its opening words, or find the words that are in your list only once.

A reference is learnt like a verse, and asked when it is due. Two verses that you mix up are shown side by side, and \
asked at just the words where they differ. So is a word that you keep missing.

{RECALL_HELP}

Ctrl+O changes how you answer: typing, first letters or aloud, which all count as reviews. It also offers blanks and \
tiles, which are practice and move no dates. Ctrl+N leaves a verse for another time, with no penalty."""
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
        with Horizontal(id="desk"):
            yield CardRow()
            with Vertical():
                yield QuizClock()
                yield Static(id="coach")
                yield from (DayPanel(), ReadPanel(), ComparePanel(), TilePanel(), RecallBox())

    @property
    def _learner(self) -> Player:
        return with_way(self.player, self._way) if self._way else self.player

    @property
    def _step(self) -> Step | None:
        return self.sitting.step if self.sitting else None

    def _plan(self) -> DayPlan:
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
            case Compare():
                self._display(ComparePanel).show(step)
            case Tiles():
                self._display(TilePanel).show(step)
            case Ask():
                self._display(RecallBox).ask(step.recitation)
        self._show_card(sitting.card)
        filled = round(sitting.progress * _BAR)
        bar = f"{'█' * filled}{'░' * (_BAR - filled)}"
        self.set_heading(f"Drill  {bar}  {sitting.finished + 1:,} of {sitting.total:,}", self.player.name)
        self.fill("#trail", _trail(step))
        self.fill("#coach", step.coach)

    def _show_card(self, card: AlbumCard | None) -> None:
        """One that is still to be gained is drawn as it will look then."""
        self.set_class(card is not None, "-with-card")
        self.set_class(self.player.settings.reads_aloud, "-large-card")
        if card:
            caption = "Yours!" if card.gained else "Win this card!"
            self.query_one(CardRow).show([(replace(card, finish=max(card.finish, Finish.COLOUR)), caption)])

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
            (f"{'●' if way is now else '○'} {offers.WAYS[way]}", way) for way in ways_for(self.player)
        ]
        intro = offers.WAYS_INTRO
        if self.sitting and self._step:
            if why := self.sitting.why_no_detour:
                intro += f"\n\nNo blanks or tiles just now. {why}"
            else:
                choices += [(f"  Practice: {offers.PRACTICES[kind].lower()}", kind) for kind in offers.DETOURS]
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

    def _show_day(self, plan: DayPlan) -> None:
        day = day_view(self.store, self._learner, self.sitting, plan)
        items = [
            MenuItem(offer.kind, offer.label, offer.about, partial(self._take, offer, day.limit_needed))
            for offer in day.offers
        ]
        if day.misdated:
            items.append(
                MenuItem("f", "Fix dates", "After a clock that ran ahead", partial(self._redate, day.misdated))
            )
        items.append(MenuItem("a", "Add verses", "Choose something new to learn", self._add))
        # After a sitting, one Enter too many should not begin another.
        items.insert(0 if self.sitting else len(items), MenuItem("d", "Done", "Everything is saved", self.finish))
        self.set_heading("Drill", self.player.name)
        self._show_card(day.card)
        self._display(DayPanel).show(day, items)

    def _take(self, offer: DrillOffer, limit: int | None) -> None:
        if offer.kind is Next.GOAL and limit:
            self._raise_limit(limit)
        elif offer.kind is Next.KNOWN:
            picker = PickKnown(VerseList(self.store, self.player))
            ask(self, picker, lambda ids: self._begin(Work(ids, Practice.KNOWN)))
        elif len(offer.choices) == 1:
            self._begin(*offer.choices.values())
        else:
            intro = "On your weakest verses. This is practice, so it moves no verse’s date." * (
                offer.kind is Next.PRACTISE
            )
            ask(self, Choose(offer.label, list(offer.choices.items()), intro), self._begin)

    def _begin(self, work: Work) -> None:
        """The plan is made afresh, since the day’s panel may have been up for hours."""
        if self._step is None:
            self._sit(work.sitting(self.store, self._learner, self._plan()))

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
            if work := offers.after_adding(plan, entries):
                self._begin(work)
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
