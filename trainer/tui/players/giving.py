"""Doing one thing for many players: choosing who, and giving them verses."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from progress.players import Player
from trainer.core.phrasing import count
from trainer.core.verse_list.choosing import ASK_ABOVE, ChosenVerses, Given, give
from trainer.tui.adding import PickVerses
from trainer.tui.base import Dialog
from trainer.tui.dialogs import Confirm
from trainer.tui.widgets.rows import ButtonRows, Rows
from trainer.tui.working import confirm, write_verses


class _Ticks(ButtonRows):
    BINDINGS = [Binding("enter", "screen.go_on", show=False), Binding("space", "select", show=False)]


class PickPlayers(Dialog[list[Player]]):
    HELP = "Space or a click ticks a player, and A ticks all or none. Then press Enter."
    BINDINGS = [Binding("a", "all", "All or none")]
    VERB = "Go on with"

    def __init__(
        self, title: str, players: Sequence[Player], unticked: Player | None = None, ticked: Sequence[Player] = ()
    ) -> None:
        super().__init__(title)
        self._players, self._ticked = players, set(ticked or players) - {unticked} or set(players)

    def body(self) -> ComposeResult:
        yield Static("Space ticks or unticks a player.", classes="dialog-words")
        yield _Ticks("ticks")
        with HorizontalGroup(classes="buttons"):
            yield Button("", "primary", id="go-on", compact=True, action="screen.go_on")
            yield Button("A  All or none", compact=True, action="screen.all")

    def on_mount(self) -> None:
        self.query_one(Rows).styles.height = len(self._players)
        self._show()

    def _show(self) -> None:
        def row(place: int) -> Content:
            player = self._players[place]
            tick = "[✓]" if player in self._ticked else "[ ]"
            return Content.assemble(f"{tick} {player.name}  ", (player.settings.translation, "dim"))

        self.query_one(Rows).show(len(self._players), row)
        button = self.query_one("#go-on", Button)
        button.label = f"Enter  {self.VERB} {count(len(self._ticked), 'player')}"
        button.refresh(layout=True)

    @on(Rows.Selected)
    def _toggle(self, event: Rows.Selected) -> None:
        self._ticked ^= {self._players[event.rows.cursor]}
        self._show()

    def action_all(self) -> None:
        self._ticked = set() if len(self._ticked) == len(self._players) else set(self._players)
        self._show()

    def action_go_on(self) -> None:
        if self._ticked:
            self.finish([player for player in self._players if player in self._ticked])


class PickLeavers(PickPlayers):
    """Nobody is ticked at first, so that a second Enter removes nobody."""

    VERB = "Remove"

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__("Remove whom?", players)
        self._ticked = set()


class GiveVersesDialog(PickVerses[Given]):
    VERB = "Give"

    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._whom = players[0].name if len(players) == 1 else count(len(players), "player")
        super().__init__(f"Give verses to {self._whom}")

    def chosen(self, choice: ChosenVerses) -> None:
        verses = len(choice.ids)

        def go_on() -> None:
            write_verses(self, verses * len(self._players), lambda s: give(s, self._players, choice), self.finish)

        if verses > ASK_ABOVE:
            question = f"{choice.title} is {count(verses, 'verse')}. Give them all to {self._whom}?"
            confirm(self, Confirm("That is a lot", question, "Give them all", "Go back"), go_on)
        else:
            go_on()
