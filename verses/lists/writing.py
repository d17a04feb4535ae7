"""Writing a verse list for a spreadsheet or for Anki. `reading` gives back exactly what was written."""

import csv
import html
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import NamedTuple

from verses.lists.exact import join_tags, join_verses
from verses.references import Passage
from verses.spreadsheet import guard_cell
from verses.verse import Verse


class Listed(NamedTuple):
    passage: Passage
    verses: Sequence[Verse]
    tags: Sequence[str] = ()


def write_csv(items: Iterable[Listed]) -> bytes:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(("Reference", "Text", "Translation", "Tags", "Verse breaks"))
    for passage, verses, tags in items:
        text, translation, breaks = join_verses(verses)
        writer.writerow(map(guard_cell, (str(passage), text, translation, join_tags(tags), breaks)))
    return out.getvalue().encode("utf-8-sig")


def write_anki(items: Iterable[Listed]) -> bytes:
    """Anki takes the first two columns for a card's front and back. Its tags cannot have spaces, so ours follow."""
    out = StringIO()
    out.write("#separator:tab\n#html:true\n#tags column:3\n")  # with #columns, Anki would match fields by name
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for passage, verses, tags in items:
        text, translation, breaks = join_verses(verses)
        rest = [html.escape(value, quote=False) for value in (text, translation, join_tags(tags), breaks)]
        writer.writerow([str(passage), rest[0], " ".join(tag.replace(" ", "_") for tag in tags), *rest[1:]])
    return out.getvalue().encode()
