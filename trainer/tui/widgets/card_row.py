"""A row of album cards, each over a caption, as large as there is room for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

if TYPE_CHECKING:
    from trainer.core.album import AlbumCard

_SMALLEST = 9, 5  # columns and rows of a card
_FEWEST = 3  # cards, where there are so many and they fit
_ROWS_TO_SHRINK = 12  # cards are no shorter than this for the sake of showing more


class CardRow(Widget):
    """If they do not all fit, the last caption says how many more there are. Without cards it loads no pictures."""

    _cards: Sequence[tuple["AlbumCard", str]] = ()
    _total = 0

    def show(self, cards: Sequence[tuple["AlbumCard", str]], total: int = 0) -> None:
        """The first `total` are to be counted if they are left out, even those that `cards` does not go on to."""
        self._cards, self._total = cards, total
        self.refresh()

    def _fit(self) -> tuple[int, int, int]:
        """How many cards are drawn, and the width and height of each. A cell is twice as tall as it is wide."""
        room, rows = self.size.width + 1, self.size.height - any(caption for _, caption in self._cards)
        captions = max(len(caption) for _, caption in self._cards)
        least = max(min(rows, _ROWS_TO_SHRINK) * 7 // 5, _SMALLEST[0], captions)
        at_full_height = room // (max(rows, 0) * 3 // 2 + 1)
        number = min(max(self._total, at_full_height, _FEWEST), len(self._cards), room // (least + 1))
        if not number or rows < _SMALLEST[1]:
            return 0, 0, 0
        width = min(room // number - 1, max(rows * 7 // 4, least))
        return number, width, min(rows, width * 3 // 4 + 1)

    def render_line(self, y: int) -> Strip:
        number, width, height = self._fit() if self._cards else (0, 0, 0)
        if not number:
            return Strip.blank(self.size.width, self.rich_style)
        from trainer.tui.album_cards import draw_card

        line, cards = y - max(self.size.height - height - 1, 0) // 2, self._cards[:number]
        segments = [Segment(" " * ((self.size.width + 1 - number * (width + 1)) // 2))]
        for place, (card, caption) in enumerate(cards, 1):
            if 0 <= line < height:
                segments += draw_card(card, width, height, False)[line]
            elif line == height:
                more = f"+{self._total - number:,} more" if place == number < self._total else ""
                segments.append(Segment((more or caption)[:width].center(width), Style(bold=True)))
            segments.append(Segment(" "))
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)
