"""Games played, and what they did for the learner's verses."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import Report
from trainer.phrasing import when
from trainer.reports import wording
from trainer.screens.report.charts import BLUE, GOOD, QUIET, Lines, bar, cell, line
from trainer.screens.report.widgets import Chart, View

_WIDTHS = (7, 9, 9, 12, 9)


class Games(View):
    def compose(self) -> ComposeResult:
        yield Static(classes="headline")
        yield Chart(id="records")
        yield Chart("Latest games", id="latest")

    def show(self, report: Report) -> None:
        self.query_one(Static).update(Content(wording.games_summary(report)))
        records, latest = self.query(Chart)
        records.display, latest.display = bool(report.games), any(record.played for record in report.games)
        records.styles.height = len(report.games) + 3
        records.show(lambda width, height: _records(report, width))
        latest.show(lambda width, height: _latest(report, height))


def _columns(name: str, *figures: str) -> str:
    return f"{name[:18]:<18}" + "".join(text.rjust(width) for text, width in zip(figures, _WIDTHS, strict=True))


def _records(report: Report, width: int) -> Lines:
    most = max(1, *(record.reviews_cleared for record in report.games))
    lines = [
        line((_columns("", "", "Games", "Steals", "Challenges", "Reviews"), QUIET)),
        line((_columns("", "Played", *["won–lost"] * 3, "cleared"), QUIET)),
    ]
    for record in report.games:
        cleared = bar(record.reviews_cleared / most, max(width - sum(_WIDTHS) - 20, 1))
        lines.append(line(_columns(*wording.game_cells(record)), " ", (cleared, BLUE)))
    return lines


def _latest(report: Report, most: int) -> Lines:
    results = sorted((each for record in report.games for each in record.results), key=lambda each: each[0])
    outcomes = {True: ("★ won ", GOOD), False: ("  lost", ""), None: ("      ", "")}
    return [
        line(
            cell(when(day, report.today), 15, QUIET),
            cell(wording.place_name(result.game), 20),
            outcomes[result.won],
            f"   score {result.score:,}",
        )
        for day, result in results[::-1][:most]
    ]
