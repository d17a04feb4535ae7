"""The Players screen: the players on the left, and the settings of the one at the cursor on the right."""

from collections.abc import Callable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList, Static

from progress import players
from progress.players import Player
from progress.schedule.memories import counts
from trainer.core.phrasing import count
from trainer.core.players.fields import FIELDS, Field, copy_settings
from trainer.core.players.removing import remove_players
from trainer.core.refusals import on_refusal
from trainer.core.verse_list.choosing import Given
from trainer.tui.base import ROWS_STYLES, STYLES, Page
from trainer.tui.dialogs import AskText, Choose
from trainer.tui.players.add import AddPlayersDialog
from trainer.tui.players.backups import BackupQuestions
from trainer.tui.players.giving import GiveVersesDialog, PickLeavers, PickPlayers
from trainer.tui.widgets.rows import ButtonRows, Rows
from trainer.tui.working import ask


class _ChooseSetting(Choose[str]):
    """It opens on the value in force, so that a second Enter changes nothing."""

    def __init__(self, field: Field, player: Player) -> None:
        assert field.choices
        now, choices = field.chosen(player.settings), field.choices()
        labels = [(f"{'✓' if value == now else ' '} {label}", value) for value, label in choices.items()]
        super().__init__(field.label, labels, field.about)
        self._opens_on = list(choices).index(now) if now in choices else 0

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._opens_on


class PlayersScreen(Page[None]):
    CSS_PATH = [ROWS_STYLES, STYLES / "players.tcss"]
    TITLE = "Players"
    HELP = """\
Each player has their own verses, schedule and settings. Go to your name and press Enter to be that player. \
Press → for the settings, and Enter to change one.

For a class: A takes a register, pasted or as a file, G gives a verse or a pack to many players at once, each in \
their own translation, and C copies one player’s settings to others.

X removes a player, and M several. Their history is kept, and U brings them back.

B saves everything, or one player, to a file, and restores from one. That is how to carry a player between home \
and class."""
    BINDINGS = [
        Binding("a", "add", "Add"),
        Binding("r", "rename", "Rename"),
        Binding("x,delete", "remove", "Remove"),
        Binding("g", "give", "Give verses"),
        Binding("b", "backups", "Backups"),
        Binding("m", "remove_several", show=False),
        Binding("c", "copy_settings", show=False),
        Binding("u,ctrl+z", "undo", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._names, self._settings = Rows("people", "boxed one-line"), ButtonRows("settings", "boxed")
        self._players: list[Player] = []
        self._removed: list[list[Player]] = []

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._names, self._settings)
        yield Static(classes="hint")

    def on_mount(self) -> None:
        self.show(self.player)

    @property
    def highlighted(self) -> Player:
        return self._players[self._names.cursor]

    def show(self, go_to: Player | None = None) -> None:
        """Read the players again. If the app's player is gone, the first takes over."""
        self._players = players.all_players(self.store) or [players.current_player(self.store)]
        by_uid = {player.uid: player for player in self._players}
        self.byheart.player = by_uid.get(self.player.uid) or players.current_player(self.store)
        self.set_heading("Players", self.player.name)
        self._names.border_title = count(len(self._players), "player")
        cursor = list(by_uid).index(go_to.uid) if go_to and go_to.uid in by_uid else None
        self._names.show(len(self._players), self._name_row, cursor)
        self._show_settings()

    def _name_row(self, place: int) -> Content:
        player = self._players[place]
        return Content.styled(f"♥ {player.name}", "bold") if player == self.player else Content(f"  {player.name}")

    @on(Rows.Moved, "#people")
    def _show_settings(self) -> None:
        player = self.highlighted

        def row(place: int) -> Content:
            field = FIELDS[place]
            value = (field.shown(player.settings), "bold $text-accent")
            return Content.assemble(f"{field.label:17}", value, "\n", (field.about, "dim"))

        now = counts(self.store, player)
        self._settings.border_title = Content(f"{player.name}’s settings" if player.name != "Me" else "My settings")
        self._settings.border_subtitle = f"{count(now.verses, 'verse')}, {now.due:,} due"
        self._settings.show(len(FIELDS), row)
        self._show_hint()

    def _show_hint(self) -> None:
        if self._settings.has_focus:
            hint = "Enter changes it · C copies these settings to others · ← goes back"
        elif self._removed:
            last = self._removed[-1]
            hint = f"Removed {last[0].name if len(last) == 1 else count(len(last), 'player')}. Press U to undo."
        else:
            hint = f"Enter plays as {self.highlighted.name} · → changes the settings · M removes several"
        self.fill(".hint", hint)

    def on_descendant_focus(self) -> None:
        if self._players:
            self._show_hint()

    @on(Rows.Selected, "#people")
    def _switch(self) -> None:
        players.switch_to(self.store, self.highlighted)
        self.byheart.player = self.highlighted
        self.finish()

    @on(Rows.Selected, "#settings")
    def _edit(self) -> None:
        player, field = self.highlighted, FIELDS[self._settings.cursor]
        change = partial(field.change, self.store, player)
        if field.choices:
            ask(self, _ChooseSetting(field, player), lambda typed: self._trying(lambda: change(typed)))
        else:
            ask(self, AskText(field.label, field.question, change, field.shown(player.settings)), self.show)

    def _trying(self, change: Callable[[], Player | None]) -> None:
        with on_refusal(lambda error: self.notify(str(error), severity="error")):
            self.show(change())

    def action_add(self) -> None:
        ask(self, AddPlayersDialog(), lambda new: self._start_afresh(new[0]))

    def action_rename(self) -> None:
        self._ask_name("Rename", "The new name", self.highlighted)

    def _ask_name(self, title: str, question: str, player: Player) -> None:
        rename = partial(players.rename_player, self.store, player)
        ask(self, AskText(title, question, rename, player.name), self.show)

    def action_remove(self) -> None:
        self._remove([self.highlighted])

    def action_remove_several(self) -> None:
        ask(self, PickLeavers(self._players), self._remove)

    def _remove(self, chosen: list[Player]) -> None:
        def remove() -> None:
            self._removed.append(remove_players(self.store, chosen))
            self._names.focus()

        self._trying(remove)

    def _start_afresh(self, go_to: Player | None) -> None:
        self._removed.clear()
        self.show(go_to)
        self._names.focus()

    def action_undo(self) -> None:
        """The last removal, or else any of an earlier day."""
        if self._removed:
            for player in self._removed.pop():
                self._bring_back(player)
        elif removed := players.removed_players(self.store):
            ask(self, Choose("Bring back", [(player.name, player) for player in removed]), self._bring_back)

    def _bring_back(self, player: Player) -> None:
        if players.is_taken(self.store, player.name):
            self._ask_name("Bring back", f"Another player is called {player.name} now. Give this one a name.", player)
        else:
            self.show(players.rename_player(self.store, player, player.name))

    def action_give(self) -> None:
        whom = PickPlayers("Give verses to whom?", self._players)
        ask(self, whom, lambda chosen: ask(self, GiveVersesDialog(chosen), self._given))

    def _given(self, given: Given) -> None:
        if given.players:
            self.app.notify(f"Gave {given.title} to {count(len(given.players), 'player')}.")
        if given.refused:
            self.app.notify("\n".join(given.refused[:8]), title="Not given", severity="warning", timeout=20)
        self.show()

    def action_copy_settings(self) -> None:
        source = self.highlighted

        def copy(chosen: list[Player]) -> None:
            copy_settings(self.store, source, chosen)
            self.app.notify(f"Copied the settings, all but the birthday, to {count(len(chosen), 'player')}.")
            self.show()

        if others := [player for player in self._players if player != source]:
            # A teacher who sets up a class is not one of it.
            ask(self, PickPlayers(f"Copy the settings of {source.name} to whom?", others, unticked=self.player), copy)

    def action_backups(self) -> None:
        BackupQuestions(self, self._start_afresh).begin(self.highlighted)
