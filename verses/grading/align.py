"""Pairing typed words with the text's, so that one missing word does not put the rest out of step."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from verses.grading.judge import LONGEST_WORD, Judge
from verses.grading.numerals import NUMBER_WORDS, in_digits, same_number
from verses.grading.slips import edits, undoubled
from verses.grading.sounds import silent_letters_apart
from verses.grading.verdicts import Level, Result

# Differences this few words apart are settled together, since the words between may be a false match.
_APART = 2
# The most pairs of words that are weighed against each other at one place.
_MOST_PAIRS = 2500
# The same over a whole answer. One that needs more is nothing like its text, and the rest is paired off in order.
_MOST_PAIRS_IN_ALL = 200_000
_LOST, _LOST_AGAIN = 1.0, 0.75


class Span(NamedTuple):
    """Words `start:end` of the text, and the typed words `first:last` that stand for them."""

    start: int
    end: int
    first: int
    last: int


class Pairing(NamedTuple):
    span: Span
    result: Result


def align(wanted: Sequence[str], given: Sequence[str], judge: Judge, labels: Container[int]) -> list[Pairing]:
    """Steps that cover both lists of keys in order, leaving out plain matches. `labels` may be verse numbers."""
    if "".join(wanted) == "".join(given):
        return [] if wanted == given else list(_respaced(wanted, given))
    aligner = _Aligner(wanted, given, judge, labels)
    return [step for span in _differences(wanted, given) for step in aligner.steps(span)]


def _respaced(wanted: Sequence[str], given: Sequence[str]) -> Iterator[Pairing]:
    i = j = 0
    while span := _same_letters(wanted, given, Span(i, len(wanted), j, len(given))):
        yield Pairing(span, Result.RIGHT)
        i, j = span.end, span.last
    if (i, j) != (len(wanted), len(given)):
        yield Pairing(Span(i, len(wanted), j, len(given)), Result.RIGHT)


def _same_letters(wanted: Sequence[str], given: Sequence[str], within: Span) -> Span | None:
    """The fewest words from the start of `within` that are the same letters on both sides, however spaced."""
    i, end, j, last = within
    ahead = behind = ""
    while True:
        if not ahead and i < end:
            ahead, i = wanted[i], i + 1
        if not behind and j < last:
            behind, j = given[j], j + 1
        shared = min(len(ahead), len(behind))
        if not shared or ahead[:shared] != behind[:shared]:
            return None
        ahead, behind = ahead[shared:], behind[shared:]
        if not ahead and not behind:
            return Span(within.start, i, within.first, j)


def _differences(wanted: Sequence[str], given: Sequence[str]) -> list[Span]:
    spans: list[Span] = []
    for tag, start, end, first, last in Levenshtein.opcodes(wanted, given).as_list():
        if tag == "equal":
            continue
        if spans and (between := start - spans[-1].end) <= _APART:
            both = Span(spans[-1].start, end, spans[-1].first, last)
            if not between or _pairs(both) <= _MOST_PAIRS:
                spans[-1] = both
                continue
        spans.append(Span(start, end, first, last))
    return spans


def _pairs(span: Span) -> int:
    return (span.end - span.start) * (span.last - span.first)


class _Aligner:
    def __init__(self, wanted: Sequence[str], given: Sequence[str], judge: Judge, labels: Container[int]) -> None:
        self.wanted, self.given, self.judge, self.labels = wanted, given, judge, labels
        self.weighed = 0

    def steps(self, span: Span) -> Iterator[Pairing]:
        start, end, first, last = span
        if start == end or first == last or self.weighed > _MOST_PAIRS_IN_ALL:
            yield from self._in_order(span)
        elif moved := self._moved(span):
            yield from moved
        elif self._word_for_word(span):
            yield from self._in_order(span)
        elif _pairs(span) <= _MOST_PAIRS or (min(end - start, last - first) <= 3 and _pairs(span) <= 20 * _MOST_PAIRS):
            yield from self._cheapest(span)
        else:
            yield from self._in_windows(span)

    def _in_order(self, span: Span) -> Iterator[Pairing]:
        start, end, first, last = span
        paired = min(end - start, last - first)
        for j, i in enumerate(range(start, start + paired), first):
            if self.wanted[i] != self.given[j]:
                yield self._judged(Span(i, i + 1, j, j + 1))
        for i in range(start + paired, end):
            yield Pairing(Span(i, i + 1, last, last), Result.MISSING)
        for j in range(first + paired, last):
            yield Pairing(Span(end, end, j, j + 1), Result.EXTRA)

    def _word_for_word(self, span: Span) -> bool:
        """Whether the words pair off in order, with nothing to weigh: the usual case."""
        wanted, given = self.wanted[span.start : span.end], self.given[span.first : span.last]
        if len(wanted) != len(given) or any(map(in_digits, (*wanted, *given))):
            return False
        if len(wanted) == 1:
            return True
        return "".join(wanted) != "".join(given) and all(
            _unlikeness(word, typed) <= 0.5 and abs(len(word) - len(typed)) <= 1
            for word, typed in zip(wanted, given, strict=True)
        )

    def _moved(self, span: Span) -> list[Pairing] | None:
        """Two words in each other's place, which must not be read as two misspellings."""
        start, end, first, last = span
        if end - start != 2 or self.wanted[start:end] != self.given[first:last][::-1]:
            return None
        return [
            Pairing(Span(start, start, first, first + 1), Result.EXTRA),
            Pairing(Span(start + 1, end, last, last), Result.MISSING),
        ]

    def _in_windows(self, span: Span) -> Iterator[Pairing]:
        """A long stretch with no word right: weighs a few words at a time, and keeps the first half of each answer."""
        i, end, j, last = span
        while i < end and j < last and self.weighed <= _MOST_PAIRS_IN_ALL:
            window = Span(i, min(i + 8, end), j, min(j + 8, last))
            steps = self._cheapest(window)[:4]
            yield from steps
            i, j = steps[-1].span.end, steps[-1].span.last
            if all(step.result not in (Result.RIGHT, Result.MISSPELT) for step in steps):
                # Nothing here is near, so weighing every word would be slow and tell nothing.
                count = min(end - i, last - j, 64)
                yield from self._in_order(Span(i, i + count, j, j + count))
                i, j = i + count, j + count
        yield from self._in_order(Span(i, end, j, last))

    def _judged(self, span: Span) -> Pairing:
        return Pairing(span, self.judge(self.wanted[span.start], self.given[span.first]))

    def _cheapest(self, within: Span) -> list[Pairing]:
        """The way through `within` with the least difference. Words lost in a row cost less than words lost apart."""
        start, end, first, last = within
        self.weighed += _pairs(within)
        best: dict[tuple[int, int], tuple[float, Span, Result | None]] = {(start, first): (0, within, None)}
        for i in range(start, end + 1):
            for j in range(first, last + 1):
                so_far, _, came_by = best[i, j]
                for cost, to_i, to_j, result in self._moves(Span(i, end, j, last), came_by):
                    if (to_i, to_j) not in best or so_far + cost < best[to_i, to_j][0]:
                        best[to_i, to_j] = (so_far + cost, Span(i, to_i, j, to_j), result)
        steps = []
        while (end, last) != (start, first):
            _, span, result = best[end, last]
            steps.append(self._judged(span) if result is None else Pairing(span, result))
            end, last = span.start, span.first
        return steps[::-1]

    def _moves(self, rest: Span, came_by: Result | None) -> Iterator[tuple[float, int, int, Result | None]]:
        """Each next step: its cost, where it leads, and its result unless that is still to be judged."""
        i, end, j, last = rest
        if i < end:
            yield _LOST_AGAIN if came_by is Result.MISSING else _LOST, i + 1, j, Result.MISSING
        if j < last:
            yield 0.1 if j in self.labels else _LOST, i, j + 1, Result.EXTRA
        if i == end or j == last:
            return
        word, typed = self.wanted[i], self.given[j]
        if word == typed:
            yield 0, i + 1, j + 1, None
            return
        yield 0.3 + 1.1 * _unlikeness(word, typed), i + 1, j + 1, None
        if word[:1] == typed[:1] and (same := _same_letters(self.wanted, self.given, rest)):
            yield 0.05, same.end, same.last, Result.RIGHT
        if in_digits(typed) and (sizes := same_number(*self._ahead(rest)[::-1])):
            yield 0.05, i + sizes[1], j + sizes[0], Result.RIGHT
        if in_digits(word) and (sizes := same_number(*self._ahead(rest))):
            yield 0.05, i + sizes[0], j + sizes[1], Result.RIGHT
        if i + 1 < end and len(typed) > len(word) and (result := self._joined(word, self.wanted[i + 1], typed)):
            yield 0.4 + _unlikeness(word + self.wanted[i + 1], typed), i + 2, j + 1, result
        if j + 1 < last and len(word) > len(typed) and (result := self._split(word, typed, self.given[j + 1])):
            yield 0.4 + _unlikeness(word, typed + self.given[j + 1]), i + 1, j + 2, result

    def _ahead(self, rest: Span) -> tuple[Sequence[str], Sequence[str]]:
        """As many of the next words on each side as a number could take."""
        i, end, j, last = rest
        return self.wanted[i : min(end, i + NUMBER_WORDS)], self.given[j : min(last, j + NUMBER_WORDS)]

    def _joined(self, one: str, other: str, typed: str) -> Result | None:
        """Two words run together and misspelt, unless that could be one of them with the other left out."""
        if not _nearer_whole(one, other, typed) or self.judge.is_word(typed):
            return None
        result = self.judge(one + other, typed)
        if result is Result.MISSPELT and edits(one + other, typed) >= min(len(one), len(other)):
            return Result.UNCLEAR
        return None if result is Result.WRONG else result

    def _split(self, word: str, one: str, other: str) -> Result | None:
        """One word typed as two and misspelt, unless that could be two real words that sound otherwise."""
        if undoubled(one + other) == undoubled(word) and min(len(one), len(other)) > 1:
            return Result.MISSPELT
        if not _nearer_whole(one, other, word):
            return None
        if self.judge.is_word(one) and self.judge.is_word(other):
            by_ear = self.judge.english and silent_letters_apart(word, one + other)
            return Result.UNCLEAR if by_ear and self.judge.level is not Level.EXACT else None
        result = self.judge(word, one + other)
        return None if result is Result.WRONG else result


def _nearer_whole(one: str, other: str, word: str) -> bool:
    whole = one + other
    if len(whole) > LONGEST_WORD or abs(len(whole) - len(word)) > 2:
        return False
    distance = edits(whole, word)
    return distance <= len(whole) // 4 and distance < min(edits(one, word), edits(other, word))


def _unlikeness(word: str, typed: str) -> float:
    """From 0 for the same word to 1 for nothing in common."""
    longest = max(len(word), len(typed), 1)
    return edits(word, typed) / longest if longest <= LONGEST_WORD else 1
