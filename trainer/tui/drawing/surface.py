"""A grid of coloured cells, on which things may lie over each other."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes
from textual.content import Content
from textual.geometry import Region


class Ink(NamedTuple):
    """With no `ground`, writing takes the one that it starts on. `manner` is "bold", "italic" and the like."""

    colour: str
    ground: str = ""
    manner: str = ""


Cell = tuple[str, Ink]  # the right half of a wide character is ""


def cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def first_that_fits(width: int, *ways: str) -> str:
    return next((way for way in ways if cell_len(way) <= width), "")


@lru_cache(maxsize=512)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    return tuple(line.plain.rstrip() for line in Content(text).wrap(width)) if text and width > 1 else ()


@lru_cache(maxsize=2048)
def _cells(text: str, ink: Ink) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [(text[start:end], ink), ("", ink)][:width]
    return tuple(cells)


class Surface:
    """Whatever falls outside it is left out. `targets` say what a click on a region means; the last is on top."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self.region = Region(0, 0, max(width, 0), max(height, 0))
        self.rows: list[list[Cell]] = [[(" ", Ink(ground, ground))] * width for _ in range(height)]
        self.targets: list[tuple[Region, object]] = []

    def set(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        start, end = max(x, 0), min(x + len(cells), self.region.width)
        if start >= end or not 0 <= y < len(self.rows):
            return
        row = self.rows[y]
        row[start:end] = cells[start - x : end - x]
        for edge in (start, end):  # a wide character may have lost a half
            wide, half = edge > 0 and cell_len(row[edge - 1][0]) == 2, edge < len(row) and not row[edge][0]
            if wide != half:
                row[edge - wide] = (" ", row[edge - wide][1])

    def write(self, x: int, y: int, text: str, ink: Ink) -> int:
        """Write text, and return the column after it."""
        if self.region.contains(x, y):
            self.set(x, y, _cells(text, ink if ink.ground else ink._replace(ground=self.rows[y][x][1].ground)))
        return x + cell_len(text)

    def centre(self, region: Region, row: int, text: str, ink: Ink) -> None:
        text = cut(text, region.width)
        self.write(region.x + (region.width - cell_len(text)) // 2, region.y + row, text, ink)

    def paragraph(self, region: Region, text: str, ink: Ink, centred: bool = False) -> int:
        """Write wrapped text, and return the rows that it took. Text that does not fit ends in an ellipsis."""
        lines = [*wrapped(text, region.width)]
        if 0 < region.height < len(lines):
            lines[region.height - 1] = cut(f"{lines[region.height - 1]} …", region.width)
        for row, line in enumerate(lines := lines[: max(region.height, 0)]):
            if centred:
                self.centre(region, row, line, ink)
            else:
                self.write(region.x, region.y + row, line, ink)
        return len(lines)

    def fill(self, region: Region, ground: str, pattern: str = " ", colour: str = "") -> None:
        for y in region.line_range:
            self.set(region.x, y, [(pattern, Ink(colour or ground, ground))] * region.width)

    def frame(self, region: Region, lines: str, ink: Ink) -> None:
        """`lines` are the top, the sides and the bottom, as in "╭─╮ ││ ╰─╯"."""
        top, sides, bottom = lines.split()
        for y, (left, across, right) in ((region.y, tuple(top)), (region.bottom - 1, tuple(bottom))):
            self.write(region.x, y, left + across * (region.width - 2) + right, ink)
        for y in region.line_range[1:-1]:
            self.write(region.x, y, sides[0], ink)
            self.write(region.right - 1, y, sides[1], ink)

    def paste(self, x: int, y: int, other: "Surface") -> None:
        for row, cells in enumerate(other.rows):
            self.set(x, y + row, cells)

    def target_at(self, x: int, y: int) -> object | None:
        return next((target for region, target in reversed(self.targets) if region.contains(x, y)), None)
