"""Games played, what was recited in them, and what they did for the learner's verses."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from progress.reports.recalls import GameRecall
from progress.reports.report import Report
from trainer.core.phrasing import when
from trainer.reports import sentences, verse_history
from trainer.tui.report.charts import BLUE, GOOD, QUIET, WARN, Lines, bar, cell, line
from trainer.tui.report.widgets import Graph, ReportTab, RowList
from verses.grading.verdicts import Verdict

_WIDTHS = (7, 9, 9, 12, 9)
_MARKS = {Verdict.PASS: ("✓ ", GOOD), Verdict.FAIL: ("✗ ", WARN), Verdict.CHECK: ("· ", QUIET)}


class Games(ReportTab):
    def compose(self) -> ComposeResult:
        yield Static(classes="headline")
        yield Graph(id="records")
        yield Graph("Latest games", id="latest")
        yield Graph("Latest recalls: Enter opens the verse", id="recalls")
        self.rows: RowList[GameRecall] = RowList(self._row)
        yield self.rows

    def show(self, report: Report) -> None:
        self._report = report
        self.query_one(Static).update(Content(sentences.games_summary(report)))
        records, latest, heading = self.query(Graph)
        played = len(report.results)
        records.display, latest.display, heading.display = bool(report.games), bool(played), bool(report.recalls)
        records.styles.height = len(report.games) + 2
        latest.styles.height = played + 1
        self.set_class(bool(report.recalls), "-recalls")
        records.show(lambda width, height: _records(report, width))
        latest.show(lambda width, height: _latest(report, height))
        self.rows.offer(report.recalls)

    def _row(self, recall: GameRecall, width: int) -> Lines:
        return [
            line(
                cell(when(recall.day, self._report.today), 13, QUIET),
                cell(sentences.place_name(recall.game), 19),
                cell(str(recall.verse), 20 if width < 100 else 28),
                _MARKS[recall.verdict],
                verse_history.recall_outcome(recall),
            )
        ]

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        for verse in (*self._report.verses, *self._report.met):
            if verse.id == event.item.verse:
                self.page.open_verse([verse], 0)
                return
        self.notify(f"{event.item.verse} has been removed from the list.")


def _columns(name: str, *figures: str) -> str:
    return f"{name[:18]:<18}" + "".join(text.rjust(width) for text, width in zip(figures, _WIDTHS, strict=True))


def _records(report: Report, width: int) -> Lines:
    most = max([1, *(record.reviews_cleared for record in report.games)])
    lines = [
        line((_columns("", "", "Games", "Steals", "Challenges", "Reviews"), QUIET)),
        line((_columns("", "Played", *["won–lost"] * 3, "cleared"), QUIET)),
    ]
    for record in report.games:
        cleared = bar(record.reviews_cleared / most, max(width - sum(_WIDTHS) - 20, 1))
        lines.append(line(_columns(*sentences.game_cells(record)), " ", (cleared, BLUE)))
    return lines


def _latest(report: Report, most: int) -> Lines:
    outcomes = {True: ("★ won ", GOOD), False: ("  lost", ""), None: ("      ", "")}
    return [
        line(
            "  ",
            cell(when(day, report.today), 13, QUIET),
            cell(sentences.place_name(result.game), 19),
            cell(f"score {result.score:,}", 14),
            outcomes[result.won],
        )
        for day, result in report.results[::-1][:most]
    ]
