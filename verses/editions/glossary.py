"""Which of a translation's words go with which of the KJV's, learnt from the verses that plainly match."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log

from verses.verse import VerseId

# The first letters of a word stand for all its forms; in a script without spaces, each character is a word.
_STEM = re.compile(r"([\u0e01-\u0e4e\u3041-\u9fff])|(\w{1,5})\w*")
_SAMPLE = 40  # verses that are looked at for each word
_BY_CHANCE = 0.08  # neighbouring verses share their words far more often than the whole Bible's do
_WEIGHT = 0.6  # the words of one verse are not independent witnesses


class Glossary:
    def __init__(self, ours: Mapping[VerseId, str], theirs: Mapping[VerseId, str], matching: Sequence[VerseId]) -> None:
        self._ours = cache(lambda id: _stems(ours[id]))
        self._theirs = cache(lambda id: _stems(theirs[id]))
        self._where: dict[str, list[VerseId]] = defaultdict(list)
        self._counts: Counter[str] = Counter()
        self._size = len(matching)
        for id in matching:
            self._counts.update(self._theirs(id))
            for stem in self._ours(id):
                self._where[stem].append(id)
        self._vocabulary = {stem for id in theirs for stem in self._theirs(id)}
        self._gloss = cache(self._find_gloss)

    def _find_gloss(self, stem: str) -> tuple[str, float, float] | None:
        """Their word for it, how often it is there when ours is, and how often it is there anyway."""
        places = self._where.get(stem, [])
        if len(places) < 3:
            return (stem, 0.8, _BY_CHANCE) if stem in self._vocabulary else None  # a name, spelt alike
        sample = places[:: len(places) // _SAMPLE + 1]
        beside = Counter(word for id in sample for word in self._theirs(id))
        word = max(sorted(beside), key=lambda word: beside[word] / (len(places) + self._counts[word]), default="")
        together, anyway = beside[word] / (len(sample) + 2), max(self._counts[word] / self._size, _BY_CHANCE)
        return (word, min(together, 0.9), anyway) if together > 2.5 * anyway and anyway < 0.2 else None

    def agreement(self, ours: Sequence[VerseId], theirs: Sequence[VerseId]) -> float:
        """The logarithm of how much likelier their words are if these verses say the same than if they do not."""
        found = frozenset().union(*map(self._theirs, theirs))
        total = 0.0
        for id in ours:
            for word, together, anyway in filter(None, map(self._gloss, self._ours(id))):
                total += log(together / anyway) if word in found else log((1 - together) / (1 - anyway))
        return _WEIGHT * total


def _stems(text: str) -> frozenset[str]:
    return frozenset(map("".join, _STEM.findall(text.casefold())))
