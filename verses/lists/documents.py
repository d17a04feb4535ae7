"""From a file or a paste to its lines and its tables' cells. A file's name plays no part."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from verses.archives import is_zip, open_zip, too_large
from verses.errors import ByHeartError
from verses.lists import office
from verses.lists.citations import only_reference
from verses.lists.decoding import decode
from verses.lists.rows import LARGEST_LIST, Found, Line, check_cells, check_length
from verses.lists.web_pages import is_page, read_page

Part = list[Line]  # a table, whose lines have cells, or the text between tables

SEPARATORS = {"\t": "TSV", ";": "CSV", "|": "a table", ",": "CSV"}  # a tie goes to the first: sentences have commas
WIDEST = 200  # later columns are not read
_LONGEST_LINE = 5_000_000  # the whole Bible is shorter
_OTHER_KINDS = {
    b"%PDF": "That is a PDF. Copy its text, and paste it or save it as a text file.",
    b"{\\rtf": "That is a rich text (RTF) file. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "That is an old Office file, or one with a password. Save it as .xlsx, .docx or CSV.",
    b"SQLite format 3": "That is a database. For a By Heart backup, use `byheart restore`; from Anki, export an .apkg.",
}


def text_of(data: bytes | str) -> str | None:
    """With plain line ends, or None for an archive. Raises for a file that is too large, or that no reader takes."""
    if len(data) > LARGEST_LIST:
        raise too_large(LARGEST_LIST)
    if isinstance(data, bytes):
        for start, advice in _OTHER_KINDS.items():
            if data.startswith(start):
                raise ByHeartError(advice)
        if is_zip(data):
            return None
        data = decode(data)
    text = re.sub(r"\r+\n|[\r\f\v\u2028\u2029]", "\n", data.lstrip("\ufeff").rstrip("\x1a\x00")).replace("\x00", " ")
    check_length(text.count("\n"))
    return re.sub(r'(?i)^"?sep=.{1,20}', "", text)  # a hint for Excel


def read_parts(data: bytes | str, found: Found, is_row: Callable[[Sequence[str]], bool]) -> list[Part]:
    """`is_row` tells a row of the kind of table that is wanted. Text without such a row is not a table."""
    text = text_of(data)
    if text is None:
        assert isinstance(data, bytes)
        parts = _read_archive(data, found)
    elif is_page(text):
        found.form, parts = "a web page", read_page(text, found)
    elif text.lstrip().startswith("<?xml"):
        raise ByHeartError("That is XML, which By Heart does not read. Save it as CSV or text.")
    else:
        return [_read_text(text.split("\n"), found, is_row)]
    found.source = {line.at: line.text for part in parts for line in part}
    return parts


def _read_archive(data: bytes, found: Found) -> list[Part]:
    with open_zip(data, LARGEST_LIST) as archive:
        names = set(archive.namelist())
        if "word/document.xml" in names:
            found.form = "a Word document"
            return read_page(office.document_html(data, archive), found, from_word=True)
        if names & {"xl/workbook.xml", "content.xml"}:
            found.form, found.unit = "a spreadsheet", "row"
            return office.read_sheets(data, archive, found)
    if "backup.json" in names:
        raise ByHeartError("That is a By Heart backup. Put it back with `byheart restore`.")
    raise ByHeartError("That archive is not a spreadsheet, a Word document or an Anki package. Unpack it first.")


def _read_text(lines: list[str], found: Found, is_row: Callable[[Sequence[str]], bool]) -> Part:
    if max(map(len, lines)) > _LONGEST_LINE:
        raise ByHeartError("That cannot be read: one of its lines is longer than the Bible.")
    found.source = dict(enumerate(lines, 1))
    if separator := separator_of(lines, is_row):
        rows = list(split_rows(lines, separator))
        if any(len(row.cells) > 1 and is_row(row.cells) for row in rows[:200]):
            found.form, found.separator = SEPARATORS[separator], separator
            return rows
    return [Line(at, text) for at, text in found.source.items()]


def separator_of(lines: Sequence[str], is_row: Callable[[Sequence[str]], bool]) -> str | None:
    """The sniffer is shown only the start of the first row, since titles and a verse's own commas mislead it."""
    starts = (line[: end.end()] for line in lines[:300] for end in islice(re.finditer(r"[\t;|,]|$", line[:2000]), 40))
    rows = (
        start for start in starts if len(cells := re.split(r'"? ?[\t;|,] ?"?', start.strip('"'))) > 1 and is_row(cells)
    )
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    try:
        return sniffer.sniff(next(rows, ""), "".join(SEPARATORS)).delimiter
    except csv.Error:
        return None


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Line]:
    """A quotation mark that is not CSV's spoils only its own line."""
    csv.field_size_limit(LARGEST_LIST)  # a whole book may be one cell
    at = total = 0
    while at < len(lines):
        following = (lines[number] + "\n" for number in islice(range(at, len(lines)), 3000))
        reader = csv.reader(following, delimiter=separator, strict=True)
        try:
            row, taken = Line.of_cells(at + 1, next(reader)[:WIDEST]), reader.line_num
        except csv.Error:
            row, taken = _loose_row(at + 1, lines[at], separator), 1
        padded = f'{separator} "' in lines[at] and not re.search(rf'(?:^|{re.escape(separator)})"', lines[at])
        swallowed = (line.partition(separator) for line in lines[at + 1 : at + taken])
        if padded or any(rest and only_reference(first) for first, _, rest in swallowed):
            row, taken = _loose_row(at + 1, lines[at], separator), 1
        check_cells(total := total + len(row.cells))
        yield row._replace(text="\n".join(lines[at : at + taken]))
        at += taken


def _loose_row(at: int, line: str, separator: str) -> Line:
    """A row that was typed by hand, with spaces around its quotation marks. Between tabs, the marks are the text's."""
    if separator == "\t":
        return Line.of_cells(at, line.split("\t")[:WIDEST])
    [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return Line.of_cells(at, cells[:WIDEST], broken=line.count('"') % 2 == 1)
