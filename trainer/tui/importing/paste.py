"""A place to paste or type a list, which stays there to be mended if some of it cannot be read."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static, TextArea

from trainer.core.verse_list.choosing import ChosenVerses
from trainer.core.verse_list.importing import Imported
from trainer.core.verse_list.row_verses import installed_bibles
from trainer.tui.base import STYLES, Page
from trainer.tui.importing.list_preview import open_preview
from verses.lists.doubts import Answers
from verses.lists.reading import read_list, read_pasted
from verses.lists.rows import FoundList, Row


class PasteScreen(Page[Imported]):
    TITLE = "Paste verses"
    CSS_PATH = STYLES / "importing.tcss"
    HELP = """\
Paste with your terminal's own paste key: Ctrl+Shift+V, Cmd+V or a right click. Or type references, one to a line.

When you copy from BibleGateway or YouVersion, take the reference too. Verse numbers, headings and footnotes \
may stay: they are left out for you.

For a part of a verse, write Proverbs 3:5a, or put three dots before or after its words."""
    BINDINGS = [Binding("ctrl+s", "preview", "Preview")]

    def __init__(self, choice: ChosenVerses | None = None) -> None:
        """With a `choice`, it takes the words of just that."""
        super().__init__()
        self._choice = choice

    def body(self) -> ComposeResult:
        intro, example = "Paste or type references, with or without their words.", "John 3:16\nPsalm 23"
        if choice := self._choice:
            intro = f"Copy {choice.title} in the {choice.translation} from a Bible app or website, and paste it here."
            example = "Verse numbers, headings and footnotes may stay: they are left out for you."
        yield Static(Content(intro), id="intro")
        yield TextArea(show_line_numbers=True, placeholder=example, highlight_cursor_line=False)
        yield Static(classes="error")
        with HorizontalGroup(classes="buttons"):
            yield Button("Ctrl+S Preview", "primary", compact=True)

    @on(Button.Pressed)
    def action_preview(self) -> None:
        text = self.query_one(TextArea).text
        self.fill(".error", "")

        def read(answers: Answers) -> FoundList:
            if choice := self._choice:
                named = Row(0, choice.passages, translation=choice.translation)
                return read_pasted(named, text, answers, installed_bibles())
            return read_list(text, answers, installed_bibles())

        open_preview(self, read, self.finish, lambda why: self.fill(".error", str(why)))
