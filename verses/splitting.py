"""Dividing a passage's pasted wording among its verses."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from verses.bible import kjv
from verses.errors import ByHeartError
from verses.references import Passage
from verses.verse import OWN_WORDING, Verse, VerseId
from verses.words import Word, words

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_OPENERS = "“‘«¿¡([\"'"
_NEARBY = 8  # how many words a break may move to fall on punctuation


def split_wording(passage: Passage, text: str, translation: str = OWN_WORDING) -> list[Verse]:
    """Split at the verse numbers, or else where the KJV's verses end. The words are kept as they are."""
    text = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())
    ids = passage.ids
    if not words(text):
        raise ByHeartError(f"The wording of {passage} has no words.")
    parts = _at_numbers(ids, text) or _by_alignment(ids, _without_first_number(ids[0], text))
    return [Verse(id, part, translation) for id, part in parts]


def _number(id: VerseId) -> re.Pattern[str]:
    """A verse's number as it is printed. A chapter's first verse may carry the chapter's number instead."""
    numbers = f"(?:{id.chapter}:)?{id.verse}" + (f"|{id.chapter}(?: 1)?" if id.verse == 1 else "")
    return re.compile(rf"(?:^|(?<=[\s.,;:!?”’\"')—])(?<!\d[,.:]))[\[(]?(?:{numbers})(?![,:.]?\d)[\]).]? ?")


def _without_first_number(id: VerseId, text: str) -> str:
    found = _number(id).match(text.translate(_SUPERSCRIPTS))
    return text[found.end() :] if found and words(text[found.end() :]) else text


def _at_numbers(ids: Sequence[VerseId], text: str) -> list[tuple[VerseId, str]] | None:
    text = _without_first_number(ids[0], text)
    plain = text.translate(_SUPERSCRIPTS)
    cuts = [(ids[0], 0, 0)]
    for id in ids[1:]:
        if found := _number(id).search(plain, cuts[-1][2] + 1):
            cuts.append((id, found.start(), found.end()))
    # Modern translations leave out a verse here and there; more missing numbers mean that these are not numbers.
    if len(ids) - len(cuts) > (len(ids) + 2) // 5:
        return None
    ends = [start for _, start, _ in cuts[1:]] + [len(text)]
    parts = [(id, text[start:end].strip()) for (id, _, start), end in zip(cuts, ends, strict=True)]
    return [(id, part) for id, part in parts if words(part)] or None


def _by_alignment(ids: Sequence[VerseId], text: str) -> list[tuple[VerseId, str]]:
    from rapidfuzz.distance import Levenshtein

    given = words(text)
    if len(given) < len(ids):
        raise ByHeartError(f"That wording has {len(given)} words, too few for {len(ids)} verses.")
    known = [[word.text.casefold() for word in words(kjv().texts[id])] for id in ids]
    reference = [word for verse in known for word in verse]
    blocks = Levenshtein.opcodes(reference, [word.text.casefold() for word in given]).as_matching_blocks()
    # Lone matches ("a", "no") are chance in another language; runs of words are not.
    anchors = [(0, 0), *((b.a + i, b.b + i) for b in blocks if b.size > 1 for i in range(b.size + 1))]
    anchors.append((len(reference), len(given)))
    cuts = [0]
    for number, boundary in enumerate(accumulate(map(len, known[:-1])), 1):
        (a, b), (next_a, next_b) = next(pair for pair in pairwise(anchors) if pair[1][0] >= boundary)
        guess = b + (next_b - b) * (boundary - a) / max(next_a - a, 1)
        places = range(cuts[-1] + 1, len(given) - (len(ids) - number) + 1)
        sure = next_a - a <= 1
        cuts.append(min(places, key=lambda at: abs(at - guess) - (0 if sure else _pause(text, given, at))))
    starts = [0, *(_start_of(text, given, cut) for cut in cuts[1:]), len(text)]
    return [(id, text[start:end].strip()) for id, (start, end) in zip(ids, pairwise(starts), strict=True)]


def _pause(text: str, given: Sequence[Word], at: int) -> float:
    """How much the punctuation before a word looks like the end of a verse."""
    gap = text[given[at - 1].end : given[at].start]
    for marks, weight in ((".!?。", 1.0), (";:", 0.7), (",—", 0.4)):
        if any(mark in gap for mark in marks):
            return _NEARBY * weight
    return 0


def _start_of(text: str, given: Sequence[Word], at: int) -> int:
    start = given[at].start
    while start > given[at - 1].end and text[start - 1] in _OPENERS:
        start -= 1
    return start
