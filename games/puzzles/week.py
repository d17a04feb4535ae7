"""The creation week: its verses, and the day that each tells of."""

from functools import cache

from games.days_of_creation.cards import DAYS, deck
from verses.references import Passage
from verses.verse import VerseId

WEEK = Passage(VerseId(1, 1, 1), VerseId(1, 2, 3))
# These say only that a day ended, in the same words but for its number.
_REFRAINS = frozenset(VerseId(1, 1, verse) for verse in (13, 19, 23))
NAMING_THEIR_DAY = _REFRAINS | {VerseId(1, *place) for place in ((1, 5), (1, 8), (1, 31), (2, 2), (2, 3))}
# It comes after the sixth day has ended, and before the seventh is named.
_BETWEEN_DAYS = VerseId(1, 2, 1)


def week_verses() -> list[VerseId]:
    return [id for id in WEEK.ids if id not in _REFRAINS]


@cache
def first_verses() -> dict[int, VerseId]:
    """Where each day begins."""
    return {day: min(card.verse for card in deck() if card.verse and card.days == (day,)) for day in DAYS}


def day_of(id: VerseId) -> int | None:
    """None for a verse outside the week."""
    if not WEEK.first <= id <= WEEK.last:
        return None
    return max(day for day, first in first_verses().items() if first <= id)


def days_of(id: VerseId) -> tuple[int, ...]:
    """Every day that is a right answer for a verse."""
    if id == _BETWEEN_DAYS:
        return 6, 7
    return (day,) if (day := day_of(id)) else ()
