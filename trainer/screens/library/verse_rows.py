"""Verses on screen: due ones are veiled until asked for, and those that are drawn are noted as shown."""

from collections.abc import Callable, Sequence

from textual.binding import Binding
from textual.content import Content

from progress.recording import note_shown
from trainer.screens.library.shelf import Shelf
from trainer.widgets.rows import Rows
from verses.bible import Translation
from verses.verse import Verse, VerseId

_VEIL = Content.styled("▒▒ Due, so hidden until you have recited it. V shows it.", "italic $text-warning")


class VerseRows(Rows):
    BINDINGS = [Binding("v", "unveil", show=False)]

    def __init__(self, id: str, shelf: Shelf) -> None:
        super().__init__(id, "boxed")
        self.shelf = shelf
        self.ids: Sequence[VerseId] = ()
        self._in_sight: list[Verse] = []
        self._verse: Callable[[VerseId], Verse | None] = lambda _: None

    @property
    def current(self) -> VerseId | None:
        return self.ids[self.cursor] if self.ids else None

    def show_verses(
        self,
        ids: Sequence[VerseId],
        bible: Translation | None,
        label: Callable[[VerseId], Content],
        cursor: int | None = None,
        dress: Callable[[Verse], Content] = lambda verse: Content(verse.text),
    ) -> None:
        """In this translation, or for None in the player's own wordings."""

        def verse_at(id: VerseId) -> Verse | None:
            if bible is None:
                return memory.verse if (memory := self.shelf.memories.get(id)) else None
            return bible.verse(id) if id in bible.texts else None

        def draw(row: int) -> Content:
            if self.shelf.veiled(id := ids[row]):
                return label(id) + _VEIL
            if verse := verse_at(id):
                return label(id) + dress(verse)
            return label(id) + Content.styled(bible.why_missing(id) if bible else "", "italic dim")

        self.ids, self._verse = ids, verse_at
        self.show(len(ids), draw, cursor)

    def action_unveil(self) -> None:
        """The verse at the cursor, or else the first veiled one on screen."""
        for row in (self.cursor, *self.on_screen):
            if row < len(self.ids) and self.shelf.veiled(self.ids[row]):
                self.unveil([self.ids[row]])
                return

    def unveil(self, ids: Sequence[VerseId]) -> None:
        self.shelf.unveil(ids)
        self.show(self.count, self._draw)

    def drawn(self, rows: range) -> None:
        ids = (self.ids[row] for row in rows)
        shown = (self._verse(id) for id in ids if not self.shelf.veiled(id))
        self._in_sight = list(filter(None, shown))
        self.call_later(note_shown, self.shelf.store, self.shelf.player, self._in_sight)

    def note_still_shown(self) -> None:
        """For when the learner leaves: the words may have been in sight for hours, and have come due meanwhile."""
        if self.ids:
            note_shown(self.shelf.store, self.shelf.player, self._in_sight)
