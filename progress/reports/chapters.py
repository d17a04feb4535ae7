"""Who knows which chapter: a grid for a quiz team."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from progress.reports.report import Report
from verses import canon
from verses.books import BOOKS

_FEWEST = 3  # verses of a chapter on one player's list; with fewer, they are learning verses and not the chapter


class Chapter(NamedTuple):
    """`size` counts its verses that anyone is learning.

    `known` has, for each player, how many are started and not slipping; None if they are not learning it.
    """

    book: int
    number: int
    size: int
    known: tuple[int | None, ...]

    @property
    def name(self) -> str:
        return f"{BOOKS[self.book - 1].osis} {self.number}"


def chapter_grid(reports: Sequence[Report]) -> list[Chapter]:
    """In Bible order."""
    listed = [Counter(verse.id[:2] for verse in report.verses) for report in reports]
    known = [Counter(v.id[:2] for v in report.verses if v.started and not v.slipping) for report in reports]
    sizes = Counter(id[:2] for id in {verse.id for report in reports for verse in report.verses})
    found = []
    for key, size in sorted(sizes.items()):
        fewest = min(_FEWEST, canon.verse_count(*key))
        column = tuple(has[key] if own[key] >= fewest else None for own, has in zip(listed, known, strict=True))
        if any(each is not None for each in column):
            found.append(Chapter(*key, size, column))
    return found
