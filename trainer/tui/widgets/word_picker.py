"""A text whose words a listener marks, by click or by keys."""

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from verses.words import Word, words


class WordPicker(Static, can_focus=True):
    BINDINGS = [
        Binding("left", "move(-1)", "Word before", show=False),
        Binding("right", "move(1)", "Next word", show=False),
        Binding("space", "pick", "Mark the word", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.picked: set[int] = set()
        self._text = ""
        self._words: list[Word] = []
        self._cursor = 0

    def show(self, text: str) -> None:
        self._text, self._words, self._cursor, self.picked = text, words(text), 0, set()
        self._draw()

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % max(len(self._words), 1)
        self._draw()

    def action_pick(self) -> None:
        self.picked ^= {self._cursor}
        self._draw()

    def on_click(self, event: events.Click) -> None:
        if "word" in event.style.meta:
            self._cursor = event.style.meta["word"]
            self.action_pick()

    def _draw(self) -> None:
        pieces, done = [], 0
        for index, word in enumerate(self._words):
            piece = Content.styled(f"[{word.text}]", "bold $text-error") if index in self.picked else Content(word.text)
            piece = piece.stylize(Style(underline=index == self._cursor) + Style.from_meta({"word": index}))
            pieces += [Content(self._text[done : word.start]), piece]
            done = word.end
        self.update(Content("").join([*pieces, Content(self._text[done:])]))
