"""All the players side by side."""

from collections.abc import Callable

from textual import on, work
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from progress.players import all_players
from progress.reports.report import Report, report_for
from progress.store import Store
from trainer.reports import wording
from trainer.screens.report.charts import GOOD, QUIET, WARN, Lines, cell, level_key, level_mix, line
from trainer.screens.report.widgets import Chart, RowList, View


class _Loaded(Message):
    def __init__(self, reports: list[Report]) -> None:
        super().__init__()
        self.reports = reports


def _columns(width: int, name: Content, week: Content, figures: tuple[str, str, str], levels: Content) -> Content:
    streak, recite, due = figures
    return cell(line(cell(name, _name_width(width)), " ", week, f"{streak:>6}{recite:>14}{due:>6}  ", levels), width)


def _name_width(width: int) -> int:
    return 14 if width < 100 else 26


def _row(report: Report, width: int) -> Lines:
    week = line(*(("● ", GOOD) if attempts else ("· ", QUIET) for attempts in report.activity.week.values()))
    figures = (f"{report.activity.streak:,}", wording.could_recite(report), f"{len(report.due):,}")
    mix = level_mix(report.levels, width - _name_width(width) - 43)
    worry = line("  ", (wording.worries(report, 2 if width < 100 else 4), WARN if report.stuck else QUIET))
    return [_columns(width, line((report.player.name, "bold")), week, figures, mix), cell(worry, width)]


class Everyone(View):
    def __init__(self) -> None:
        super().__init__()
        self.rows: RowList[Report] = RowList(_row, tall=True)

    def compose(self) -> ComposeResult:
        yield Static("Working it out…", classes="headline")
        yield Chart(id="columns")
        yield self.rows
        yield Static(level_key())

    def show(self, report: Report) -> None:
        days = line(*(f"{day:%a}"[0] + " " for day in report.activity.week))
        heads = (Content("Player"), days, ("Streak", "Could recite", "Due"), Content("Levels"))
        self.query_one(Chart).show(lambda width, _: [line("  ", _columns(width - 4, *heads)).stylize(QUIET)])
        self._load(self.page.open_store, report)

    @work(thread=True)
    def _load(self, open_store: Callable[[], Store], known: Report) -> None:
        with open_store() as store:
            players = all_players(store)
            self.post_message(_Loaded([known if p.id == known.player.id else report_for(store, p) for p in players]))

    @on(_Loaded)
    def _loaded(self, event: _Loaded) -> None:
        self.query_one(".headline", Static).update(Content(wording.who_practised(event.reports)))
        self.rows.offer(event.reports)

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        self.page.look_at(event.item.player)
