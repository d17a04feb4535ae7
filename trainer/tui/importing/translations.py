"""The translations there are: choosing one, adding one, and removing one."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from trainer.core.players.fields import use_translation
from trainer.core.translations import bibles
from trainer.core.translations.adding import AddedBible, add_bibles
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import AskText, ConfirmLoss
from trainer.tui.importing.catalogue import CatalogueScreen
from trainer.tui.importing.files import ChooseFile
from trainer.tui.importing.waiting import Waiting
from trainer.tui.working import ask, confirm
from verses.bible import BUILT_IN
from verses.errors import ByHeartError


class TranslationsScreen(Page[None]):
    TITLE = "Translations"
    CSS_PATH = STYLES / "importing.tcss"
    HELP = """\
Your translation is used for the verses you add from now on, and on the cards in the games. Verses that you are \
already learning keep their words.

G lists the free Bibles at eBible.org, in hundreds of languages, and downloads the one that you pick. F adds one \
that you have as a file: USFM, USX, USFX, OSIS, Zefania, CSV, JSON or a SWORD module. Modules that another Bible \
program has put on this computer are listed here already."""
    BINDINGS = [
        Binding("g", "get", "Get a Bible", key_display="G"),
        Binding("f", "file", "Add from a file", key_display="F"),
        Binding("delete,x", "remove", "Remove", key_display="X"),
    ]

    def body(self) -> ComposeResult:
        yield Static("Enter picks one. Press G to download a free Bible, such as the BSB or WEB.", id="intro")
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
        job = Waiting("Adding a translation", lambda report: list(add_bibles(str(source), report, key)))
        ask(self, job, self._added)

    def _added(self, result: list[AddedBible | ByHeartError] | ByHeartError) -> None:
        results = result if isinstance(result, list) else [result]
        added = [result for result in results if isinstance(result, AddedBible)]
        errors = [f"✗ {result}" for result in results if isinstance(result, ByHeartError)]
        self._draw(added[0].label.name if added else None)
        notes = added[0].notes if len(added) == 1 else []
        self._say(*errors, *(f"✓ {bible} Enter makes it yours." for bible in added), *notes, failed=not added)

    def action_get(self) -> None:
        ask(self, CatalogueScreen(), self._got)

    def _got(self, added: AddedBible) -> None:
        self._draw()
        self._say(f"✓ {added} It is now yours.", added.label.copyright, *added.notes)

    def action_file(self) -> None:
        ask(self, ChooseFile("Add a Bible (a file, a zip or a folder)", folders=True), self._add)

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

        confirm(self, ConfirmLoss("Remove", f"Remove the {name}? Verses being learnt keep their words."), remove)
