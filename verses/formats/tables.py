"""A Bible as CSV, with any usual separator, or as lines that each begin with a reference."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice, pairwise, takewhile

from verses.editions.edition import Edition
from verses.errors import ByHeartError
from verses.formats.book_codes import book_number
from verses.formats.rows import CALLED, NUMBER, REFERENCE, VerseRow, edition_of, plain_key

Columns = dict[str, int]  # by what each holds
_SAMPLE = 60  # rows
_MOST_ROWS = 200_000
_BOOK_BEFORE_NUMBERS = re.compile(r"([A-Z][a-z]+)\.? \d+:\d+ ")
_MOST_LINES = 20  # of one verse


def read_table(text: str) -> Edition | None:
    """None if it has no verses."""
    text = re.sub(r"\r+\n?", "\n", text).rstrip("\x1a\0")
    if text.count("\n") > _MOST_ROWS:
        raise ByHeartError("It has far more lines than the Bible has verses.")
    for separator in "\t|;,":
        try:
            sample = [cells for _, cells in islice(_records(text[:100_000], separator, strict=False), _SAMPLE)]
        except ByHeartError:
            continue
        if layout := _layout(sample):
            return edition_of(_rows(text, separator, *layout))
    return edition_of(rows) if (rows := _cited_lines(text)) else None


def _cited_lines(text: str) -> list[VerseRow]:
    """Lines such as "John 3:16 For God…", after a few of title. Empty if the text is not of that form."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    cited = {number: found for number, line in lines if (found := REFERENCE.match(line))}
    title = list(takewhile(lambda each: each[0] not in cited, lines))
    if len(title) > 0.1 * len(lines) + 3 or not any(found.string[found.end() :] for found in cited.values()):
        return []
    for number, line in title:
        if any(book_number(name) for name in _BOOK_BEFORE_NUMBERS.findall(line[:80])):  # a verse, and no title
            raise ByHeartError(f"Line {number} does not begin with a reference.")
    rows: list[VerseRow] = []
    for (before, _), (number, line) in pairwise([(0, ""), *lines[len(title) :]]):
        if found := cited.get(number):
            rows.append(VerseRow(f"Line {number}", found[1], found[2], found[3], line[found.end() :]))
        else:
            _put_below(rows, number, line, before)
    return rows


def _put_below(rows: list[VerseRow], number: int, line: str, before: int) -> None:
    """A line with no reference may be the rest of the verse on the line `before`, if no blank line parts them."""
    if number != before + 1 or len(rows[-1].below) >= _MOST_LINES:
        raise ByHeartError(f"Line {number} does not begin with a reference.")
    rows[-1] = rows[-1]._replace(below=(*rows[-1].below, (f"Line {number}", line)))


def _records(text: str, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Tabs and bars seldom need quoting, so where not every quotation mark is CSV's, all are the verses' own."""
    quoted = re.findall(rf'(?m)(?:^|[{separator}])"((?:[^"]|"")*+)("(?:[{separator}]|$))?', text)
    swallows = re.compile(rf'\n[^\n]{{0,40}}\d"?[{separator}:]"?\d+"?[{separator}]').search
    literal = separator in "\t|" and any(swallows(cell) or (strict and not closed) for cell, closed in quoted)
    quoting = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, quoting=quoting)  # type: ignore[arg-type]
    line = 1
    try:
        for cells in reader:
            if strict and reader.line_num > line and swallows(separator.join(cells)):
                raise ByHeartError(f"Line {line} opens a quotation mark and never closes it.")
            if any(cells := [cell.strip() for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ByHeartError(f"Line {line} cannot be read as CSV: {error}.") from None


def _layout(sample: Sequence[list[str]]) -> tuple[int, Columns, int] | None:
    """How many rows come before the verses, their columns, and how many cells a row has."""
    for at, cells in enumerate(sample):
        below = sample[at + 1 :]
        if (columns := _named(cells)) and below:
            if "text" not in columns:
                columns["text"] = _text_column(below, columns, cells)
            return at + 1, columns, len(cells)
        if columns := _guessed(cells):
            width = Counter(map(len, sample[at:])).most_common(1)[0][0]
            ragged = any(len(row) != width for row in sample[at:-1])
            after = max(columns.values()) + 1
            columns["text"] = after if ragged else _text_column(sample[at:], columns, [])
            # A row just above, with a sentence for its text, is no heading: it is a verse with something wrong.
            above = sample[at - 1][columns["text"] :] if at else []
            return at - bool(above and len(above[0].split()) > 6), columns, after + 1 if ragged else width
    return None


def _named(cells: Sequence[str]) -> Columns:
    keys = [plain_key(cell) for cell in cells]
    columns = {role: keys.index(key) for role, names in CALLED.items() for key in names[::-1] if key in keys}
    if {"book", "chapter", "verse"} <= columns.keys():
        return {role: column for role, column in columns.items() if role != "reference"}
    if "reference" in columns and len(keys) > 1:
        return {role: columns[role] for role in ("reference", "text") if role in columns}
    return {}


def _guessed(cells: Sequence[str]) -> Columns:
    """The last book, chapter and verse in a row before any words, or else a reference."""
    for at in reversed(range(min(len(cells) - 3, 4))):
        book, chapter, verse = cells[at : at + 3]
        named = book_number(book) is not None or (book[-1:].isalpha() and len(book) < 40)
        if named and chapter.isdecimal() and NUMBER.fullmatch(verse):
            return {"book": at, "chapter": at + 1, "verse": at + 2}
    return next(
        ({"reference": at} for at, cell in enumerate(cells[:4] if len(cells) > 1 else []) if REFERENCE.fullmatch(cell)),
        {},
    )


def _text_column(rows: Sequence[list[str]], columns: Columns, header: Sequence[str]) -> int:
    letters: Counter[int] = Counter()
    for cells in rows:
        letters.update({at: sum(map(str.isalpha, c)) for at, c in enumerate(cells) if at not in columns.values()})
    if not letters.total():
        raise ByHeartError("It has references, but no column of their words.")
    (best, most), *others = letters.most_common()
    if others and others[0][1] > most / 2:
        one, other = (header[at] if at < len(header) else f"column {at + 1}" for at in sorted((best, others[0][0])))
        raise ByHeartError(f"Both “{one}” and “{other}” could be the verses. Give the right one the heading Text.")
    return best


def _rows(text: str, separator: str, skipped: int, columns: Columns, width: int) -> list[VerseRow]:
    records = _records(text, separator)
    headings = [cells for _, cells in islice(records, skipped)]
    rows: list[VerseRow] = []
    before = 0
    for line, cells in records:
        if cells in headings:
            continue
        if rows and len(cells) == 1 and not any(map(str.isdigit, cells[0])):
            _put_below(rows, line, cells[0], before)
        else:
            rows.append(_row(line, cells, columns, width))
        before = line
    return rows


def _row(line: int, cells: list[str], columns: Columns, width: int) -> VerseRow:
    if any(cells[width:]):
        raise ByHeartError(f"Line {line} has more cells than the others. Put its text in quotation marks.")
    cell = {role: cells[at] if at < len(cells) else "" for role, at in columns.items()}
    if "reference" not in cell:
        return VerseRow(
            f"Line {line}", cell["book"], cell["chapter"], cell["verse"], cell["text"], cell.get("name", "")
        )
    if found := REFERENCE.fullmatch(cell["reference"]):
        return VerseRow(f"Line {line}", found[1], found[2], found[3], cell["text"])
    raise ByHeartError(f"Line {line}: “{cell['reference'][:40]}” is not a reference such as John 3:16.")
