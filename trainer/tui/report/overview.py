"""How the learner stands, and what to do next, at a glance."""

from textwrap import wrap

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from progress.reports.growth import Growth
from progress.reports.report import Report
from progress.reports.selection import Selection
from trainer.core.phrasing import count
from trainer.core.term import praise
from trainer.reports import sentences
from trainer.tui.report import charts
from trainer.tui.report.charts import GOOD, QUIET, STAR, STRONG, Lines, cell, line
from trainer.tui.report.verses import verse_heads, verse_row
from trainer.tui.report.widgets import Graph, KeyButton, ReportTab
from verses.verse import VerseId

_LABELS, _COLUMN, _MOST_MILESTONES = 19, 25, 4
_FIRST_STEPS = """\
Each verse that you say earns a star. This page shows your stars, and what to do next.

Press D to choose a verse or a ready-made pack, and begin."""
_DRILL = "A few minutes a day is enough."


class Overview(ReportTab, can_focus=True):
    """It has two sides: what has been done, where a beginner starts, and the figures, where everyone else does."""

    BINDINGS = [Binding("m", "flip('figures')", "More detail"), Binding("m", "flip('done')", "Stars")]
    _listed: list[VerseId] | None = None
    _report: Report | None = None
    _chosen: str | None = None

    @property
    def _side(self) -> str | None:
        if not (self._report and self._report.verses):
            return None
        return self._chosen or ("done" if self._report.beginner else "figures")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or self._side not in (None, *parameters)

    def action_flip(self, side: str) -> None:
        if self._report:
            self._chosen = side
            self.show(self._report)

    def compose(self) -> ComposeResult:
        yield Static("Working it out…", id="headline")
        yield Graph(id="done")
        yield Static(id="estimate")
        yield Static(id="caveat", classes="quiet")
        with HorizontalGroup(id="next"):
            yield KeyButton("D Drill", "screen.drill", id="drill", classes="-main")
            yield Static(id="next-step")
        yield Static(_FIRST_STEPS, id="first-steps")
        with Grid(id="charts"):
            yield Graph("Levels", id="levels")
            yield Graph("Verses started, by level", id="growth")
            yield Graph(id="calendar")
            yield Graph(id="load")
        yield Graph("Most at risk", id="at-risk")

    def show(self, report: Report) -> None:
        mono, own = self.app.no_color, self.page.is_own
        if self._report and self._report.player.id != report.player.id:
            self._chosen = None
        self._report = report
        self.set_class(not report.verses, "-no-verses")
        self.set_class(self._side == "figures", "-figures")
        self.set_class(self._side == "done", "-done")
        self.refresh_bindings()
        self.query_one("#drill").display = own
        self.query_one("#next-step").display = own or self._side != "done"
        self.query_one("#first-steps").visible = own
        stars = "" if self._side == "done" else sentences.stars(report, 1)
        self.query_one("#headline", Static).update(line(sentences.headline(report), ("  " + stars, STAR)))
        named = f" References: {known}." if (known := sentences.references_known(report)) else ""
        self.query_one("#estimate", Static).update(Content(sentences.estimate(report, own) + named))
        played = "What has been recited in games is under 5 Games." if report.games and not report.verses else ""
        self.query_one("#caveat", Static).update(Content(played or sentences.caveat(report)))
        step = sentences.next_step(report)
        self.query_one("#next-step", Static).update(Content(_DRILL if self._side == "done" else step))
        self._listed = [verse.id for verse in report.stuck] if report.stuck and not report.due else None
        done, levels, _, calendar, load, at_risk = self.query(Graph)
        done.show(lambda width, height: _done_lines(report, width, height))
        levels.show(lambda width, height: charts.level_bars(report.levels, width, height, mono))
        calendar.border_title = Content(sentences.streak(report))
        calendar.show(lambda width, height: _calendar(report, width, mono))
        load.border_title = Content(sentences.load(report))
        load.show(lambda width, height: charts.load_columns(report.load, width, height))
        risky = [verse for verse in Selection("risk").of(report.verses) if verse.started]
        at_risk.show(
            lambda width, height: [
                verse_heads(width),
                *(verse_row(v, report.today, width) for v in risky[: height - 1]),
            ]
        )

    def show_growth(self, growth: Growth) -> None:
        mono, chart = self.app.no_color, self.query_one("#growth", Graph)
        chart.show(lambda width, height: charts.growth_area(growth, width, height, mono) if growth else [])

    def listed(self) -> list[VerseId] | None:
        return self._listed


def _calendar(report: Report, width: int, mono: bool) -> Lines:
    weeks = report.activity.calendar(min(max((width - 4) // 2, 1), 53))
    days = sum(bool(heat) for week in weeks for heat in week.values())
    key = (line(charts.heat_mark(heat, mono), " ") for heat in range(5))
    total = line(("    ", QUIET), (count(days, "day"), STRONG), ("   less ", QUIET), *key, ("more", QUIET))
    return [*charts.calendar(weeks, mono), total]


def _done_lines(report: Report, width: int, height: int) -> Lines:
    """What has been done and what comes next, with no estimate. The stars take whatever room the rest leaves."""
    reached = sentences.milestones(report, _MOST_MILESTONES)
    sections = [
        _headed("Milestones", [f"♥ {milestone}" for milestone in reached], width, GOOD),
        _headed("Well done", wrap(" ".join(praise.besides(report)), max(width - _LABELS, 1)), width),
        *(
            _headed(heading, wrap(words, max(width - _LABELS, 1), max_lines=2, placeholder=" …"), width)
            for heading, words in (sentences.to_watch(report) | sentences.to_do(report)).items()
        ),
    ]
    below = [row for section in sections if section for row in (Content(), *section)]
    return [Content(), *_stars(report, width, max(height - len(below) - 2, 2)), *below]


def _headed(heading: str, rows: list[str], width: int, style: str = "") -> Lines:
    return [
        line(cell("" if place else heading, _LABELS, STRONG), cell(row, width - _LABELS, style))
        for place, row in enumerate(rows)
    ]


def _stars(report: Report, width: int, height: int) -> Lines:
    if not (stars := list(report.rewards.stars)):
        return [line(("☆ ", STAR), "The first verse said earns the first star.")]
    across, learning = max(width // _COLUMN, 1), {verse.id: verse.reference for verse in report.verses}
    latest = stars[-across * (height - 1) :]
    named = [line(("★ ", STAR), cell(learning.get(id, str(id)), _COLUMN - 2)) for id in latest]
    note = f"  the latest {len(latest)}:" if latest != stars else ""
    top = line((sentences.stars(report, (width - 26) // 2), f"bold {STAR}"), (note, QUIET))
    return [top, *(line(*named[start : start + across]) for start in range(0, len(named), across))]
