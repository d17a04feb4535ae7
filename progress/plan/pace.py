"""Which new verses come next, and how fast a goal date needs them to come."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest
from math import ceil

from progress.verse_list import Entry, VerseList
from verses.verse import VerseId


@dataclass(frozen=True)
class Goal:
    """`left` verses are still to start. `pace` is how many a day that takes, of which `wanted` are owed today."""

    entry: Entry
    day: date
    left: int
    pace: int
    wanted: tuple[VerseId, ...]


def goals(verses: VerseList, started_today: Collection[VerseId]) -> list[Goal]:
    """Soonest first. The last verse is started on the eve of its goal; a goal that has passed sets no pace."""
    found = []
    for entry in verses.entries:
        if entry.goal and not entry.paused and (left := verses.unstarted(entry)):
            days, begun = (entry.goal - verses.today).days, sum(id in started_today for id in entry.verses)
            pace = ceil((len(left) + begun) / max(days, 1)) if days >= 0 else 0
            found.append(Goal(entry, entry.goal, len(left), pace, tuple(left[: max(pace - begun, 0)])))
    return sorted(found, key=lambda goal: goal.day)


def queue(verses: VerseList, but: Collection[VerseId] = ()) -> list[VerseId]:
    """Unstarted verses in the order they were added. Single verses take turns with passages, which may be long."""
    lines: dict[bool, list[VerseId]] = {}
    for entry in verses.entries:
        if not entry.paused and (left := [id for id in verses.unstarted(entry) if id not in but]):
            lines.setdefault(len(entry.verses) > 1, []).extend(left)
    return list(dict.fromkeys(id for turn in zip_longest(*lines.values()) for id in turn if id))


def new_verses(verses: VerseList, goals: list[Goal], allowance: int) -> list[VerseId]:
    """What the goals need today, even past the allowance; then others, up to it."""
    wanted = list(dict.fromkeys(id for goal in goals for id in goal.wanted))
    paced = {id for goal in goals if goal.pace for id in goal.entry.verses}
    return wanted + queue(verses, but=paced)[: max(allowance - len(wanted), 0)]
