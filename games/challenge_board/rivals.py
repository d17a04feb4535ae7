"""Finding a phrase in a whole Bible, to learn whether a clue fits more verses than its own."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate

from verses.bible import Translation
from verses.verse import Verse, VerseId
from verses.words import APOSTROPHES, words

_JOINING = re.compile(f"[{APOSTROPHES}\\-‐‑]")
_WORD = re.compile(r"\w+")
_RECOGNISED = 4  # words in a row, as in "and it was so"


def flat(text: str) -> str:
    """Only the words, in lower case, with a space on both sides of each."""
    return " ".join(["", *_WORD.findall(_JOINING.sub("", text.casefold())), ""])


class Phrases:
    """Some verses as one flat string, which is searched in about a millisecond."""

    def __init__(self, texts: Mapping[VerseId, str]) -> None:
        lines = [flat(text) for text in texts.values()]
        self._ids = list(texts)
        self._text = "".join(lines)  # two spaces part the verses, so no phrase runs from one into the next
        self._starts = [0, *accumulate(map(len, lines))]

    def holding(self, phrase: str) -> Iterator[tuple[VerseId, str]]:
        """Each verse that has this flat phrase, with its flat text."""
        at = 0
        while (at := self._text.find(phrase, at)) >= 0:
            line = bisect(self._starts, at) - 1
            at = self._starts[line + 1]
            yield self._ids[line], self._text[self._starts[line] : at]


@lru_cache(maxsize=2)
def phrases_of(translation: Translation) -> Phrases:
    return Phrases(translation.texts)


class Rivals:
    """Every verse that a player might have in mind: the Bibles', and the game's own in their own wording.

    `company` are the verses that may be on the same board.
    """

    def __init__(self, sources: Iterable[Phrases], company: Iterable[Verse] = ()) -> None:
        self._sources = list(sources)
        self._company = Phrases({verse.id: verse.text for verse in company})

    def _holding(self, phrase: str) -> Iterator[tuple[VerseId, str]]:
        return (found for source in self._sources for found in source.holding(phrase))

    def places(self, text: str) -> set[VerseId]:
        """The verses in which these words stand."""
        return {id for id, _ in self._holding(flat(text))}

    def told_by_another(self, verse: Verse, asked: Sequence[int]) -> bool:
        """Whether another verse on the board has the words at `asked`, in a run long enough to be recognised."""
        every, run = [word.text for word in words(verse.text)], max(len(asked), _RECOGNISED)
        starts = range(max(asked[-1] + 1 - run, 0), min(asked[0], len(every) - run) + 1)
        runs = (flat(" ".join(every[start : start + run])) for start in starts)
        return any(id != verse.id for phrase in runs for id, _ in self._company.holding(phrase))

    def only_word(self, before: str, word: str, after: str) -> bool:
        """Whether no verse has another word between these."""
        before, after = flat(before), flat(after)
        gap = re.compile(rf"(?={re.escape(before)}(\w+){re.escape(after)})")
        lines = self._holding(max(before, after, key=len))
        return all(f" {other} " == flat(word) for _, line in lines for other in gap.findall(line))

    def only_ending(self, opening: str, ending: str) -> bool:
        """Whether every verse that has `opening` goes on with `ending`, if it goes on."""
        opening, ending = flat(opening), flat(ending).lstrip()
        rests = (line.partition(opening)[2] for _, line in self._holding(opening))
        return all(not rest or rest.startswith(ending) for rest in rests)
