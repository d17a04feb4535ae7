"""Choosing how much of a verse to learn. A verse has one wording, so a player learns one part of it at a time."""

from dataclasses import dataclass, replace

from progress.players import Player
from progress.schedule.memories import Memory, memory_of
from progress.storage.store import Store
from trainer.core.recall.wordings import whole_of
from trainer.core.translations.bibles import open_translation
from verses.parts import lettered, part_of, span_in
from verses.verse import Verse, VerseId
from verses.words import same_words, words


@dataclass(frozen=True)
class Cut:
    """The part of `whole` that is being chosen. `memory` is the verse as it is being learnt, if it is."""

    whole: Verse
    span: range
    letter: str
    memory: Memory | None

    @classmethod
    def at(cls, store: Store, player: Player, verse: Verse) -> "Cut":
        """It opens on these words, or on the whole verse if they are not among any that By Heart has."""
        whole = whole_of(store, player, verse)
        span = span_in(whole, verse) or range(len(words(whole.text)))
        return cls(whole, span, verse.part, memory_of(store, player, verse.id))

    @property
    def verse(self) -> Verse:
        return part_of(self.whole, self.span, self.letter)

    @property
    def size(self) -> int:
        return len(words(self.whole.text))

    @property
    def choices(self) -> dict[str, range]:
        """By letter; the whole verse has none."""
        return lettered(self.whole) | {"": range(self.size)}

    def choosing(self, letter: str) -> "Cut":
        return replace(self, span=self.choices[letter], letter=letter) if letter in self.choices else self

    def moved(self, start: int = 0, end: int = 0) -> "Cut":
        """By so many words. It keeps at least one."""
        span = range(self.span.start + start, self.span.stop + end)
        return replace(self, span=span) if span and span.start >= 0 and span.stop <= self.size else self

    @property
    def restarts(self) -> bool:
        memory = self.memory
        return bool(memory and memory.schedule and not same_words(memory.verse.text, self.verse.text))


def verse_to_cut(store: Store, player: Player, id: VerseId, translation: str | None) -> Verse:
    """All of it: in this translation, or else in the words that the player is learning, or else in theirs."""
    if not translation and (memory := memory_of(store, player, id)):
        return whole_of(store, player, memory.verse)
    return open_translation(translation or player.settings.translation).verse(id)
