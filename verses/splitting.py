"""Dividing a passage's pasted wording among its verses."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, islice, pairwise

from rapidfuzz.distance import Levenshtein

from verses.bible import Translation, kjv
from verses.errors import ByHeartError
from verses.parts import marked, without_ellipses
from verses.references import Passage
from verses.verse import OWN_WORDING, Verse, VerseId
from verses.words import Word, same_words, words

SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_OPENERS = "“‘«¿¡([\"'"
_NEARBY = 8  # how many words a break may move to fall on punctuation

Parts = list[tuple[VerseId, str]]


def split_wording(passage: Passage, text: str, translation: str = OWN_WORDING) -> list[Verse]:
    """Split at the verse numbers, or else where the KJV's verses end. The words are kept as they are.

    They are a part if the passage says so, or an ellipsis at either end does.
    """
    passage, text = without_ellipses(passage, text)
    return marked(passage, split_among(passage.ids, text, translation))


def split_among(ids: Sequence[VerseId], text: str, translation: str = OWN_WORDING) -> list[Verse]:
    """`split_wording`, for verses that need not be in a row."""
    text = _one_line(text)
    if not words(text):
        raise ByHeartError(f"The wording of {Passage(ids[0], ids[-1])} has no words.")
    parts = _at_numbers(ids, _without_heading(ids, text)) or _by_alignment(ids, _without_first_number(ids[0], text))
    return [Verse(id, part, translation) for id, part in parts]


def split_as_in(bible: Translation, ids: Sequence[VerseId], text: str) -> list[Verse] | None:
    """Split where this translation's verses end, if the text has its words and no others."""
    text, had = _one_line(text), [id for id in ids if id in bible.texts]
    if not had:
        return None
    texts = [bible.texts[id] for id in had]
    bare = (part for _, part in _at_numbers(ids, text) or [(ids[0], _without_first_number(ids[0], text))])
    for candidate in (text, " ".join(bare)):
        if same_words(candidate, " ".join(texts)):
            cuts = accumulate(len(words(verse)) for verse in texts[:-1])
            return [Verse(id, part, bible.name) for id, part in _cut(had, candidate, words(candidate), list(cuts))]
    return None


def _one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())


def _number(id: VerseId) -> re.Pattern[str]:
    """A verse's number as it is printed. A chapter's first verse may carry the chapter's number instead.

    The group is the last number, where verses are printed together as "5-6".
    """
    numbers = f"(?:{id.chapter}:)?{id.verse}" + (f"|{id.chapter}(?: 1)?" if id.verse == 1 else "")
    start = r"(?:^|(?<=[\s.,;:!?”’\"')—])(?<!\d[,.:]))"
    return re.compile(rf"{start}[\[(]?(?:{numbers})(?:[-–](\d{{1,3}}))?(?![,:.]?\d|(?:st|nd|rd|th)\b)[\]).]? ?")


def _without_first_number(id: VerseId, text: str) -> str:
    found = _number(id).match(text[:20].translate(SUPERSCRIPTS))
    return text[found.end() :] if found and words(text[found.end() :][:200]) else text


def _without_heading(ids: Sequence[VerseId], text: str) -> str:
    """Bible sites copy a passage's heading too: a few unpunctuated words before the first verse's number."""
    opening = text[:80].translate(SUPERSCRIPTS)
    found = _number(ids[0]).search(opening)
    if len(ids) > 1 and found and opening[found.end() :].lstrip(_OPENERS)[:1].isupper():
        return text if re.search(r"[.,;:!?\d]", opening[: found.start()]) else text[found.start() :]
    return text


def _at_numbers(ids: Sequence[VerseId], text: str) -> Parts | None:
    if len(ids) == 1:
        return [(ids[0], _without_first_number(ids[0], text))]
    plain = text.translate(SUPERSCRIPTS)
    # Under a chapter's name, the text may start at a later verse.
    later = range(1, min(len(ids), 176) if re.match(r"\W?\d", plain) else 0)
    opening = next((at for at in later if _number(ids[at]).match(plain)), 0)
    if opening and not (_number(ids[0]).match(plain) and _number(ids[1]).search(plain, 1, 1000)):
        followed = opening + 1 < len(ids) and _number(ids[opening + 1]).search(plain, 1, 1000)
        if followed:
            return _at_numbers(ids[opening:], text)
    found = _number(ids[0]).match(plain)
    cuts = [(ids[0], 0, found.end() if found else 0)]
    joined_to = int(found[1] or 0) if found else 0
    missing: list[VerseId] = []
    expected = 0  # how far off the next number should be, going by the KJV
    for before, id in pairwise(ids):
        expected += len(kjv().texts[before])
        if id.chapter == cuts[-1][0].chapter and id.verse <= joined_to:
            continue
        # The number may also be in the text ("7 days"), or be that of a verse in the next chapter.
        start = cuts[-1][2]
        may_be_empty = plain[max(start - 2, 0) : start] == "] "  # "[37] 38 And", where verse 37 is left out
        nearby = islice(_number(id).finditer(plain, start + (not may_be_empty), start + 4 * expected + 400), 5)
        if found := min(nearby, key=lambda at: _oddness(at, start, expected), default=None):
            cuts.append((id, found.start(), found.end()))
            joined_to, expected = int(found[1] or 0), 0
        else:
            missing.append(id)
    # Modern translations leave out a verse here and there; more missing numbers mean that these are not numbers,
    # unless the text just stops early, as the first verses of a chapter do under the chapter's name.
    stops_early = len(cuts) > 1 and missing == list(ids[-len(missing) :]) and len(text) - cuts[-1][2] < expected / 2
    if len(missing) > (len(ids) + 2) // 5 and not stops_early:
        return None
    ends = [start for _, start, _ in cuts[1:]] + [len(text)]
    parts = [(id, text[start:end].strip()) for (id, _, start), end in zip(cuts, ends, strict=True)]
    return [(id, part) for id, part in parts if words(part)] or None


def _oddness(number: re.Match[str], start: int, expected: int) -> float:
    after_a_word = number.string[max(number.start() - 2, 0) : number.start()].strip().isalpha()
    return abs(number.start() - start - expected) / expected + (after_a_word and number[0][0] != "[")


def _by_alignment(ids: Sequence[VerseId], text: str) -> Parts:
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
        after = bisect_left(anchors, (boundary, 0))
        (a, b), (next_a, next_b) = anchors[after - 1], anchors[after]
        guess = b + (next_b - b) * (boundary - a) / max(next_a - a, 1)
        first, last = cuts[-1] + 1, len(given) - (len(ids) - number)
        middle = min(max(round(guess), first), last)
        places = range(max(first, middle - _NEARBY - 1), min(last, middle + _NEARBY + 1) + 1)
        sure = next_a - a <= 1
        cuts.append(min(places, key=lambda at: abs(at - guess) - (0 if sure else _pause(text, given, at))))
    return _cut(ids, text, given, cuts[1:])


def _cut(ids: Sequence[VerseId], text: str, given: Sequence[Word], cuts: Sequence[int]) -> Parts:
    starts = [0, *(_start_of(text, given, cut) for cut in cuts), len(text)]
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
