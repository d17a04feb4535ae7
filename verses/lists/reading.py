"""Reading a verse list, in whichever form it turns out to be. A file's name plays no part."""

import re
from collections.abc import Sequence
from dataclasses import replace
from zipfile import ZipFile

from verses.archives import is_zip, open_zip, too_large
from verses.bible_kinds import refuse_bible
from verses.controls import without_controls
from verses.errors import ByHeartError
from verses.lists import anki, office
from verses.lists.check import check_list
from verses.lists.columns import is_header
from verses.lists.commas import in_our_style
from verses.lists.dates import DateOrder
from verses.lists.decoding import decode
from verses.lists.delimited import SEPARATORS, find_separator, split_records
from verses.lists.json_lists import is_json, read_json
from verses.lists.labels import name_translations, take_off_labels
from verses.lists.lines import break_rows
from verses.lists.prose import read_prose
from verses.lists.rows import LARGEST_LIST, FoundList, Row, check_length
from verses.lists.tables import read_table
from verses.lists.web_pages import is_page, read_page
from verses.verse import OWN_WORDING, Verse

_LONGEST_LINE = 5_000_000  # the whole Bible is shorter
_OTHER_KINDS = {
    b"%PDF": "That is a PDF. Copy its text, and paste it or save it as a text file.",
    b"{\\rtf": "That is a rich text (RTF) file. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "That is an old Office file, or one with a password. Save it as .xlsx, .docx or CSV.",
    b"SQLite format 3": "That is a database. For a By Heart backup, use `byheart restore`; from Anki, export an .apkg.",
}


def read_list(data: bytes, dates: DateOrder | None = None) -> FoundList:
    """Raises if it is no verse list at all. Otherwise, each row that cannot be read is among its `problems`."""
    refuse_bible(data)
    check_kind(data)
    if not is_zip(data):
        return read_text(decode(data), dates)
    with open_zip(data, LARGEST_LIST) as archive:
        return finished(_read_archive(data, archive, dates))


def check_kind(data: bytes) -> None:
    """Raises for a file that is too large, or of a kind that no reader takes."""
    if len(data) > LARGEST_LIST:
        raise too_large(LARGEST_LIST)
    for start, advice in _OTHER_KINDS.items():
        if data.startswith(start):
            raise ByHeartError(advice)


def read_text(text: str, dates: DateOrder | None = None) -> FoundList:
    return finished(_read_text(text, dates))


def plain_lines(text: str) -> list[str]:
    if len(text) > LARGEST_LIST:
        raise too_large(LARGEST_LIST)
    text = re.sub(r"\r+\n|[\r\f\v\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a\x00")).replace("\x00", " ")
    check_length(text.count("\n"))
    return text.split("\n")


def _read_text(text: str, dates: DateOrder | None) -> FoundList:
    lines = plain_lines(text)
    text = "\n".join(lines)
    if is_json(text):
        return read_json(text, dates)
    if is_page(text):
        return _read_page(text, dates)
    if text.lstrip().startswith("<?xml"):
        raise ByHeartError("That is XML, which By Heart does not read. Export the verses as CSV or text.")
    return _read_lines(lines, dates)


def _read_page(text: str, dates: DateOrder | None) -> FoundList:
    page = read_page(text)
    found = _read_lines(page.lines or [""], dates)
    found.form = "a web page"

    def place(line: int) -> int:
        return page.numbers[min(line, len(page.numbers)) - 1]

    found.rows = [
        replace(row, line=place(row.line), lines=tuple(each._replace(number=place(each.number)) for each in row.lines))
        for row in found.rows
    ]
    found.problems = [each._replace(line=place(each.line)) for each in found.problems]
    found.passed_over = [each._replace(line=place(each.line)) for each in found.passed_over]
    found.source = [each._replace(line=place(each.line)) for each in found.source] + page.left_out
    for words, line in {words: line for line, words, _ in reversed(page.left_out)}.items():
        found.pass_over(line, words)
    return found


def _read_lines(lines: list[str], dates: DateOrder | None) -> FoundList:
    if max(map(len, lines)) > _LONGEST_LINE:
        raise ByHeartError("That is not a verse list: one of its lines is longer than the Bible.")
    if any(anki.HEADER.match(line.strip('" ')) for line in lines[:10]):
        return anki.read_anki_text(lines)
    if re.fullmatch(r'"?sep=.{1,20}', lines[0], re.IGNORECASE):  # a hint for Excel
        lines[0] = ""
    # Under a header with commas, "Psalm 23,1" is two cells.
    if not any("," in line and is_header(line.replace('"', "").split(",")) for line in lines[:20]):
        lines = list(map(in_our_style(lines), lines))
    lines = break_rows("\n".join(lines)).split("\n")
    if separator := find_separator(lines):
        found = FoundList(SEPARATORS[separator])
        read_table(list(split_records(lines, separator)), found, separator, dates)
        return found
    return read_prose("\n".join(lines))


def _read_archive(data: bytes, archive: ZipFile, dates: DateOrder | None) -> FoundList:
    names = set(archive.namelist())
    if names & set(anki.COLLECTIONS):
        return anki.read_package(archive)
    if "word/document.xml" in names:
        return _read_text(office.document_text(archive), dates)
    if "backup.json" in names:
        raise ByHeartError("That is a By Heart backup. Put it back with `byheart restore`.")
    if not names & {"xl/workbook.xml", "content.xml"}:
        raise ByHeartError("That archive is not a spreadsheet, a Word document or an Anki package. Unpack it first.")
    found = FoundList("a spreadsheet", unit="row")
    sheets = [(name, records) for name, records in office.read_sheets(data, archive) if records]
    for name, records in sheets:
        before = len(found.problems)
        try:
            read_table(records, found, order=dates)
        except ByHeartError:  # no column is only references: each row may still hold one, among other words
            sheet = read_prose(
                "\n".join(["" for _ in range(records[0].line - 1)] + [_as_line(r.cells) for r in records])
            )
            found.rows, found.problems = found.rows + sheet.rows, found.problems + sheet.problems
            found.passed_over += sheet.passed_over
            found.source += sheet.source
            if not (sheet.rows or sheet.problems):
                found.pass_over(records[0].line, f"the sheet {name}")
        if len(sheets) > 1:
            found.problems[before:] = [p._replace(words=f"(sheet {name}) {p.words}") for p in found.problems[before:]]
    return found


def _as_line(cells: Sequence[str]) -> str:
    return " ".join(" ".join(cells).split())


def finished(found: FoundList) -> FoundList:
    """What every reader's list goes through."""
    found.rows = list(map(_without_controls, found.rows))
    take_off_labels(found)
    name_translations(found)
    check_list(found)
    if not (found.rows or found.problems):
        raise ByHeartError("No reference was found. Each verse needs one, such as John 3:16, before or after its text.")
    found.problems = [problem._replace(words=without_controls(problem.words)) for problem in found.problems]
    return found


def _without_controls(row: Row) -> Row:
    """The cells of our own exports are taken as they are, but anyone can write a file that looks like one."""
    verses = (
        Verse(verse.id, without_controls(verse.text), without_controls(verse.translation) or OWN_WORDING)
        for verse in row.verses
    )
    return replace(
        row,
        text=without_controls(row.text),
        translation=row.translation and without_controls(row.translation),
        tags=tuple(filter(None, map(without_controls, row.tags))),
        verses=tuple(verses),
    )
