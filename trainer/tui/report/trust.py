"""How far to trust the predictions, and fitting them to the learner."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import Report
from progress.reports.trust import ENOUGH_REVIEWS, Band, Trust
from trainer.reports import sentences
from trainer.tui.report.charts import BLUE, QUIET, STRONG, Lines, bar, line, spread
from trainer.tui.report.widgets import Graph, KeyButton, ReportTab

_LABELS = 37


class TrustTab(ReportTab, can_focus=True):
    BINDINGS = [Binding("f", "screen.fit", "Fit")]

    def compose(self) -> ComposeResult:
        yield Static(id="verdict")
        yield Static(id="figures")
        yield Graph(id="bands")
        yield Static(id="method", classes="quiet")
        with HorizontalGroup():
            yield KeyButton("F Fit", "screen.fit", classes="-main")
            yield Static(id="fit")

    def show(self, report: Report) -> None:
        trust = report.trust
        self.query_one("#verdict", Static).update(Content(sentences.trust_verdict(trust)))
        self.query_one("#figures", Static).update(Content(sentences.trust_figures(trust)))
        self.query_one("#method", Static).update(Content(sentences.trust_method(trust)))
        chart = self.query_one(Graph)
        chart.styles.height = len(trust.bands) + 3 if trust.enough else 1
        chart.show(lambda width, height: _bands(trust, width) if trust.enough else _waiting(trust))
        self.say(self.page.fit_said or sentences.fit_offer(report.player))

    def say(self, words: str) -> None:
        self.query_one("#fit", Static).update(Content(words))


def _waiting(trust: Trust) -> Lines:
    done = bar(trust.overall.reviews / ENOUGH_REVIEWS, 40)
    return [line((done, BLUE), ("·" * (40 - len(done)), QUIET), f" {trust.overall.reviews} of {ENOUGH_REVIEWS}")]


def _bands(trust: Trust, width: int) -> Lines:
    room, floor = max(width - _LABELS, 10), trust.floor

    def column(chance: float) -> int:
        return min(max(round((chance - floor) / (1 - floor) * (room - 1)), 0), room - 1)

    def row(band: Band) -> Content:
        low, high = map(column, band.interval)
        marks = [("━", BLUE) if low <= place <= high else ("·", f"{QUIET} dim") for place in range(room)]
        marks[column(band.predicted)] = ("◇", STRONG)
        marks[column(band.actual)] = ("◆" if column(band.actual) == column(band.predicted) else "●", "bold")
        return line(
            f"{sentences.band_name(band):<10}{band.reviews:>7,}{band.predicted:>10.0%}{band.actual:>8.0%}  ", *marks
        )

    scale = spread([(0, f"{floor:.0%}"), (room, "100%"), (room // 2 - 1, f"{(1 + floor) / 2:.0%}")], room)
    return [
        line((f"{'Chance':<10}{'Reviews':>7}{'Predicted':>10}{'Actual':>8}  {scale}", QUIET)),
        *map(row, trust.bands),
        Content(),
        line(("◇", STRONG), " predicted   ● actual   ◆ both   ", ("━", BLUE), " where the true rate probably lies"),
    ]
