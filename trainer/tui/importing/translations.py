"""The translations there are: choosing one, adding one from a SWORD module, and removing one."""

from functools import partial
from threading import Event

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, ProgressBar, Static

from trainer.core.players.fields import use_translation
from trainer.core.translations import bibles
from trainer.tui.base import STYLES, Dialog, Page
from trainer.tui.dialogs import AskText, Confirm
from trainer.tui.importing.files import ChooseFile
from trainer.tui.working import ask, confirm
from verses.bible import BUILT_IN
from verses.errors import ByHeartError


class _Stopped(Exception):
    pass


class AddingBible(Dialog[list[bibles.AddedBible | ByHeartError]]):
    """Converts the modules at `source` in a thread. Escape stops it, and keeps nothing of the one it was reading."""

    CSS_PATH = STYLES / "importing.tcss"

    def __init__(self, source: str, key: str = "") -> None:
        super().__init__("Adding a translation")
        self._source, self._key = source, key
        self._stop = Event()

    def body(self) -> ComposeResult:
        yield Static("Opening…", id="doing", classes="dialog-words")
        yield ProgressBar(total=1, show_eta=False)

    def on_mount(self) -> None:
        self.query_one("#dialog").border_subtitle = "Esc stops"
        self._convert()

    def on_unmount(self) -> None:
        self._stop.set()

    def action_back(self) -> None:
        self._stop.set()

    def action_help(self) -> None:
        """Nothing may open on top, or this could not close."""

    @work(thread=True)
    def _convert(self) -> None:
        results: list[bibles.AddedBible | ByHeartError] = []
        try:
            with bibles.find_modules(self._source) as modules:
                for module in modules:
                    opened = module.unlocked(self._key) if self._key else module
                    try:
                        results.append(bibles.add_bible(opened, partial(self._report, module.title)))
                    except ByHeartError as error:
                        results.append(error)
        except ByHeartError as error:
            results.append(error)
        except _Stopped:
            pass
        self.call_later(self.finish, results)

    def _report(self, title: str, done: float) -> None:
        if self._stop.is_set():
            raise _Stopped
        self.call_later(self._draw, title, done)

    def _draw(self, title: str, done: float) -> None:
        for bar in self.query(ProgressBar):
            bar.update(progress=done)
            self.fill("#doing", f"Reading {title}…")


class TranslationsScreen(Page[None]):
    TITLE = "Translations"
    CSS_PATH = STYLES / "importing.tcss"
    HELP = """\
Your translation is used for the verses you add from now on, and on the cards in the games. Verses that you are \
already learning keep their words.

Free Bibles in hundreds of languages come as SWORD modules, from ebible.org and crosswire.org. Download one as a \
zip, press F and pick it. Those that another Bible program has put on this computer are listed here already."""
    BINDINGS = [Binding("f", "file", "Add from a file"), Binding("delete,x", "remove", "Remove", key_display="X")]

    def body(self) -> ComposeResult:
        yield Static("Enter picks one. To add a SWORD module that you have downloaded, press F.", id="intro")
        yield OptionList(compact=True)
        yield Static(id="done")

    def on_mount(self) -> None:
        self._draw()

    def _draw(self, go_to: str | None = None) -> None:
        self._titles, self._modules = bibles.translation_titles(), bibles.modules_to_add()
        mine = self.player.settings.translation
        rows = [("●" if n == mine else " ", n, t, "yours" if n == mine else "") for n, t in self._titles.items()]
        rows += [("+", bibles.short_name(m), m.title, "locked" if m.locked else "Enter adds it") for m in self._modules]
        choices = self.query_one(OptionList)
        choices.set_options(
            Content.assemble(f" {sign} ", (f"{name:10} ", "bold"), f"{title[:44]:45}", (state, "italic"))
            for sign, name, title, state in rows
        )
        choices.highlighted = next((at for at, name in enumerate(self._titles) if name == (go_to or mine)), 0)

    def _say(self, *lines: str, failed: bool = False) -> None:
        self.query_one("#done", Static).set_class(failed, "error").update(Content("\n".join(lines)))

    @on(OptionList.OptionSelected)
    def _picked(self, event: OptionList.OptionSelected) -> None:
        names = list(self._titles)
        if event.option_index < len(names):
            name = names[event.option_index]
            self.byheart.player = use_translation(self.store, self.player, name)
            self._draw()
            self._say(f"✓ New verses and the games now use the {name}.")
        elif event.option_index < len(names) + len(self._modules):
            module = self._modules[event.option_index - len(names)]
            if module.locked:
                question = AskText("Locked", f"{module.title} is locked. Type the key from its publisher:", str.strip)
                ask(self, question, partial(self._add, module.id))
            else:
                self._add(module.id)

    def _add(self, source: object, key: str = "") -> None:
        ask(self, AddingBible(str(source), key), self._added)

    def _added(self, results: list[bibles.AddedBible | ByHeartError]) -> None:
        added = [result for result in results if isinstance(result, bibles.AddedBible)]
        errors = [f"✗ {result}" for result in results if isinstance(result, ByHeartError)]
        self._draw(added[0].label.name if added else None)
        notes = added[0].notes if len(added) == 1 else []
        self._say(*errors, *(f"✓ {bible} Enter makes it yours." for bible in added), *notes, failed=not added)

    def action_file(self) -> None:
        ask(self, ChooseFile("Add a SWORD module (a zip or a folder)", folders=True), self._add)

    def action_remove(self) -> None:
        name = next(iter(list(self._titles)[self.query_one(OptionList).highlighted or 0 :]), None)
        if name is None or name in BUILT_IN:
            self._say("Only a translation that you added can be removed.")
            return

        def remove() -> None:
            try:
                self._say(f"✓ Removed {bibles.remove_bible(self.store, name)}.")
            except ByHeartError as error:
                self._say(f"✗ {error}", failed=True)
            self._draw()

        confirm(self, Confirm("Remove", f"Remove the {name}? Verses being learnt keep their words."), remove)
