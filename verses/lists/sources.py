"""From a file's bytes to its lines or its sheets, for the readers of plans and registers."""

import re
from typing import NamedTuple

from verses.archives import is_zip, open_zip
from verses.errors import ByHeartError
from verses.lists import office
from verses.lists.decoding import decode
from verses.lists.delimited import Record
from verses.lists.json_lists import JSON
from verses.lists.reading import check_kind, plain_lines
from verses.lists.rows import LARGEST_LIST
from verses.lists.web_pages import is_page


class Sheet(NamedTuple):
    name: str
    records: list[Record]


def text_or_sheets(data: bytes) -> str | list[Sheet]:
    """A Word document gives its text, with tabs between a table's cells. Empty sheets are left out."""
    check_kind(data)
    if not is_zip(data):
        return decode(data)
    with open_zip(data, LARGEST_LIST) as archive:
        names = set(archive.namelist())
        if "word/document.xml" in names:
            return office.document_text(archive)
        if not names & {"xl/workbook.xml", "content.xml"}:
            raise ByHeartError("That archive is not a spreadsheet or a Word document.")
        return [Sheet(name, records) for name, records in office.read_sheets(data, archive) if records]


def lines_of(text: str) -> list[str]:
    lines = plain_lines(text)
    top = "\n".join(lines[:200])
    if JSON.match(top) or is_page(top) or top.lstrip().startswith("<?xml"):
        raise ByHeartError("That is JSON, XML or a web page. Paste its text, or save it as CSV.")
    if re.fullmatch(r'"?sep=.{1,20}', lines[0], re.IGNORECASE):  # a hint for Excel
        lines[0] = ""
    return lines
