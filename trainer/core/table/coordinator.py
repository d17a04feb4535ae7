"""A table whose people each have a screen of their own: who must agree before it goes on, and for how long it waits."""

from collections.abc import Callable, Collection
from time import monotonic

from games.engine import Action, GameEvent
from games.labels import Move
from trainer.core.phrasing import listed
from trainer.core.recall.recitation import Recitation
from trainer.core.table import steps
from trainer.core.table.announcements import BANNER_BEATS, events_to_announce
from trainer.core.table.choices import PACES
from trainer.core.table.seats import in_person
from trainer.core.table.steps import (
    BotStep,
    Look,
    Moment,
    MoveStep,
    Occasion,
    RecallStep,
    Reply,
    StepRefused,
    TableStep,
)
from trainer.core.table.table import Table

# In seconds: how long the slower ones have; and how long the table waits for someone who is away, or is only silent.
PATIENCE, AWAY, SILENT = 20, 20, 180
_BANNER_LASTS = 4
_TIMED = (Occasion.RECITAL, Occasion.LEARNT, Occasion.FORCED)


class Coordinator:
    """Pass on each seat's choice with `answer`, and call `lapse` at the `deadline`.

    A step that several people share goes on when all are `ready`, or `PATIENCE` after the first of them was.
    """

    def __init__(self, table: Table, clock: Callable[[], float] = monotonic) -> None:
        self.table, self.clock = table, clock
        self.ready: set[int] = set()
        self._version, self._since = "", clock()
        self._first_ready: float | None = None
        self._told, self._told_at = len(table.game.log), -float("inf")
        self._announcements: list[GameEvent] = []
        self._missed: tuple[int, str] | None = None  # a seat that was away, and the step that waited for it

    @property
    def step(self) -> TableStep:
        step = self.table.step
        if step.version != self._version:
            self._version, self._since, self._first_ready, self.ready = step.version, self.clock(), None, set()
            if not (isinstance(step, Moment) and step.occasion is Occasion.RECITAL):  # it is heard before its outcome
                self._take_announcements()
        return step

    def _take_announcements(self) -> None:
        if announcements := events_to_announce(self.table, self._told):
            self._announcements, self._told_at = announcements, self.clock()
        self._told = len(self.table.game.log)

    def follow(self) -> bool:
        """See `Table.follow`."""
        if moved := self.table.follow():
            self._take_announcements()
        return moved

    @property
    def announcements(self) -> list[GameEvent]:
        """The events whose banners are showing now."""
        return self._announcements if self.clock() < self._told_at + _BANNER_LASTS else []

    @property
    def is_chance(self) -> bool:
        return isinstance(self.step, MoveStep) and self.table.game.chance is not None

    @property
    def deciders(self) -> frozenset[int]:
        """The people whom the step waits for, ready or not."""
        match step := self.step:
            case BotStep() | Moment(Occasion.END):
                return frozenset()
            case MoveStep(seat=None):
                return frozenset(move.seat for move in step.moves if move.seat is not None)
            case RecallStep() if step.recitation.can_overrule:
                return step.viewers
        return step.viewers if step.seat is None else frozenset([step.seat])

    def waiting_message(self, sees_step: bool) -> str:
        """Such as "Waiting for Ann…". For a television that may not see the step, only the game is looked at."""
        game, names = self.table.game, self.table.names
        seat = game.to_act or 0
        if game.recall and not (sees_step and self.deciders - {game.recall.seat}):
            return in_person(f"{names[game.recall.seat]} is giving a verse…", names)
        is_bots = isinstance(self.step, BotStep) if sees_step else seat not in self.table.people
        if is_bots:
            return f"{names[seat]} is thinking…"
        slow = sorted(self.deciders - self.ready) if sees_step else [seat]
        return in_person(f"Waiting for {listed([names[each] for each in slow])}…", names) if slow else ""

    def moves(self, seat: int, marked: Collection[int] = ()) -> list[Move]:
        """The moves that this seat may make now."""
        if not isinstance(step := self.step, MoveStep) or seat not in self.deciders - self.ready:
            return []
        if step.seat is None:
            return [move for move in step.moves if move.seat in (None, seat)]
        return self.table.moves(seat, marked)

    def recitation(self, seat: int, version: str) -> Recitation:
        """The recitation that this seat must answer. Any other seat is refused."""
        step = self._current(version)
        if not (isinstance(step, RecallStep) and step.seat == seat):
            raise StepRefused("That is not yours to answer.")
        self._since = self.clock()
        return step.recitation

    def answer(self, seat: int, version: str, choice: Move | Look | Reply) -> None:
        """Pass on a seat's choice. At a shared step, going on or passing only marks that seat as ready."""
        step = self._current(version)
        if seat not in self.deciders:
            raise StepRefused(steps.NOT_YOURS)
        if isinstance(choice, Look) and self.is_chance and len(self.table.people) > 1:
            raise StepRefused("The others are waiting, so read it afterwards.")
        if len(self.deciders) > 1 and choice == self._default(step):
            self.ready.add(seat)
            self._first_ready = self.clock() if self._first_ready is None else self._first_ready
            if self.ready >= self.deciders:
                self._go_on(step)
        elif len(self.deciders) > 1 and not isinstance(choice, Move):
            raise StepRefused("The others have not finished with this.")
        else:
            self.table.act(seat, version, choice)

    def overrule(self, seat: int, version: str, overruled: bool) -> None:
        """Set whether the verdict is overruled, and ask everyone to agree again.

        It is not a toggle, or two people who both object would cancel each other out.
        """
        step = self._current(version)
        if not isinstance(step, RecallStep) or seat == step.seat or seat not in step.viewers:
            raise StepRefused(steps.ONLY_OTHERS_OVERRULE)
        if step.recitation.overruled != overruled:
            step.recitation.overrule()
            self.ready, self._first_ready = set(), self.clock()

    @property
    def deadline(self) -> float | None:
        """When the step goes on by itself, on the `clock`. Someone who plays alone is never hurried."""
        step, company = self.step, len(self.table.people) > 1
        after_banner = self._told_at + PACES[self.table.choices.pace] * BANNER_BEATS
        match step:
            case BotStep():
                return max(self._since + step.seconds, after_banner)
            case Moment(occasion) if occasion in _TIMED:
                return self._since + step.seconds
            case Moment(Occasion.TIP, seat=int()) if len(step.viewers) > 1:
                return self._since + PATIENCE
            case MoveStep() if self.is_chance and company:
                return self._since + PATIENCE
        return None if self._first_ready is None else self._first_ready + PATIENCE

    def lapse(self, version: str, thought: Action | None = None) -> None:
        """Go on from a step whose deadline has passed. For a bot's step, `thought` is the move that it chose."""
        step = self._current(version)
        if isinstance(step, BotStep):
            self.table.act(self.table.to_answer, version, thought)
        elif (deadline := self.deadline) is not None and deadline <= self.clock():
            self._go_on(step)

    def replaceable_at(self, present: Collection[int]) -> float | None:
        """When the others may give the seat that holds up the game to a bot."""
        seat = self.step.seat
        if seat not in self.table.people or len(self.table.people) == 1 or self.deadline is not None:
            return None
        if seat in present and self._missed == (seat, self._version):  # coming back is as good as a move
            self._since = self.clock()
        self._missed = None if seat in present else (seat, self._version)
        return self._since + (SILENT if seat in present else AWAY)

    def has_left(self, present: Collection[int]) -> int | None:
        at = self.replaceable_at(present)
        return self.step.seat if at is not None and at <= self.clock() else None

    def give_to_a_bot(self, asker: int, seat: int, present: Collection[int]) -> None:
        if seat not in (asker, self.has_left(present)):
            raise StepRefused("They are still playing.")
        self.table.give_to_a_bot(seat)

    def _current(self, version: str) -> TableStep:
        self.follow()
        if (step := self.step).version != version:
            raise StepRefused(steps.MOVED_ON)
        return step

    def _default(self, step: TableStep) -> Move | Reply | None:
        if isinstance(step, MoveStep):
            chance = self.table.game.chance
            return next((move for move in step.moves if chance and move.action == chance.leave), None)
        return Reply.GO_ON

    def _go_on(self, step: TableStep) -> None:
        self.table.act(self.table.to_answer, step.version, self._default(step))
