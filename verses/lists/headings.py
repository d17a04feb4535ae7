"""Which of the lines under a reference are its words, and which are headings or Psalm titles."""

import re
from collections.abc import Sequence
from itertools import accumulate

from rapidfuzz.distance import LCSseq

from verses.lists import likeness
from verses.lists.lines import Line
from verses.lists.rows import ids_of
from verses.references import Passage
from verses.splitting import SUPERSCRIPTS
from verses.words import plain_words

_NUMBER = re.compile(r"[“\"]?[\[(]?(?:\d{1,3}:)?(\d{1,3})(?![\d,:])")
_PSALM_TITLE = re.compile(
    r"\(?(?:an?|to the|for the|of|by|maschil|michtam|shiggaion|salmo|al músico|cántico|masquil)\b.{0,200}?"
    r"\b(?:psalm|song|david|musician|director|choirmaster|asaph|asaf|korah|coré|moses|solomon|prayer|gradual)\b",
    re.IGNORECASE,
)
_BRACKETED_NUMBER = re.compile(r"(?<=[.!?”] )([^\[\].,;:!?]{3,80}) (?=\[\d)|^([^\[\].,;:!?]{3,80}) (?=\[\d)")


def sort_lines(lines: Sequence[Line], passages: tuple[Passage, ...]) -> tuple[list[Line], list[Line]]:
    """The passage's own lines, and its headings."""
    if len(lines) < 2:
        return list(lines), []
    ids = ids_of(passages)
    printed = {id.verse for id in ids} | {id.chapter for id in ids if id.verse == 1}
    found = (_NUMBER.match(line.text[:12].translate(SUPERSCRIPTS)) for line in lines)
    numbers = [int(number[1]) if number and int(number[1]) in printed else None for number in found]
    shares = _shares(lines, passages)
    first = next((at for at, number in enumerate(numbers) if number), 0)
    opening = {ids[0].verse} | ({ids[0].chapter} if ids[0].verse == 1 else set())
    # A chapter's number may be that of one of its verses: in Romans 8, a line that starts "8" is not always the first.
    starts_at = first if numbers[first] in opening and not any(n > 12 and s > 0.5 for n, s in shares[:first]) else 0
    own: list[int] = []
    under_heading = False
    for at, line in enumerate(lines):
        under_heading = line.heading or (under_heading and not numbers[at] and any(numbers[at:]))
        if at < starts_at or (under_heading and (line.heading or shares[at][1] < 0.5)):
            continue
        set_apart = not own or line.gap or likeness.ends_a_clause(lines[own[-1]].text)
        then_apart = at + 1 == len(lines) or lines[at + 1].gap or bool(numbers[at + 1]) or lines[at + 1].heading
        if (
            numbers[at]
            or line.cited
            or line.indented
            or not set_apart
            or not _is_heading(line, shares[at][1], then_apart or _stands_over(line, lines[at + 1]))
        ):
            own.append(at)
    own = own or [at for at, line in enumerate(lines) if not line.heading]
    return [lines[at] for at in own], [lines[at] for at in sorted(set(range(len(lines))) - set(own))]


def _stands_over(line: Line, below: Line) -> bool:
    """A lone word, such as a letter of Psalm 119, or words that the verse is about to say."""
    said = plain_words(line.text)
    alone = len([word for word in said if word.isascii()]) == 1 and below.text.lstrip('“"')[:1].isupper()
    return alone or (len(said) > 2 and said == plain_words(below.text)[: len(said)])


def _is_heading(line: Line, share: float, then_apart: bool) -> bool:
    if _PSALM_TITLE.match(line.text) and share < 0.4:
        return True
    if not likeness.could_be_heading(line.text) or line.text[0] in '“"‘':
        return False
    if likeness.in_title_case(line.text) and " " in line.text and not likeness.ends_a_clause(line.text):
        return then_apart or share < 0.8
    return then_apart and share < 0.5 and not line.text.startswith("Selah")


def _shares(lines: Sequence[Line], passages: tuple[Passage, ...]) -> list[tuple[int, float]]:
    """For each line, how many words it has, and the share of them that falls in line with the KJV's."""
    given = [plain_words(line.text) for line in lines]
    everything = [word for words in given for word in words]
    matched = [False] * len(everything)
    for block in LCSseq.opcodes(everything[: likeness.MOST_WORDS], likeness.kjv_words(passages)).as_matching_blocks():
        matched[block.a : block.a + block.size] = [True] * block.size
    ends = accumulate(map(len, given))
    return [(len(w), sum(matched[end - len(w) : end]) / max(len(w), 1)) for w, end in zip(given, ends, strict=True)]


def without_inline_headings(text: str) -> tuple[str, list[str]]:
    """Where verses are numbered in brackets on one line, a heading stands just before a number."""
    found = [m[0].strip() for m in _BRACKETED_NUMBER.finditer(text) if " " in m[0].strip()]
    headings = [heading for heading in found if likeness.in_title_case(heading) and heading[0].isupper()]
    return _BRACKETED_NUMBER.sub(lambda m: "" if m[0].strip() in headings else m[0], text), headings
