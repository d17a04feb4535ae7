"""Choosing the verses to test cold, by their references alone."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from progress.verse_list import Entry, VerseList
from trainer.core.drill.known import untested
from trainer.core.drill.offers import KNOWN_INTRO, to_test
from trainer.core.phrasing import count
from trainer.tui.base import STYLES, Dialog
from verses.verse import VerseId


class PickKnown(Dialog[list[VerseId]]):
    """Those of `chosen` that have a verse to test are ticked at first; failing that, all are."""

    TITLE = "I know these already"
    CSS_PATH = STYLES / "known.tcss"
    HELP = "Space ticks a verse or passage, and A ticks all or none. Enter begins the test. No daily limit holds it."
    BINDINGS = [
        Binding("enter", "begin", "Begin", priority=True),
        Binding("space", "tick", "Tick"),
        Binding("a", "all", "All or none"),
    ]

    def __init__(self, verses: VerseList, chosen: Sequence[Entry] = ()) -> None:
        super().__init__()
        entries, wanted = untested(verses), {entry.id for entry in chosen}
        self._left = [verses.unstarted(entry) for entry in entries]
        self._labels = [to_test(verses, entry) for entry in entries]
        self._ticked = {place for place, entry in enumerate(entries) if entry.id in wanted} or {*range(len(entries))}

    def body(self) -> ComposeResult:
        yield Static(KNOWN_INTRO, classes="dialog-words")
        yield OptionList(*map(self._row, range(len(self._labels))), compact=True)
        with HorizontalGroup(classes="buttons"):
            yield Button("", "primary", id="begin", compact=True)
            yield Button("A All or none", id="all", compact=True)
            yield Static("Space ticks one", classes="quiet")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = min(self._ticked, default=None)
        self._count()

    def _row(self, place: int) -> Content:
        if place in self._ticked:
            return Content.assemble(("[✓] ", "bold $text-success"), self._labels[place])
        return Content(f"[ ] {self._labels[place]}")

    @property
    def _ids(self) -> list[VerseId]:
        return list(dict.fromkeys(id for place in sorted(self._ticked) for id in self._left[place]))

    def _count(self) -> None:
        button, ids = self.query_one("#begin", Button), self._ids
        button.label = f"Enter  Test {count(len(ids), 'verse')}" if ids else "Tick some first"
        button.refresh(layout=True)

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        options = self.query_one(OptionList)
        if (place := options.highlighted) is not None:
            self._ticked ^= {place}
            options.replace_option_prompt_at_index(place, self._row(place))
            self._count()

    @on(Button.Pressed, "#all")
    def action_all(self) -> None:
        options, every = self.query_one(OptionList), range(len(self._labels))
        self._ticked, place = set() if len(self._ticked) == len(every) else set(every), options.highlighted
        options.set_options(map(self._row, every))
        options.highlighted = place
        options.focus()
        self._count()

    @on(Button.Pressed, "#begin")
    def action_begin(self) -> None:
        if ids := self._ids:
            self.finish(ids)
