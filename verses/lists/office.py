"""Spreadsheets (.xlsx, .ods) and Word documents (.docx)."""

import html
import re
from collections.abc import Iterator
from datetime import time, timedelta
from io import BytesIO
from zipfile import ZipFile

from verses.archives import unpack
from verses.errors import ByHeartError
from verses.lists.delimited import Record
from verses.lists.rows import check_length

_MOST_CELLS = 3_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\b[^<>]*?\br=["\']([A-Z]{1,9})(\d{1,12})["\'][^<>]*(?<!/)>')


def read_sheets(data: bytes, archive: ZipFile) -> Iterator[tuple[str, list[Record]]]:
    """Each sheet's name and rows."""
    from python_calamine import CalamineWorkbook

    for name in archive.namelist():
        _check_extent(unpack(archive, name))
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [(name, workbook.get_sheet_by_name(name)) for name in workbook.sheet_names]
        tables = [(name, sheet.start, sheet.to_python()) for name, sheet in sheets]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an `Exception`
        raise ByHeartError("That spreadsheet is damaged, or of a kind that cannot be read. Save it as CSV.") from error
    for name, start, rows in tables:
        check_length(len(rows))
        yield name, [Record(line, list(map(_text, row))) for line, row in enumerate(rows, start[0] + 1 if start else 1)]


def _check_extent(sheet: bytes) -> None:
    """calamine holds every cell up to the farthest one, so a tiny file could ask for all the memory there is."""
    cells = _FILLED_CELL.findall(sheet)
    letters = max((column for column, _ in cells), key=lambda column: (len(column), column), default=b"")
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    if width * max((int(row) for _, row in cells), default=0) > _MOST_CELLS:
        raise ByHeartError("That spreadsheet has cells too far apart to be a verse list. Save the list as CSV.")


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # A spreadsheet takes "3:16" for a time of day, and "119:11" for a length of time.
    if isinstance(value, time):
        return f"{value.hour}:{value.minute}"
    if isinstance(value, timedelta):
        return "{}:{}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)


def document_text(archive: ZipFile) -> str:
    """A paragraph to a line, and a table's cells with tabs between them."""
    xml = unpack(archive, "word/document.xml").decode(errors="replace")
    parts, in_cell = [], False
    for tag, text in re.findall(r"<(/?w:(?:t|tab/|br|p|tc|tr))(?: [^<>]*)?/?>([^<]*)", xml):
        in_cell = tag == "w:tc" or (in_cell and tag != "/w:tc")
        if tag == "w:t":
            parts.append(html.unescape(re.sub(r"&#\d{8,}", "", text)))
        elif tag in ("/w:p", "w:br"):
            parts.append(" " if in_cell else "\n")
        else:
            parts.append({"w:tab/": " " if in_cell else "\t", "/w:tc": "\t", "/w:tr": "\n"}.get(tag, ""))
    return "".join(parts).replace(" \t", "\t").replace("\t\n", "\n")
