"""A day's plan: what is left to do today, within the daily limit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, timezone

from progress.plan import pace
from progress.plan.pace import Goal
from progress.players import Player
from progress.schedule.attempts import Task
from progress.schedule.memories import Memory, is_primed
from progress.schedule.scheduling import Effect
from progress.storage.clock import day_of
from progress.storage.store import Store
from progress.verse_list import VerseList
from verses.grading.verdicts import Verdict
from verses.verse import VerseId

RECITAL = "whole passage"  # stored, in `Attempt.detail`
LONGEST_RECITAL = 200  # verses; Psalm 119 has 176
_RECITAL_EVERY = 7  # days
_REFERENCE_EVERY = 30  # days
_MOST_REFERENCES = 3
_PATIENCE = 7  # days of practice on which a due verse may be passed over for others more at risk
_UPDATES = f"effect IN ({', '.join(repr(effect.value) for effect in Effect if effect.updates)})"

Ids = tuple[VerseId, ...]


@dataclass(frozen=True)
class Plan:
    """The first four after `verses` are what to ask, in that order.

    `done` verses have counted today already. Of the due verses that are left out, `waiting` are over the limit,
    most at risk first, and `resting` were seen too lately for a pass to count.
    """

    verses: VerseList
    reviews: Ids = ()
    new: Ids = ()
    recitals: tuple[Ids, ...] = ()
    references: Ids = ()
    done: int = 0
    waiting: Ids = ()
    resting: Ids = ()
    goals: tuple[Goal, ...] = ()

    @property
    def empty(self) -> bool:
        return not (self.reviews or self.new or self.recitals or self.references)


def plan_today(store: Store, player: Player) -> Plan:
    verses, settings, now = VerseList(store, player), player.settings, store.now().timestamp()
    done = _done_today(store, player, verses)
    due = [memory for memory in verses.due if memory.verse.id not in done]
    ready = [memory for memory in due if not is_primed(memory.shown_at, now)]
    resting = tuple(memory.verse.id for memory in due if is_primed(memory.shown_at, now))
    room = max(settings.daily_limit - len(done), 0)
    reviews = _choose_reviews(store, player, ready, room)
    # A resting verse keeps its place in the day: due comes before new.
    room = max(room - len(reviews) - len(resting), 0)
    started = {id for id, effect in done.items() if effect is Effect.STARTED}
    goals = pace.goals(verses, started)
    new = pace.new_verses(verses, goals, settings.new_limit - len(started))[:room]
    planned = {*reviews, *new}
    return Plan(
        verses,
        reviews=verses.in_order(reviews),
        new=verses.in_order(new),
        recitals=_recitals(store, player, verses, planned, done, room - len(new)),
        references=_references(store, player, verses, reviews, new),
        done=len(done),
        waiting=tuple(memory.verse.id for memory in ready if memory.verse.id not in planned),
        resting=resting,
        goals=tuple(goals),
    )


def plan_only(verses: VerseList, ids: Iterable[VerseId]) -> Plan:
    """Exactly these verses, due or not, whatever the limit. Those that run on in a passage end with a recital."""
    chosen = [verses.memories[id] for id in ids if id in verses.memories]
    chosen.sort(key=lambda memory: not memory.is_due(verses.today))
    return Plan(
        verses,
        reviews=verses.in_order(memory.verse.id for memory in chosen if memory.schedule),
        new=verses.in_order(memory.verse.id for memory in chosen if not memory.schedule),
        recitals=tuple(
            tuple(run)
            for run in verses.runs(memory.verse.id for memory in chosen)
            if 1 < len(run) <= LONGEST_RECITAL and [verses.before[id] for id in run[1:]] == run[:-1]
        ),
    )


def _done_today(store: Store, player: Player, verses: VerseList) -> dict[VerseId, Effect]:
    """Updates made today, wherever they were made: in any sitting, any game, and any time zone."""
    rows = store.rows(
        f"SELECT verse, effect, day, zone FROM (SELECT * FROM effects WHERE player = ?1 AND {_UPDATES}"
        " AND day BETWEEN date(?2, '-2 days') AND date(?2, '+2 days')) JOIN (SELECT id, zone FROM log) ON id = log",
        (player.id, verses.today.isoformat()),
    )
    there = {zone: day_of(store.now().astimezone(timezone(timedelta(minutes=zone)))) for zone in {r[3] for r in rows}}
    return {
        VerseId.from_osis(osis): Effect(effect)
        for osis, effect, day, zone in rows
        if date.fromisoformat(day) in (verses.today, there[zone])
    }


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


def _recitals(
    store: Store, player: Player, verses: VerseList, planned: set[VerseId], done: Collection[VerseId], room: int
) -> tuple[Ids, ...]:
    """Passages that this plan works on and leaves whole. Their other verses may count too, so they need room."""
    lately = {
        VerseId.from_osis(osis)
        for (osis,) in store.rows(
            "SELECT verse FROM effects WHERE player = ? AND day > ? AND detail = ? AND verdict != ?",
            (player.id, (verses.today - timedelta(days=_RECITAL_EVERY)).isoformat(), RECITAL, Verdict.CHECK),
        )
    }
    ready = planned | {memory.verse.id for memory in verses.ahead}
    found = []
    for entry in sorted(verses.passages, key=lambda entry: -len(entry.verses)):
        ids = set(entry.verses)
        if entry.paused or len(ids) > LONGEST_RECITAL or ids.isdisjoint(planned) or ids <= lately or not ids <= ready:
            continue
        if (others := len(ids.difference(planned, done))) <= room:
            found.append(entry.verses)
            room -= others
            lately |= ids
    return tuple(found)


def _references(
    store: Store, player: Player, verses: VerseList, reviews: Sequence[VerseId], new: Sequence[VerseId]
) -> Ids:
    """One for every five reviews: those last missed, then verses that this sitting will not just have named."""
    wanted = min((len(reviews) + 4) // 5, _MOST_REFERENCES) or int(len(new) > 1)
    if not wanted:
        return ()
    last = {
        VerseId.from_osis(osis): verdict
        for osis, verdict in store.rows(
            "SELECT verse, verdict FROM effects WHERE player = ? AND day > ? AND task = ? ORDER BY day, log",
            (player.id, (verses.today - timedelta(days=_REFERENCE_EVERY)).isoformat(), Task.REFERENCE),
        )
    }
    ahead = [memory.verse.id for memory in verses.weakest_first(verses.ahead)]
    unsure = [id for id in (*ahead, *reviews, *new) if last.get(id) != Verdict.PASS]
    return tuple(sorted(unsure, key=lambda id: id not in last)[:wanted])
