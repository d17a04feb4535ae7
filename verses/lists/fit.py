"""How a text fits the verses that it is said to be: which of its sentences are probably something else.

The text is lined up with the KJV, and each run of sentences that has little of it is weighed. No one sign is enough:
a paraphrase shares few words with the KJV, and another language none.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from math import log
from operator import mul
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from verses.bible import kjv
from verses.lists.diction import in_english, scriptural, share, speaks_of_a_lesson, stems, telling
from verses.lists.likeness import MOST_WORDS
from verses.verse import VerseId

LINE, PARAGRAPH = 1, 2
# The weights at which words are left out, and at which they are only shown. A writer's own line break counts for more.
PROBABLE, PROBABLE_IN_A_LINE, POSSIBLE = 1.5, 2.5, 0.0

_BETWEEN = re.compile(
    r"(?:(?<=[.!?;:,])|(?<=[.!?;:,][”’\"')»])) (?=(?:[-–—|] )?[“‘\"'(¿¡«]?[A-ZÀ-Ý])| (?=[-–—|] [A-Z]|\([A-Z])"
)
_STOP = re.compile(r"[.!?][”’\"')»]* ?$")
_RUNS_ON = re.compile(r"[,:—][”’\"']? ?$")
_LONGEST_RUN = 12  # sentences


class Signs(NamedTuple):
    """What is weighed of a run of sentences. Each is from 0 to 1, or near it."""

    always: float
    lesson: float  # it speaks of school, dates or the page
    own_line: float
    own_paragraph: float
    sentence: float  # it starts and ends as one does
    runs_on: float  # a comma or a colon joins it to the rest
    inside: float  # the verse is on both sides of it
    brief: float
    in_the_verse: float  # its words are the KJV's here
    surplus: float  # the KJV has nothing in its place
    better_length: float  # the rest is nearer the KJV's length without it
    rest_is_close: float  # the rest has the KJV's words
    rest_is_whole: float  # and all of them
    rest_is_exact: float
    other_language: float
    scriptural: float
    names_god: float


# Log odds, from a logistic regression: `python -m benchmarks.list_check --fit`, as docs/figures.md describes.
_WEIGHTS = Signs(
    always=-4.2,
    lesson=3.2,
    own_line=2.0,
    own_paragraph=1.0,
    sentence=-0.5,
    runs_on=-3.2,
    inside=-0.7,
    brief=-1.8,
    in_the_verse=-8.7,
    surplus=2.9,
    better_length=1.3,
    rest_is_close=1.7,
    rest_is_whole=3.9,
    rest_is_exact=0.6,
    other_language=5.8,
    scriptural=-2.1,
    names_god=-1.3,
)


class Extra(NamedTuple):
    """`text[start:end]` may not be the verse."""

    start: int
    end: int
    weight: float
    probable: bool


def kjv_stems(ids: Sequence[VerseId]) -> list[str]:
    return stems(" ".join(kjv().texts[id] for id in ids[:3000]))


def extras(text: str, ids: Sequence[VerseId], breaks: Mapping[int, int]) -> list[Extra]:
    """`breaks` says where in the text a `LINE` or a `PARAGRAPH` began."""
    starts = sorted({0, *breaks, *(found.end() for found in _BETWEEN.finditer(text))})
    if len(starts) == 1 or len(text) > 6 * MOST_WORDS:
        return []
    lining, found = _Lining(text, starts, kjv_stems(ids), breaks), list[Extra]()
    weighed = (lining.weighed(*run) for run in lining.runs())
    likely = [extra for extra in weighed if extra.weight >= POSSIBLE]
    for extra in sorted(likely, key=lambda extra: -extra.weight)[:500]:
        apart = all(extra.end <= other.start or other.end <= extra.start for other in found)
        if apart and sum(each.end - each.start for each in [*found, extra]) < len(text):
            found.append(extra)
    return sorted(found)


class _Lining:
    def __init__(self, text: str, starts: list[int], known: list[str], breaks: Mapping[int, int]) -> None:
        self.text, self.edges, self.known, self.breaks = text, [*starts, len(text)], known, breaks
        self.count, self.vocabulary = len(starts), telling(known)
        self.said = [stems(text[start:end]) for start, end in pairwise(self.edges)]
        self.offsets = [0, *accumulate(map(len, self.said))]
        self.given = [stem for said in self.said for stem in said]
        blocks = LCSseq.opcodes([stem if stem[0] != "-" else "" for stem in self.given], known).as_matching_blocks()
        pairs = [(block.a + i, block.b + i) for block in blocks for i in range(block.size)]
        self.anchors = [(-1, -1), *pairs, (len(self.given), len(known))]

    def span(self, start: int, stop: int) -> tuple[int, int]:
        return self.edges[start], self.edges[stop]

    def runs(self) -> Iterator[tuple[int, int]]:
        """Those at either end of the text, and those inside it that have lines of their own or speak of a lesson."""
        for unlike, places in groupby(range(self.count), self._is_unlike):
            run = list(places) if unlike else []
            for start in run:
                for stop in range(start + 1, min(start + _LONGEST_RUN, run[-1] + 1) + 1):
                    words = self.offsets[stop] - self.offsets[start]
                    at_an_end = start == 0 or stop == self.count
                    alone = stop == start + 1 and (self._apart(start, stop) or self._is_lesson(start))
                    if 0 < words < len(self.given) and (at_an_end or alone):
                        yield start, stop

    def _matched(self, start: int, stop: int) -> tuple[int, int]:
        return bisect_left(self.anchors, (self.offsets[start], -1)), bisect_left(self.anchors, (self.offsets[stop], -1))

    def _is_unlike(self, at: int) -> bool:
        first, stop = self._matched(at, at + 1)
        return stop - first < 0.45 * len(telling(self.said[at])) or not self.said[at]

    def _is_lesson(self, at: int) -> bool:
        return speaks_of_a_lesson(self.text[slice(*self.span(at, at + 1))].strip())

    def _apart(self, start: int, stop: int) -> int:
        """The weaker of the breaks that part these sentences from the rest."""
        return min(self.breaks.get(self.edges[at], 0) for at in (start, stop) if 0 < at < self.count)

    def weighed(self, start: int, stop: int) -> Extra:
        signs = self.signs(start, stop)
        weight = sum(map(mul, _WEIGHTS, signs))
        bar = PROBABLE if signs.own_line else PROBABLE_IN_A_LINE
        if signs.lesson and stop == start + 1:  # no translation says such things, however poorly the rest fits
            weight = max(weight, bar if signs.own_line else POSSIBLE)
        return Extra(*self.span(start, stop), weight, weight >= bar)

    def signs(self, start: int, stop: int) -> Signs:
        (begin, end), (low, high) = self.span(start, stop), (self.offsets[start], self.offsets[stop])
        words, said, apart = self.text[begin:end], self.given[low:high], self._apart(start, stop)
        first, after = self._matched(start, stop)
        (a, b), (next_a, next_b) = self.anchors[first - 1], self.anchors[after]
        # In a long passage, only what is near it counts.
        rest = self.given[max(low - 60, 0) : low] + self.given[high : high + 60]
        known = self.known[max(b - 60, 0) : next_b + 60] if len(self.known) > 120 else self.known
        nearby = self.text[max(begin - 300, 0) : begin] + self.text[end : end + 300]
        english = in_english(words) or in_english(nearby)
        sizes = (len(self.given), len(self.given) - len(said))
        before, without = (abs(log(size / max(len(self.known), 1))) for size in sizes)
        close, whole = share(rest, self.vocabulary), share(known[:400], rest)
        return Signs(
            always=1,
            lesson=self._is_lesson(stop - 1 if start == 0 else start),
            own_line=apart > 0,
            own_paragraph=apart == PARAGRAPH,
            sentence=bool(_STOP.search(words[-8:])) and not words[0].islower(),
            runs_on=any(_RUNS_ON.search(self.text[max(at - 3, 0) : at]) for at in (begin, end)),
            inside=start > 0 and stop < self.count,
            brief=2 / (len(said) + 1),
            in_the_verse=share(said, self.vocabulary),
            surplus=min(max(((next_a - a) - (next_b - b)) / len(said), 0), 1),
            better_length=min(max(2 * (before - without), -1), 1),
            rest_is_close=close,
            rest_is_whole=whole,
            rest_is_exact=(close * whole) ** 3,
            other_language=in_english(words) and not in_english(nearby) and close < 0.3,
            scriptural=scriptural(said) if english else 0.7,
            names_god=not {"god", "lord", "jesu", "chris"}.isdisjoint(said),
        )
