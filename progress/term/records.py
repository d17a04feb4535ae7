"""A player's terms and marks, as the log has them.

A term has no id: a teacher and a parent may each import it, and it is still one term when their copies are merged.
It is known by its verses and its dates.
"""

import json
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from progress.players import Player
from progress.storage import log
from progress.storage.log import Kind
from progress.storage.store import Store
from progress.term.weeks import WEEK, Term, Week
from verses.verse import VerseId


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


class Change(StrEnum):
    """The values are stored.

    `GIVEN` is a version that this copy had not seen. If another copy had it already, this one was only catching up, as
    when a parent imports last month's file, and it undoes nothing. `RESTORED` is a choice to go back to a version.
    """

    GIVEN = "given"
    RESTORED = "restored"
    ENDED = "ended"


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

    `versions` are all that it has been.
    """

    term: Term
    joined: date
    today: date
    ended: date | None = None
    markings: dict[str, list[Marking]] = field(default_factory=dict)
    versions: list[Term] = field(default_factory=list)

    def has_been(self, term: Term) -> bool:
        return any(version.held == term.held for version in self.versions)

    def markings_of(self, week: Week) -> list[Marking]:
        return self.markings.get(self.term.keys[week.number], [])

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

    @property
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


def records(store: Store, player: Player) -> list[Record]:
    """Every term that the player has had. The last is the one that they have now, unless it is ended."""
    rows = store.rows(
        "SELECT uid, day, kind, data FROM log WHERE player = ? AND verse IS NULL AND kind IN (?, ?) ORDER BY seq, uid",
        (player.id, Kind.TERM, Kind.MARK),
    )
    events = [(uid, date.fromisoformat(day), kind, json.loads(data)) for uid, day, kind, data in rows]
    undone = {data["replaces"] for *_, data in events if "replaces" in data}
    found: list[Record] = []
    for uid, day, kind, data in events:
        if kind == Kind.TERM:
            _change(found, data, day, store.today())
        elif uid not in undone and "replaces" not in data:
            _mark(found, data, Marking(uid, day, Heard(data["heard"]), data["attempts"]))
    return found


def latest_record(store: Store, player: Player) -> Record | None:
    """The term to report on: the present one, or else the last."""
    return next(reversed(records(store, player)), None)


def record_of(found: list[Record], term: Term, since: date | None = None) -> Record | None:
    """The one of which `term` is a version. `since` is a day that an earlier version held."""
    days = [*term.span, *filter(None, [since])]
    during = (each for each in reversed(found) if each.term.span[0] <= max(days) and min(days) <= each.term.span[1])
    return next((each for each in during if each.term.is_like(term)), None)


def _change(found: list[Record], data: dict[str, Any], day: date, today: date) -> None:
    term, change, joined = Term.from_json(data), Change(data["change"]), date.fromisoformat(data["joined"])
    record = record_of(found, term, date.fromisoformat(data["began"]))
    if record and change is Change.GIVEN and record.has_been(term):
        record.joined = min(record.joined, joined)
        if term.held == record.term.held and len(term.weeks) > len(record.term.weeks):  # a file has no skipped weeks
            record.term = term
    elif change is Change.ENDED:
        if record:
            record.ended = record.ended or day
    else:
        record = record or Record(term, joined, today)
        found[:] = [*(each for each in found if each is not record), record]
        for each in found:
            each.ended = each.ended or day
        record.term, record.joined, record.ended = term, min(record.joined, joined), None
        record.versions.append(term)


def _mark(found: list[Record], data: dict[str, Any], marking: Marking) -> None:
    key, day = data["week"], date.fromisoformat(data["day"])
    weeks = [(each, week) for each in reversed(found) for week in each.term.weeks if each.term.keys[week.number] == key]
    if weeks:
        record, _ = min(weeks, key=lambda pair: abs(pair[1].day - day))
        record.markings.setdefault(key, []).append(marking)


def note_term(store: Store, player: Player, term: Term, change: Change, before: Record | None) -> None:
    """`before` is the version that it changes."""
    joined, began = (before.joined, before.term.span[0]) if before else (store.today(), term.span[0])
    data = term.to_json() | {"change": change, "joined": joined.isoformat(), "began": began.isoformat()}
    with store.writing():
        log.append(store, player.id, Kind.TERM, None, data)


def note_mark(store: Store, player: Player, term: Term, week: Week, heard: Heard, attempts: list[list[str]]) -> str:
    data = {"week": term.keys[week.number], "day": week.day.isoformat(), "heard": heard, "attempts": attempts}
    with store.writing():
        return log.append(store, player.id, Kind.MARK, None, data).uid


def note_undone(store: Store, player: Player, marking: Marking) -> None:
    with store.writing():
        log.append(store, player.id, Kind.MARK, None, {"replaces": marking.uid})
