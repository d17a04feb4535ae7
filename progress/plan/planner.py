"""A day's plan: what is left to do today, within the daily limit."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, timezone
from typing import NamedTuple

from progress.plan import pace
from progress.plan.pace import Goal
from progress.plan.recitals import LONGEST_RECITAL, REHEARSAL, Ids, Recitals
from progress.plan.references import Reference, named_today, to_name
from progress.plan.this_week import PacedList
from progress.players import Player
from progress.schedule.attempts import CLASS, COLD, RECITAL
from progress.schedule.memories import Memory, is_primed
from progress.schedule.scheduling import Effect
from progress.schedule.troubles import open_troubles
from progress.storage.clock import day_of
from progress.storage.store import Store
from progress.term.records import TermRecord
from progress.verse_list import VerseList
from verses.verse import VerseId

_REFERENCES_SHARE = 4  # one in so many of the day's limit is kept for references, unless reviews or a goal need it
_MOST_TROUBLES = 2  # a day
TAKEN_UP = 2  # verses a day
_PATIENCE = 7  # days of practice on which a due verse may be passed over for others more at risk
_UPDATES = f"effect IN ({', '.join(repr(effect.value) for effect in Effect if effect.updates)})"


@dataclass(frozen=True)
class DayPlan:
    """The five after `verses` are what to ask. `troubles` are verses in which the same thing keeps going wrong.

    A recital with no new verse in it serves as its verses' reviews, unless they are to be asked `singly`.

    `done` verses and references have counted towards today's limit. Of the due verses that are left out, `waiting` are
    over the limit, most at risk first, and `resting` were seen too lately for a pass to count. `records` are of the
    player's terms.
    """

    verses: VerseList
    reviews: Ids = ()
    new: Ids = ()
    recitals: tuple[Ids, ...] = ()
    references: tuple[Reference, ...] = ()
    troubles: Ids = ()
    singly: bool = False
    done: int = 0
    waiting: Ids = ()
    resting: Ids = ()
    goals: tuple[Goal, ...] = ()
    records: tuple[TermRecord, ...] = ()

    @property
    def record(self) -> TermRecord | None:
        """That of the term whose verse is to be said soonest."""
        return min(self.records, key=lambda each: each.this_week.day if each.this_week else date.max, default=None)

    @property
    def empty(self) -> bool:
        return not (self.reviews or self.new or self.recitals or self.references or self.troubles)

    @property
    def opening(self) -> list[Ids]:
        """The recitals that come before the new verses."""
        return [] if self.singly else [ids for ids in self.recitals if {*self.new}.isdisjoint(ids)]

    @property
    def unrecited(self) -> list[VerseId]:
        """The reviews that no recital serves for."""
        recited = {id for ids in self.opening for id in ids}
        return [id for id in self.reviews if id not in recited]


class _Update(NamedTuple):
    effect: Effect
    detail: str
    was_due: bool

    @property
    def counts(self) -> bool:
        """Towards the limits. A verse known already does not, nor one that was only recited along with the rest."""
        return self.detail != COLD and (self.was_due or self.detail not in (RECITAL, REHEARSAL))


def plan_today(store: Store, player: Player) -> DayPlan:
    verses, settings, now = PacedList(store, player), player.settings, store.now().timestamp()
    done = _done_today(store, player, verses)
    counted = {id: update.effect for id, update in done.items() if update.counts}
    due = [memory for memory in verses.due if memory.verse.id not in done]
    ready = [memory for memory in due if not is_primed(memory.shown_at, now)]
    resting = tuple(memory.verse.id for memory in due if is_primed(memory.shown_at, now))
    started = {id for id, effect in counted.items() if effect is Effect.STARTED}
    goals = pace.goals(verses, started)
    if settings.rests_on(verses.today):
        return DayPlan(verses, done=len(counted), goals=tuple(goals), records=tuple(verses.records))
    wanted = pace.new_verses(verses, goals, settings.new_limit - len(started))
    room = max(settings.daily_limit - len(counted), 0)
    # No backlog may keep this week's verse from being taught.
    new = [id for id in wanted if id in verses.first][:room]
    room -= len(new)
    ready += _taken_up(store, player, verses, done)[: max(room - len(due), 0)]
    reviews = _choose_reviews(store, player, ready, room)
    # A resting verse keeps its place in the day: due comes before new.
    room = max(room - len(reviews) - len(resting), 0)
    others = [id for id in wanted if id not in verses.first]
    named, taken_up = named_today(store, player, started)
    to_ask = to_name(store, player, verses, {*reviews, *wanted, *done}, {*reviews}, taken_up) if room else []
    # References, asked or still to ask, take their share of the room that the goals leave.
    for_goals = len({id for goal in goals for id in goal.wanted}.intersection(others))
    share = min(named + len(to_ask), max(settings.daily_limit // _REFERENCES_SHARE, 1), max(room - for_goals, 0))
    new += others[: room - share]
    free = settings.daily_limit - sum(update.detail != COLD for update in done.values()) - len(new)
    recitals = Recitals(store, player, verses).choose(reviews, new, done, resting, free - len(reviews) - share)
    asked = {*reviews, *(id for ids in recitals for id in ids)}
    reviews = [memory.verse.id for memory in ready if memory.verse.id in asked]
    most_references = max(share, free - len(asked.difference(new, done)) - len(resting)) - named
    references = [each for each, missed in to_ask if missed or asked.isdisjoint(each.shown(verses))]
    waiting = tuple(memory.verse.id for memory in ready if memory.verse.id not in asked)
    return DayPlan(
        verses,
        reviews=verses.in_order(reviews),
        new=verses.in_order(new),
        recitals=recitals,
        references=tuple(references[: max(most_references, 0)]),
        troubles=() if settings.reads_aloud else _troubles(store, player, verses, {*waiting, *resting}),
        singly=settings.quizzer,
        done=len(counted) + named,
        waiting=waiting,
        resting=resting,
        goals=tuple(goals),
        records=tuple(verses.records),
    )


def plan_only(verses: VerseList, ids: Iterable[VerseId]) -> DayPlan:
    """Exactly these verses, due or not, whatever the limit. Those that run on in a passage are recited as one."""
    chosen = [verses.memories[id] for id in ids if id in verses.memories]
    chosen.sort(key=lambda memory: not memory.is_due(verses.today))
    runs = verses.neighbours(memory.verse.id for memory in chosen)
    return DayPlan(
        verses,
        reviews=verses.in_order(memory.verse.id for memory in chosen if memory.schedule),
        new=verses.in_order(memory.verse.id for memory in chosen if not memory.schedule),
        recitals=tuple(run for run in runs if 1 < len(run) <= LONGEST_RECITAL),
    )


def _done_today(store: Store, player: Player, verses: VerseList) -> dict[VerseId, _Update]:
    """Updates made today, wherever they were made: in any sitting, any game, and any time zone."""
    rows = store.rows(
        f"SELECT verse, effect, day, zone, detail, was_due FROM (SELECT * FROM effects WHERE player = ?1 AND {_UPDATES}"
        " AND day BETWEEN date(?2, '-2 days') AND date(?2, '+2 days')) JOIN (SELECT id, zone FROM log) ON id = log",
        (player.id, verses.today.isoformat()),
    )
    there = {zone: day_of(store.now().astimezone(timezone(timedelta(minutes=zone)))) for zone in {r[3] for r in rows}}
    return {
        VerseId.from_osis(osis): _Update(Effect(effect), detail, bool(was_due))
        for osis, effect, day, zone, detail, was_due in rows
        if date.fromisoformat(day) in (verses.today, there[zone])
    }


def _taken_up(store: Store, player: Player, verses: VerseList, done: Collection[VerseId]) -> list[Memory]:
    """Verses that were only ever said in class join the reviews a few a day."""
    now = store.now().timestamp()
    if not (heard := [each for each in verses.only_heard if not is_primed(each.shown_at, now)]):
        return []
    taken = store.rows(
        f"SELECT 1 FROM effects WHERE player = ? AND day < ? AND {_UPDATES}"
        " AND verse IN (SELECT value FROM json_each(?)) GROUP BY verse HAVING min(place = ?)",
        (player.id, verses.today.isoformat(), json.dumps([id.osis for id in done]), CLASS),
    )
    return heard[: max(TAKEN_UP - len(taken), 0)]


def _choose_reviews(store: Store, player: Player, ready: Sequence[Memory], room: int) -> list[VerseId]:
    """Most at risk first; but a few verses that keep failing must not shut the rest out for good."""
    chosen = {memory.verse.id for memory in ready[:room]}
    if len(ready) > room:
        for (cutoff,) in store.rows(
            f"SELECT DISTINCT day FROM effects WHERE player = ? AND day < ? AND {_UPDATES}"
            " ORDER BY day DESC LIMIT 1 OFFSET ?",
            (player.id, store.today().isoformat(), _PATIENCE - 1),
        ):
            day = date.fromisoformat(cutoff)
            passed_over = sorted((each.due, each.verse.id) for each in ready if each.due and each.due <= day)
            first = [id for _, id in passed_over[: (room + 1) // 2]]
            chosen = set(list(dict.fromkeys([*first, *(memory.verse.id for memory in ready)]))[:room])
    return [memory.verse.id for memory in ready if memory.verse.id in chosen]


def _troubles(store: Store, player: Player, verses: VerseList, left_due: Collection[VerseId]) -> Ids:
    """One for each pair, and none that would show the words of a verse that is left due."""
    troubles, chosen, drilled = open_troubles(store, player), dict[frozenset[VerseId], VerseId](), set()
    for id, trouble in sorted(troubles.items(), key=lambda pair: (pair[1].explained, pair[1].day)):
        pair = trouble.verses(id)
        if trouble.explained and trouble.day == verses.today:
            drilled.add(pair)
        elif trouble.is_due(verses.today) and verses.memories[id].due and pair.isdisjoint(left_due):
            chosen.setdefault(pair, id)
    return tuple(chosen.values())[: max(_MOST_TROUBLES - len(drilled), 0)]
