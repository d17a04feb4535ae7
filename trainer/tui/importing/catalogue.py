"""Picking a Bible from the catalogue, which is fetched when this opens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from trainer.core.players.fields import use_translation
from trainer.core.translations import catalogue
from trainer.core.translations.adding import AddedBible, Report, get_bible
from trainer.core.translations.catalogue import CatalogueBible
from trainer.tui.base import STYLES, Page
from trainer.tui.importing.waiting import Waiting
from trainer.tui.working import ask
from verses.errors import ByHeartError


def _fetch_offers(report: Report) -> list[CatalogueBible]:
    return catalogue.fetch_offers(partial(report, "Fetching the list of Bibles"))


def get_for_player(
    screen: Page[Any],
    wanted: CatalogueBible | str,
    then: Callable[[AddedBible], object],
    failed: Callable[[object], object],
) -> None:
    """Download a Bible, or the one of that name, and make it the player's translation."""

    def job(report: Report) -> AddedBible:
        offer = wanted if isinstance(wanted, CatalogueBible) else catalogue.offer_named(_fetch_offers(report), wanted)
        return get_bible(offer, report)

    def done(result: AddedBible | ByHeartError) -> None:
        if isinstance(result, ByHeartError):
            failed(result)
        else:
            screen.byheart.player = use_translation(screen.store, screen.player, result.label.name)
            then(result)

    ask(screen, Waiting("Getting a Bible", job), done)


class CatalogueScreen(Page[AddedBible]):
    TITLE = "Get a Bible"
    CSS_PATH = STYLES / "importing.tcss"
    AUTO_FOCUS = "Input"
    HELP = """\
These are the Bibles at eBible.org that may be shared freely. Type a language or part of a title, choose with the \
arrow keys, and press Enter. It is downloaded once, and becomes your translation.

The NIV, ESV and their like are not here. For those, paste the passages that you are learning."""
    BINDINGS = [
        Binding("down", "move('cursor_down')", "Choose", key_display="↑↓"),
        Binding("up", "move('cursor_up')", show=False),
        Binding("pagedown", "move('page_down')", show=False),
        Binding("pageup", "move('page_up')", show=False),
        Binding("enter", "get", "Get it", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._offers: list[CatalogueBible] | None = None
        self._shown: list[CatalogueBible] = []

    def body(self) -> ComposeResult:
        yield Input(placeholder="Type a language or a title, such as Spanish", max_length=80)
        choices = OptionList(compact=True)
        choices.can_focus = False
        yield choices
        yield Static(id="about")

    def on_mount(self) -> None:
        self.call_after_refresh(self.action_get)

    def _fetched(self, result: list[CatalogueBible] | ByHeartError) -> None:
        if isinstance(result, ByHeartError):
            self._failed(result)
        else:
            self._offers = result
            self._list()

    def _failed(self, error: object) -> None:
        self.fill("#about", Content.assemble((f"✗ {error}", "bold $text-error"), "\nEnter tries again."))

    @on(Input.Changed)
    def _list(self) -> None:
        if self._offers is None:
            return
        words, choices = self.query_one(Input).value, self.query_one(OptionList)
        self._shown = catalogue.matching(self._offers, words)
        choices.set_options(map(_row, self._shown))
        choices.highlighted = 0 if self._shown else None
        self._describe()

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        if offer := self._chosen():
            about = ", ".join(filter(None, [offer.language, offer.extent]))
            self.fill("#about", Content.assemble((offer.title[:100], "bold"), f" ({about[:40]})\n", offer.copyright))
        else:
            self.fill("#about", catalogue.none_found(self.query_one(Input).value))

    def _chosen(self) -> CatalogueBible | None:
        at = self.query_one(OptionList).highlighted
        return self._shown[at] if at is not None and at < len(self._shown) else None

    def action_move(self, how: str) -> None:
        if self._shown:
            getattr(self.query_one(OptionList), f"action_{how}")()

    def on_click(self, event: events.Click) -> None:
        """One click shows a Bible's copyright, and two get it."""
        if isinstance(event.widget, OptionList) and event.chain > 1:
            self.action_get()

    def action_get(self) -> None:
        if self._offers is None:
            self.fill("#about", "Enter fetches the list of Bibles.")
            ask(self, Waiting("Getting the list", _fetch_offers), self._fetched)
        elif offer := self._chosen():
            get_for_player(self, offer, partial(self.call_later, self.finish), self._failed)


def _row(offer: CatalogueBible) -> Content:
    name, title = Content(offer.name).truncate(11, pad=True), Content(offer.title).truncate(43, ellipsis=True, pad=True)
    return Content.assemble(" ", name.stylize("bold"), " ", title, " ", (offer.language, "italic"))
