"""The report: its tabs, the figures that they share, and what can be done from them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup

from progress.players import Player, all_players
from progress.reports.fitting import CannotFit, fit
from progress.reports.growth import Growth, growth
from progress.reports.report import Report, report_for
from progress.reports.selection import Selection
from progress.reports.standings import VerseStanding
from progress.storage.store import Store
from progress.term.records import latest_record
from trainer.core.files import write_file
from trainer.core.term import praise
from trainer.reports import sentences
from trainer.tui.base import ROWS_STYLES, STYLES, Page
from trainer.tui.handouts import ask_file, offer_printing
from trainer.tui.report.books import Books
from trainer.tui.report.class_chart import ChartScreen
from trainer.tui.report.everyone import Everyone
from trainer.tui.report.games import Games
from trainer.tui.report.overview import Overview
from trainer.tui.report.passages import Passages
from trainer.tui.report.trust import TrustTab
from trainer.tui.report.verse import VerseScreen
from trainer.tui.report.verses import VersesTab
from trainer.tui.report.widgets import KeyButton, ReportTab, RowList
from trainer.tui.working import ask
from verses.errors import ByHeartError
from verses.verse import VerseId

_TABS: dict[str, type[ReportTab]] = {
    "Overview": Overview,
    "Verses": VersesTab,
    "Passages": Passages,
    "Books": Books,
    "Games": Games,
    "Everyone": Everyone,
    "Trust": TrustTab,
}


class ReportScreen(Page[None]):
    TITLE = "Report"
    HELP = f"""\
Change page with ← and →, or with its number. D drills what the page lists. W saves a web page to print or hand \
over; from Everyone, it covers every player. P prints a page for parents, a certificate and more, and C \
shows the class’s chart. On the overview, M turns between the stars and the figures. On Everyone, G shows who \
knows which chapter.

{praise.STARS_MEANING}

{sentences.LEVELS_MEANING}

“Could recite” adds up each verse’s chance of being recalled today. A verse that was missed on 3 of the last 30 \
days, and is not yet familiar again, is stuck. A pass just after seeing the words is only practice."""
    CSS_PATH = [ROWS_STYLES, STYLES / "report.tcss"]
    AUTO_FOCUS = "Overview"
    BINDINGS = [
        *(Binding(str(place + 1), f"tab({place})", show=False) for place in range(len(_TABS))),
        Binding("left,shift+tab", "turn(-1)", show=False),
        Binding("right,tab", "turn(1)", "Page", key_display="←→"),
        Binding("d", "drill", "Drill"),
        Binding("c", "chart", "Chart"),
        Binding("p", "print", "Print"),
        Binding("w", "save", "Web page"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self.fit_said = ""
        self._other: Player | None = None
        self._tabs: dict[type[ReportTab], ReportTab] = {Overview: Overview()}  # the rest are made when first opened
        self._drawn: set[ReportTab] = set()
        self._place = self._request = 0
        self._stale, self._fitting, self._has_chart = True, False, False

    def body(self) -> ComposeResult:
        with HorizontalGroup(id="tabs"):
            for place, name in enumerate(_TABS):
                yield KeyButton(f"{place + 1} {name}", f"screen.tab({place})", classes="" if place else "-main")
        yield self._tabs[Overview]

    @property
    def learner(self) -> Player:
        """Whose report this is: the player's own, unless another was opened from Everyone."""
        return self._other or self.player

    @property
    def is_own(self) -> bool:
        return self._other is None

    @property
    def tab(self) -> ReportTab:
        return self._tabs[list(_TABS.values())[self._place]]

    def open_store(self) -> Store:
        """For a worker's thread."""
        return Store(self.store.path, self.store.clock)

    def on_screen_resume(self) -> None:
        if self._stale:
            self._reload()

    def _reload(self) -> None:
        self._stale = False
        self._request += 1
        self._load(self._request, self.learner)

    @work(thread=True)
    def _load(self, request: int, learner: Player) -> None:
        with self.open_store() as store:
            report = report_for(store, learner)
            self._has_chart = any(latest_record(store, each) for each in all_players(store))
            self.call_later(self._loaded, request, report)
            # This takes as long again, so the rest does not wait for it.
            self.call_later(self._grown, request, growth(store, report))

    def _grown(self, request: int, grown: Growth) -> None:
        if request == self._request:
            self.query_one(Overview).show_growth(grown)

    def _loaded(self, request: int, report: Report) -> None:
        if request == self._request:
            self.report = report
            self.query_one(Overview).show_growth({})
            self.set_heading("Report" if self.is_own else f"Report on {self.learner.name}", self.player.name)
            self._drawn.clear()
            self._draw()

    def _draw(self) -> None:
        if self.report and self.tab not in self._drawn:
            self._drawn.add(self.tab)
            self.tab.show(self.report)

    async def action_tab(self, place: int) -> None:
        kind = list(_TABS.values())[place]
        if kind not in self._tabs:
            self._tabs[kind] = tab = kind()
            await self.query_one("#page").mount(tab)
        self._place = place
        for tab in self._tabs.values():
            tab.display = tab is self.tab
        for number, button in enumerate(self.query("#tabs KeyButton")):
            button.set_class(number == place, "-main")
        self._draw()
        self.set_focus(self.tab if self.tab.can_focus else next(iter(self.tab.query(RowList)), None))

    async def action_turn(self, step: int) -> None:
        await self.action_tab((self._place + step) % len(_TABS))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "chart":
            return self._has_chart
        return self.is_own or action != "drill"

    def action_chart(self) -> None:
        ask(self, ChartScreen(self.learner), lambda _: None)

    def action_print(self) -> None:
        offer_printing(self, self.learner)

    def list_verses(self, selection: Selection) -> None:
        async def turn() -> None:
            await self.action_tab(list(_TABS.values()).index(VersesTab))
            self.query_one(VersesTab).select(selection)

        self.call_next(turn)

    def look_at(self, learner: Player, tab: type[ReportTab] = Overview) -> None:
        if learner.id != self.learner.id:
            self._other = None if learner.id == self.player.id else learner
            self.report, self.fit_said = None, ""
            for verses in self.query(VersesTab):
                verses.selection = Selection()
            self._reload()
            self.refresh_bindings()
        self.call_next(self.action_tab, list(_TABS.values()).index(tab))

    def action_back(self) -> None:
        if self.is_own:
            self.finish()
        else:
            self.look_at(self.player, Everyone)

    def open_verse(
        self, verses: Sequence[VerseStanding], place: int, left_at: Callable[[int], None] = lambda place: None
    ) -> None:
        if not self.is_active or self.report is None:
            return
        screen = VerseScreen(self.learner, verses, place)

        def closed(wanted: VerseId | None) -> None:
            left_at(screen.place)
            if wanted:
                self._drill([wanted])

        self.app.push_screen(screen, closed)

    def action_drill(self) -> None:
        if self.report is None or not self.is_active:
            return
        if (listed := self.tab.listed()) == []:
            self.notify("There is nothing here to drill.")
        else:
            self._drill(listed)

    def _drill(self, only: list[VerseId] | None) -> None:
        from trainer.tui.drill.screen import DrillScreen

        self._stale = True
        self.app.push_screen(DrillScreen(only=only))

    def action_fit(self) -> None:
        if not self._fitting:
            self._fitting = True
            self.query_one(TrustTab).say("Fitting…")
            self._fit(self.learner)

    @work(thread=True)
    def _fit(self, learner: Player) -> None:
        try:
            with self.open_store() as store:
                result = fit(store, learner)
        except CannotFit as error:
            self.call_later(self._fitted, learner, str(error))
            return
        # Not later: the player's settings must follow even if this screen has been closed meanwhile.
        if result.player.id == self.player.id:
            self.byheart.player = result.player
        self.call_later(self._fitted, result.player, sentences.fit_result(result))

    def _fitted(self, learner: Player, said: str) -> None:
        self._fitting = False
        if learner.id == self.learner.id:
            self._other = self._other and learner
            self.fit_said = said
        self._reload()

    def action_save(self) -> None:
        everyone = isinstance(self.tab, Everyone)
        whom = "everyone" if everyone else self.learner.name
        ask_file(self, "Save a web page", f"the report on {whom}", whom, ".html", partial(self._save, everyone))

    @work(thread=True)
    def _save(self, everyone: bool, path: Path) -> None:
        from trainer.reports.page import as_html

        with self.open_store() as store:
            reports = [report_for(store, each) for each in (all_players(store) if everyone else [self.learner])]
            try:
                saved = write_file(path, as_html(store, reports), kind="report --html", replace=True)
            except ByHeartError as error:
                self.notify(str(error), severity="error", timeout=10)
            else:
                self.notify(f"Saved {saved.absolute()}. Open it in a browser to read or print it.", timeout=10)
