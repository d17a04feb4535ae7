"""Reading a verse list, in whichever form it turns out to be."""

import html
from collections.abc import Sequence
from dataclasses import replace

from verses.archives import open_zip
from verses.bible import BUILT_IN, Translation, built_in
from verses.bible_kinds import refuse_bible
from verses.controls import without_controls
from verses.errors import ByHeartError
from verses.lists import anki
from verses.lists.columns import is_header, is_row
from verses.lists.commas import in_our_style
from verses.lists.documents import Part, read_parts, text_of
from verses.lists.doubts import Answers
from verses.lists.json_lists import is_json, read_json
from verses.lists.prose import read_prose
from verses.lists.rows import LARGEST_LIST, FoundList, Line, Row
from verses.lists.tables import read_part
from verses.verse import OWN_WORDING, Verse


def read_list(data: bytes | str, answers: Answers | None = None, bibles: Sequence[Translation] = ()) -> FoundList:
    """From a file or a paste. Raises if it is no verse list at all. `bibles` are those that are not built in."""
    found = FoundList(answers or Answers(), bibles=with_built_in(bibles))
    if isinstance(data, bytes):
        refuse_bible(data)
    text = text_of(data)
    if text is None:
        assert isinstance(data, bytes)
        with open_zip(data, LARGEST_LIST) as archive:
            if set(archive.namelist()) & set(anki.COLLECTIONS):
                anki.read_package(archive, found)
                return finished(found)
    if text and is_json(text):
        read_json(text, found)
    elif text and anki.is_export(text):
        anki.read_anki_text(text.split("\n"), found)
    else:
        for part in verse_parts(data if text is None else text, found):
            read_part(part, found)
    return finished(found)


def with_built_in(bibles: Sequence[Translation]) -> list[Translation]:
    return list(dict.fromkeys([*map(built_in, BUILT_IN), *bibles]))


def verse_parts(data: bytes | str, found: FoundList) -> list[Part]:
    """The file's tables and text, with references such as "Psalm 23,1" rewritten as its language means them."""
    if isinstance(data, str):
        lines = data.split("\n")
        # Under a header with commas, "Psalm 23,1" is two cells.
        if not any("," in line and is_header(line.replace('"', "").split(",")) for line in lines[:20]):
            data = "\n".join(map(in_our_style(lines), lines))
    parts = read_parts(data, found, is_row)
    restyle = in_our_style(text for part in parts for line in part for text in line.cells or [line.text])

    def restyled(line: Line) -> Line:
        if line.cells:
            return line._replace(cells=[restyle(text) if len(text) < 60 else text for text in line.cells])
        return line._replace(text=restyle(line.text))

    return [list(map(restyled, part)) for part in parts]


def read_pasted(named: Row, text: str, answers: Answers | None = None, bibles: Sequence[Translation] = ()) -> FoundList:
    """The words of a passage that is already named. The paste need not have the reference."""
    found = FoundList(answers or Answers(), bibles=with_built_in(bibles))
    found.source = dict(enumerate((text_of(text) or "").split("\n"), 1))
    # A paste is never HTML, so its angle brackets are kept.
    read_prose([Line(at, html.escape(line, quote=False)) for at, line in found.source.items()], found, named)
    if any(not row.text for row in found.rows) and not found.answers.given:
        raise ByHeartError(f"That does not have the words of {named.passages[0]}.")
    return finished(found)


def finished(found: FoundList) -> FoundList:
    found.rows = list(map(_without_controls, found.rows))
    found.passed_over = sorted(set(found.passed_over))
    if not (
        found.rows or found.problems or found.doubts or found.answers != Answers(keep_words=found.answers.keep_words)
    ):
        raise ByHeartError("No reference was found. Each verse needs one, such as John 3:16, before or after its text.")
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
