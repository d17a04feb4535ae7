"""Which new verses come next, and how fast a goal date needs them to come."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest
from math import ceil

from progress.verse_list import Entry, VerseList
from verses.verse import VerseId

_SETTLING = 4  # days from a verse's start to its second review


@dataclass(frozen=True)
class Goal:
    """The entries that are to be known by `day`. Of their `size` verses, `left` are still to start.

    `pace` is how many a day that takes, of which `wanted` are owed today.
    """

    entries: tuple[Entry, ...]
    day: date
    size: int
    left: tuple[VerseId, ...]
    pace: int
    wanted: tuple[VerseId, ...]


def pace_for(left: int, days: int) -> int:
    """Verses a day, with the goal so many days away. One that has passed sets no pace.

    The last days are kept for reviews: four, or half of what there is. So none starts on the eve unless it must.
    """
    return ceil(left / max(days - _SETTLING, ceil(days / 2), 1)) if days >= 0 else 0


def goals(verses: VerseList, started_today: Collection[VerseId] = ()) -> list[Goal]:
    """Soonest first: those still to come, and those that passed with verses left."""
    by_day: dict[date, list[Entry]] = {}
    for entry in verses.entries:
        if entry.goal and not entry.paused:
            by_day.setdefault(entry.goal, []).append(entry)
    found = []
    for day, entries in sorted(by_day.items()):
        ids = {id for entry in entries for id in entry.verses}
        left = tuple(dict.fromkeys(id for entry in entries for id in verses.unstarted(entry)))
        begun = len(ids.intersection(started_today))
        pace = pace_for(len(left) + begun, (day - verses.today).days)
        if left or day >= verses.today:
            found.append(Goal(tuple(entries), day, len(ids), left, pace, left[: max(pace - begun, 0)]))
    return found


def queue(verses: VerseList, but: Collection[VerseId] = ()) -> list[VerseId]:
    """Unstarted verses in the order they were added. Single verses take turns with passages, which may be long."""
    lines: dict[bool, list[VerseId]] = {}
    for entry in verses.entries:
        if not entry.paused and (left := [id for id in verses.unstarted(entry) if id not in but]):
            lines.setdefault(len(entry.verses) > 1, []).extend(left)
    return list(dict.fromkeys(id for turn in zip_longest(*lines.values()) for id in turn if id))


def unpaced(verses: VerseList, goals: list[Goal]) -> list[VerseId]:
    """The queue, less the verses that a goal is bringing in."""
    return queue(verses, but={id for goal in goals if goal.pace for id in goal.left})


def new_verses(verses: VerseList, goals: list[Goal], allowance: int) -> list[VerseId]:
    """What the goals need today, even past the allowance; then others, up to it."""
    wanted = list(dict.fromkeys(id for goal in goals for id in goal.wanted))
    return wanted + unpaced(verses, goals)[: max(allowance - len(wanted), 0)]
