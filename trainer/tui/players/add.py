"""Adding one player, or a whole class."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.style import Style
from textual.widgets import Button, Static, TextArea

from progress.players import Player, is_taken
from trainer.core.phrasing import count
from trainer.core.players.beginning import add_learners
from trainer.core.players.names import read_names
from trainer.core.players.presets import PRESETS, USUAL
from trainer.core.refusals import on_refusal
from trainer.tui.base import Dialog


class _NamesField(TextArea):
    async def _on_key(self, event: events.Key) -> None:
        if event.key == "enter":  # it goes on to the dialog's binding, behind any letters still queued
            event.prevent_default()


class AddPlayersDialog(Dialog[list[Player]]):
    TITLE = "Add players"
    HELP = """\
Type a name and press Enter. For several, put commas between them, or paste a list with one on each line.

Tab says who they are, which sets how they are marked, how they answer, and how many verses they get in a day."""
    BINDINGS = [
        Binding("enter", "add", "Add"),
        Binding("tab", "turn(1)", "Who they are"),
        Binding("shift+tab", "turn(-1)", show=False),
    ]
    _who = USUAL

    def body(self) -> ComposeResult:
        yield Static("Type a name. For a class, paste the list or use commas.")
        yield _NamesField(highlight_cursor_line=False)
        with VerticalScroll(can_focus=False):
            yield Static(id="names")
        yield Static(id="who")
        with HorizontalGroup(classes="buttons"):
            yield Button("Enter  Add", "primary", compact=True, action="screen.add")

    def on_mount(self) -> None:
        self._choose(self._who)

    def _choose(self, who: str) -> None:
        self._who, chosen = who, PRESETS[who]
        labels = (
            Content.styled(f" {preset.picture} {preset.title} ", "bold reverse $text-accent" * (name == who)).stylize(
                Style.from_meta({"who": name})
            )
            for name, preset in PRESETS.items()
        )
        about = (f"\n{chosen.how} {chosen.pace}", "dim")
        self.fill("#who", Content.assemble(("Tab  ", "bold $text-accent"), Content(" ").join(labels), about))

    def action_turn(self, step: int) -> None:
        names = list(PRESETS)
        self._choose(names[(names.index(self._who) + step) % len(names)])

    def on_click(self, event: events.Click) -> None:
        if "who" in event.style.meta:
            self._choose(event.style.meta["who"])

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
            if added := add_learners(self.store, read_names(self.query_one(TextArea).text), PRESETS[self._who]):
                self.finish(added)
