"""A text whose words a listener marks, by click or by keys."""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from trainer.core.recall.view import VerseToMark


class WordPicker(Static, can_focus=True):
    BINDINGS = [
        Binding("left", "move(-1)", "Word before", show=False),
        Binding("right", "move(1)", "Next word", show=False),
        Binding("up", "verse(-1)", "Verse before", show=False),
        Binding("down", "verse(1)", "Next verse", show=False),
        Binding("space", "pick", "Mark the word", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.picked: set[int] = set()
        self._verses: Sequence[VerseToMark] = ()
        self._verse_of: list[int] = []  # each word's
        self._cursor = 0

    @property
    def has_words(self) -> bool:
        return bool(self._verse_of)

    def show(self, verses: Sequence[VerseToMark]) -> None:
        self._verses, self._cursor, self.picked = verses, 0, set()
        self._verse_of = [n for n, verse in enumerate(verses) for _, place in verse.pieces if place is not None]
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.has_words

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._verse_of)
        self._follow(self._draw())

    def action_verse(self, step: int) -> None:
        self._cursor = self._verse_of.index((self._verse_of[self._cursor] + step) % len(self._verses))
        self._follow(self._draw())

    def action_pick(self) -> None:
        self.picked ^= {self._cursor}
        self._draw()

    def on_click(self, event: events.Click) -> None:
        if "word" in event.style.meta:
            self._cursor = event.style.meta["word"]
            self.action_pick()

    def _draw(self) -> list[Content]:
        verses = [
            Content.assemble(
                (verse.number and f"{verse.number} ", "dim"), *(self._piece(*each) for each in verse.pieces)
            )
            for verse in self._verses
        ]
        self.update(Content("\n").join(verses))
        return verses

    def _piece(self, text: str, place: int | None) -> Content:
        if place is None:
            return Content(text)
        piece = Content.styled(f"[{text}]", "bold $text-error") if place in self.picked else Content(text)
        return piece.stylize(Style(reverse=place == self._cursor) + Style.from_meta({"word": place}))

    def _follow(self, verses: list[Content]) -> None:
        """Keep the cursor's verse in view."""
        *above, own = (len(verse.wrap(max(self.size.width, 1))) for verse in verses[: self._verse_of[self._cursor] + 1])
        if isinstance(self.parent, Widget):
            self.parent.scroll_to_region(Region(0, sum(above), 1, own), animate=False)
