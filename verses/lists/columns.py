"""What each column of a table holds, going by its heading and by what is in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from verses.books import BOOKS, fold
from verses.errors import ByHeartError
from verses.lists import likeness
from verses.lists.citations import Cited, book_called, named_translation, only_reference
from verses.lists.mangled import as_chapter_and_verse, as_verses
from verses.references import Passage

Cells = Sequence[str]

_EITHER = (
    "verse verses passage scripture bibleverse memoryverse versiculo pasaje vers bibelvers verset passagem "
    "front back term definition"
)
_NAMES = {
    "reference": f"reference references ref citation address versereference scripturereference biblereference "
    f"verseref referencia cita question stelle bibelstelle referenz {_EITHER}",
    "text": f"text versetext scripturetext passagetext bibletext wording words content quote answer "
    f"texto texte {_EITHER}",
    "book": "book bookname libro buch livre livro",
    "chapter": "chapter chap ch chapternumber capitulo kapitel chapitre",
    "first": "verse verses v vs versenumber verseno startverse versestart firstverse fromverse from start "
    "versiculo vers verset",
    "last": "endverse verseend lastverse toverse to end",
    "translation": "translation version bible bibleversion source traduccion",
    "tags": "tags tag labels label topic topics category theme collection etiquetas tema",
    "reviewed": "reviewdate lastreview lastreviewed reviewed",
    "committed": "commitdate",
    "level": "level",
    "breaks": "versebreaks",
    "unused": "note notes comment comments remarks imageurl notas ankitags hint prompt firstletters meaning "
    "whatitmeans summary explanation application description objective mainpoint bigidea activity",
}
_ROLES = {role: frozenset(names.split()) for role, names in _NAMES.items()}
_VERSES = re.compile(r"\d{1,3}(?:\.0+)?[abc]?(?: ?[-–,:] ?\d{1,3}[abc]?)*(?: [AP]M)?")


def _key(heading: str) -> str:
    return re.sub(r"\(.*\)|[^a-z]", "", fold(heading[:60]))


def roles_of(heading: str) -> set[str]:
    key = _key(heading)
    return {role for role, names in _ROLES.items() if key in names}


def is_for_verses(heading: str) -> bool:
    """Whether references under this heading are verses to learn. Under "Notes" or "Bible story" they are not."""
    key = _key(heading)
    return not key or bool(
        re.search("vers|ref|passage|scripture|text", key) and not re.search("cross|related|context", key)
    )


def is_header(cells: Cells) -> bool:
    keys = {_key(cell) for cell in cells if not re.search(r"\d", re.sub(r"\(.*\)", "", cell[:60]))}
    known = sum(any(key in names for names in _ROLES.values()) for key in keys)
    return bool(keys & (_ROLES["reference"] | _ROLES["book"])) and (known > 1 or all(len(c) < 30 for c in cells))


def book_column(table: Sequence[Cells]) -> int | None:
    """The column that holds books' names, with their chapters in the next."""
    for column in range(min(max(map(len, table), default=0), 10) - 1):
        pairs = [cells[column : column + 2] for cells in table if len(cells) > column + 1 and cells[column]]
        if sum(bool(_VERSES.fullmatch(b) and len(a) < 30 and book_called(a)) for a, b in pairs) >= len(pairs) / 2 > 0:
            return column
    return None


def cell(cells: Cells, column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


@dataclass
class Columns:
    """`place` is the reference's column, or those of its book, chapter, and first and last verse."""

    place: list[int]
    named: dict[str, int] = field(default_factory=dict)
    tags: list[int] = field(default_factory=list)

    def of(self, cells: Cells, role: str) -> str:
        return cell(cells, self.named.get(role))

    def reference(self, cells: Cells) -> str:
        book, *numbers = (cell(cells, column) for column in self.place)
        if numbers and book.isascii() and book.isdigit() and len(book) < 3 and 1 <= int(book) <= len(BOOKS):
            book = BOOKS[int(book) - 1].name
        marks = (" ", ":", "-")
        numbers = [as_verses(n) if at else as_chapter_and_verse(n) for at, n in enumerate(numbers)]
        return book + "".join(m + re.sub(r"\.0+$", "", n) for m, n in zip(marks, numbers, strict=False) if n)


def find_columns(header: Cells, table: Sequence[Cells]) -> Columns:
    """`header` is empty for a table without one. `table` is its first rows."""
    keys = [_key(heading) for heading in header]
    width = max(len(header), *map(len, table), 0)

    def called(role: str) -> list[int]:
        return [column for column, key in enumerate(keys) if key in _ROLES[role]]

    def numeric(column: int) -> bool:
        values = [value for cells in table if (value := cell(cells, column))]
        return sum(bool(_VERSES.fullmatch(as_verses(value))) for value in values) >= len(values) / 2 > 0

    counts = [sum(bool(only_reference(cell(cells, column))) for cells in table) for column in range(width)]
    named = [column for column in called("reference") if counts[column]]
    if named or (any(counts) and not called("book")):
        place = [max(named or range(width), key=counts.__getitem__)]
    elif called("book") and called("chapter"):
        verses = [*filter(numeric, called("first"))][:1]
        place = [called("book")[0], called("chapter")[0], *verses, *called("last")[: len(verses)]]
    elif (book := book_column(table)) is not None:
        place = [book, book + 1]
        if not any(":" in cell(cells, book + 1) for cells in table):
            place += [book + 2] * numeric(book + 2)
            place += [book + 3] * (len(place) == 3 and not header and numeric(book + 3))
    elif called("reference"):
        place = called("reference")[:1]
    else:
        raise ByHeartError("No column of that table holds references, such as John 3:16.")
    roles = ("translation", "reviewed", "committed", "level", "breaks")
    columns = Columns(place, {role: called(role)[0] for role in roles if called(role)}, called("tags"))
    if len(either := called("translation")) > 1:  # a "Source" or an app's "Version" may stand before it
        columns.named["translation"] = max(
            either, key=lambda column: sum(bool(named_translation(f" {cell(cells, column)}")[0]) for cells in table)
        )
    spare = [c for c in range(width) if c not in (*place, *columns.named.values(), *columns.tags, *called("unused"))]
    texts = [column for column in called("text") if column in spare and not numeric(column)]
    rows = [(cited, cells) for cells in table[:30] if (cited := only_reference(columns.reference(cells)))]
    if (text := _text_column(texts or spare, rows, trusted=bool(texts))) is not None:
        columns.named["text"] = text
    for column in spare:
        names = [named_translation(f" {value}") for cells in table if (value := cell(cells, column))]
        if column != text and names and all(name and not rest for name, rest in names):
            columns.named.setdefault("translation", column)
    return columns


def _text_column(choices: Sequence[int], rows: Sequence[tuple[Cited, Cells]], trusted: bool) -> int | None:
    """The one that is most like the verses. One that is not headed as their text must at least be like a text."""
    scores = {}
    for column in choices:
        values = [(value, cited.passages) for cited, cells in rows if (value := cell(cells, column))]
        worded = [pair for pair in values if " " in pair[0] or not pair[0].isascii()]
        worded = [pair for pair in worded if not (likeness.is_label(*pair) or only_reference(pair[0]))]
        if trusted or (len(worded) >= len(values) / 2 > 0 and not _about_something_else(worded)):
            scores[column] = sum(likeness.resemblance(*pair) + min(len(pair[0]), 200) / 1000 for pair in worded)
    return max(scores, key=scores.__getitem__, default=None)


def _about_something_else(texts: Sequence[tuple[str, tuple[Passage, ...]]]) -> bool:
    """Several questions, or English sentences, that share next to nothing with their verses: a teacher's lessons."""
    comparable = all(text.endswith("?") for text, _ in texts) or likeness.is_english(" ".join(t for t, _ in texts))
    return comparable and len(texts) > 2 and sum(likeness.resemblance(*pair) for pair in texts) < 0.1 * len(texts)
