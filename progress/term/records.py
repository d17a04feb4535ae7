"""A player's terms and marks, as the log has them."""

import json
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from progress.players import Player
from progress.storage import log
from progress.storage.log import Kind
from progress.storage.store import Store
from progress.term.history import History, histories, this_computer
from progress.term.weeks import WEEK, Term, Week
from verses.verse import Verse, VerseId


class Heard(StrEnum):
    """A week's mark. The values are stored."""

    SAID = "said"
    HELPED = "helped"
    NOT_YET = "not-yet"
    AWAY = "away"

    @property
    def passes(self) -> bool:
        return self in (Heard.SAID, Heard.HELPED)

    @property
    def label(self) -> str:
        return {Heard.SAID: "said it", Heard.HELPED: "with help"}.get(self, self.replace("-", " "))


class Marking(NamedTuple):
    """`attempts` are those that it recorded: a verse and a uid for each."""

    uid: str
    day: date
    heard: Heard
    attempts: list[list[str]]


@dataclass(frozen=True)
class Cell:
    """One player's week. `heard` is None while there is nothing yet, and `on` is the day of the mark.

    It is `owed` if it is the player's to say: not skipped, and neither before they joined nor after the term ended.
    It `counts`, in "12 of 13", once it is said, or if it is owed and has a mark or its day has gone.
    """

    week: Week
    heard: Heard | None
    on: date | None
    made_up: bool
    owed: bool
    counts: bool

    @property
    def said(self) -> bool:
        """With help or without."""
        return self.counts and self.heard is not None and self.heard.passes


@dataclass
class Record:
    """One player's term, as it stands `today`. `ended` is the day on which it was ended or replaced.

    `markings` are by the week's id.
    """

    history: History
    joined: date
    today: date
    ended: date | None = None
    markings: dict[str, list[Marking]] = field(default_factory=dict)

    @property
    def term(self) -> Term:
        return self.history.term

    @property
    def all_markings(self) -> list[Marking]:
        return [marking for week in self.term.weeks for marking in self.markings_of(week)]

    def markings_of(self, week: Week) -> list[Marking]:
        """A mark outlasts a correction, unless the week now has none of the verses that were heard."""
        if not (markings := self.markings.get(week.id)):
            return []
        verses = {id.osis for id in week.ids}
        return [each for each in markings if not each.attempts or any(osis in verses for osis, _ in each.attempts)]

    def cell(self, week: Week) -> Cell:
        owed = not week.skipped and self.joined <= week.day <= (self.ended or date.max)
        if not (markings := self.markings_of(week)):
            return Cell(week, None, None, False, owed, owed and week.day < self.today)
        *earlier, last = markings
        first = last  # of the passes that end it: to say it again, or better, is not to make it up
        while last.heard.passes and earlier and earlier[-1].heard.passes:
            first = earlier.pop()
        late = first.day >= week.day + WEEK or any(week.day <= each.day < first.day for each in earlier)
        said = last.heard.passes
        return Cell(week, last.heard, first.day, said and late, owed, owed or (said and not week.skipped))

    @property
    def cells(self) -> list[Cell]:
        return [self.cell(week) for week in self.term.weeks]

    @property
    def asked(self) -> list[tuple[Verse, ...]]:
        """The passages that it puts on the player's list: none, once it has ended."""
        return [passage for cell in self.cells if cell.owed and not self.ended for passage in cell.week.passages]

    @property
    def said(self) -> int:
        return sum(cell.said for cell in self.cells)

    @property
    def so_far(self) -> int:
        return sum(cell.counts for cell in self.cells)

    @property
    def score(self) -> str:
        return f"{self.said} of {self.so_far}"

    @property
    def this_week(self) -> Week | None:
        """The one to be learning: the next whose day has not gone. Once it is said on its day, the one after."""
        coming = (week for week in self.term.held if week.day >= self.today and not self.ended)
        return next((week for week in coming if week.day > self.today or not self.cell(week).said), None)

    @cached_property
    def later(self) -> set[VerseId]:
        """The verses whose week is yet to come."""
        if not (now := self.this_week):
            return set()
        sooner = {id for week in self.term.held if self.joined <= week.day <= now.day for id in week.ids}
        return {id for week in self.term.held if week.day > now.day for id in week.ids} - sooner

    @property
    def to_make_up(self) -> list[Week]:
        return [cell.week for cell in self.cells if cell.counts and not cell.said and cell.week.day < self.today]

    @property
    def completed(self) -> date | None:
        """The day by which every week since they joined was said. Ending a term early does not complete it."""
        cells = [self.cell(week) for week in self.term.held if week.day >= self.joined] or [
            self.cell(week) for week in self.term.held
        ]
        return max(cell.on for cell in cells if cell.on) if cells and all(cell.said for cell in cells) else None


def records(store: Store, player: Player, known: dict[str, History] | None = None) -> list[Record]:
    """Every term that the player has had, in the order of joining. `known` saves reading the terms again."""
    rows = store.rows(
        "SELECT id, uid, day, kind, data FROM log WHERE player = ? AND verse IS NULL AND kind IN (?, ?, ?, ?)"
        " ORDER BY seq, uid",
        (player.id, Kind.JOINED, Kind.LEFT, Kind.HEARD, Kind.MARK),
    )
    if not rows:
        return []
    known = known or histories(store)
    events = [(id, uid, day, kind, json.loads(data)) for id, uid, day, kind, data in rows]
    found: dict[str, Record] = {}
    for *_, kind, data in sorted(events):  # as they arrived here
        if kind in (Kind.JOINED, Kind.LEFT) and (history := known.get(data["term"])):
            day, id = date.fromisoformat(data["day"]), history.term.id
            if id not in found:
                found[id] = Record(history, day, store.today())
            elif data["computer"] not in history.heeded:
                continue
            elif kind == Kind.LEFT:
                found[id].ended = found[id].ended or day
            elif data.get("again"):
                found[id] = found.pop(id)
                found[id].ended = None
            else:
                found[id].joined = min(found[id].joined, day)
    undone = {data["replaces"] for *_, data in events if "replaces" in data}
    for _, uid, on, kind, data in events:
        uid = data.get("was", uid)
        history = known.get(data["term"]) if kind == Kind.HEARD and uid not in undone else None
        if history and (record := found.get(history.term.id)):
            week = record.history.week_ids.get(data["week"], data["week"])
            marking = Marking(uid, date.fromisoformat(on), Heard(data["heard"]), data["attempts"])
            record.markings.setdefault(week, []).append(marking)
    return list(found.values())


def present(found: list[Record]) -> list[Record]:
    """Of a player's terms, those that they have now, or else the last. Those given on this computer come first.

    A term that nobody ended is over once its days have gone and the player has joined another.
    """
    running = [each for each in reversed(found) if not each.ended]
    now = [each for each in running if all(other.joined <= each.term.span[1] for other in running if other is not each)]
    now = now or running[:1]
    if not any(each.history.given_here for each in now):  # a family's term does not hide the class's last chart
        last = [each for each in found if each.history.given_here and each.ended][-1:]
        now += [each for each in last if all(other.joined <= each.term.span[1] for other in now)]
    return sorted(now or found[-1:], key=lambda each: (bool(each.ended), not each.history.given_here))


def present_records(store: Store, player: Player) -> list[Record]:
    return present(records(store, player))


def latest_record(store: Store, player: Player) -> Record | None:
    """The one term to report on, where there is room for only one."""
    return next(iter(present_records(store, player)), None)


def record_of(store: Store, player: Player, term: Term) -> Record | None:
    return next((each for each in records(store, player) if each.term.id == term.id), None)


def weeks_to_learn(found: list[Record]) -> list[Week]:
    """This week of each of these terms, the soonest first."""
    return sorted((week for each in found if (week := each.this_week)), key=lambda week: week.day)


def later_verses(found: list[Record]) -> set[VerseId]:
    """Those whose week is yet to come in one of these terms, and has not come in another."""
    come = {verse.id for each in found for passage in each.asked for verse in passage if verse.id not in each.later}
    return {id for each in found for id in each.later} - come


def note_joined(store: Store, player: Player, term: Term, again: bool) -> None:
    _note_membership(store, player, Kind.JOINED, {"term": term.id, "again": again})


def note_left(store: Store, player: Player, term: Term) -> None:
    _note_membership(store, player, Kind.LEFT, {"term": term.id})


def _note_membership(store: Store, player: Player, kind: Kind, data: dict[str, object]) -> None:
    with store.writing():
        data = data | {"computer": this_computer(store), "day": store.today().isoformat()}
        log.append(store, player.id, kind, None, data)


def note_mark(store: Store, player: Player, term: Term, week: Week, heard: Heard, attempts: list[list[str]]) -> str:
    data = {"term": term.id, "week": week.id, "heard": heard, "attempts": attempts}
    with store.writing():
        return log.append(store, player.id, Kind.HEARD, None, data).uid


def note_undone(store: Store, player: Player, marking: Marking) -> None:
    with store.writing():
        log.append(store, player.id, Kind.MARK, None, {"replaces": marking.uid})
