"""Writing a verse list or a plan for a spreadsheet, or a list for Anki. Reading gives back exactly what was written."""

import csv
import html
from collections.abc import Iterable, Sequence
from datetime import date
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


class WrittenWeek(NamedTuple):
    """One without passages is a week off. A passage without verses is written as a bare reference."""

    day: date
    passages: Sequence[Listed] = ()
    note: str = ""
    number: int | None = None
    id: str = ""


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


def write_plan(title: str, weeks: Iterable[WrittenWeek], plan_id: str = "") -> bytes:
    """A CSV file that `read_plan` reads back the same. The title has a column, for it may look like a reference."""
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(("Week", "Date", "Reference", "Text", "Translation", "Verse breaks", "Note", "Plan", "By Heart id"))
    for day, passages, note, number, id in weeks:
        ids = f"{plan_id}/{id}" if plan_id and id else ""
        rows = [(str(p), *(join_verses(verses) if verses else ("", "", "")), "") for p, verses, _ in passages]
        for row in rows or [("", "", "", "", note)]:
            writer.writerow(map(guard_cell, (str(number or ""), day.isoformat(), *row, title, ids)))
    return out.getvalue().encode("utf-8-sig")
