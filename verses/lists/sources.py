"""From a file's bytes to its lines or its sheets, for the readers of plans and registers."""

import re
from typing import NamedTuple

from verses.archives import is_zip, open_zip, too_large
from verses.errors import ByHeartError
from verses.lists import office
from verses.lists.decoding import decode
from verses.lists.delimited import Record
from verses.lists.reading import _DATA, _OTHER_KINDS
from verses.lists.rows import LARGEST_LIST, check_length


class Sheet(NamedTuple):
    name: str
    records: list[Record]


def text_or_sheets(data: bytes) -> str | list[Sheet]:
    """A Word document gives its text, with tabs between a table's cells. Empty sheets are left out."""
    if len(data) > LARGEST_LIST:
        raise too_large(LARGEST_LIST)
    for start, advice in _OTHER_KINDS.items():
        if data.startswith(start):
            raise ByHeartError(advice)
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
    if len(text) > LARGEST_LIST:
        raise too_large(LARGEST_LIST)
    text = re.sub(r"\r+\n|[\r\f\v\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a\x00")).replace("\x00", " ")
    check_length(text.count("\n"))
    if _DATA.match(text):
        raise ByHeartError("That is JSON or XML, which By Heart does not read. Save it as CSV or text.")
    lines = text.split("\n")
    if re.fullmatch(r'"?sep=.{1,20}', lines[0], re.IGNORECASE):  # a hint for Excel
        lines[0] = ""
    return lines
