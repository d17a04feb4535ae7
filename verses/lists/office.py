"""Spreadsheets (.xlsx, .ods) and Word documents (.docx)."""

from datetime import time, timedelta
from io import BytesIO
from zipfile import ZipFile

from verses.archives import unpack
from verses.errors import ByHeartError
from verses.lists.extent import check_extent, damaged_spreadsheet
from verses.lists.rows import Found, Line, check_length

_MOST_WORD_TAGS = 300_000  # about 150 pages; mammoth holds them all in memory


def read_sheets(data: bytes, archive: ZipFile, found: Found) -> list[list[Line]]:
    """The rows of each sheet that has any."""
    from python_calamine import CalamineWorkbook

    check_extent(archive)
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [workbook.get_sheet_by_name(name, load_merged_cells=False) for name in workbook.sheet_names]
        tables = [(sheet.name, sheet.start[0], sheet.to_python()) for sheet in sheets if sheet.start]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an `Exception`
        raise damaged_spreadsheet() from error
    parts, before = [], 0
    for name, top, rows in tables:
        check_length(before + len(rows))
        numbers = range(top + 1, top + 1 + len(rows))
        parts.append(
            [Line.of_cells(before + n, [*map(_text, row[:200])]) for n, row in zip(numbers, rows, strict=True)]
        )
        if len(tables) > 1:
            found.places |= {before + number: (name, number) for number in numbers}
        before += numbers.stop
    return parts


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # A spreadsheet takes "3:16" for a time of day, and "119:11" for a length of time.
    if isinstance(value, time):
        return f"{value.hour}:{value.minute}"
    if isinstance(value, timedelta):
        return "{}:{}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)


def document_html(data: bytes, archive: ZipFile) -> str:
    import mammoth  # type: ignore[import-untyped]

    parts = (unpack(archive, name) for name in archive.namelist() if name.endswith((".xml", ".rels")))
    if sum(part.count(b"<") + part.count(b"<!ENTITY") * _MOST_WORD_TAGS for part in parts) > _MOST_WORD_TAGS:
        raise ByHeartError("That Word document is too long to read. Save the part that you want as text.")
    try:
        converted = mammoth.convert_to_html(BytesIO(data), ignore_empty_paragraphs=False, convert_image=lambda _: [])
    except Exception as error:  # mammoth has no error of its own
        raise ByHeartError("That Word document is damaged. Copy its text, and paste it or save it as text.") from error
    if any(message.message.endswith(("w:cr", "w:ptab")) for message in converted.messages):  # words would run together
        raise ByHeartError("That Word document has breaks that cannot be read. Paste its text, or save it as text.")
    return str(converted.value)
