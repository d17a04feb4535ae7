"""All the players side by side."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from progress.players import all_players
from progress.reports.chapters import chapter_grid
from progress.reports.report import Report, report_for
from trainer.reports import sentences
from trainer.tui.report.chapters import ChaptersScreen
from trainer.tui.report.charts import GOOD, QUIET, WARN, Lines, cell, level_key, level_mix, line
from trainer.tui.report.widgets import Graph, ReportPage, ReportTab, RowList

_NARROWEST_MIX = 6
Figures = dict[str, list[str]]


def _columns(width: int, figures: Figures, row: int | None, name: Content, week: Content, levels: Content) -> Content:
    """With no `row`, the figures' headings."""
    cells = (
        (heading if row is None else column[row]).rjust(max(map(len, [heading, *column])) + 2)
        for heading, column in figures.items()
    )
    return cell(line(cell(name, _name_width(width, figures)), " ", week, *cells, "  ", levels), width)


def _room(width: int, figures: Figures) -> int:
    """What is left for the name and the levels."""
    return width - 17 - sum(max(map(len, [heading, *column])) + 2 for heading, column in figures.items())


def _name_width(width: int, figures: Figures) -> int:
    return 14 if _room(width, figures) < 40 else 26


def _row(reports: list[Report], figures: Figures, place: int, width: int) -> Lines:
    report = reports[place]
    week = line(*(("● ", GOOD) if attempts else ("· ", QUIET) for attempts in report.activity.week.values()))
    room = _room(width, figures) - _name_width(width, figures)
    mix = Content() if report.beginner or room < _NARROWEST_MIX else level_mix(report.levels, room)
    worry = line("  ", (sentences.worries(report, 2 if width < 100 else 4), WARN if report.stuck else QUIET))
    return [_columns(width, figures, place, line((report.player.name, "bold")), week, mix), cell(worry, width)]


class Everyone(ReportTab):
    BINDINGS = [Binding("g", "chapters", "Chapter grid")]
    _has_chapters = False

    def compose(self) -> ComposeResult:
        yield Static("Working it out…", classes="headline")
        yield Graph(id="columns")
        self._reports: list[Report] = []
        self._figures: Figures = {}
        self.rows: RowList[int] = RowList(lambda place, width: _row(self._reports, self._figures, place, width), True)
        yield self.rows
        yield Static(id="level-key")

    def show(self, report: Report) -> None:
        self._load(self.page, report)

    @work(thread=True)
    def _load(self, page: ReportPage, known: Report) -> None:
        with page.open_store() as store:
            reports = [known if each.id == known.player.id else report_for(store, each) for each in all_players(store)]
        self.call_later(self._loaded, reports)

    def _loaded(self, reports: list[Report]) -> None:
        self.query_one(".headline", Static).update(Content(sentences.who_practised(reports)))
        self._reports, self._figures = reports, sentences.side_by_side(reports)
        days = line(*(f"{day:%a}"[0] + " " for day in reports[0].activity.week))
        levels = not all(report.beginner for report in reports)

        def heads(width: int, height: int) -> Lines:
            room = _room(width - 4, self._figures) - _name_width(width - 4, self._figures)
            last = Content("Levels" * (levels and room >= _NARROWEST_MIX))
            return [line("  ", _columns(width - 4, self._figures, None, Content("Player"), days, last)).stylize(QUIET)]

        self.query_one(Graph).show(heads)
        self.query_one("#level-key", Static).update(level_key() if levels else "")
        self.rows.offer(range(len(reports)))
        self._has_chapters = bool(chapter_grid(reports))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "chapters" or self._has_chapters

    def action_chapters(self) -> None:
        if self.screen.is_active:
            self.app.push_screen(ChaptersScreen(self._reports))

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        self.page.look_at(self._reports[event.item].player)
