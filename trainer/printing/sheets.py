"""Poker-size cards laid out on pages, with marks to cut along."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from trainer.printing.paper import Box, Paper

POKER = (180.0, 252.0)  # 2.5 by 3.5 inches
_MARK = 14
T = TypeVar("T")
Draw = Callable[[Paper, T, Box], None]


def lay_out(paper: Paper, cards: Sequence[T], front: Draw[T], back: Draw[T] | None = None, wide: bool = False) -> None:
    """Each page of fronts is followed by its backs, if any, mirrored for a printer that turns on the long edge."""
    (width, height), (columns, rows) = (POKER[::-1], (2, 4)) if wide else (POKER, (3, 3))
    left, top = (paper.width - columns * width) / 2, (paper.height - rows * height) / 2
    for first in range(0, len(cards), columns * rows):
        for mirrored, draw in enumerate([front, back] if back else [front]):
            for place, card in enumerate(cards[first : first + columns * rows]):
                row, column = divmod(place, columns)
                column = columns - 1 - column if mirrored else column
                box = Box(left + column * width, top + row * height, width, height)
                paper.frame(box.inset(8))
                draw(paper, card, box.inset(16))
            _cut_marks(paper, Box(left, top, columns * width, rows * height), columns, rows)
            paper.end_page()


def _cut_marks(paper: Paper, grid: Box, columns: int, rows: int) -> None:
    """A cross at every corner, running on into the margin, which some printers leave blank."""
    for column in range(columns + 1):
        for row in range(rows + 1):
            x, y = grid.x + grid.width * column / columns, grid.y + grid.height * row / rows
            paper.line(x - (4 if column else _MARK), y, x + (4 if column < columns else _MARK), y, 0.3)
            paper.line(x, y - (4 if row else _MARK), x, y + (4 if row < rows else _MARK), 0.3)
