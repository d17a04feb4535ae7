"""The report: its tabs, the figures that they share, and what can be done from them."""

import gc
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.message import Message

from progress.players import Player, all_players
from progress.reports.growth import Growth, growth
from progress.reports.report import Report, report_for
from progress.reports.selection import Selection
from progress.reports.standings import VerseStanding
from progress.store import Store
from trainer.files import write_file
from trainer.reports import wording
from trainer.screens.base import STYLES, Page
from trainer.screens.dialogs import Ask, Confirm
from trainer.screens.report.books import Books
from trainer.screens.report.everyone import Everyone
from trainer.screens.report.games import Games
from trainer.screens.report.overview import Overview
from trainer.screens.report.passages import Passages
from trainer.screens.report.trust import TrustView
from trainer.screens.report.verse import VerseScreen
from trainer.screens.report.verse_list import VerseList
from trainer.screens.report.widgets import KeyButton, RowList, View
from trainer.widgets.rows import ROWS_STYLES
from verses.errors import ByHeartError
from verses.verse import VerseId

_TABS: dict[str, type[View]] = {
    "Overview": Overview,
    "Verses": VerseList,
    "Passages": Passages,
    "Books": Books,
    "Games": Games,
    "Everyone": Everyone,
    "Trust": TrustView,
}


@dataclass
class _Loaded(Message):
    request: int
    report: Report


@dataclass
class _Grown(Message):
    request: int
    growth: Growth


@dataclass
class _Fitted(Message):
    player: Player
    said: str


class ReportScreen(Page[None]):
    TITLE = "Report"
    HELP = f"""\
Change page with ← and →, or with its number. D drills what the page lists. W saves a web page to print or hand \
over; from Everyone, it covers every player.

{wording.LEVELS_MEANING}

“Could recite” adds up each verse’s chance of being recalled today. A verse that was missed on 3 of the last 30 \
days, and is not yet familiar again, is stuck. A pass just after seeing the words is only practice."""
    CSS_PATH = [ROWS_STYLES, STYLES / "report.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [
        *(Binding(str(place + 1), f"tab({place})", show=False) for place in range(len(_TABS))),
        Binding("left,shift+tab", "turn(-1)", show=False),
        Binding("right,tab", "turn(1)", "Page", key_display="←→"),
        Binding("d", "drill", "Drill"),
        Binding("w", "save", "Web page"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self.growth: Growth = {}
        self.fit_said = ""
        self._other: Player | None = None
        self._views: dict[type[View], View] = {Overview: Overview()}  # the rest are made when first opened
        self._drawn: set[View] = set()
        self._place = self._request = 0
        self._stale, self._fitting = True, False

    def body(self) -> ComposeResult:
        with HorizontalGroup(id="tabs"):
            for place, name in enumerate(_TABS):
                yield KeyButton(f"{place + 1} {name}", f"screen.tab({place})", classes="" if place else "-main")
        yield self._views[Overview]

    @property
    def learner(self) -> Player:
        """Whose report this is: the player's own, unless another was opened from Everyone."""
        return self._other or self.player

    @property
    def is_own(self) -> bool:
        return self._other is None

    @property
    def view(self) -> View:
        return self._views[list(_TABS.values())[self._place]]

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
        gc.disable()  # over thousands of verses, collections that find nothing would take a quarter of the time
        try:
            with self.open_store() as store:
                report = report_for(store, learner)
                self.post_message(_Loaded(request, report))
                # This takes as long again, so the rest does not wait for it.
                self.post_message(_Grown(request, growth(store, report)))
        finally:
            gc.enable()

    @on(_Grown)
    def _grown(self, event: _Grown) -> None:
        if event.request == self._request:
            self.growth = event.growth
            self.query_one(Overview).show_growth()

    @on(_Loaded)
    def _loaded(self, event: _Loaded) -> None:
        if event.request == self._request:
            self.report, self.growth = event.report, {}
            self.set_heading("Report" if self.is_own else f"Report on {self.learner.name}", self.player.name)
            self._drawn.clear()
            self._draw()

    def _draw(self) -> None:
        if self.report and self.view not in self._drawn:
            self._drawn.add(self.view)
            self.view.show(self.report)

    async def action_tab(self, place: int) -> None:
        kind = list(_TABS.values())[place]
        if kind not in self._views:
            self._views[kind] = view = kind()
            await self.query_one("#page").mount(view)
        self._place = place
        for view in self._views.values():
            view.display = view is self.view
        for number, button in enumerate(self.query("#tabs KeyButton")):
            button.set_class(number == place, "-main")
        self._draw()
        self.set_focus(self.view if self.view.can_focus else next(iter(self.view.query(RowList)), None))

    async def action_turn(self, step: int) -> None:
        await self.action_tab((self._place + step) % len(_TABS))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_own or action != "drill"

    def list_verses(self, selection: Selection) -> None:
        async def turn() -> None:
            await self.action_tab(list(_TABS.values()).index(VerseList))
            self.query_one(VerseList).select(selection)

        self.call_next(turn)

    def look_at(self, learner: Player, tab: type[View] = Overview) -> None:
        if learner.id != self.learner.id:
            self._other = None if learner.id == self.player.id else learner
            self.report, self.fit_said = None, ""
            for verses in self.query(VerseList):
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
        if (listed := self.view.listed()) == []:
            self.notify("There is nothing here to drill.")
        else:
            self._drill(listed)

    def _drill(self, only: list[VerseId] | None) -> None:
        from trainer.screens.drill.screen import DrillScreen

        self._stale = True
        self.app.push_screen(DrillScreen(only=only))

    def action_fit(self) -> None:
        if not self._fitting:
            self._fitting = True
            self.query_one(TrustView).say("Fitting…")
            self._fit(self.learner)

    @work(thread=True)
    def _fit(self, learner: Player) -> None:
        from progress.fitting import fit

        with self.open_store() as store:
            result = fit(store, learner)
        # Not by message: the player's settings must follow even if this screen has been closed meanwhile.
        if result.player.id == self.player.id:
            self.byheart.player = result.player
        self.post_message(_Fitted(result.player, wording.fit_result(result)))

    @on(_Fitted)
    def _fitted(self, event: _Fitted) -> None:
        self._fitting = False
        if event.player.id == self.learner.id:
            self._other = self._other and event.player
            self.fit_said = event.said
        self._reload()

    def action_save(self) -> None:
        if not self.is_active:
            return
        everyone = isinstance(self.view, Everyone)
        name = "everyone" if everyone else "".join(filter(str.isalnum, self.learner.name)) or "report"
        offered = Path("~", f"byheart-{name}-{self.store.today()}.html")

        def named(path: Path | None) -> None:
            def confirmed(yes: bool | None) -> None:
                if yes and path:
                    self._save(path, everyone)

            if path and os.path.exists(os.path.expanduser(path)):  # noqa: PTH110, PTH111 - these two never raise
                replace = Confirm("Save a web page", f"{path} exists. Replace it?", "Replace", "Cancel")
                self.app.push_screen(replace, confirmed)
            else:
                confirmed(True)

        question = f"Save the report on {'everyone' if everyone else self.learner.name} as:"
        self.app.push_screen(Ask("Save a web page", question, _file_name, str(offered)), named)

    @work(thread=True)
    def _save(self, path: Path, everyone: bool) -> None:
        from trainer.reports.page import as_html

        with self.open_store() as store:
            reports = [report_for(store, each) for each in (all_players(store) if everyone else [self.learner])]
            try:
                saved = write_file(path, as_html(store, reports).encode())
            except ByHeartError as error:
                self.notify(str(error), severity="error", timeout=10)
            else:
                self.notify(f"Saved {saved.absolute()}. Open it in a browser to read or print it.", timeout=10)


def _file_name(typed: str) -> Path:
    if not (name := typed.strip().strip('"')):
        raise ByHeartError("Give the file a name.")
    return Path(name if name.lower().endswith((".html", ".htm")) else f"{name}.html")
