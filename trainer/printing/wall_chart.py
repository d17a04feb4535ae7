"""A class's chart for the wall. A week has a star or an empty box, so nobody can tell "not yet" from "away"."""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from progress.term.chart import Chart, ChartLine
from progress.term.weeks import Week
from trainer.core.term.praise import together
from trainer.printing.inks import tint
from trainer.printing.ornaments import GREY, NAVY, medal, star
from trainer.printing.paper import WHITE, Box, Paper, abridged

_MOST_WEEKS, _MOST_CHILDREN = 14, 18  # on a sheet: the boxes stay big enough for an 8 mm sticker
_NAMES, _TITLE, _REFERENCES, _DATES, _LARGEST = 112, 78, 100, 26, 50
_GROUNDS = [tint(colour, 0.9) for colour in ("#c0392b", "#d98a1f", "#b5b520", "#2e9045", "#1f6eac", "#7d3aaa")]
T = TypeVar("T")


def print_wall_charts(paper: Paper, charts: Sequence[Chart]) -> None:
    for chart in charts:
        sheets = list(product(_shared(chart.lines, _MOST_CHILDREN), _shared(chart.term.held, _MOST_WEEKS)))
        for number, (lines, weeks) in enumerate(sheets, 1):
            _sheet(paper, chart, lines, weeks, f"Sheet {number} of {len(sheets)}" if len(sheets) > 1 else "")


def _shared(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Evenly, so that no child is left alone on a sheet."""
    sheets = max(-(-len(items) // most), 1)
    return [items[len(items) * sheet // sheets : len(items) * (sheet + 1) // sheets] for sheet in range(sheets)]


def _sheet(paper: Paper, chart: Chart, lines: Sequence[ChartLine], weeks: Sequence[Week], numbered: str) -> None:
    page = Box(0, 0, paper.width, paper.height).inset(34)
    for left in (0, page.width - 68):
        star(paper, medal(paper, page.rows(0, 68).columns(left, 68), NAVY).inset(-3))
    title = page.columns(80, page.width - 160)
    paper.label(abridged(chart.term.title, 120), title.rows(0, 44), 30, bold=True, ink=paper.ink(NAVY))
    cheer = f"{said}!" if (said := together(chart)) else "A star for each week’s verse"
    paper.label(cheer, title.rows(44, 22), 14, italic=True, ink=GREY)

    width = min((page.width - _NAMES) / max(len(weeks), 1), _LARGEST)
    names = page.width - width * len(weeks)
    top = _TITLE + _REFERENCES + _DATES
    height = min((page.height - top - 12) / len(lines), _LARGEST)
    for place, week in enumerate(weeks):
        _week(paper, week, page.rows(_TITLE, _REFERENCES + _DATES).columns(names + place * width, width))
    for number, (player, record) in enumerate(lines):
        row = page.rows(top + number * height, height)
        ground = paper.ink(_GROUNDS[number % len(_GROUNDS)], WHITE if number % 2 else "#eeeeee")
        paper.panel(Box(row.x - 2, row.y + 0.8, row.width + 4, height - 1.6), ground)
        _name(paper, player.name, row.columns(5, names - 8))
        for place, week in enumerate(weeks):
            box = row.columns(names + place * width, width).square(min(width, height - 2) - 3)
            if (cell := record.cell(week)).owed or cell.said:  # no box for a week before they joined
                paper.panel(box, WHITE, 4, "#999999")
            if cell.said:
                star(paper, box.inset(2))
    paper.label("  ·  ".join(filter(None, ["By Heart", numbered])), page.rows(-9, 10), 7.5, ink=GREY)
    paper.end_page()


def _name(paper: Paper, name: str, box: Box) -> None:
    """Small enough that no word is broken."""
    widest = max(paper.width_of(word, 1, bold=True) for word in name.split())
    paper.write(name, box.inset(1.5), max(min(13, (box.width - 4) / max(widest, 1)), 6), bold=True, middle=True)


def _week(paper: Paper, week: Week, box: Box) -> None:
    paper.label(str(week.day.day), box.rows(-_DATES, 14), 10.5, bold=True, ink=paper.ink(NAVY))
    paper.label(f"{week.day:%b}", box.rows(-14, 12), 8, ink=GREY)
    paper.line(box.x, box.y + 8, box.x, box.y + box.height - 4, 0.4, "#cccccc")
    paper.canvas.saveState()
    paper.canvas.translate(box.x, paper.height - box.y - _REFERENCES + 4)
    paper.canvas.rotate(90)
    upright = Box(0, paper.height, _REFERENCES - 6, box.width)
    paper.write(abridged(week.reference, 90), upright, 10, middle=True)
    paper.canvas.restoreState()
