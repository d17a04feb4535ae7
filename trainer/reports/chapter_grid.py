"""The grid of players by chapters, as every report lays it out."""

from collections.abc import Sequence
from typing import NamedTuple

from progress.reports.chapters import Chapter, chapter_grid
from progress.reports.report import Report

TITLE = "Chapters"
MEANING = "Verses started and not slipping, out of those that anyone here is learning."
KEY = "The colours are for under half, half or more, and all."
CELL_WIDTH = 10  # in a terminal


class Cell(NamedTuple):
    """`shade` is 0 for none of the chapter, 1 for under half, 2 for more and 3 for all."""

    words: str
    shade: int


class Band(NamedTuple):
    """As many chapters as fit across, with a row for each player who is learning any of them."""

    chapters: list[str]
    rows: list[tuple[str, list[Cell]]]


def _cell(chapter: Chapter, player: int) -> Cell:
    if (known := chapter.known[player]) is None:
        return Cell("–", 0)
    return Cell(f"{known}/{chapter.size}", (known > 0) + (2 * known >= chapter.size) + (known == chapter.size))


def bands(reports: Sequence[Report], across: int) -> list[Band]:
    chapters, found = chapter_grid(reports), []
    for start in range(0, len(chapters), across):
        some = chapters[start : start + across]
        rows = [
            (report.player.name, [_cell(chapter, place) for chapter in some])
            for place, report in enumerate(reports)
            if any(chapter.known[place] is not None for chapter in some)
        ]
        found.append(Band([chapter.name for chapter in some], rows))
    return found


def fitting(width: int, names: int) -> int:
    """How many chapters go across a terminal so wide, beside a column of names."""
    return max((width - names) // CELL_WIDTH, 1)
