"""Verses on screen: due ones are veiled until asked for, and those that are drawn are noted as shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from textual.binding import Binding
from textual.content import Content

from trainer.core.verse_list.listing import Listing
from trainer.tui.widgets.rows import Rows
from verses.bible import Translation
from verses.verse import Verse, VerseId

_VEIL = Content.styled("▒▒ These words are due, so hidden until recited. V shows them.", "italic $text-warning")


class VerseRows(Rows):
    BINDINGS = [Binding("v", "unveil", show=False)]

    def __init__(self, id: str, listing: Listing) -> None:
        super().__init__(id, "boxed")
        self.listing = listing
        self.ids: Sequence[VerseId] = ()
        self._in_sight: list[Verse] = []
        self._bible: Translation | None = None
        # Each row is drawn several times for one key, and the veil reads the file.
        self._row_veiled = cache(lambda row, day: self.veiled(self.ids[row : row + 1]))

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

        def draw(row: int) -> Content:
            if verse := self._verse(id := ids[row]):
                return label(id) + (_VEIL if self._hides(row) else dress(verse))
            return label(id) + Content.styled(bible.why_missing(id) if bible else "", "italic dim")

        self.ids, self._bible = ids, bible
        self._row_veiled.cache_clear()
        self.show(len(ids), draw, cursor)

    def ask_again(self) -> None:
        """For when the veil may have changed."""
        self._row_veiled.cache_clear()
        self.show(self.count, self._draw)

    def _hides(self, row: int) -> bool:
        return self._row_veiled(row, self.listing.store.today())

    def _verse(self, id: VerseId) -> Verse | None:
        if self._bible is None:
            return memory.verse if (memory := self.listing.memories.get(id)) else None
        return self._bible.verse(id) if id in self._bible.texts else None

    def _verses(self, ids: Iterable[VerseId]) -> Iterator[Verse]:
        return filter(None, map(self._verse, ids))

    def veiled(self, ids: Iterable[VerseId]) -> bool:
        return bool(self.listing.veil.spoils(*self._verses(ids)))

    def action_unveil(self) -> None:
        """The verse at the cursor, or else the first veiled one on screen."""
        for row in (self.cursor, *self.on_screen):
            if self._hides(row):
                self.unveil([self.ids[row]])
                return

    def unveil(self, ids: Iterable[VerseId]) -> None:
        self.listing.veil.lift(*self._verses(ids))
        self.ask_again()

    def drawn(self, rows: range) -> None:
        """Rows are also drawn to be measured, so only now are their words seen."""
        self._in_sight = list(self._verses(self.ids[row] for row in rows if not self._hides(row)))
        self.call_later(self.listing.veil.seen, self._in_sight)

    def note_still_shown(self) -> None:
        """For when the learner leaves: the words may have been in sight for hours, and have come due meanwhile."""
        if self.ids:
            self.listing.veil.seen(self._in_sight)
