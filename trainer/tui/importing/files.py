"""Choosing a file, by typing its path or by walking through the folders."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from trainer.core.files import typed_path
from trainer.tui.base import STYLES, Dialog
from verses.errors import ByHeartError

_MOST = 2000


class ChooseFile(Dialog[Path]):
    """With `folders`, Enter on a folder's typed path chooses that folder."""

    CSS_PATH = STYLES / "importing.tcss"
    HELP = "Type the file's path, drop the file on this window, or pick it from the list. Enter opens a folder."
    BINDINGS = [Binding("down", "move(1)", "Pick", key_display="↑↓"), Binding("up", "move(-1)", show=False)]

    def __init__(self, title: str, folders: bool = False) -> None:
        super().__init__(title)
        self._folders = folders
        self._listed: list[Path] = []

    def body(self) -> ComposeResult:
        yield Static("Type its path, or pick it with ↑ ↓ and Enter.")
        yield Input(os.path.join(Path.cwd(), ""))  # noqa: PTH118 (a Path drops the last separator)
        choices = OptionList(compact=True)
        choices.can_focus = False
        yield choices
        yield Static(classes="error")

    @on(Input.Changed)
    def _list(self, event: Input.Changed) -> None:
        folder, start = os.path.split(os.path.expanduser(event.value))  # noqa: PTH111 (never raises)
        found: list[tuple[bool, str]] = []
        with suppress(OSError, ValueError), os.scandir(folder or ".") as entries:
            wanted = (
                e for e in entries if e.name.casefold().startswith(start.casefold()) and (start or e.name[0] != ".")
            )
            found = sorted(
                ((not e.is_dir(), e.name) for e in islice(wanted, _MOST)), key=lambda e: (e[0], e[1].casefold())
            )
            found = [(False, "..")] * (not start) + found
        self._listed = [Path(folder, name) for _, name in found]
        shown = ("".join(c if c.isprintable() else "?" for c in name) + os.sep * (not file) for file, name in found)
        self.query_one(OptionList).set_options(map(Content, shown))
        self.fill(".error", "")

    def action_move(self, step: int) -> None:
        choices = self.query_one(OptionList)
        choices.action_cursor_down() if step > 0 else choices.action_cursor_up()

    @on(OptionList.OptionSelected)
    def _clicked(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self._listed):
            self._open(self._listed[event.option_index])

    @on(Input.Submitted)
    def _submitted(self, event: Input.Submitted) -> None:
        picked = self.query_one(OptionList).highlighted
        try:
            self._open(typed_path(event.value), typed=True) if picked is None else self._open(self._listed[picked])
        except ByHeartError as error:
            self.fill(".error", str(error))

    def _open(self, path: Path, typed: bool = False) -> None:
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            if typed and len(self._listed) == 1:
                self._open(self._listed[0])
            else:
                self.fill(".error", f"There is no file called {path.name}.")
        elif path.is_dir() and not (typed and self._folders):
            field = self.query_one(Input)
            field.value = os.path.join(path.resolve(), "")  # noqa: PTH118
            field.action_end()
        else:
            self.finish(path)
