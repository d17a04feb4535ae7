"""A place to paste or type a list, which stays there to be mended if some of it cannot be read."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widgets import Button, Static, TextArea

from trainer.core.verse_list.importing import Imported
from trainer.tui.base import STYLES, Page
from trainer.tui.importing.preview import open_preview
from verses.lists.reading import read_text


class PasteScreen(Page[Imported]):
    TITLE = "Paste verses"
    CSS_PATH = STYLES / "importing.tcss"
    HELP = """\
Paste with your terminal's own paste key: Ctrl+Shift+V, Cmd+V or a right click. Or type references, one to a line.

When you copy from BibleGateway or YouVersion, take the reference too. Verse numbers, headings and footnotes \
may stay: they are left out for you.

For a part of a verse, write Proverbs 3:5a, or put three dots before or after its words."""
    BINDINGS = [Binding("ctrl+s", "preview", "Preview")]

    def body(self) -> ComposeResult:
        yield Static("Paste or type references, with or without their words.", id="intro")
        yield TextArea(show_line_numbers=True, placeholder="John 3:16\nPsalm 23", highlight_cursor_line=False)
        yield Static(classes="error")
        with HorizontalGroup(classes="buttons"):
            yield Button("Ctrl+S Preview", "primary", compact=True)

    @on(Button.Pressed)
    def action_preview(self) -> None:
        text = self.query_one(TextArea).text
        self.fill(".error", "")
        open_preview(self, lambda dates: read_text(text, dates), self.finish, lambda why: self.fill(".error", str(why)))
