"""Doing one thing for many players: choosing who, and giving them verses."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from progress.players import Player
from progress.store import StorageError, Store
from trainer.adding import add_passages
from trainer.phrasing import count
from trainer.screens.base import Dialog
from trainer.screens.dialogs import Confirm
from trainer.screens.library.add import PickVerses
from trainer.screens.library.choosing import ASK_ABOVE, Choice
from trainer.screens.working import ask, write_verses
from trainer.widgets.rows import ButtonRows, Rows
from verses.errors import ByHeartError


class Given(NamedTuple):
    """`refused` says, for each player who could not be given it, why."""

    title: str
    players: list[Player]
    refused: list[str]


def give(store: Store, players: Sequence[Player], choice: Choice) -> Given:
    """Each player gets it in their own translation. One whose translation lacks it does not hold up the rest."""
    given = Given(choice.title, [], [])
    for player in players:
        try:
            add_passages(store, player, choice.passages, choice.translation)
            given.players.append(player)
        except StorageError:
            raise
        except ByHeartError as error:
            given.refused.append(f"{player.name}: {error}")
    return given


class _Ticks(ButtonRows):
    BINDINGS = [Binding("enter", "screen.go_on", show=False), Binding("space", "select", show=False)]


class PickPlayers(Dialog[list[Player]]):
    HELP = "Space or a click ticks a player, and A ticks all or none. Then press Enter."
    BINDINGS = [Binding("a", "all", "All or none")]

    def __init__(self, title: str, players: Sequence[Player], unticked: Player | None = None) -> None:
        super().__init__(title)
        self._players, self._ticked = players, set(players) - {unticked} or set(players)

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
        button.label = f"Enter  Go on with {count(len(self._ticked), 'player')}"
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


class GiveVersesDialog(PickVerses[Given]):
    VERB = "Give"

    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._whom = players[0].name if len(players) == 1 else count(len(players), "player")
        super().__init__(f"Give verses to {self._whom}")

    def chosen(self, choice: Choice) -> None:
        verses = len(choice.ids)

        def go_on(agreed: bool = True) -> None:
            if agreed:
                write_verses(self, verses * len(self._players), lambda s: give(s, self._players, choice), self.finish)

        if verses > ASK_ABOVE:
            question = f"{choice.title} is {count(verses, 'verse')}. Give them all to {self._whom}?"
            ask(self, Confirm("That is a lot", question, "Give them all", "Go back"), go_on)
        else:
            go_on()
