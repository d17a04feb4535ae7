"""The one check on what any reader found: no words that are not the verse, and no reference lost."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verses.errors import ByHeartError
from verses.lists import fit, likeness
from verses.lists.citations import SEE_ALSO, is_cited, spans
from verses.lists.cleaning import headings_in, plain, wording
from verses.lists.rows import FoundList, Remark, Row, TextLine, excerpt
from verses.references import Passage, parse_references
from verses.verse import VerseId

_MOST_VERSES = 200_000  # beyond which the list is refused in any case
_OPENING = re.compile(r".*?[^\W\d_][ .]*\d+(?:(?:[:.] ?|,? ?v\w*\.? ?)\d+)?")


def check_list(found: FoundList) -> None:
    found.rows = [_without_extras(row, found) if row.text and not row.verses else row for row in found.rows]
    _doubt_whole_texts(found)
    _find_dropped_references(found)
    found.source = []


def _without_extras(row: Row, found: FoundList) -> Row:
    text, ids, starts = row.text, row.ids, dict(_line_starts(row))
    breaks = {at: fit.PARAGRAPH if line.gap else fit.LINE for at, line in starts.items() if at}
    kept, left_out, doubt = [], [], ""
    at = 0
    for start, end in fit.extras(text, row.passages, ids, breaks):
        words = text[start:end].strip(" -–—|")
        lesson = fit.speaks_of_a_lesson(words)
        neighbour, share = fit.neighbour_in(words, ids)
        if share >= 0.7 and not lesson:
            doubt = f"Its text seems to hold {neighbour} too, which its reference does not name: “{words}”"
        elif share < 0.3 or lesson:  # or else this translation only divides its verses elsewhere
            kept.append(text[at:start])
            at = end
            own_line = start in starts and len(starts) > 1 and not lesson
            if own_line and (words[:1].islower() or fit.scriptural(words) > 0.6):
                found.refuse(starts[start].number, f"{excerpt(words)} has no reference.")
            else:
                left_out.append(words)
    if not kept:
        return replace(row, doubt=doubt, lines=())
    rest = wording(" ".join([*kept, text[at:]]))
    return replace(row, text=rest, uncut=text, left_out=tuple(left_out), doubt=doubt, lines=())


def _line_starts(row: Row) -> Iterator[tuple[int, TextLine]]:
    at = 0
    for line in row.lines:
        opening = wording(line.text).lstrip('“"‘«')[:20]
        if opening and (found := row.text.find(opening, at, at + 2 * len(line.text) + 20_000)) >= 0:
            yield found - (found > 0 and row.text[found - 1] in '“"‘«'), line
            at = found + max(len(wording(line.text)) - 20, 1)


def _doubt_whole_texts(found: FoundList) -> None:
    """A paraphrase may share no word with the KJV, so that alone is never enough, unless the whole list is so."""
    english = {
        at: fit.shared(row.text[:20_000], row.ids)
        for at, row in enumerate(found.rows)
        if row.text and not row.verses and (fit.in_english(row.text) or fit.speaks_of_a_lesson(row.text))
    }
    all_unlike = len(english) > 3 and sum(english.values()) < 0.1 * len(english)
    for at, share in english.items():
        row = found.rows[at]
        if share >= 0.3:
            continue
        whole = not any(each.start or each.end for each in row.passages) and not re.search(r"…|\.\.\.", row.text)
        short = whole and len(row.text.split()) < 0.4 * len(likeness.kjv_words(row.passages))
        if fit.speaks_of_a_lesson(row.text) or (
            share < 0.15 and (all_unlike or short or fit.scriptural(row.text) > 0.7)
        ):
            words = row.text if len(row.text) < 300 else row.text[:299] + "…"
            found.rows[at] = replace(row, doubt=f"These words do not seem to be {row.passages[0]}: “{words}”")


def _find_dropped_references(found: FoundList) -> None:
    """One that the file itself puts in a note is passed over by name. Any other is a problem."""
    taken: set[VerseId] = set()
    for passage in {passage for row in found.rows for passage in row.passages}:
        if len(taken) < _MOST_VERSES:
            taken.update(passage.ids)
    chapters = {id[:2] for id in taken}
    refused = {problem.line for problem in found.problems}
    named = set(found.passed_over)
    for line, raw, aside in found.source:
        if line in refused:
            continue
        for heading in headings_in(raw):
            found.pass_over(line, heading)
        text = plain(raw) if any(map(str.isdigit, set(raw))) else ""
        for start, end in spans(text):
            reference = text[start:end]
            if not is_cited(text, start, end) or _is_taken(reference, taken, chapters):
                continue
            if not (aside or SEE_ALSO.search(text, max(start - 20, 0), start)):
                found.refuse(line, f"It also names {reference}, which was not read. Give that a row of its own.")
                break
            if (remark := Remark(line, excerpt(reference))) not in named:
                named.add(remark)
                found.passed_over.append(remark)


def _is_taken(reference: str, taken: set[VerseId], chapters: set[tuple[int, int]]) -> bool:
    """By its first verse, since the numbers after that may be the text's. A chapter is taken if any of it is."""
    opening = _OPENING.match(reference)
    try:
        passage: Passage = parse_references(opening[0] if opening else reference)[0]
    except ByHeartError:
        return not re.search(r"\d:\d", reference)
    return passage.first in taken if passage.first == passage.last else passage.first[:2] in chapters
