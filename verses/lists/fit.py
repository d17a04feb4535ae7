"""How a text fits the verses that it is said to be: which of its sentences are probably something else.

It is lined up with the KJV. A sentence is an extra if the KJV has nothing in its place and none of its words. That is
enough only where the rest is a close translation: a paraphrase or another language needs a second sign.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from verses import canon
from verses.bible import kjv
from verses.lists import likeness
from verses.references import Passage
from verses.verse import VerseId

_COMMON = (
    "a all also am an and any are art as at be been but by can did do does doth for from had has hast hath have he her "
    "him his i if in into is it its let may me mine my no nor not o of on or our shall shalt she so than that the thee "
    "their them then there these they thine this those thou thy to unto up upon us was we were what when which who "
    "whom will wilt with ye yet you your"
)
_PLAIN = frozenset(_COMMON.split())
_ENGLISH = _PLAIN - set("a also am an art as do has he her i in me mine no o on or so to was will".split())  # noqa: SIM905
# What a teacher, a parent or a web page says, and no translation does.
_OF_A_LESSON = re.compile(
    r"\b(?:verses?|memori[sz]\w+|memory (?:work|verse)|recit(?:e|ed|ing|ation)|by heart|homework|quiz\w*"
    r"|class(?:es|room)?|pupils?|students?|school\w*|kindergarten|stickers?|worksheets?|handouts?|flash ?cards?"
    r"|bibles?|chapters?|footnotes?"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:this|next|last|each|every|per) (?:week|term|semester)|weekly"
    r"|january|february|april|june|july|september|october|november|december|(?:week|page|lesson|unit|grade|march) \d+"
    r"|click|download|print(?:able|ed)?|subscribe|website|e-?mail|video|hand motions|translations?|learnt already"
    r"|vers[ií]culos?|tarea|alumn[oa]s|escuela|clase|viernes|domingo|auswendig|hausaufgaben?|versets?|par cœur)\b"
    r"|^\W?(?:note|nb|tip|hint|reminder|due|parents?|activity|discuss|question|application|meaning|p\.? ?s\.?) ?:"
    r"|^(?:thank you for (?:your|help|support)|please (?:help|practi[cs]e|sign|return|review)\b|this passage\b)"
    r"|^(?:blessings|sincerely|regards|best wishes|thanks)[,!.]?$",
    re.IGNORECASE,
)
_BETWEEN = re.compile(
    r"(?:(?<=[.!?;:,])|(?<=[.!?;:,][”’\"')»])) (?=(?:[-–—|] )?[“‘\"'(¿¡«]?[A-ZÀ-Ý])| (?=[-–—|] [A-Z]|\([A-Z])"
)
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_ENDING = re.compile(r"(?<=\w{3})(?:eth|est|ing|ed|es|e|s)$")

LINE, PARAGRAPH = 1, 2


class Extra(NamedTuple):
    """`text[start:end]` is probably not the verse."""

    start: int
    end: int


class _Sentence(NamedTuple):
    start: int
    end: int
    stems: list[str]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    """Nothing for a word so common that sharing it shows nothing."""
    word = re.split("['’]", word)[0]
    return "" if word in _PLAIN else "lord" if word in ("yahweh", "jehovah") else _ENDING.sub("", word)[:5]


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text.lower())]


def _kjv_text(ids: Sequence[VerseId]) -> str:
    return " ".join(kjv().texts[id] for id in ids[:3000])


def _share(stems: Sequence[str], among: Sequence[str] | set[str]) -> float:
    """Of the telling words in `stems`, the share that are `among` the others."""
    telling = set(stems) - {""}
    return len(telling.intersection(among)) / max(len(telling), 1)


def shared(text: str, ids: Sequence[VerseId]) -> float:
    """From 0 to 1: how much the text has of the verses, or they of it."""
    given, known = _stems(text), _stems(_kjv_text(ids))
    return max(_share(given, known), _share(known, given))


def in_english(text: str) -> bool:
    said = _WORD.findall(text[:2000].lower())
    return sum(word in _ENGLISH for word in said) > max(len(said) / 7, 1)


def speaks_of_a_lesson(text: str) -> bool:
    return _OF_A_LESSON.search(text[:2000]) is not None


@cache
def _phrases() -> frozenset[int]:
    return frozenset(phrase for text in kjv().texts.values() for phrase in _threes(text))


def _threes(text: str) -> Iterator[int]:
    said = re.findall("[a-z]+", text.lower())
    return map(hash, zip(said, said[1:], said[2:], strict=False))


def scriptural(text: str) -> float:
    """From 0 to 1: the share of its three-word phrases that are somewhere in the KJV."""
    threes = list(_threes(text[:2000]))
    return sum(map(_phrases().__contains__, threes)) / len(threes) if len(threes) > 3 else 0


def neighbour_in(text: str, ids: Sequence[VerseId]) -> tuple[VerseId | None, float]:
    """The verse just before or after these that the text has most of, and how much."""
    beside = filter(None, (canon.neighbour(ids[0], -1), canon.neighbour(ids[-1], 1)))
    shares = [(id, _share(_stems(kjv().texts[id]), _stems(text))) for id in beside]
    return max(shares, key=lambda pair: pair[1], default=(None, 0))


def extras(text: str, passages: tuple[Passage, ...], ids: Sequence[VerseId], breaks: Mapping[int, int]) -> list[Extra]:
    """`breaks` says where in the text a `LINE` or a `PARAGRAPH` began."""
    starts = sorted({0, *breaks, *(found.end() for found in _BETWEEN.finditer(text))})
    if len(starts) == 1 or len(text) > 6 * likeness.MOST_WORDS or text == (theirs := _kjv_text(ids)):
        return []
    sentences = [_Sentence(start, end, _stems(text[start:end])) for start, end in pairwise([*starts, len(text)])]
    part = any(passage.start or passage.end for passage in passages) or "…" in text or "..." in text
    return list(_Lining(text, sentences, _stems(theirs), breaks, part).extras())


class _Lining:
    def __init__(
        self, text: str, sentences: list[_Sentence], known: list[str], breaks: Mapping[int, int], part: bool
    ) -> None:
        self.text, self.sentences, self.known, self.breaks, self.part = text, sentences, known, breaks, part
        self.offsets = [0, *accumulate(len(sentence.stems) for sentence in sentences)]
        self.vocabulary = set(known)
        self.lessons = [speaks_of_a_lesson(text[each.start : each.end]) for each in sentences]
        self.given = [stem for sentence in sentences for stem in sentence.stems]
        blocks = LCSseq.opcodes([stem or "-" for stem in self.given], known).as_matching_blocks()
        pairs = [(block.a + i, block.b + i) for block in blocks for i in range(block.size)]
        self.anchors = [(-1, -1), *pairs, (len(self.given), len(known))]

    def extras(self) -> Iterator[Extra]:
        count = len(self.sentences)
        unlike = [self._is_unlike(at) for at in range(count)]
        rest = [stem for at, each in enumerate(self.sentences) if not unlike[at] for stem in each.stems]
        close = min(_share(rest, self.vocabulary), 1 if self.part else _share(self.known, rest)) >= 0.55
        for is_unlike, places in groupby(range(count), unlike.__getitem__):
            run = list(places)
            if not is_unlike:
                continue
            # The verse's own last sentence may be as unlike the KJV as the note after it: so try from each break.
            first, stop = run[0], run[-1] + 1
            cuts = [(at, stop) for at in run[-30:]] * (stop == count) + [(first, at + 1) for at in run[:30][::-1]] * (
                first == 0
            )
            cuts = cuts or [(at, stop) for at in run[-30:]]
            found: list[tuple[int, int]] = []
            for start, end in sorted(cuts, key=lambda cut: (-self._apart(*cut), cut[0] - cut[1])):
                taken = sum(b - a for a, b in found)
                if taken + end - start < count and all(end <= a or b <= start for a, b in found):
                    found += [(start, end)] * self._is_extra(start, end, close)
            yield from (Extra(self.sentences[a].start, self.sentences[b - 1].end) for a, b in sorted(found))

    def _matched(self, start: int, stop: int) -> tuple[int, int]:
        return bisect_left(self.anchors, (self.offsets[start], -1)), bisect_left(self.anchors, (self.offsets[stop], -1))

    def _is_unlike(self, at: int) -> bool:
        stems = self.sentences[at].stems
        first, stop = self._matched(at, at + 1)
        in_line = (stop - first) / max(len(set(stems) - {""}), 1)
        return in_line < 0.4 if self.lessons[at] else in_line < 0.2 and _share(stems, self.vocabulary) < 0.4

    def _apart(self, start: int, stop: int) -> int:
        """The weaker of the breaks that part these sentences from the rest."""
        edges = (self.sentences[at].start for at in (start, stop) if 0 < at < len(self.sentences))
        return min((self.breaks.get(edge, 0) for edge in edges), default=0)

    def _is_extra(self, start: int, stop: int, close: bool) -> bool:
        size, known, apart = self.offsets[stop] - self.offsets[start], len(self.known), self._apart(start, stop)
        words = self.text[self.sentences[start].start : self.sentences[stop - 1].end]
        left, inside = len(self.given) - size, start > 0 and stop < len(self.sentences)
        if not size or not left:
            return False
        first, after = self._matched(start, stop)
        (a, b), (next_a, next_b) = self.anchors[first - 1], self.anchors[after]
        surplus = (next_a - a) - (next_b - b)  # how many more words it has here than the KJV
        inner = stop - 1 if start == 0 else start  # the sentence beside the verse
        if self.lessons[inner] or (apart and any(self.lessons[start:stop]) and (close or left >= 0.7 * known)):
            return close or self.part or left >= 0.4 * known
        if left < 0.7 * known and not self.part:
            return False
        if close:
            if inside and not apart:
                return False
            whole = bool(apart) or (size > 3 and not self._runs_on(start, stop))
            spare = self.part or left + size > known + size / 2 or known > 100
            return whole and spare and surplus >= 0.75 * size and (size > 2 or apart > 0) and not _is_refrain(words)
        others = self.text[: self.sentences[start].start] + self.text[self.sentences[stop - 1].end :]
        if size > 3 and in_english(words) and not in_english(others) and not _share(self.known, _stems(words)) > 0.3:
            return left > 5 and sum(word in _ENGLISH for word in _WORD.findall(others.lower())) < left / 20
        return apart == PARAGRAPH and not inside and left + size > 1.5 * known and surplus >= 0.75 * size

    def _runs_on(self, start: int, stop: int) -> bool:
        """Joined to the verse by a comma or a colon, as "And he said," is."""
        edge = self.sentences[stop if start == 0 else start].start
        return re.search(r"[,:][”’\"']? $", self.text[max(edge - 3, 0) : edge]) is not None


def _is_refrain(words: str) -> bool:
    return (
        re.fullmatch(r"\W*(?:selah|amen|interlude|hallelujah|praise the lord|praise yah)\W*", words, re.I) is not None
    )
