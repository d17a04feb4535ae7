"""Each passage as a strip of its verses."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import Report
from progress.reports.selection import Selection
from progress.reports.standings import EntryStanding, VerseStanding
from trainer.reports import sentences
from trainer.tui.report.charts import LEVEL_COLOURS, LEVEL_MARKS, QUIET, WARN, Lines, cell, level_key, line
from trainer.tui.report.widgets import ReportTab, RowList
from verses.verse import VerseId

_MOST_NUMBERED = 80  # a longer passage gets one column a verse


def _rows(standing: EntryStanding, width: int) -> list[tuple[VerseStanding, ...]]:
    verses = standing.verses
    each = width // _columns(standing)
    return [verses[start : start + each] for start in range(0, len(verses), each)]


def _columns(standing: EntryStanding) -> int:
    if len(standing.verses) > _MOST_NUMBERED:
        return 1
    return 4 if any(verse.id.verse > 99 for verse in standing.verses) else 3


def _strip(standing: EntryStanding, width: int) -> Lines:
    name, columns = standing.entry.reference, _columns(standing)
    lines = [cell(line((name, "bold"), "  ", (sentences.passage_summary(standing), QUIET)), width)]
    for row in _rows(standing, width):
        marks = (((LEVEL_MARKS[v.level] * max(columns - 1, 1)).ljust(columns), LEVEL_COLOURS[v.level]) for v in row)
        numbers = (
            (
                f"{verse.id.verse if columns > 1 else ''}{'!' * verse.slipping}".ljust(columns),
                WARN if verse.slipping else QUIET,
            )
            for verse in row
        )
        lines += [line(*marks), line(*numbers)]
    return [*lines, Content()]


class Passages(ReportTab):
    def compose(self) -> ComposeResult:
        yield Static(classes="intro")
        self.rows: RowList[EntryStanding] = RowList(_strip, tall=True)
        yield self.rows

    def show(self, report: Report) -> None:
        key = line(level_key(), "  ", ("!", WARN), " slipping")
        none = Content("No passages yet. Add one, such as Psalm 23, and it shows here verse by verse.")
        self.query_one(Static).update(key if report.passages else none)
        self.rows.offer(report.passages)

    def listed(self) -> list[VerseId]:
        return [verse.id for verse in self.rows.current.verses] if self.rows.current else []

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        self.page.list_verses(Selection("book", passage=event.item.entry))
