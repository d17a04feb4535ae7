"""All the players side by side."""

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from progress.players import all_players
from progress.reports.report import Report, report_for
from trainer.reports import sentences
from trainer.tui.report.charts import GOOD, QUIET, WARN, Lines, cell, level_key, level_mix, line
from trainer.tui.report.widgets import Chart, ReportPage, ReportTab, RowList


def _columns(width: int, name: Content, week: Content, figures: tuple[str, str, str], levels: Content) -> Content:
    streak, recite, due = figures
    return cell(line(cell(name, _name_width(width)), " ", week, f"{streak:>6}{recite:>14}{due:>6}  ", levels), width)


def _name_width(width: int) -> int:
    return 14 if width < 100 else 26


def _row(report: Report, width: int) -> Lines:
    week = line(*(("● ", GOOD) if attempts else ("· ", QUIET) for attempts in report.activity.week.values()))
    figures = (f"{report.activity.streak:,}", sentences.could_recite(report), f"{len(report.due):,}")
    mix = level_mix(report.levels, width - _name_width(width) - 43)
    worry = line("  ", (sentences.worries(report, 2 if width < 100 else 4), WARN if report.stuck else QUIET))
    return [_columns(width, line((report.player.name, "bold")), week, figures, mix), cell(worry, width)]


class Everyone(ReportTab):
    def compose(self) -> ComposeResult:
        yield Static("Working it out…", classes="headline")
        yield Chart(id="columns")
        self.rows: RowList[Report] = RowList(_row, tall=True)
        yield self.rows
        yield Static(level_key())

    def show(self, report: Report) -> None:
        days = line(*(f"{day:%a}"[0] + " " for day in report.activity.week))
        heads = (Content("Player"), days, ("Streak", "Could recite", "Due"), Content("Levels"))
        self.query_one(Chart).show(lambda width, _: [line("  ", _columns(width - 4, *heads)).stylize(QUIET)])
        self._load(self.page, report)

    @work(thread=True)
    def _load(self, page: ReportPage, known: Report) -> None:
        with page.open_store() as store:
            reports = [known if each.id == known.player.id else report_for(store, each) for each in all_players(store)]
        self.call_later(self._loaded, reports)

    def _loaded(self, reports: list[Report]) -> None:
        self.query_one(".headline", Static).update(Content(sentences.who_practised(reports)))
        self.rows.offer(reports)

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        self.page.look_at(event.item.player)
