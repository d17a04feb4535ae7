"""Poker-size cards laid out on pages, with marks to cut along."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from trainer.printing.paper import Box, Paper

POKER = (180.0, 252.0)  # 2.5 by 3.5 inches
_MARK = 14
_BORDER = 8
T = TypeVar("T")
Draw = Callable[[Paper, T, Box], None]


def lay_out(
    paper: Paper,
    cards: Sequence[T],
    front: Draw[T],
    back: Draw[T] | None = None,
    *,
    wide: bool = False,
    credit: str = "",
) -> None:
    """Each page of fronts is followed by its backs, if any, mirrored for a printer that turns on the long edge.

    A card is drawn inside a white border, which hides a crooked cut or a back that is a little out of line.
    """
    (width, height), (columns, rows) = (POKER[::-1], (2, 4)) if wide else (POKER, (3, 3))
    left, top = (paper.width - columns * width) / 2, (paper.height - rows * height) / 2
    if back:
        paper.start_sheet()
    for first in range(0, len(cards), columns * rows):
        for mirrored, draw in enumerate([front, back] if back else [front]):
            for place, card in enumerate(cards[first : first + columns * rows]):
                row, column = divmod(place, columns)
                column = columns - 1 - column if mirrored else column
                draw(paper, card, Box(left + column * width, top + row * height, width, height).inset(_BORDER))
            _cut_marks(paper, Box(left, top, columns * width, rows * height), columns, rows)
            if credit:
                _up_the_margin(paper, credit, left - 9, top + 2 * height, height)
            # A line beside each card, from the bottom up, so that none crosses a cut mark.
            for place, line in enumerate(paper.lines_of(paper.take_credits(), height - 8, 6)):
                column, row = divmod(place, rows)
                _up_the_margin(paper, line, paper.width - left + 1 + 7 * column, top + (rows - row) * height, height)
            paper.end_page()


def _up_the_margin(paper: Paper, words: str, x: float, y: float, length: float) -> None:
    """At the side, since Letter paper leaves no room that a printer can reach above or below the cards."""
    paper.canvas.saveState()
    paper.canvas.translate(x, paper.height - y)
    paper.canvas.rotate(90)
    paper.write(words, Box(0, paper.height, length, 8), 6, align="centre")
    paper.canvas.restoreState()


def _cut_marks(paper: Paper, grid: Box, columns: int, rows: int) -> None:
    """A cross at every corner, running on into the margin, which some printers leave blank."""
    for column in range(columns + 1):
        for row in range(rows + 1):
            x, y = grid.x + grid.width * column / columns, grid.y + grid.height * row / rows
            paper.line(x - (4 if column else _MARK), y, x + (4 if column < columns else _MARK), y, 0.3)
            paper.line(x, y - (4 if row else _MARK), x, y + (4 if row < rows else _MARK), 0.3)
