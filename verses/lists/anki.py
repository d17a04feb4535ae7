"""Anki's notes, from its text export or from a package."""

import html
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from io import BytesIO
from itertools import accumulate
from zipfile import ZipFile

import zstandard

from verses.archives import too_large, unpack
from verses.errors import ByHeartError
from verses.lists.citations import cites, named_translation, only_reference
from verses.lists.cleaning import plain
from verses.lists.columns import cell, is_row
from verses.lists.commas import in_our_style
from verses.lists.documents import separator_of, split_rows
from verses.lists.exact import split_tags, split_verses
from verses.lists.poems import Note, joined_lines
from verses.lists.prose import read_prose
from verses.lists.rows import LARGEST_LIST, FoundList, LastReview, Line, Row, check_length, excerpt
from verses.lists.tables import pieces_of
from verses.lists.wordings import known_for, with_text

# Newest first: a newer package also holds a collection.anki2 whose one note says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|notetype|deck|guid) column):(.*)", re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# Adding 0 keeps a long text in a number's place from being copied to every note.
_NOTES = """
SELECT flds, tags, crt, due, ivl FROM notes
LEFT JOIN (
    SELECT nid, min(iif(odid, odue, due) + 0) AS due, ivl + 0 AS ivl FROM cards
    WHERE type = 2 AND queue != 1 GROUP BY nid
) ON nid = notes.id LEFT JOIN (SELECT crt + 0 AS crt FROM col LIMIT 1) ORDER BY notes.id"""


def is_export(text: str) -> bool:
    return any(HEADER.match(line.strip('" ')) for line in text.split("\n", 10)[:10])


def read_anki_text(lines: Sequence[str], found: FoundList) -> None:
    found.form = "Anki’s text export"
    headers = {at: header for at, line in enumerate(lines[:40]) if (header := HEADER.match(line.strip('" ')))}
    settings = {header[1].lower(): header[2].rstrip('\t,;"') or header[2][:1] for header in headers.values()}
    lines = ["" if at in headers else line for at, line in enumerate(lines)]
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip().lower(), named if named in tuple(_SEPARATORS.values()) else "")
    if not any(separator and separator in line for line in lines):
        separator = separator_of(lines, is_row) or "\t"
    columns = {key: int(value) - 1 for key, value in settings.items() if re.fullmatch(r"[1-9][0-9]?", value.strip())}
    is_html = settings.get("html", "").strip().lower() == "true"
    start = max(headers, default=0)
    notes: list[Note] = []
    for line, text, cells, _ in split_rows(lines, separator):
        found.source[line] = text
        if not re.search(r"[^\W_]", "".join(cells)):
            continue
        comment = cells[0].startswith("#") and "guid column" not in columns
        title = not (found.rows or notes) and all(len(c) < 50 and not re.search(r"\d:\d", c) for c in cells)
        if only_reference(plain(cell(cells, columns.get("tags column", 1000)))):
            del columns["tags column"]  # the columns have been moved since the header was written
        if comment or line <= start or (title and not any(map(only_reference, map(plain, cells)))):
            found.pass_over(line, " ".join(cells))
        elif not _read_ours(line, cells, found):
            tags = cell(cells, columns.get("tags column", 1000))
            fields = [field for at, field in enumerate(cells[:50]) if at not in columns.values()]
            notes.append(Note(line, fields, f"{settings.get('tags', '')} {tags}"))
    _read_notes(notes, is_html, found)
    found.rows.sort(key=lambda row: row.line)


def _read_notes(notes: Sequence[Note], is_html: bool, found: FoundList) -> None:
    notes = [note._replace(fields=[plain(field, is_html) for field in note.fields]) for note in notes]
    restyle = in_our_style(field for note in notes for field in note.fields)
    for line, fields, tags, review in joined_lines(notes, found):
        _read_note(line, list(map(restyle, fields)), tags, found, review)


def _read_ours(line: int, cells: Sequence[str], found: FoundList) -> bool:
    if len(cells) == 6 and (cited := only_reference(cells[0])):
        _, text, _, translation, tags, breaks = map(html.unescape, cells)
        if verses := split_verses(cited.passages[0], text, translation, breaks):
            found.add(Row(line, cited.passages, text, tags=tuple(split_tags(tags)), verses=verses))
            return True
    return False


def _read_note(line: int, fields: Sequence[str], tags: str, found: FoundList, review: LastReview | None) -> None:
    """Note types differ, so each note is looked through for its reference and its text."""
    fields = [field for field in fields if field]
    found.source[line] = "\t".join(fields)
    first, cited = len(found.rows), [only_reference(" ".join(field.split())) for field in fields]
    if one := next(filter(None, cited), None):
        names = [named_translation(f" {field}") for field in fields]
        name = one.translation or next((name for name, rest in names if not rest), None)
        row = Row(line, one.passages, translation=name, notes=one.notes)
        texts = [field for field, other, (_, rest) in zip(fields, cited, names, strict=True) if rest and not other]
        known = known_for(row, found)
        text = max(texts, key=lambda text: known.share(text) * min(known.length(text), 1), default="")
        found.add(with_text(row, pieces_of(line, text), found))
        for field, other in zip(fields, cited, strict=True):
            if field != text and other != one:
                found.pass_over(line, field)
    elif any(map(cites, "\n".join(fields).split("\n"))):  # among other words, as in a cloze note
        read_prose([Line(line, "\n\n".join(re.sub(r"\n+", "\n", field) for field in fields))], found)
    else:
        found.refuse(line, f"{excerpt(' '.join(fields))} has no reference.")
    found.rows[first:] = [replace(row, tags=tuple(plain(tags).split()), review=review) for row in found.rows[first:]]


def read_package(archive: ZipFile, found: FoundList) -> None:
    name = next(name for name in COLLECTIONS if name in archive.namelist())
    data = unpack(archive, name)
    found.form, found.unit = "an Anki package", "note"
    stored, east = _notes(_unzstd(data) if name.endswith("b") else data)
    notes = []
    for number, (fields, tags, created, due, interval) in enumerate(stored, 1):
        review = None
        if all(isinstance(n, int) for n in (created, due, interval)) and 0 < created < 2**32 and abs(due) < 40_000:
            # A card's due date is counted in days from the day that its collection was made, where it was made.
            interval = min(max(interval, 1), 36_500)
            review = LastReview(
                (datetime.fromtimestamp(created, UTC) + east + timedelta(due - interval)).date(), interval
            )
        notes.append(Note(number, str(fields).split("\x1f")[:50], str(tags), review))
    _read_notes(notes, True, found)


def _unzstd(data: bytes) -> bytes:
    try:
        with zstandard.ZstdDecompressor().stream_reader(BytesIO(data), read_across_frames=True) as stream:
            data = stream.read(LARGEST_LIST + 1)
    except zstandard.ZstdError as error:
        raise ByHeartError("That Anki package is damaged: its notes cannot be unpacked.") from error
    if len(data) > LARGEST_LIST:
        raise too_large(LARGEST_LIST, unpacked=True)
    return data


def _notes(collection: bytes) -> tuple[list[tuple[object, object, int, int, int]], timedelta]:
    """Read in memory, where SQLite has no write-ahead log: bytes 18 and 19 of the file say not to look for one."""
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.text_factory = lambda raw: raw.decode(errors="replace")
            connection.deserialize(collection[:18] + b"\x01\x01" + collection[20:])
            tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            if not {("notes",), ("cards",), ("col",)} <= set(tables):  # a view in their place could run for ever
                raise sqlite3.DatabaseError
            # A computed column, or a default that every row takes, can give far more than the file holds.
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LARGEST_LIST)
            for table in ("notes", "cards", "col", "config"):
                if any(column[-1] for column in connection.execute(f"PRAGMA table_xinfo({table})")):
                    raise sqlite3.DatabaseError
            sizes = connection.execute("SELECT ifnull(length(flds), 0) + ifnull(length(tags), 0) FROM notes")
            for number, total in enumerate(accumulate(size for (size,) in sizes), 1):
                check_length(number)
                if total > LARGEST_LIST:
                    raise too_large(LARGEST_LIST, unpacked=True)
            return connection.execute(_NOTES).fetchall(), _east_of_utc(connection, ("config",) in tables)
    except (sqlite3.Error, MemoryError) as error:
        raise ByHeartError("That Anki package is damaged: its notes cannot be read.") from error


def _east_of_utc(connection: sqlite3.Connection, has_config: bool) -> timedelta:
    """Anki keeps it as minutes west. Without it: a day starts at 4 in the morning, so 9 hours suits UTC-10 to +13."""
    query = (
        "SELECT 'creationOffset:' || val FROM config WHERE key = 'creationOffset'"
        if has_config
        else "SELECT conf FROM col"
    )
    with suppress(sqlite3.OperationalError):
        if found := re.search(r'creationOffset"?: ?(-?\d{1,3})\b', str(connection.execute(query).fetchone())):
            return timedelta(minutes=-int(found[1]))
    return timedelta(hours=9)
