"""Adding one player, or a whole class."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static, TextArea

from progress.players import Player, add_players, is_taken
from trainer.core.phrasing import count
from trainer.core.players.names import read_names
from trainer.core.refusals import on_refusal
from trainer.tui.base import Dialog


class _NamesField(TextArea):
    async def _on_key(self, event: events.Key) -> None:
        if event.key == "enter":  # it goes on to the dialog's binding, behind any letters still queued
            event.prevent_default()


class AddPlayersDialog(Dialog[list[Player]]):
    TITLE = "Add players"
    HELP = "Type a name and press Enter. For several, put commas between them, or paste a list with one on each line."
    BINDINGS = [Binding("enter", "add", "Add")]

    def body(self) -> ComposeResult:
        yield Static("Type a name. For a class, paste the list or use commas.")
        yield _NamesField(highlight_cursor_line=False)
        with VerticalScroll(can_focus=False):
            yield Static(id="names")
        with HorizontalGroup(classes="buttons"):
            yield Button("Enter  Add", "primary", compact=True, action="screen.add")

    @on(TextArea.Changed)
    def _preview(self) -> None:
        names = read_names(self.query_one(TextArea).text)
        new = [name for name in names if not is_taken(self.store, name)]
        lines = [Content.assemble((f"{count(len(new), 'new player')}: ", "bold"), " · ".join(new))] if new else []
        if here := [name for name in names if is_taken(self.store, name)]:
            lines.append(Content.styled(f"Already here: {' · '.join(here)}", "$text-warning"))
        self.fill("#names", Content("\n").join(lines))

    def action_add(self) -> None:
        with on_refusal(lambda error: self.fill("#names", Content.styled(f"✗ {error}", "bold $text-error"))):
            if added := add_players(self.store, read_names(self.query_one(TextArea).text)):
                self.finish(added)
