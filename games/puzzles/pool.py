"""The verses that a puzzle may use, and topping them up when they are too few."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from verses.verse import Verse, VerseId
from verses.words import plain_words, words

_SPARES_MIXED = 12  # a spare is drawn within about this many places of its own
_ECHO = 0.6  # the share of its three-word runs that a verse has in common with one that gives it away


@dataclass(frozen=True)
class Pool:
    """`spares`, best first, are used only when `verses` run out. Those in `wanted` are used before the others."""

    verses: tuple[Verse, ...]
    spares: tuple[Verse, ...] = ()
    wanted: frozenset[VerseId] = frozenset()

    def draw(self, rng: Random, longest: int) -> Iterator[Verse]:
        """Shuffled, with verses of more than `longest` words after the shorter ones, and then the spares.

        A verse that is much like an earlier one is left out: either would give the other away, or fit its clue.
        """
        own = rng.sample(sorted(self.verses, key=lambda verse: verse.id), len(self.verses))
        own.sort(key=lambda verse: (verse.id not in self.wanted, len(verse.text.split()) > longest))
        spares = sorted(enumerate(self.spares), key=lambda spare: spare[0] + rng.random() * _SPARES_MIXED)
        drawn: dict[VerseId, list[str]] = {}
        for verse in (*own, *(verse for _, verse in spares)):
            said = plain_words(verse.text)
            if said and verse.id not in drawn and not any(_echoes(said, other) for other in drawn.values()):
                drawn[verse.id] = said
                yield verse

    def borrowed(self, used: Iterable[Verse]) -> list[Verse]:
        """Those of a puzzle's verses that were spares."""
        own = {verse.id for verse in self.verses}
        return [verse for verse in used if verse.id not in own]


def _echoes(one: list[str], other: list[str]) -> bool:
    shorter, longer = sorted((one, other), key=len)
    length = min(len(shorter), 3)
    few, many = ({tuple(said[at : at + length]) for at in range(len(said) - length + 1)} for said in (shorter, longer))
    return len(few & many) >= _ECHO * len(few)


def length(verse: Verse) -> int:
    return len(words(verse.text))
