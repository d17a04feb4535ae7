"""The grid of players by chapters."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import Report
from trainer.reports import chapter_grid
from trainer.reports.chapter_grid import CELL_WIDTH
from trainer.tui.base import Page
from trainer.tui.report.charts import QUIET, Lines, cell, line

_SHADES = (QUIET, "#1d2433 on #f2a24b", "#1d2433 on #d5d66a", "bold #1d2433 on #62d186")
_NAMES = 16  # cells
_MARGINS = 4  # the page's own, and the scroll bar


class ChaptersScreen(Page[None]):
    TITLE = chapter_grid.TITLE
    HELP = f"{chapter_grid.MEANING} A player is learning a chapter once three of its verses are on their list."

    def __init__(self, reports: Sequence[Report]) -> None:
        super().__init__()
        self._reports = reports

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(id="grid")

    def on_resize(self) -> None:
        lines: Lines = [Content(), line((f"{chapter_grid.MEANING}\n{chapter_grid.KEY}", QUIET))]
        for band in chapter_grid.bands(self._reports, chapter_grid.fitting(self.size.width - _MARGINS, _NAMES)):
            heads = (name.center(CELL_WIDTH) for name in band.chapters)
            lines += [Content(), line(" " * _NAMES, *heads).stylize("bold")]
            for name, cells in band.rows:
                drawn = (line((each.words.center(CELL_WIDTH - 1), _SHADES[each.shade]), " ") for each in cells)
                lines.append(line(cell(name, _NAMES - 1, "bold"), " ", *drawn))
        self.fill("#grid", Content("\n").join(lines))
