"""Which chapters and verses exist. References are numbered as in the KJV."""

from bisect import bisect_left, bisect_right
from functools import cache

from verses.bible import kjv
from verses.verse import VerseId


@cache
def _all() -> list[VerseId]:
    return sorted(kjv().texts)


def _last_before(bound: VerseId) -> VerseId:
    return _all()[bisect_left(_all(), bound) - 1]


def chapter_count(book: int) -> int:
    return _last_before(VerseId(book + 1, 0, 0)).chapter


def verse_count(book: int, chapter: int) -> int:
    """How many verses a chapter that exists has."""
    return _last_before(VerseId(book, chapter + 1, 0)).verse


def between(first: VerseId, last: VerseId) -> list[VerseId]:
    """Every verse from `first` to `last`, both included."""
    return _all()[bisect_left(_all(), first) : bisect_right(_all(), last)]


def neighbour(id: VerseId, step: int) -> VerseId | None:
    """The verse `step` places after `id` (before it, if negative) in the same book."""
    place = bisect_left(_all(), id) + step
    return _all()[place] if 0 <= place < len(_all()) and _all()[place].book == id.book else None
