"""Reading and writing a plan: verses, each with the day on which it is to be said."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from io import StringIO
from typing import NamedTuple

from verses.errors import ByHeartError
from verses.lists.cleaning import plain
from verses.lists.dates import AmbiguousDate, DateOrder
from verses.lists.days import read_days
from verses.lists.delimited import SEPARATORS, Record, find_separator, split_records
from verses.lists.entries import OFF, Entry, check_weeks
from verses.lists.exact import join_verses
from verses.lists.reading import finished, read_text
from verses.lists.rows import FoundList, Row
from verses.lists.sources import Sheet, lines_of, text_or_sheets
from verses.lists.week_lines import read_handout
from verses.lists.week_tables import read_week_table
from verses.lists.writing import Listed
from verses.spreadsheet import guard_cell


class Week(NamedTuple):
    """One without rows is a week off, and `note` is what the file says of it. `number` is the file's, if it has one."""

    line: int
    day: date
    rows: tuple[Row, ...]
    number: int | None = None
    note: str = ""
    id: str = ""


@dataclass
class FoundPlan(FoundList):
    """`weeks` are in order, one to a day, and `rows` are all of theirs.

    `needs_start` is set, with a problem and no weeks, if the file has no dates and no start was given.
    Only an exported file gives an `id`, to the plan and to each week.
    """

    title: str = ""
    id: str = ""
    weeks: list[Week] = field(default_factory=list)
    needs_start: bool = False


class WrittenWeek(NamedTuple):
    """One without passages is a week off. A passage without verses is written as a bare reference."""

    day: date
    passages: Sequence[Listed] = ()
    note: str = ""
    number: int | None = None
    id: str = ""


def read_plan(data: bytes | str, today: date, start: date | None = None, dates: DateOrder | None = None) -> FoundPlan:
    """From a file or a paste. Raises if it is no plan at all; otherwise what cannot be read is among its `problems`.

    `today` settles a missing year. `start` is the first week's day, for a file that has no dates.
    """
    source = data if isinstance(data, str) else text_or_sheets(data)
    found, entries = _read_text(source) if isinstance(source, str) else _read_sheets(source)
    if entries or found.problems:
        found.rows = [row for entry in entries for row in entry.rows]
        checked = iter(finished(found).rows)
        for entry in entries:
            entry.rows = [next(checked) for _ in entry.rows]
    else:
        found, entries = _read_undated(source)
    check_weeks(len(entries))
    found.weeks = _weeks(entries, _days(entries, found, today, start, dates))
    found.id = next((entry.plan_id for entry in entries if entry.plan_id), "")
    found.rows = [row for week in found.weeks for row in week.rows]
    found.problems.sort(key=lambda problem: problem.line)
    found.passed_over.sort(key=lambda remark: remark.line)
    return found


def _read_text(text: str) -> tuple[FoundPlan, list[Entry]]:
    lines = lines_of(text)
    if separator := find_separator(lines):
        found = FoundPlan(SEPARATORS[separator])
        if entries := _read_table(list(split_records(lines, separator)), found, separator):
            return found, entries
    found = FoundPlan("a handout")
    found.title, entries = read_handout(lines, found)
    return found, entries


def _read_table(records: Sequence[Record], found: FoundPlan, separator: str = "") -> list[Entry]:
    """Nothing, unless it has columns of references and of dates or weeks."""
    table = FoundList("")
    try:
        title, entries = read_week_table(records, table, separator)
    except ByHeartError:
        return []
    if not (table.problems or any(entry.date or entry.number is not None for entry in entries)):
        return []
    found.title = found.title or title
    found.problems += table.problems
    found.passed_over += table.passed_over
    found.source += table.source
    return entries


def _read_undated(source: str | Sequence[Sheet]) -> tuple[FoundPlan, list[Entry]]:
    """A plain list is a verse a week."""
    lines = lines_of(source) if isinstance(source, str) else [line for sheet in source for line in _lines(sheet, "\t")]
    offs = [Entry(at, note=plain(line)) for at, line in enumerate(lines, 1) if OFF.fullmatch(line.strip(" \t,;."))]
    blank = {entry.line for entry in offs}
    listed = read_text("\n".join("" if at in blank else line for at, line in enumerate(lines, 1)))
    found = FoundPlan(listed.form, problems=listed.problems, passed_over=listed.passed_over)
    return found, sorted([*offs, *(Entry(row.line, rows=[row]) for row in listed.rows)], key=lambda entry: entry.line)


def _read_sheets(sheets: Sequence[Sheet]) -> tuple[FoundPlan, list[Entry]]:
    found = FoundPlan("a spreadsheet", unit="row")
    entries: list[Entry] = []
    for sheet in sheets:
        name, records = sheet
        before = len(found.problems)
        if not (read := _read_table(records, found)):
            title, read = read_handout(_lines(sheet, " "), found)
            found.title = found.title or title
            if not read:
                found.pass_over(records[0].line, f"the sheet {name}")
        entries += read
        if len(sheets) > 1:
            found.problems[before:] = [p._replace(words=f"(sheet {name}) {p.words}") for p in found.problems[before:]]
    return found, entries


def _lines(sheet: Sheet, between: str) -> list[str]:
    rows = {record.line: between.join(" ".join(cell.split()) for cell in record.cells) for record in sheet.records}
    return [rows.get(line, "") for line in range(1, sheet.records[-1].line + 1)]


def _days(
    entries: Sequence[Entry], found: FoundPlan, today: date, start: date | None, order: DateOrder | None
) -> list[date | None]:
    """A week without a date is counted on from the one above, or back from the first that has one."""
    year = re.search(r"\b20\d\d\b", found.title)
    read = iter(read_days([e.date for e in entries if e.date], today, order, int(year[0]) if year else None))
    written = [next(read) if entry.date else None for entry in entries]
    places = _places(entries)
    first = next((at for at, day in enumerate(written) if day), None)
    if entries and first is None and start is None:
        found.needs_start = True
        found.refuse(entries[0].line, "The plan has no dates, so it needs the day of its first week.")
    known, place = (start, 0) if first is None else (written[first], places[first])
    days: list[date | None] = []
    for entry, day, own in zip(entries, written, places, strict=True):
        if isinstance(day, ByHeartError):
            found.needs_date_order |= isinstance(day, AmbiguousDate)
            found.refuse(entry.line, day)
        elif day is None and isinstance(known, ByHeartError):
            found.refuse(entry.line, "It has no date, and the one that it is counted from cannot be read.")
        if day:
            known, place = day, own
        days.append(_weeks_on(known, own - place) if isinstance(known, date) else None)
    return days


def _weeks_on(day: date, weeks: int) -> date:
    try:
        return day + timedelta(weeks=weeks)
    except OverflowError as error:
        raise ByHeartError("That plan runs past the end of the calendar.") from error


def _places(entries: Sequence[Entry]) -> list[int]:
    """How many weeks each is after the first. A week off that has no number moves the later ones on."""
    numbers = [entry.number for entry in entries if entry.number is not None]
    if numbers and len(numbers) == len(entries) == len(set(numbers)):
        return [number - min(numbers) for number in numbers]
    places: list[int] = []
    number, numbered = None, 0
    for entry in entries:
        place = places[-1] + 1 if places else 0
        if entry.number is not None:
            if number is not None:
                place = numbered if entry.number == number else max(place, numbered + entry.number - number)
            number, numbered = entry.number, place
        places.append(place)
    return places


def _weeks(entries: Sequence[Entry], days: Sequence[date | None]) -> list[Week]:
    weeks: dict[date, Week] = {}
    dated = {day for entry, day in zip(entries, days, strict=True) if entry.date}
    for entry, day in zip(entries, days, strict=True):
        if day and (entry.rows or not (entry.refused or (day in dated and not entry.date))):
            week = weeks.setdefault(day, Week(entry.line, day, (), entry.number, entry.note, entry.id))
            rows = (*week.rows, *(replace(row, review=None) for row in entry.rows))
            weeks[day] = week._replace(rows=rows, note="" if rows else week.note)
    return sorted(weeks.values(), key=lambda week: week.day)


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
