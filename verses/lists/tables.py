"""A table's rows as verses, from a CSV file or a spreadsheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from verses import canon
from verses.errors import ByHeartError
from verses.lists import likeness
from verses.lists.citations import Cited, find_citation, named_translation, only_reference, without_citation
from verses.lists.cleaning import plain, wording
from verses.lists.columns import Cells, Columns, book_column, cell, find_columns, is_for_verses, is_header
from verses.lists.commas import in_our_style
from verses.lists.dates import AmbiguousDate, DateOrder, order_shown_by, read_date
from verses.lists.delimited import WIDEST, Record
from verses.lists.exact import split_tags, split_verses
from verses.lists.mangled import as_verses
from verses.lists.rows import FoundList, LastReview, Row, Source, excerpt, text_lines
from verses.references import parse_with_parts
from verses.spreadsheet import unguard_cell
from verses.verse import OWN_WORDING

_LONGEST_INTERVAL = 365  # days; a higher level in Remember Me would put a verse out of sight for years


def read_table(
    records: Sequence[Record], found: FoundList, separator: str = "", order: DateOrder | None = None
) -> None:
    """Adds its rows to `found`. `separator` is what divided the cells, if it was text."""
    filled = [record for record in records if any(re.search(r"[^\W_]", value) for value in record.cells)]
    restyle = in_our_style(value for record in filled for value in record.cells[:WIDEST])
    filled = [r._replace(cells=[restyle(c) if len(c) < 60 else c for c in r.cells]) for r in filled]
    table = [[plain(value) for value in record.cells[:WIDEST]] for record in filled]
    start = next((at for at, cells in enumerate(table) if _has_reference(cells)), len(table))
    headers = [at for at in range(min(start, 30)) if is_header(table[at])]
    top = max(reversed(headers), key=lambda at: sum(map(bool, table[at])), default=-1)
    header = table[top] if headers else []
    columns = find_columns(header, table[top + 1 : top + 200])
    if "reviewed" in columns.named and "level" in columns.named:
        found.form = "Remember Me’s CSV"
    order = order or order_shown_by(columns.of(cells, role) for cells in table for role in ("reviewed", "committed"))
    asides = {column for column, heading in enumerate(header) if not is_for_verses(heading)} - set(columns.place)
    read = 0
    for at, (record, cells) in enumerate(zip(filled, table, strict=True)):
        set_apart = at > 0 and record.line > filled[at - 1].line + 1
        if cells == header:
            continue
        if not columns.of(cells, "breaks"):  # our own export holds whatever its user typed
            found.source += [Source(record.line, c, column in asides) for column, c in enumerate(record.cells) if c]
        try:
            if at < top or _is_heading(cells, columns, above=not (read or headers), set_apart=set_apart):
                found.pass_over(record.line, " ".join(cells))
                continue
            read += 1
            if record.broken:
                raise ByHeartError("It opens a quotation mark that is never closed.")
            raw = _rejoined(record.cells, columns, len(header), separator)
            found.rows += _rows(record.line, raw, columns, order, found)
            if not header and "text" not in columns.named:  # too short to be verses, but they may have been meant so
                for value in cells:
                    if " " in value and not only_reference(value) and value not in columns.reference(cells):
                        found.pass_over(record.line, value)
        except ByHeartError as error:
            found.needs_date_order |= isinstance(error, AmbiguousDate)
            found.refuse(record.line, error)


def _has_reference(cells: Cells) -> bool:
    return any(map(only_reference, cells)) or book_column([cells]) is not None


def _is_heading(cells: Cells, columns: Columns, above: bool, set_apart: bool) -> bool:
    """A title, a header in words that we do not know, a section's name or a total."""
    values = [value for value in cells if value]
    if _has_reference(cells) or only_reference(columns.reference(cells)) or any(map(find_citation, values[:3])):
        return False
    if not values or (above and (len(values) == 1 or all(len(value) < 30 for value in values))):
        return True
    if likeness.is_section(values[0]):
        return all(len(value) < 30 for value in values[1:])
    if columns.of(cells, "text"):
        return False
    return (len(values) == 1 and set_apart) or ("text" in columns.named and not columns.reference(cells))


def _rejoined(cells: Cells, columns: Columns, width: int, separator: str) -> Cells:
    """A text with commas in it, that was typed without quotation marks, has spilt into more cells than there are."""
    text = columns.named.get("text")
    if not width or not separator or not any(value.strip() for value in cells[width:]):
        return cells
    spilt = cells[text + 1 : text + 1 + len(cells) - width] if text is not None else ()
    if text is None or not spilt or separator not in ",;" or not all(value.startswith(" ") for value in spilt):
        raise ByHeartError(f"It has {len(cells)} cells, and the header has {width}.")
    return [*cells[:text], separator.join([cells[text], *spilt]), *cells[text + 1 + len(spilt) :]]


def _rows(line: int, raw: Cells, columns: Columns, order: DateOrder | None, found: FoundList) -> list[Row]:
    ours = bool(columns.of(raw, "breaks"))
    raw = [unguard_cell(value) if ours else value for value in raw[:WIDEST]]
    cells = [plain(value) for value in raw]
    reference, text = columns.reference(cells), columns.of(cells, "text")
    if only_reference(text) and reference and not only_reference(reference):
        reference, text = text, reference
    if len(columns.place) > 1 and as_verses(chapter := cell(cells, columns.place[1])) != chapter:
        raise ByHeartError(f"A spreadsheet has made a date of its chapter, {excerpt(chapter)}. Type it again as text.")
    cited = _cited(reference, text)
    tags = tuple(tag for column in columns.tags for tag in split_tags(cell(raw if ours else cells, column)))
    name = cited.translation or translation_in(columns.of(cells, "translation"))
    row = Row(line, cited.passages, "", name, tags, _review(cells, columns, order))
    if ours and len(cited.passages) == 1:
        exact = (columns.of(raw, role) for role in ("text", "translation", "breaks"))
        if verses := split_verses(cited.passages[0], *exact):
            return [replace(row, text=columns.of(raw, "text"), verses=verses)]
    if len(columns.place) == 1 and not columns.named:
        # A grid of references: a week to a row, say.
        others = (only_reference(value) for column, value in enumerate(cells) if column not in columns.place)
        more = [replace(row, passages=other.passages, translation=other.translation) for other in others if other]
        if more:
            return [row, *more]
    beside = cited.before or cited.after
    text = text or ("" if likeness.is_label(beside, cited.passages) else beside)
    for unused in {cited.before, cited.after} - {"", text}:
        found.pass_over(line, unused)
    words = wording(without_citation(" ".join(text.split()), cited.passages))
    return [replace(row, text=words, lines=text_lines(line, text))]


def _cited(reference: str, text: str) -> Cited:
    if not reference:
        raise ByHeartError(f"{excerpt(text)} has no reference." if text else "It has no reference.")
    reference = " ".join(reference.split())
    if (
        cited := only_reference(reference)
        or only_reference(re.sub(" (?:[/|]|or) ", "; ", reference))
        or find_citation(reference)
    ):
        return cited
    if len(reference) > 50:
        raise ByHeartError(f"{excerpt(reference)} is not a reference.")
    passages = tuple(parse_with_parts(reference))
    if re.search(r"\d", reference[1:]) or canon.chapter_count(passages[0].first.book) == 1:
        return Cited(passages)
    raise ByHeartError(f"{excerpt(reference)} has no chapter. For the whole book, write {passages[0]}.")


def translation_in(value: str) -> str | None:
    """The column may say where a text came from in any words; only a translation's name is kept."""
    name, rest = named_translation(f" {value}")
    if name and not rest:
        return name
    return value.upper() if re.fullmatch(r"[A-Za-z]{2,8}\d{0,4}", value) and value.lower() != OWN_WORDING else None


def _review(cells: Cells, columns: Columns, order: DateOrder | None) -> LastReview | None:
    """Remember Me gives the last review, and a level: at level 1 the next is a day later, and each level doubles it."""
    last, level = columns.of(cells, "reviewed") or columns.of(cells, "committed"), columns.of(cells, "level") or "0"
    if last.lower() in ("", "-", "–", "—", "n/a", "na", "null", "none", "never"):
        return None
    if not (number := re.fullmatch(r"\+?(-?\d{1,3})(?:[.,]0+)?(?:[eE]\+?0+)?", level)):
        raise ByHeartError(f"Its level, {excerpt(level)}, is not a whole number.")
    return LastReview(read_date(last, order), min(2 ** max(int(number[1]) - 1, 0), _LONGEST_INTERVAL))
