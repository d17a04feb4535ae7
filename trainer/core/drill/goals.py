"""How each goal stands, in sentences, and the daily limit that would meet them."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from progress.plan.forecast import Forecast, forecast
from progress.plan.pace import Goal
from progress.plan.planner import DayPlan, plan_today
from progress.plan.recitals import REHEARSAL_DAYS
from progress.players import Player
from progress.schedule.recording import change_settings
from progress.storage.store import Store
from progress.verse_list import Entry, set_goal
from trainer.core.dates import MONTHS
from trainer.core.phrasing import count, listed, when

_MOST_NAMED = 2  # entries


class Prospects(NamedTuple):
    """A line for each goal. `limit` is a higher daily limit to offer, if one would help."""

    lines: list[str]
    limit: int | None


def prospects(plan: DayPlan, player: Player, goals: Sequence[Goal]) -> Prospects:
    lines, limits, today = [], [], plan.verses.today
    for goal in goals:
        names, more = [entry.reference for entry in goal.entries[:_MOST_NAMED]], len(goal.entries) - _MOST_NAMED
        label = "This week" if plan.record and (week := plan.record.this_week) and week.day == goal.day else "Goal"
        line = f"{label}: {listed([*names, *[f'{more:,} more'] * (more > 0)])} by {_day(goal.day, today)}."
        started = f"{goal.size - len(goal.left):,} of {goal.size:,} started."
        if goal.day < today:
            lines.append(f"{line} {started} That day has passed, so the rest come at the usual pace.")
        elif not goal.left:
            lines.append(f"{line} {'All started. ' * (goal.size > 1)}{_rehearsal(goal, today)}")
        else:
            seen = forecast(plan, player.settings, goal)
            limits += [seen.limit] if seen.limit else []
            lines.append(f"{line} {f'{started} ' * (goal.size > 1)}{_outcome(seen, player, today)}")
    return Prospects(lines, max(limits, default=None))


def set_goals(store: Store, player: Player, chosen: Sequence[Entry], day: date | None) -> Prospects:
    """Set it, or for None clear it. The forecast covers later goals too, if this one has crowded them out."""
    with store.writing():
        for entry in chosen:
            set_goal(store, entry, day)
    if day is None:
        return Prospects([], None)
    if all(entry.paused for entry in chosen):
        return Prospects(["The goal is set, but nothing is learnt while it is paused."], None)
    plan = plan_today(store, player)
    own = prospects(plan, player, [goal for goal in plan.goals if goal.day == day])
    later = (prospects(plan, player, [goal]) for goal in plan.goals if goal.day > day)
    told = [own, *(each for each in later if each.limit)]
    return Prospects([line for each in told for line in each.lines], max(each.limit or 0 for each in told) or None)


def raise_limit(store: Store, player: Player, limit: int) -> Player:
    return change_settings(store, player, daily_limit=limit)


def _day(day: date, today: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}" + (f" {day.year}" if (day - today).days >= 365 else "")


def _rehearsal(goal: Goal, today: date) -> str:
    days = (goal.day - today).days
    if days > REHEARSAL_DAYS:
        return f"Rehearsals begin {when(date.fromordinal(goal.day.toordinal() - REHEARSAL_DAYS), today)}."
    return f"That is {when(goal.day, today)}, so it is rehearsed each day." if days else "That is today!"


def _outcome(seen: Forecast, player: Player, today: date) -> str:
    if not seen.late:
        last = when(seen.ready, today) if (seen.ready - today).days < 2 else f"by {_day(seen.ready, today)}"
        if len(seen.goal.left) == 1:
            return f"On track: {'it' if seen.goal.size == 1 else 'the last'} starts {last}."
        return f"On track: at up to {seen.goal.pace:,} a day, the last starts {last}."
    late = f"At your daily limit of {player.settings.daily_limit}, {count(seen.late, 'verse')} would not be ready."
    return f"{late} A limit of {seen.limit} would do." if seen.limit else f"{late} It needs a later day."
