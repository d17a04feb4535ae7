"""A text's lines, each with the reference in it, and without what a Bible website puts around a passage."""

import re
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from os.path import commonprefix

from verses.errors import ByHeartError
from verses.lists.citations import (
    MARKER,
    SEE_ALSO,
    Cited,
    book_called,
    find_citation,
    has_verse,
    is_cited,
    named_translation,
    only_reference,
    spans,
)
from verses.lists.cleaning import plain
from verses.lists.likeness import could_be_heading
from verses.lists.rows import FoundList, Source

_LINK = re.compile(r"(?:https?://|www\.)\S+|\bbible\.com/\S+")
_MARKDOWN = re.compile(r"^[> ]+|\[([^\[\]]{1,200})\]\(https?://[^\s()]{1,2000}\)")  # a quotation, or a link's words
_NOTES = re.compile(r"(?:footnotes|cross[- ]references|notas al pie|referencias cruzadas):?$", re.IGNORECASE)
_FURNITURE = re.compile(
    r"read full chapter|read the full chapter|leer (?:el )?capítulo completo|.{0,40} in all \w+ translations$"
    r"|public domain\.?$|.{0,200}(?:©|\bcopyright\b|all rights reserved|used by permission)",
    re.IGNORECASE,
)


@dataclass
class Line:
    """`gap` is set after an empty line. `heading` is for a reference that only heads a part of a pasted passage."""

    number: int
    text: str
    gap: bool = False
    indented: bool = False
    cited: Cited | None = None
    error: ByHeartError | None = None
    heading: bool = False
    version: str | None = None

    @property
    def bare(self) -> bool:
        return self.cited is not None and not (self.cited.before or self.cited.after)


def break_rows(text: str) -> str:
    """Quizlet lets its rows end with any mark, such as a semicolon. This ends them with a line break instead."""
    starts_of_lines = (line[:80] for line in text.lstrip().split("\n", 5)[:5])
    afters = (line[end:] for line in starts_of_lines for start, end in spans(line) if start == 0)
    between = re.match(r"(?:[^\w“\"‘'(\[¿¡]){1,8}", next(afters, ""))
    if not between or not between[0].strip(" "):
        return _break_after_references(text)
    ends = [
        (start - len(before[0]), start)
        for start, end in spans(text)
        if has_verse(text[start:end]) and text.startswith(between[0], end) and text[start - 1 : start] not in "\n"
        if (before := re.search(r"[^\w\n]+$", text[max(start - 12, 0) : start]))
    ]
    shared = commonprefix([text[start:end][::-1] for start, end in ends])[::-1]  # noqa: RUF071 (not paths)
    mark = re.sub(r"^[.,;:!?]?[.!?”’\"')]*(?=.*\S)", "", shared) if shared.strip() != ";;" else shared
    if not mark.strip() or mark.strip() in (between[0].strip(), ".", '"'):
        return text
    starts, stops = [0, *(end for _, end in ends)], [*(end - len(mark) for _, end in ends), len(text)]
    rows = "\n".join(text[start:stop] for start, stop in zip(starts, stops, strict=True))
    return rows.rstrip().removesuffix(mark.strip())


def _break_after_references(text: str) -> str:
    """The same, where each row has its text first. A tab then takes the place of the mark before the reference."""
    found = ((start, end) for start, end in spans(text) if has_verse(text[start:end]))
    sample = list(islice(found, 20))
    between = _shared_start(r"[^\w\n]*", [text[max(start - 8, 0) : start][::-1] for start, _ in sample])[::-1]
    between = between.lstrip(".!?”’\"')")
    mark = _shared_start(r"[^\w\n“\"‘'(\[¿¡]*", [text[end : end + 8] for _, end in sample[:-1]])
    if not between.strip(" ") or mark.strip() in ("", between.strip()):
        return text
    rows, at = [], 0
    for start, end in chain(sample, found):
        if text.startswith("\n", at) or text[end : end + len(mark)].strip() not in (mark.strip(), ""):
            return text
        rows.append(f"{text[at:start].removesuffix(between)}\t{text[start:end]}")
        at = end + len(mark)
    return text if text[at:].strip() else "\n".join(rows)


def _shared_start(pattern: str, texts: list[str]) -> str:
    found = re.match(pattern, commonprefix(texts))  # noqa: RUF071 (not paths)
    return found[0] if found else ""


def read_lines(text: str, found: FoundList, heading: Line | None = None) -> list[Line]:
    """`heading` is the reference of a text that was pasted under one."""
    lines = [heading] if heading else []
    last = heading  # the latest with a reference
    source: dict[int, Source] = {}
    notes: list[int] = []
    gap, in_notes = True, False
    for number, raw in enumerate(_without_numbering(_without_ordinals(text.split("\n"))), 1):
        words = _MARKDOWN.sub(r"\1", plain(raw).replace("\n", " "))
        if not re.search(r"[^\W_]", words):
            gap = True
            continue
        source[number] = Source(number, words[marker.end() :] if (marker := MARKER.match(words)) else words)
        line = Line(number, _LINK.sub("", words).strip(), gap, indented=raw[:1].isspace())
        name, rest = named_translation(" " + line.text)
        gap = line.text != words
        if name and not rest.strip():
            if last and not last.text.startswith("("):
                last.version = last.version or name
            continue
        if _NOTES.match(line.text) or _FURNITURE.match(line.text) or not line.text:
            in_notes = in_notes or bool(_NOTES.match(line.text))
            found.form, gap = "a passage copied from a Bible website", True
            continue
        try:
            line.cited = find_citation(line.text)
        except ByHeartError as error:
            line.error = error
        if in_notes and (in_notes := _is_note(line, [*lines[:1], *lines[-300:]])):
            notes.append(number)
            continue
        if line.cited:
            last = line
        lines += _one_reference_each(line)
    _mark_headings(lines)
    for number in [*notes, *(line.number for line in lines if line.heading)]:
        source[number] = source[number]._replace(aside=True)
    found.source += source.values()
    return lines[bool(heading) :]


def _one_reference_each(line: Line) -> list[Line]:
    """A line of several references with only topics between them, as several lines."""
    text = line.text
    if line.bare or not line.cited or len(text) > 1000:
        return [line]
    cited = [(start, end) for start, end in spans(text) if is_cited(text, start, end)]
    between = [text[end:start] for (_, end), (start, _) in pairwise(cited)]
    if not between or any(
        len(each.split()) > 6 or re.search(r"\w\w[.!?] ", each) or SEE_ALSO.search(each) for each in between
    ):
        return [line]
    if len(text[: cited[0][0]].split()) > 8 or len(text[cited[-1][1] :].split()) > 6:
        return [line]  # words, which may be those of them all
    ends = [len(text) - len(named_translation(text[end:])[1]) for _, end in cited[:-1]]
    pieces = [text[start:end].strip(" \t,;/|&)") for start, end in pairwise([0, *ends, len(text)])]
    try:
        lines = [replace(line, text=piece, cited=only_reference(piece) or find_citation(piece)) for piece in pieces]
    except ByHeartError as error:
        return [replace(line, cited=None, error=error)]
    return lines if all(each.cited for each in lines) else [line]


def _without_ordinals(lines: list[str]) -> list[str]:
    """German's "1. Johannes" is the letter, unless the lines of other books are numbered too."""
    german = re.compile(r"^(\W{0,4}[123])\. ?(?=Joh(?:annes)?\b)")
    if not any(map(german.match, lines)):
        return lines
    numbered = (re.match(r"\W{0,4}\d+\. ?(?!Joh)(\d?\.? ?[^\W\d]+)", line) for line in lines)
    if any(found and book_called(found[1]) for found in numbered):
        return lines
    return [german.sub(r"\1 ", line) for line in lines]


def _without_numbering(lines: list[str]) -> list[str]:
    """In a list numbered 1, 2, 3 with no full stops, "1 John 3:16" is the Gospel."""
    numbered = {at: found for at, line in enumerate(lines) if (found := re.match(r" *(\d{1,4})[ \t]+(?=\w)", line))}
    rest = {at: lines[at][found.end() :] for at, found in numbered.items()}
    if len(numbered) < 2 or [int(found[1]) for found in numbered.values()] != list(range(1, len(numbered) + 1)):
        return lines
    starts = [next(spans(lines[at].strip()[:80]), (0, 0))[0] for at in numbered]
    if any(starts) and sum(next(spans(text[:80]), (1, 1))[0] == 0 for text in rest.values()) > len(rest) / 2:
        return [f"{numbered[at][1]}. {rest[at]}" if at in rest else line for at, line in enumerate(lines)]
    return lines


def _is_note(line: Line, above: list[Line]) -> bool:
    """Notes go on until something that is not about the passage above them."""
    if line.cited:
        about = line.cited.passages[0].first
        passages = (passage for each in above if each.cited for passage in each.cited.passages)
        return not line.bare and any(passage.first <= about <= passage.last for passage in passages)
    return not line.gap or bool(MARKER.match(line.text))


def _mark_headings(lines: list[Line]) -> None:
    """Inside a pasted passage, "Psalm 24" and a parallel "(Luke 6:20-23)" are headings, not new rows."""
    head = None
    for at, line in enumerate(lines):
        if not line.cited:
            continue
        following = lines[at + 1] if at + 1 < len(lines) else None
        if head and head.cited and head.bare and line.bare and following and not (following.cited or line.version):
            passage, start, above = head.cited.passages[0], line.cited.passages[0].first, lines[at - 1]
            opens_a_chapter = not has_verse(line.text) and passage.first <= start <= passage.last
            parallel = line.text.startswith("(") and not above.cited and could_be_heading(above.text)
            if (opens_a_chapter and (start != passage.first or at - lines.index(head) <= 3)) or (
                parallel and re.match(r"\[?\d", following.text)
            ):
                line.cited, line.heading = None, True
                continue
        head = line
