"""Whether a goal fits the daily limit: the days until then, played through with a drill on each."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, lru_cache
from heapq import heapify, heappop, heappush
from itertools import count, filterfalse

from fsrs import Rating

from progress.plan.pace import Goal, pace_for, unpaced
from progress.plan.planner import DayPlan
from progress.plan.recitals import REHEARSAL_DAYS
from progress.schedule.scheduling import due_after, interval_for, strength_after
from progress.settings import Settings
from verses.verse import VerseId

_MISSES = 1.5  # times as many as the scheduler expects, so that a forecast errs on the safe side
_HIGHEST_LIMIT = 1000
_Strength = tuple[float, float]  # FSRS's stability and difficulty


@dataclass(frozen=True)
class Forecast:
    """`late` verses would not be started in time to be rehearsed. If there are none, the last is started on `ready`.

    `limit` is a daily limit at which none would be late, if the present one is too low and any is high enough.
    """

    goal: Goal
    late: int
    ready: date
    limit: int | None = None


def forecast(plan: DayPlan, settings: Settings, goal: Goal) -> Forecast:
    """For one of the plan's goals that has not passed."""
    late, ready = _played(plan, settings, goal, settings.daily_limit)
    if not late:
        return Forecast(goal, 0, ready)

    def fits(limit: int) -> bool:
        return not _played(plan, settings, goal, limit)[0]

    low = settings.daily_limit
    while not fits(high := min(2 * low, _HIGHEST_LIMIT)):  # high limits are the slow ones to play through
        if high == _HIGHEST_LIMIT:
            return Forecast(goal, late, ready)
        low = high
    return Forecast(goal, late, ready, bisect_left(range(high), True, low + 1, key=fits))


def _played(plan: DayPlan, settings: Settings, goal: Goal, limit: int) -> tuple[int, date]:
    today = plan.verses.today
    last_day = max(goal.day - timedelta(days=REHEARSAL_DAYS), today)
    left, days = set(goal.left), _days(plan, settings, limit)
    while True:
        day, new = next(days)
        left.difference_update(new)
        if not left or day == last_day:
            return len(left), day


def _days(plan: DayPlan, settings: Settings, limit: int) -> Iterator[tuple[date, list[VerseId]]]:
    """The goals' verses that each day starts. As in the plan, due verses come first, then the goals, then the rest."""
    verses, reviewed = plan.verses, _reviewer(settings)
    passes = (number % round(1 / (_MISSES * (1 - settings.retention))) > 0 for number in count(1))
    due = [
        (memory.due, _rough(memory.schedule.stability, memory.schedule.difficulty))
        for memory in verses.memories.values()
        if memory.due and memory.schedule
    ]
    heapify(due)
    left = [list(goal.left) for goal in plan.goals]
    others, started = len(unpaced(verses, list(plan.goals))), set[VerseId]()
    for ahead in count():
        day = verses.today + timedelta(days=ahead)
        room = 0 if settings.rests_on(day) else max(limit - plan.done * (not ahead), 0)
        met: list[tuple[_Strength | None, bool]] = []
        while due and due[0][0] <= day and len(met) < room:
            met.append((heappop(due)[1], next(passes)))
        wanted: list[VerseId] = []
        for goal, ids in zip(plan.goals, left, strict=True):
            ids[:] = filterfalse(started.__contains__, ids)
            wanted += ids[: pace_for(len(ids), (goal.day - day).days)] if ahead else goal.wanted
        new = list(dict.fromkeys(wanted))[: room - len(met)]
        more = max(min(others, settings.new_limit - len(new), room - len(met) - len(new)), 0)
        started.update(new)
        others -= more
        for before, passed in met + [(None, True)] * (len(new) + more):
            interval, after = reviewed(before, passed)
            heappush(due, (due_after(day, interval, settings), after))
        yield day, new


def _rough(stability: float, difficulty: float) -> _Strength:
    """Close enough, and lets thousands of verses share a few calls of the scheduler."""
    return float(f"{stability:.2g}"), round(difficulty * 2) / 2


@lru_cache(maxsize=1)
def _reviewer(settings: Settings) -> Callable[[_Strength | None, bool], tuple[timedelta, _Strength]]:
    """It gives the next interval and the strength, after a review that is on time."""

    def interval(stability: float) -> timedelta:
        return interval_for(stability, settings.retention, settings.decay)

    @cache
    def reviewed(before: _Strength | None, passed: bool) -> tuple[timedelta, _Strength]:
        elapsed = interval(before[0]) if before else timedelta()
        after = strength_after(before, elapsed, Rating.Good if passed else Rating.Again, settings)
        return interval(after[0]), _rough(*after)

    return reviewed
