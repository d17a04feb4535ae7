"""A class's chart: its children by weeks. It shows no verse's words."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from progress.players import Player
from progress.term.chart import Chart, charts
from progress.term.weeks import Week
from trainer.core.term import praise
from trainer.core.term.signs import Sign, in_words, sign_of, signs_in
from trainer.reports.class_chart import chart_as_csv
from trainer.tui.base import STYLES, Page
from trainer.tui.handouts import offer_printing, save_as
from trainer.tui.report.charts import QUIET, STAR, STRONG, cell, line, spread

_STYLES = {Sign.SAID: f"bold {STAR}", Sign.HELPED: STAR, Sign.NOT_YET: ""}
_WEEK, _SCORE = 3, 12  # columns
_ABOVE, _BELOW = 3, 4  # lines


def _drawn(sign: Sign, width: int = 1) -> Content:
    return line((sign.symbol.center(width), _STYLES.get(sign, QUIET)))


class ChartGrid(Widget, can_focus=True):
    """The names and the dates stay in view while the boxes scroll."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", "Move", key_display="←↑↓→"),
        Binding("pageup", "move(-12, 0)", show=False),
        Binding("pagedown", "move(12, 0)", show=False),
        Binding("home", "move(0, -9999)", show=False),
        Binding("end", "move(0, 9999)", show=False),
    ]

    def __init__(self, chart: Chart, player: Player) -> None:
        super().__init__()
        self.show(chart, player)

    def show(self, chart: Chart, player: Player) -> None:
        """With the cursor on this week, and on that player if they are in the class."""
        self.chart, self._top, self._left = chart, 0, 0
        self._row = next((place for place, each in enumerate(chart.players) if each.id == player.id), 0)
        self._column = chart.term.weeks.index(chart.term.nearest(chart.lines[0].record.today))
        self._key = Content("   ").join(line(_drawn(sign), " ", (sign.label, QUIET)) for sign in signs_in(chart.lines))
        self.refresh()

    @property
    def player(self) -> Player:
        return self.chart.lines[self._row].player

    @property
    def _names(self) -> int:
        longest = max(Content(player.name).cell_length for player in self.chart.players)
        spare = self.size.width - _SCORE - _WEEK * len(self.chart.term.weeks)
        return min(max(longest + 3, 10), max(spare, 20))

    @property
    def _each(self) -> int:
        roomy = self.size.width - self._names - _SCORE >= 5 * len(self.chart.term.weeks)
        return 5 if roomy else _WEEK

    def action_move(self, down: int, right: int) -> None:
        self._row = min(max(self._row + down, 0), len(self.chart.lines) - 1)
        self._column = min(max(self._column + right, 0), len(self.chart.term.weeks) - 1)
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        row, column = self._top + event.y - _ABOVE, self._left + (event.x - self._names) // self._each
        if _ABOVE <= event.y < self.size.height - _BELOW and row < len(self.chart.lines):
            self.action_move(row - self._row, column - self._column if event.x >= self._names else 0)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1, 0)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1, 0)

    def render(self) -> Content:
        lines, every = self.chart.lines, self.chart.term.weeks
        names, each = self._names, self._each
        down, across = max(self.size.height - _ABOVE - _BELOW, 1), max((self.size.width - names - _SCORE) // each, 1)
        self._top = _following(self._top, self._row, down, len(lines))
        self._left = _following(self._left, self._column, across, len(every))
        weeks, rows = every[self._left : self._left + across], range(len(lines))[self._top : self._top + down]

        def figures(label: str, numbers: list[int | str], more: str = "") -> Content:
            return line(
                cell(f"  {label}", names), *(f"{n:>{each // 2 + 1}}".ljust(each) for n in numbers), more
            ).stylize(QUIET)

        firsts = [n for n, week in enumerate(weeks) if not n or week.day.month != weeks[n - 1].day.month]
        months = spread([(n * each + each // 2 - 1, f"{weeks[n].day:%b}") for n in firsts[::-1]], each * len(weeks))
        before = "◂ " * bool(self._left)
        after = " ▸" * (weeks[-1] is not every[-1])
        hidden = f"  ▴ {rows.start} ▾ {len(lines) - rows.stop}" * (len(rows) < len(lines))
        drawn = [
            figures("Week", [week.number for week in weeks]),
            line((f"{before:>{names}}{months}{after}", STRONG)),
            figures("Day", ["" if week.skipped else week.day.day for week in weeks]),
            *(self._line(row, weeks) for row in rows),
            figures("Said", [self.chart.said(week) or "" for week in weeks], hidden),
            Content(),
            cell(self._here(), self.size.width),
            self._key,
        ]
        return Content("\n").join(drawn)

    def _line(self, row: int, weeks: tuple[Week, ...]) -> Content:
        (player, record), here = self.chart.lines[row], row == self._row
        boxes = [_drawn(sign_of(record.cell(week)), self._each) for week in weeks]
        if here:
            boxes[self._column - self._left] = boxes[self._column - self._left].stylize("reverse")
        name = cell(f"{'›' if here else ' '} {player.name}", self._names - 1, STRONG if here else "")
        return line(name, " ", *boxes, f"  {record.score:>8}" if record.so_far else "")

    def _here(self) -> Content:
        (player, record), week = self.chart.lines[self._row], self.chart.term.weeks[self._column]
        said = in_words(record.cell(week)) or "still to come"
        return line((week.reference, "bold"), f", {week.day.day} {week.day:%b}: {said}. ", (player.name, QUIET))


def _following(first: int, cursor: int, shown: int, total: int) -> int:
    """The first to show, so that the cursor is in view."""
    return max(min(max(first, cursor - shown + 1), cursor, total - shown), 0)


class ChartScreen(Page[None]):
    """It opens on this player's class, or else the first. Somebody must have a plan."""

    TITLE = "Chart"
    HELP = """\
A row for each child and a column for each week. Move to a box to read what it says. A week is “not asked” if it was \
skipped, or came before the child joined.

P prints the chart for the wall, which has only stars and empty boxes, or pages for parents, or certificates. S saves \
it for a spreadsheet."""
    CSS_PATH = STYLES / "chart.tcss"
    BINDINGS = [
        Binding("n", "next_class", "Next class"),
        Binding("p", "print", "Print"),
        Binding("s", "save", "Spreadsheet"),
    ]

    def __init__(self, player: Player | None = None, chart: Chart | None = None) -> None:
        super().__init__()
        self._opened_for, self._wanted = player, chart
        self._charts: list[Chart] = []

    def body(self) -> ComposeResult:
        self._charts, player = charts(self.store), self._opened_for or self.player
        own = (chart for chart in self._charts if player.id in (each.id for each in chart.players))
        if wanted := self._wanted:
            own = (chart for chart in self._charts if chart.term.id == wanted.term.id)
        self._grid = ChartGrid(next(own, self._charts[0]), player)
        yield self._grid

    def on_mount(self) -> None:
        self._head()

    def _head(self) -> None:
        self.set_heading(f"Chart: {self._grid.chart.term.title}", praise.together(self._grid.chart))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_class" or len(self._charts) > 1

    def action_next_class(self) -> None:
        self._grid.show(self._charts[(self._charts.index(self._grid.chart) + 1) % len(self._charts)], self.player)
        self._head()

    def action_print(self) -> None:
        offer_printing(self, self._grid.player, self._grid.chart)

    def action_save(self) -> None:
        save_as(self, "Save for a spreadsheet", "chart", ".csv", chart_as_csv([self._grid.chart]))
