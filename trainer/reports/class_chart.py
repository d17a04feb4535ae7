"""A class's chart as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

from progress.term.chart import Chart
from trainer.core.term.signs import in_words
from verses.spreadsheet import guard_cell


def chart_as_csv(charts: Sequence[Chart]) -> bytes:
    """Each class under a header of its own. The score takes two columns, since a spreadsheet reads 12/13 as a date."""
    out = io.StringIO()
    writer = csv.writer(out)
    for place, chart in enumerate(charts):
        writer.writerows([[]] * bool(place) + [[guard_cell(str(cell)) for cell in row] for row in _rows(chart)])
    return out.getvalue().encode("utf-8-sig")


def _rows(chart: Chart) -> Iterator[Sequence[object]]:
    yield "player", "plan", "said", "of", *(f"{week.day} {week.reference}" for week in chart.term.weeks)
    for player, record in chart.lines:
        yield player.name, chart.term.title, record.said, record.so_far, *map(in_words, record.cells)
