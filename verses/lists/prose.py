"""Lists that are not tables: a handout, notes, Quizlet's export, or a passage copied from a Bible app."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from verses.errors import ByHeartError
from verses.lists.citations import MARKER, Cited, split_line, translations_in, without_numbering
from verses.lists.cleaning import plain, without_marks
from verses.lists.doubts import Choice
from verses.lists.labels import is_section, without_translation
from verses.lists.likeness import MOST_WORDS, RESEMBLES, Known, ends_a_clause, ends_a_sentence, is_english, is_title
from verses.lists.notes import UNLIKE, Piece, blocks_of, joined
from verses.lists.rows import FoundList, Line, Row, excerpt
from verses.lists.wordings import (
    is_label,
    known_for,
    own_wording,
    verse_number,
    vouched,
)

_MOST_LINES = 10_000  # between two references
_MARKUP = re.compile(r"^[> ]+|\[([^\[\]]{1,200})\]\(https?://[^\s()]{1,2000}\)|(?:https?://|www\.|\bbible\.com/)\S+")
_NOTES = re.compile(r"(?:footnotes|cross[- ]references|notas al pie|referencias cruzadas):?$", re.IGNORECASE)
_FURNITURE = re.compile(
    r"read (?:the )?full chapter|leer (?:el )?capítulo completo|.{0,40} in all \w+ translations$|public domain\.?$"
    r"|(?!.*\d:\d).{0,200}(?:©|\bcopyright\b|all rights reserved|used by permission)",
    re.IGNORECASE,
)


@dataclass
class _Item:
    """A reference, and the pieces of text between it and the next. `row` is None for one that cannot be read."""

    line: int
    row: Row | None = None
    below: list[Piece] = field(default_factory=list)
    inline: bool = False  # it shares its line with other words
    bracketed: bool = False
    settled: bool = False


def read_prose(lines: Sequence[Line], found: FoundList, named: Row | None = None) -> None:
    """Adds the rows to `found`. `named` is the reference of words that were pasted under one."""
    items = _items(lines, found, named)
    for item in items:
        if len(item.below) > _MOST_LINES or sum(len(piece.text) for piece in item.below) > 6 * MOST_WORDS:
            raise ByHeartError(f"{found.at(item.below[0].line)} starts far more text than any passage has.")
    pairs = list(pairwise(items))
    _name_translations(items)
    for above, item in pairs:
        _take_vouched(above, item, found)
    text_first, lined_up = _is_text_first(items, found), [item for item in items if item.settled]
    worded = sum(item.settled or any(map(_is_sentence, item.below)) for item in items[1:])
    taken = {item.row.passages for item in lined_up if item.row}
    on_their_own_lines = len(lined_up) > 1 and not any(item.inline for item in lined_up)
    for above, item in pairs:
        if item.row and not item.settled:
            in_passing = item.row.passages in taken or (item.bracketed and on_their_own_lines)
            if in_passing and _is_mention(item.row, above, item, found):
                item.row = None
            else:
                item.row = _take_own(item.row, above, item, text_first, worded < len(pairs) / 2, found)
        one, other = above.row, item.row
        if one and other and [*map(str, one.passages)] == [*map(str, other.passages)] and not (one.text and other.text):
            above.row, item.row = None, one if one.text else other  # it is cited both above its text and after it
    for item in items:
        found.add(item.row)
    _report_the_rest(items, found, bare=not worded)
    found.form = found.form or (
        "references with their text" if any(row.text for row in found.rows) else "a list of references"
    )


def _is_sentence(piece: Piece) -> bool:
    return ends_a_clause(piece.text.rstrip(":"))


def _report_the_rest(items: Sequence[_Item], found: FoundList, bare: bool) -> None:
    """It is passed over. But among bare references, a line that has their kind of bullet has lost its own."""
    cited = {item.line for item in items}
    markers = {_marker(found.source.get(line, "")) for line in cited} - {None}
    for item in items:
        for line, text, _ in item.below:
            if bare and item.line and line not in cited and _marker(found.source.get(line, "")) in markers:
                found.refuse(line, f"{excerpt(text)} has no reference.")
            else:
                found.pass_over(line, text)


def _marker(text: str) -> str | None:
    """The kind of bullet or number that a line starts with."""
    marker = MARKER.match(text)
    return None if not marker else "number" if marker[1] else marker[0].strip()


def _items(lines: Sequence[Line], found: FoundList, named: Row | None) -> list[_Item]:
    """The first has no reference: it holds what stands above them all."""
    items = [_Item(0), *([_Item(named.line, named)] if named else [])]
    in_notes = False
    for line, text, gap in _texts(lines, found):
        last = items[-1]
        try:
            parts = split_line(text)
        except ByHeartError as error:
            if not in_notes:
                found.refuse(line, error)
                items.append(_Item(line))
            continue
        cited = [part for part in parts if isinstance(part, Cited)]
        if _NOTES.match(text) or (in_notes and _is_footnote(parts, gap, last.row)):
            in_notes, found.form = True, found.form or "a passage copied from a Bible website"
            continue
        in_notes = False
        if len(parts) == len(cited) == 1 and _heads_a_section(cited[0], text, last):
            found.pass_over(line, text)
            continue
        if not cited and (name := without_translation(text)) and not name[0] and last.row:
            last.row = replace(last.row, translation=last.row.translation or name[1])
            continue
        for part in parts:
            if isinstance(part, str):
                pieces = items[-1].below
                pieces.append(Piece(line, without_marks(part), gap or not pieces))
            elif part.aside:
                found.pass_over(line, str(part.passages[0]))
            elif named and any(a.first <= b.last and b.first <= a.last for a in part.passages for b in named.passages):
                last.row = last.row and replace(last.row, translation=last.row.translation or part.translation)
            elif named:
                raise ByHeartError(f"That names {part.passages[0]}. Paste only the words of {named.passages[0]}.")
            else:
                row = Row(line, part.passages, translation=part.translation, notes=part.notes)
                items.append(_Item(line, row, inline=len(parts) > len(cited), bracketed=part.bracketed))
    return items


def _texts(lines: Sequence[Line], found: FoundList) -> Iterator[Piece]:
    """Each line that has words, without its markup. What a Bible website adds is left out."""
    gap = True
    flat = [(line.at, text) for line in lines for text in plain(line.text).split("\n")]
    for (at, _), text in zip(flat, without_numbering([text for _, text in flat]), strict=True):
        text = _MARKUP.sub(r"\1", text).strip()
        if _FURNITURE.match(text):
            found.pass_over(at, text)
        elif re.search(r"[^\W_]", text):
            yield Piece(at, text, gap)
            gap = False
            continue
        gap = True


def _is_footnote(parts: Sequence[str | Cited], gap: bool, above: Row | None) -> bool:
    """Footnotes go on until something that is not about the passage above them."""
    cited = next((part for part in parts if isinstance(part, Cited)), None)
    if not cited:
        return not gap
    about = cited.passages[0].first
    return len(parts) + len(cited.passages) > 2 and bool(
        above and any(p.first <= about <= p.last for p in above.passages)
    )


def _heads_a_section(cited: Cited, text: str, last: _Item) -> bool:
    """Inside a pasted passage, "Psalm 24" and a parallel "(Luke 6:20-23)" under a title are headings, not rows."""
    if not last.row or last.inline or (passage := last.row.passages[0]).first == passage.last:
        return False
    if text.startswith("("):
        return bool(last.below) and is_title(last.below[-1].text) and len(last.row.ids) > 2
    pasted = bool(last.below or last.row.translation) and passage != cited.passages[0]
    return pasted and ":" not in text and passage.first <= cited.passages[0].first <= passage.last


def _name_translations(items: Sequence[_Item]) -> None:
    """A row that names none takes the one in the heading just above it, or else in the list's title."""
    names = title = {name for piece in items[0].below if len(piece.text) < 80 for name in translations_in(piece.text)}
    for above, item in pairwise(items):
        for piece in above.below[-1:] if above is not items[0] else ():
            if (
                len(piece.text) < 60
                and piece.line not in (above.line, item.line)
                and not ends_a_clause(without_translation(piece.text)[0].rstrip(":"))
            ):
                names = translations_in(piece.text) or title
        if item.row and len(names) == 1 and not item.row.translation:
            item.row = replace(item.row, translation=min(names))


def _take_vouched(above: _Item, item: _Item, found: FoundList) -> None:
    for holder in (above, item) if item.row else ():
        if item.row and (result := vouched(item.row, holder.below, found)):
            item.row, holder.below = result
            item.settled = True
            return


def _is_text_first(items: Sequence[_Item], found: FoundList) -> bool:
    """Whether this list puts a verse's words above its reference: by those words if they tell, or else by its ends."""
    lead = 0.0
    for above, item in pairwise(items[:40]):
        if item.row and item.settled:
            lead += 1 if max(item.row.lines, default=0) < item.line else -1
        elif item.row and (above.below or item.below):
            known = known_for(item.row, found)
            lead += known.share(joined(above.below[-50:])) - known.share(joined(item.below[:50]))
    if abs(lead) > 0.2 * min(len(items), 40) ** 0.5:
        return lead > 0
    top, bottom = (any(ends_a_clause(piece.text) for piece in item.below) for item in (items[0], items[-1]))
    return top and not bottom


def _is_mention(row: Row, above: _Item, item: _Item, found: FoundList) -> bool:
    """A reference inside a sentence that is about something else. Its line is passed over."""
    own = [piece for piece in (*above.below[-1:], *item.below[:1]) if piece.line == item.line]
    if not own or known_for(row, found).share(joined(own)) > 0.5:
        return False
    found.pass_over(item.line, str(row.passages[0]))
    return True


def _take_own(row: Row, above: _Item, item: _Item, text_first: bool, mostly_bare: bool, found: FoundList) -> Row | None:
    """The words on one side of the reference are its own, if either side has any that could be."""
    if not (above.below or item.below):
        return row
    known = known_for(row, found)
    over = [piece for piece in above.below if piece.line != above.line or above.line == row.line]
    upper = _reach(blocks_of(over)[::-1], row, known, upwards=True)
    lower = _reach(blocks_of(item.below), row, known, upwards=False)

    def merit(pieces: list[Piece], usual: bool) -> float:
        share = known.share(joined(pieces))
        beside = any(piece.line == row.line for piece in pieces)
        if not pieces or not (beside or share >= RESEMBLES or (usual and not mostly_bare)):
            return -1
        length = known.length(joined(pieces))
        if not (beside or usual or 0.3 < length < 3):
            return -1
        if not beside and length < 0.2 and len(known.ids) > 2 and not any(verse_number(p, known.ids) for p in pieces):
            return -1
        return share + 0.4 * beside + 0.3 * usual

    up, down = merit(upper, text_first), merit(lower, not text_first)
    if max(up, down) < 0:
        return row
    pieces, other = (upper, lower) if up > down else (lower, upper)
    beside = [piece for piece in other if piece.line == row.line]
    if beside and any(piece.line == row.line for piece in pieces) and known.share(joined(beside)) > RESEMBLES:
        both = sorted([*pieces, *beside], key=[*upper, *lower].index)
        question = f"{row.passages[0]} has words on both sides of it. Which are the verse?"
        choices = Choice("keep", f"All: {excerpt(joined(both), 200)}"), Choice("one", excerpt(joined(pieces), 200))
        if not (answer := found.ask(row.line, question, *choices, ids=row.ids[:200])):
            return None
        pieces = both if answer == "keep" else pieces
    taken = set(pieces)
    for holder in (above, item):
        holder.below = [piece for piece in holder.below if piece not in taken]
    return own_wording(row, pieces, found)


def _reach(blocks: list[list[Piece]], row: Row, known: Known, upwards: bool) -> list[Piece]:
    """The blocks nearest the reference, as far as they could be its words. `blocks` run away from it."""
    kept: list[list[Piece]] = []
    for block in blocks[: 20 + 4 * len(known.ids)]:
        text = joined(block)
        if not kept and all(is_label(piece.text, row, known) for piece in block) and not _is_broken_up(block):
            continue
        if kept:
            so_far = " ".join(map(joined, kept[-200:]))
            upper, lower = (block, kept[-1]) if upwards else (kept[-1], block)
            runs_on = lower[0].text[:1].islower() or upper[-1].text.endswith(",")
            numbered = any(verse_number(piece, known.ids) for piece in lower) and len(known.ids) > 1
            if not (runs_on or numbered or known.length(so_far) < 0.8 or _adds_to(so_far, text, known)):
                if known.share(so_far) >= UNLIKE or known.share(text) < RESEMBLES:
                    break
            elif not (runs_on or numbered) and (is_label(text, row, known) or _is_remark(so_far, text, known)):
                continue
        kept.append(block)
    return [piece for block in (kept[::-1] if upwards else kept) for piece in block]


def _is_broken_up(block: list[Piece]) -> bool:
    """Short lines that go on from one to the next are a text, and not a stack of headings."""
    return any(piece.text[:1].islower() and not is_section(piece.text.rstrip(":")) for piece in block[1:])


def _adds_to(so_far: str, text: str, known: Known) -> bool:
    return known.share(text) >= RESEMBLES and known.length(f"{so_far} {text}") < 1.5


def _is_remark(so_far: str, text: str, known: Known) -> bool:
    """A sentence that is unlike the verse, after words that have ended and that would be far too long with it."""
    unlike = is_english(text) and known.share(text) < UNLIKE
    return unlike and ends_a_sentence(so_far) and known.length(so_far) > 0.45 and known.length(f"{so_far} {text}") > 1.5
