"""The veil: the one way for a front end to get a verse's words.

Reciting a verse just after reading it proves nothing. So words that are due for someone who is looking stay hidden,
under any reference that has them, and every showing is recorded.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from progress.players import Player
from progress.schedule.memories import Memory, is_primed, memories
from progress.schedule.showings import given_away, note_shown
from progress.storage.store import Store
from trainer.core.recall.wordings import wording_for
from verses.verse import Verse, VerseId


class Due(NamedTuple):
    """A review that a showing would spoil."""

    player: Player
    memory: Memory


@dataclass(frozen=True)
class Veil:
    """`viewers` are the people who are looking. A verse given by its id alone is in the first one's wording."""

    HIDDEN: ClassVar = "These words are due, so they are hidden. Can you still say them?"

    store: Store
    viewers: Collection[Player]
    _lifted: set[tuple[str, VerseId]] = field(default_factory=set)

    def among(self, viewers: Collection[Player]) -> "Veil":
        """With other people looking. What is lifted for someone stays lifted in both."""
        return replace(self, viewers=viewers)

    def _verse(self, verse: Verse | VerseId) -> Verse:
        return verse if isinstance(verse, Verse) else wording_for(self.store, next(iter(self.viewers)), verse)

    def spoils(self, *verses: Verse | VerseId) -> list[Due]:
        """The viewers' reviews that these words would spoil, but for those given up with `lift`."""
        worded, today = [*map(self._verse, verses)], self.store.today()
        found = []
        for player in self.viewers:
            ids = [verse.id for verse in given_away(self.store, player, worded)]
            for id, memory in sorted(memories(self.store, player, ids).items()):
                if memory.is_due(today) and (player.uid, id) not in self._lifted:
                    found.append(Due(player, memory))
        return found

    def offers(self, *verses: Verse | VerseId) -> list[Due]:
        """The recalls to offer before a game shows these words: those that could still count as reviews."""
        now = self.store.now().timestamp()
        return [due for due in self.spoils(*verses) if not is_primed(due.memory.shown_at, now)]

    def words(self, verse: Verse | VerseId) -> str | None:
        """The text to draw now, or None while it is veiled."""
        return self.words_of([verse])[0]

    def words_of(self, verses: Iterable[Verse | VerseId]) -> list[str | None]:
        """`words` for several that are drawn together, recorded in one write."""
        open_verses = [None if self.spoils(verse) else verse for verse in map(self._verse, verses)]
        self.seen(filter(None, open_verses))
        return [verse.text if verse else None for verse in open_verses]

    def lift(self, *verses: Verse | VerseId) -> None:
        """The viewers have chosen to see these words, due or not."""
        self._lifted.update((due.player.uid, due.memory.verse.id) for due in self.spoils(*verses))

    def seen(self, verses: Iterable[Verse], but: Collection[VerseId] = ()) -> None:
        """Record words that cannot be hidden: they were typed, or are being taught, or come with a verdict."""
        verses = list(verses)
        for player in self.viewers:
            note_shown(self.store, player, verses, but)
