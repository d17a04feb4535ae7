"""Changing the wording of a verse or passage: type it, paste it, or take it from another translation."""

from contextlib import suppress

from rapidfuzz import fuzz
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static, TextArea

from progress.verse_list import Entry
from trainer.core.phrasing import count
from trainer.core.translations.bibles import open_translation
from trainer.core.verse_list.adding import add_wording
from trainer.core.verse_list.draft import Cleaned, as_text, as_verses, cleaned, move_break, number_of, still_a_part
from trainer.core.verse_list.listing import Listing
from trainer.tui.base import ROWS_STYLES, STYLES, Page
from trainer.tui.dialogs import Confirm
from trainer.tui.verses.pane import choose_translation
from trainer.tui.widgets.rows import Rows
from trainer.tui.working import ask, confirm
from verses.errors import ByHeartError
from verses.parts import cut
from verses.references import Passage
from verses.verse import Verse
from verses.words import same_words


class _Preview(Rows):
    BINDINGS = [
        Binding("left", "screen.move_break(-1)", show=False),
        Binding("right", "screen.move_break(1)", show=False),
    ]


class WordingScreen(Page[None]):
    CSS_PATH = [ROWS_STYLES, STYLES / "verses.tcss"]
    TITLE = "Wording"
    HELP = """\
Learn the words of your own Bible. Type in the top box, or paste over what is there, with or without verse numbers. \
Headings, footnotes and remarks are left out, unless you press Ctrl+R. \
The lower box shows each verse as it will be saved.

If a verse ends in the wrong place, press Tab, go to that verse, and move its end with ← and →. \
Three dots at either end mark the words as a part of the verse.

New words start a verse’s schedule again, since there is something new to learn. Its history is kept. \
A change of capitals or punctuation costs nothing."""
    BINDINGS = [
        Binding("ctrl+s", "save", "Save"),
        Binding("ctrl+t", "translation", "Take from a translation"),
        Binding("ctrl+r", "keep_words", "Keep every word"),
    ]
    AUTO_FOCUS = "TextArea"

    def __init__(self, listing: Listing, entry: Entry, passage: Passage) -> None:
        super().__init__()
        self._entry = entry
        self._before = {id: listing.memories[id] for id in passage.ids if id in listing.memories}
        self._passage = passage.worded([memory.verse for memory in self._before.values()])
        # A verse whose words are those of a known wording keeps that wording's name.
        self._known = {(id, memory.verse.text): memory.verse for id, memory in self._before.items()}
        self._veil = listing.veil
        self._veiled = bool(self._veil.spoils(*self._known.values()))
        self._opening = "" if self._veiled else as_text(passage, list(self._known.values()))
        self.draft: list[Verse] = []
        self._written = self._opening  # text that we put in the box, which needs no cleaning
        # Words that were kept on purpose stay when the wording is edited again.
        self._keep_words = False
        with suppress(ByHeartError):
            self._keep_words = bool(self._opening) and cleaned(passage, self._opening).text != self._opening
        self._kept_before, self._cut = self._keep_words, False

    def body(self) -> ComposeResult:
        hidden = " Its words are hidden because it is due." if self._veiled else ""
        yield TextArea(
            self._opening, placeholder=f"Paste or type {self._passage}.{hidden}", highlight_cursor_line=False
        )
        yield _Preview("draft", "boxed")
        yield Static(id="warning")
        with HorizontalGroup(classes="buttons"):
            yield Button("Ctrl+S  Save", "primary", compact=True, action="screen.save")
            yield Button("Ctrl+T  Take from a translation", compact=True, action="screen.translation")

    def on_mount(self) -> None:
        self.set_heading(f"Wording of {self._passage}", self.player.name)
        field, preview = self.query_one(TextArea), self.query_one(_Preview)
        field.border_title, preview.border_title = "Paste your Bible’s words, or change these", "As it will be saved"
        field.select_all()
        if len(self._passage.ids) > 1:
            preview.border_subtitle = "Tab comes here; then ← and → move a verse’s end"
        self._read()

    @on(TextArea.Changed)
    def _read(self) -> None:
        text, warning = self.query_one(TextArea).text, Content("")
        wording = Cleaned(text)
        try:
            if text.strip() and text != self._written and not self._keeps(text):
                self._cut = True  # if it is refused, Ctrl+R must be there to take it as it is
                wording = cleaned(self._passage, text)
            self._cut = wording.text != text
            verses = as_verses(self._passage.whole, wording.text) if text.strip() else []
        except ByHeartError as error:
            verses, warning = [], Content.styled(f"✗ {error}", "bold $text-error")
        self.draft = [self._known.get((v.id, v.text)) or still_a_part(v, self._had(v)) for v in verses]
        if self.draft:
            self._veil.seen(self.draft)  # all of it, since the top box scrolls by itself
            notes = [note if len(note) < 150 else f"{note[:149]}…" for note in wording.notes[:1]]
            if restarting := sum(map(self._restarts, self.draft)):
                notes.append(f"! New words: the schedule of {count(restarting, 'verse')} will start again.")
            if absent := sorted(self._before.keys() - {verse.id for verse in self.draft}):
                numbers = ", ".join(number_of(id, self._passage) for id in absent)
                notes.append(f"Not in your text, so left as before: {numbers}.")
            warning = Content.styled(" ".join(notes), "$text-warning")
        self.fill("#warning", warning)
        self.refresh_bindings()
        self.query_one(_Preview).show(len(self.draft), self._row)

    def _keeps(self, text: str) -> bool:
        return self._keep_words and (not self._kept_before or fuzz.ratio(text, self._opening) > 80)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "keep_words" or self._cut or self._keeps(self.query_one(TextArea).text)

    def action_keep_words(self) -> None:
        self._keep_words, self._kept_before = self._cut, False
        self._read()

    def _had(self, verse: Verse) -> Verse:
        return self._before[verse.id].verse if verse.id in self._before else verse

    def _restarts(self, verse: Verse) -> bool:
        before = self._before.get(verse.id)
        return before is not None and before.schedule is not None and not same_words(before.verse.text, verse.text)

    def _row(self, place: int) -> Content:
        verse = self.draft[place]
        return Content.assemble(
            (f"{number_of(verse.id, self._passage)}{verse.part} ", "bold $text-accent"),
            verse.text,
            (" (starts again)" if self._restarts(verse) else "", "italic $text-warning"),
        )

    def _write(self, verses: list[Verse]) -> None:
        self._written = as_text(self._passage, verses)
        self.query_one(TextArea).load_text(self._written)
        self._read()

    def action_move_break(self, step: int) -> None:
        if self.draft:
            self._write(move_break(self.draft, self.query_one(_Preview).cursor, step))

    def action_translation(self) -> None:
        ask(self, choose_translation("Take the words from"), self._take_from)

    def _take_from(self, name: str) -> None:
        try:
            verses = [cut(verse, self._had(verse).part) for verse in open_translation(name).verses(self._passage.ids)]
        except ByHeartError as error:
            self.app.notify(str(error), severity="error")
        else:
            self._known |= {(verse.id, verse.text): verse for verse in verses}
            self._write(verses)

    @on(Rows.Selected)
    def _to_save_button(self) -> None:
        self.query(Button).first().focus()

    def action_save(self) -> None:
        self._read()
        if restarting := [verse for verse in self.draft if self._restarts(verse)]:
            which = restarting[0].reference if len(restarting) == 1 else count(len(restarting), "verse")
            question = f"The words of {which} have changed, so the schedule starts again. The history is kept."
            confirm(self, Confirm("Start again?", question, "Save", "Go back"), self._save)
        elif self.draft:
            self._save()

    def _save(self) -> None:
        add_wording(self.store, self.player, self._entry.passage, self.draft)
        self.finish()

    def action_back(self) -> None:
        if self.query_one(TextArea).text.strip() in ("", self._opening):
            self.finish()
        else:
            leaving = Confirm("Not saved", "Leave without saving this wording?", "Leave", "Go back")
            confirm(self, leaving, self.finish)
