"""Spreadsheets (.xlsx, .ods) and Word documents (.docx)."""

import html
import re
from collections.abc import Iterator
from datetime import time, timedelta
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from verses.archives import unpack
from verses.lists.delimited import Record
from verses.lists.extent import check_extent, damaged_spreadsheet
from verses.lists.rows import check_length

_WORD_ELEMENT = re.compile(r"<(/?\w+:\w+)([\s/][^<>]*|)>([^<]*)")
_SPACING = {"/w:p": "\n", "w:br": "\n", "w:cr": "\n", "w:tab": "\t", "w:ptab": "\t"}
_MARKS = {"/w:tc": "\t", "/w:tr": "\n", "/w:tbl": "\n", "w:noBreakHyphen": "-"}
# Word writes these words twice: a text box again for older programs, and a tracked move at its old place too.
_COPIES = ("mc:Fallback", "w:moveFrom")


def read_sheets(data: bytes, archive: ZipFile) -> Iterator[tuple[str, list[Record]]]:
    """Each sheet's name and rows."""
    check_extent(archive)
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [(name, workbook.get_sheet_by_name(name)) for name in workbook.sheet_names]
        tables = [(name, sheet.start, sheet.to_python()) for name, sheet in sheets]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an `Exception`
        raise damaged_spreadsheet() from error
    for name, start, rows in tables:
        check_length(len(rows))
        yield name, [Record(line, list(map(_text, row))) for line, row in enumerate(rows, start[0] + 1 if start else 1)]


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
    """A paragraph to a line, a table's cells with tabs between them, and an empty line after each table."""
    xml = unpack(archive, "word/document.xml").decode(errors="replace")
    parts, in_cell, copies = [], False, 0
    for element in _WORD_ELEMENT.finditer(xml):
        tag, attributes, text = element.groups()
        if tag.lstrip("/") in _COPIES:
            copies += -1 if tag.startswith("/") else not attributes.endswith("/")
        elif copies > 0 or (tag == "w:tab" and "w:pos" in attributes):  # a tab stop is not a tab
            continue
        elif tag == "w:t":
            parts.append(html.unescape(re.sub(r"&#\d{8,}", "", text)))
        elif tag in _SPACING:
            parts.append(" " if in_cell else _SPACING[tag])
        else:
            in_cell = tag == "w:tc" or (in_cell and tag != "/w:tc")
            parts.append(_MARKS.get(tag, ""))
    return "".join(parts).replace(" \t", "\t").replace("\t\n", "\n")
