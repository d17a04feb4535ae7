"""When a passage is recited in one go: as it grows, once it is whole, and before its goal date."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from enum import IntEnum, auto
from itertools import groupby, takewhile

from progress.players import Player
from progress.schedule.attempts import COLD, RECITAL
from progress.schedule.scheduling import Effect
from progress.storage.store import Store
from progress.verse_list import Entry, VerseList
from verses.grading.verdicts import Verdict
from verses.verse import VerseId

REHEARSAL = "rehearsal"  # of a single verse; stored, in `Attempt.detail`
LONGEST_RECITAL = 200  # verses; Psalm 119 has 176
REHEARSAL_DAYS = 2  # before a goal date
_GROWING, _WEEK, _MONTH = 3, 7, 30  # days

Ids = tuple[VerseId, ...]


class _Need(IntEnum):
    REHEARSAL = auto()
    OVERDUE = auto()
    IF_ROOM = auto()


def stretches(entry: Entry) -> list[Ids]:
    """What is recited as one: the passage, or each chapter of one that is too long."""
    if len(entry.verses) <= LONGEST_RECITAL:
        return [entry.verses]
    return [tuple(ids) for _, ids in groupby(entry.verses, key=lambda id: id[:2])]


def so_far(verses: VerseList, ids: Ids) -> Ids:
    """Up to the first that is not started."""
    return tuple(takewhile(verses.is_started, ids))


def rehearsing(entry: Entry, today: date) -> bool:
    return entry.goal is not None and 0 <= (entry.goal - today).days <= REHEARSAL_DAYS


class Recitals:
    """The last month's recitals, and those that today needs. A cold test of a passage is as good as one."""

    def __init__(self, store: Store, player: Player, verses: VerseList) -> None:
        self._verses, self._today, self._singly = verses, verses.today, player.settings.quizzer
        self._started: dict[VerseId, date] = {}
        self._asked: defaultdict[date, set[VerseId]] = defaultdict(set)
        self._answered: defaultdict[VerseId, set[date]] = defaultdict(set)
        self._any_today = False
        for osis, written, detail, verdict, effect in store.rows(
            "SELECT verse, day, detail, verdict, effect FROM effects WHERE player = ? AND day > ?"
            " AND (detail IN (?, ?, ?) OR effect = ?)",
            (player.id, (verses.today - timedelta(days=_MONTH)).isoformat(), RECITAL, REHEARSAL, COLD, Effect.STARTED),
        ):
            id, day = VerseId.from_osis(osis), date.fromisoformat(written)
            if effect == Effect.STARTED:
                self._started[id] = day
            if detail in (RECITAL, REHEARSAL, COLD):
                self._asked[day].add(id)
                if verdict != Verdict.CHECK:
                    self._answered[id].add(day)
                    self._any_today |= detail == RECITAL and day >= verses.today

    def _last(self, ids: Ids) -> date:
        """When it was last recited as far as it then went, even if the learner stuck part-way."""
        days = (
            day
            for day in self._answered.get(ids[0], ())
            if all(id in self._asked[day] or self._started.get(id, date.min) >= day for id in ids)
        )
        return max(days, default=date.min)

    def _wanted(
        self, reviews: set[VerseId], new: set[VerseId], done: Collection[VerseId]
    ) -> Iterator[tuple[_Need, date, Ids]]:
        verses, today = self._verses, self._today
        for entry in verses.entries:
            rehearse = rehearsing(entry, today)
            if entry.paused or not (rehearse or len(entry.verses) > 1):
                continue
            for whole in stretches(entry):
                ids = tuple(takewhile(lambda id: self._started.get(id, date.min) < today, so_far(verses, whole)))
                last = self._last(ids) if ids else today
                ago, owed = (today - last).days, any(id not in done for id in ids)
                young = len(ids) < len(whole) or any(id in self._started for id in ids)
                due = not reviews.isdisjoint(ids)
                overdue = owed and len(ids) > 1 and (ago >= _WEEK if young else due and ago >= _MONTH)
                need = _Need.REHEARSAL if rehearse else _Need.OVERDUE if overdue else _Need.IF_ROOM
                if len(whole) > 1 and new & {*whole} and all(id in new or verses.is_started(id) for id in whole):
                    yield need, last, whole
                elif rehearse and owed and ago > 0 and (len(ids) > 1 or not due):
                    yield need, last, ids
                elif owed and len(ids) > 1:
                    grown = ago >= _GROWING and young and not self._asked.get(last, set()).issuperset(ids)
                    for_reviews = (due and ago >= _WEEK) or reviews.issuperset(ids)
                    if overdue or (not self._singly and (grown or for_reviews)):
                        yield need, last, ids

    def choose(
        self,
        reviews: Collection[VerseId],
        new: Collection[VerseId],
        done: Collection[VerseId],
        resting: Collection[VerseId],
        spare: int,
    ) -> tuple[Ids, ...]:
        """`spare` is what the daily limit has left. Rehearsals may exceed it, and so may one overdue recital a day.

        A recital waits for a verse that is resting, which it would prime again.
        """
        found: list[Ids] = []
        planned, covered = {*reviews, *new}, set[VerseId]()
        wanted = self._wanted({*reviews}, {*new}, done)
        for need, _, ids in sorted(wanted, key=lambda each: (each[0], each[1], -len(each[2]))):
            if covered.issuperset(ids) or not {*ids}.isdisjoint(resting):
                continue
            more = len({*ids}.difference(planned, covered, done))
            may_exceed = need is _Need.OVERDUE and (spare >= 0 or not (found or self._any_today))
            if need is _Need.REHEARSAL or may_exceed or more <= max(spare, 0):
                found = [*(each for each in found if not {*ids}.issuperset(each)), ids]
                covered.update(ids)
                spare -= more
        return tuple(found)
