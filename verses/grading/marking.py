"""From a text and what was typed to a mark for each word."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, repeat

from verses.grading.align import Pairing, align
from verses.grading.judge import LONGEST_WORD, Judge
from verses.grading.keys import HYPHEN, has_hyphen, key, keys, word_texts
from verses.grading.skips import UNSAID, gather_skips, left_out
from verses.grading.slips import edits
from verses.grading.verdicts import Level, Mark, Result
from verses.words import Word, words

_DIGIT = re.compile(r"[\d¹²³⁰⁴-⁹]")
_NUMBERED = re.compile(r"(v?)([\d¹²³⁰⁴-⁹]{1,3})(.*)", re.IGNORECASE)
_VERSE = ("v", "vs", "verse")
_BY_GRAVITY = (Result.WRONG, Result.MISSING, Result.UNCLEAR, Result.MISSPELT, Result.RIGHT)


class Marker:
    """Marks answers to one text. `numbers` are those that may be typed as verse numbers; None if not known.

    The parts of a hyphenated word are compared one by one, so that "son-in-low" is a wrong word and not a slip.
    """

    def __init__(self, text: str, level: Level, numbers: frozenset[int] | None) -> None:
        self.text, self.numbers = text, numbers
        self.words = self.parts = word_texts(text)
        self.owners: Sequence[int] = range(len(self.words))
        if has_hyphen(text):
            self.parts = _parts(self.words)
            self.owners = [index for index, word in enumerate(self.words) for _ in HYPHEN.split(word)]
        self.keys = keys(self.parts)
        self.judge = Judge(self.keys, level)

    def marks(self, typed: str) -> list[Mark]:
        given = word_texts(typed)
        if has_hyphen(typed):
            given = _parts(given)
        numbered = bool(_DIGIT.search(typed))
        if numbered:
            given = [piece for part in given for piece in self._unnumbered(part)]
        marks = self._marks(given, numbered)
        if len(self.parts) > len(self.words) and (parted := self._parted(given, marks)) != given:
            marks = min(marks, self._marks(parted, numbered), key=faults)
        return marks

    def _marks(self, given: Sequence[str], numbered: bool) -> list[Mark]:
        labels = self._labels(given) if numbered else set()
        steps = align(self.keys, keys(given), self.judge, labels)
        marks: list[Mark] = []
        i = j = 0
        for step in steps:
            if i < step.span.start:
                marks += self._matches(i, step.span.start, given, j)
            marks += self._step(step, given, labels)
            i, j = step.span.end, step.span.last
        marks += self._matches(i, len(self.parts), given, j)
        if len(self.parts) > len(self.words):
            marks = list(self._whole_words(marks))
        if any(step.result is Result.MISSING for step in steps):
            marks = gather_skips(marks, self.pause)
        return marks

    def pause(self, index: int) -> int:
        """How marked the break before a word is: 2 for a sentence's end, 1 for other punctuation or a capital."""
        if not 0 < index < len(self.words):
            return 2
        between = self.text[self._places[index - 1].end : self._places[index].start]
        if any(stop in between for stop in ".?!\n。"):
            return 2
        return int(bool(between.strip()) or self.words[index][0].isupper())

    @cached_property
    def _places(self) -> list[Word]:
        return words(self.text)

    def _unnumbered(self, part: str) -> list[str]:
        """Takes a verse number off the front of a word, as in "17For"."""
        found = _NUMBERED.fullmatch(part)
        if found and key(part) not in self.judge.words:
            rest = found[3]
            if key(rest) in self.judge.words or (rest[:1].isupper() and rest[1:].islower()) or (found[1] and not rest):
                return [piece for piece in found.groups() if piece]
        return [part]

    def _parted(self, given: Sequence[str], marks: Sequence[Mark]) -> list[str]:
        """Cuts up what was typed for a failed hyphenated word, if it is misspelt and has no hyphens: "dauterinlaw"."""
        cut: dict[str, list[str]] = {}
        for mark in marks:
            if mark.result is Result.WRONG and mark.expected and mark.typed and has_hyphen(mark.expected):
                whole, typed = key(mark.expected), key(mark.typed)
                near = len(whole) <= LONGEST_WORD and edits(whole, typed) <= len(whole) / 2
                if near and not self.judge.is_word(typed):
                    cut[mark.typed] = _cut_like(keys(HYPHEN.split(mark.expected)), typed)
        return [piece for part in given for piece in cut.get(part, [part])]

    def _labels(self, given: Sequence[str]) -> set[int]:
        labels = set()
        for j, number in enumerate(map(key, given)):
            if len(number) <= 3 and number.isdecimal() and (self.numbers is None or int(number) in self.numbers):
                labels.add(j)
                if j and key(given[j - 1]) in _VERSE:
                    labels.add(j - 1)
        return labels

    def _matches(self, start: int, end: int, given: Sequence[str], first: int) -> Iterator[Mark]:
        typed = given[first : first + end - start]
        return map(Mark, self.parts[start:end], typed, repeat(Result.RIGHT), self.owners[start:end])

    def _step(self, step: Pairing, given: Sequence[str], labels: set[int]) -> Iterator[Mark]:
        (start, end, first, last), result = step
        typed = " ".join(given[first:last])
        if result is Result.MISSING:
            yield left_out(self.parts[start], self.owners[start])
        elif result is Result.EXTRA:
            index = self.owners[start] if start < len(self.parts) else len(self.words)
            label = first in labels and (self.numbers is not None or self.pause(index) > 0)
            if not label and key(typed) not in UNSAID:
                yield Mark(None, typed, result, None)
        elif end - start == 1:
            yield Mark(self.parts[start], typed, result, self.owners[start])
        else:
            # Of two words run together, only the one that differs is misspelt, or is asked for again.
            for i, share in enumerate(_share(typed, self.keys[start:end]), start):
                yield Mark(self.parts[i], share, Result.RIGHT if key(share) == self.keys[i] else result, self.owners[i])

    def _whole_words(self, marks: Sequence[Mark]) -> Iterator[Mark]:
        """One mark for the parts of each hyphenated word. A word typed among them follows it as an extra."""
        held: list[Mark] = []
        ordered: list[Mark] = []
        last = None
        for mark in marks:
            if mark.index is None:
                held.append(mark)
                continue
            if mark.index != last:
                ordered += held
                held, last = [], mark.index
            ordered.append(mark)
        for index, group in groupby(ordered + held, lambda mark: mark.index):
            parts = list(group)
            if index is None or len(parts) == 1:
                yield from parts
                continue
            typed = "-".join(part.typed for part in parts if part.typed) or None
            result = min((part.result for part in parts), key=_BY_GRAVITY.index)
            yield Mark(self.words[index], typed, Result.WRONG if typed and result is Result.MISSING else result, index)


def faults(marks: Sequence[Mark]) -> tuple[int, int]:
    """How many words failed or are unclear, and how many of those failed."""
    flawed = [mark.result for mark in marks if mark.result not in (Result.RIGHT, Result.MISSPELT)]
    return len(flawed), len(flawed) - flawed.count(Result.UNCLEAR)


def _cut_like(parts: Sequence[str], typed: str) -> list[str]:
    """`typed` in pieces, each as near to one of `parts` as may be."""
    first, rest = parts[0], "".join(parts[1:])
    if not rest or len(typed) < 2:
        return [typed]
    cut = min(range(1, len(typed)), key=lambda cut: edits(first, typed[:cut]) + edits(rest, typed[cut:]))
    return [typed[:cut], *_cut_like(parts[1:], typed[cut:])]


def _parts(found: Sequence[str]) -> list[str]:
    return HYPHEN.split("-".join(found)) if found else []


def _share(typed: str, wanted: Sequence[str]) -> list[str]:
    """What was typed for several words, cut into a share for each. Digits stand whole for each of their words."""
    letters = typed.replace(" ", "")
    if len(key(letters)) != len(letters):
        letters = key(letters)
    if len(wanted) == 2 and not letters[:1].isdigit():
        cut = (
            len(letters) - len(wanted[1]) if key(letters).endswith(wanted[1]) else min(len(wanted[0]), len(letters) - 1)
        )
        return [letters[:cut], letters[cut:]]
    if len(letters) != sum(map(len, wanted)):
        return [typed] * len(wanted)
    shares, start = [], 0
    for word in wanted:
        shares.append(letters[start : start + len(word)])
        start += len(word)
    return shares
