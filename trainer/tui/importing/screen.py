"""The ways in and out: a file, a paste, a translation, and export."""

import os
from collections.abc import Callable
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from progress.verse_list import entries
from trainer.core.files import typed_path
from trainer.core.phrasing import count
from trainer.core.verse_list.exporting import export_list
from trainer.core.verse_list.importing import Imported
from trainer.core.verse_list.row_verses import installed_bibles
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import AskText, Choose
from trainer.tui.importing.files import ChooseFile
from trainer.tui.importing.list_preview import open_preview
from trainer.tui.importing.paste import PasteScreen
from trainer.tui.widgets.menu import Menu, MenuItem
from trainer.tui.working import ask, ask_where
from verses.bible_kinds import read_unless_bible
from verses.errors import ByHeartError
from verses.lists.reading import read_list
from verses.lists.rows import LARGEST_LIST

_WELCOME = """\
Bring the verses you already have. By Heart reads a plain list of references, a spreadsheet, a Word handout, \
a saved web page, JSON, exports from Anki, Quizlet and Remember Me, and text copied from BibleGateway or YouVersion.

You see what it found before anything is added."""


class ImportScreen(Page[None]):
    TITLE = "Import and export"
    CSS_PATH = STYLES / "importing.tcss"
    HELP = f"""\
{_WELCOME} You can also paste text, or drop a file, straight onto this screen.

To learn a translation such as the NIV, copy a passage with its reference and paste it here. Free translations, \
in many languages, can be downloaded under Translations.

Export writes your list and its wordings. Your progress is not in it: a backup keeps that."""

    def body(self) -> ComposeResult:
        yield Static(_WELCOME, id="welcome")
        yield Menu(
            [
                MenuItem("f", "File", "Import verses from a file", self._file),
                MenuItem("p", "Paste", "Paste or type verses", lambda: ask(self, PasteScreen(), self._imported)),
                MenuItem("t", "Translations", "Add a whole Bible, in any language", self._translations),
                MenuItem("e", "Export", "Save your list for a spreadsheet or Anki", self._export),
            ]
        )
        yield Static(id="done")

    def _say(self, words: object, failed: bool = False) -> None:
        self.fill("#done", f"{'✗' if failed else '✓'} {words}")
        self.query_one("#done").set_class(failed, "error")

    def _failed(self, error: ByHeartError) -> None:
        self._say(error, failed=True)

    def _imported(self, outcome: Imported) -> None:
        self._say(f"{outcome}\nEsc goes back to your verses.")

    def _file(self) -> None:
        ask(self, ChooseFile("Import from a file"), self._read_file)

    def _read_file(self, path: Path) -> None:
        self._preview(lambda: read_unless_bible(path, LARGEST_LIST))

    def _preview(self, data: Callable[[], bytes | str]) -> None:
        open_preview(self, lambda answers: read_list(data(), answers, installed_bibles()), self._imported, self._failed)

    def on_paste(self, event: events.Paste) -> None:
        """A file that is dropped on a terminal arrives as its path."""
        name = event.text.strip().replace("\\ ", " ")
        if name.strip("'\"") and "\0" not in name and os.path.isfile(typed_path(name)):  # noqa: PTH113 (never raises)
            self._read_file(typed_path(name))
        elif name:
            self._preview(lambda: event.text)

    def _translations(self) -> None:
        from trainer.tui.importing.translations import TranslationsScreen  # the readers of every format

        self.app.push_screen(TranslationsScreen())

    def _export(self) -> None:
        if not entries(self.store, self.player):
            self._say("There is nothing to export yet: your list is empty.", failed=True)
            return
        forms = [("For a spreadsheet (CSV)", "csv"), ("For Anki (a text file; in Anki, choose File > Import)", "anki")]
        ask(self, Choose("Export", forms), self._ask_where)

    def _ask_where(self, form: str) -> None:
        suggested = Path.cwd() / ("verses.csv" if form == "csv" else "verses-for-anki.txt")

        def write(path: Path) -> None:
            try:
                passages = export_list(self.store, self.player, path, form, replace=True)
                self._say(f"Wrote {count(passages, 'passage')} to {path}.")
            except ByHeartError as error:
                self._failed(error)

        ask_where(self, AskText("Export", "Save it as:", typed_path, str(suggested)), write)
