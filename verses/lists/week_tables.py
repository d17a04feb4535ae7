"""A plan as a table gives it. Its dates and weeks are taken out, and the rest is read as any verse list is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from verses.books import fold
from verses.errors import ByHeartError
from verses.lists.citations import only_reference
from verses.lists.cleaning import plain
from verses.lists.columns import Cells, book_column, cell, is_header
from verses.lists.delimited import WIDEST, Record
from verses.lists.entries import OFF, SEVERAL_DATES, Entry, check_weeks, cites
from verses.lists.rows import FoundList, Row, excerpt
from verses.lists.tables import read_table
from verses.lists.when import When, misspelt_date, when_in_cell
from verses.spreadsheet import unguard_cell

_DUE = re.compile(r"\b(?:due|said|say|recit\w+|test|end\w*|to)\b")
_DATE = re.compile(r"\b(?:date|dates|day|sunday|when|due|fecha|datum|week (?:of|beginning|commencing|ending))\b")
_WEEK = re.compile(r"(?:week|wk|lesson|session|semana|leccion|woche)\W*(?:no|number|num)?\W*|#|no\.?|nr\.?")
_ANOTHER = re.compile(r"(?:second|third|2nd|3rd|extra|bonus) (?:verse|reference)|(?:verse|reference) ?#?[2-9]")
_STORY = re.compile(r"story|lesson|reading|passage|scripture|text|study")
_NUMBER = re.compile(r"#?(\d{1,3})(?:[.,]0*)?(?:[eE]\+?0+)?")
_IDS = re.compile(r"([0-9a-f]{12,16})/([0-9a-f]{12,16})")  # of the plan and the week, in an exported file
_DITTO = ("", '"', "”", "〃", "-", "–", "—")


@dataclass
class _Layout:
    """`others` hold a week's second verse, and `asides` its story or notes. The list's reader does not get `ours`."""

    date: int | None
    week: int | None
    note: int | None
    title: int | None
    others: list[int]
    asides: list[int]
    ours: set[int]


def read_week_table(records: Sequence[Record], found: FoundList, separator: str = "") -> tuple[str, list[Entry]]:
    """Its title and its weeks. Raises if no column holds references."""
    records, ids = _without_ids(records)
    records = [record for record in records if any(re.search(r"[^\W_]", value) for value in record.cells)]
    check_weeks(len(records) // 5)
    table = [[plain(value) for value in record.cells[:WIDEST]] for record in records]
    start = next((at for at, cells in enumerate(table) if _opens_the_plan(cells)), len(table))
    headers = [at for at in range(min(start, 30)) if sum(map(bool, table[at])) > 1 or is_header(table[at])]
    top = max(reversed(headers), key=lambda at: sum(map(bool, table[at])), default=None)
    header = [] if top is None else table[top]
    if "month" in (keys := [fold(heading) for heading in header]) and (days := {"day", "date"} & set(keys)):
        _join_months(table[start:], keys.index("month"), keys.index(max(days)))
    layout = _layout(header, table[start : start + 200])
    above = [(records[at].line, " ".join(filter(None, table[at]))) for at in range(start) if at != top]
    title = next(filter(None, (unguard_cell(cell(cells, layout.title)) for cells in table[start:])), "")
    title = title or (above.pop(0)[1][:80].strip("# ") if above else "")
    for line, text in above:
        found.pass_over(line, text)
    entries: list[Entry] = []
    owners: dict[int, Entry] = {}
    kept = [] if top is None or not is_header(header) else [_without(records[top], layout)]
    for record, cells in zip(records[start:], table[start:], strict=True):
        if cells == header:
            continue
        rest = [value for column, value in enumerate(cells) if value and column not in layout.ours]
        cited = any(map(cites, rest)) or book_column([cells]) is not None
        when = _when(cells, layout, cited)
        for column in layout.asides:
            if cites(aside := cell(cells, column)) and (cited or column != layout.note):
                found.pass_over(record.line, aside)
        asides = (cell(cells, c) for c in layout.asides if c == layout.note or not cites(cell(cells, c)))
        note = when.rest or " ".join(rest[:1]) or unguard_cell(next(filter(None, asides), ""))
        if sum(_is_date(value) for value in cells) > 1 + (not cited) and sum(map(cites, rest)) != 1:
            found.refuse(record.line, SEVERAL_DATES)
            continue
        if when or (not cited and OFF.search(note) and len(note) < 60):
            entries.append(Entry(record.line, when.number, when.date))
            if not cited:
                entries[-1].take_off(" ".join(rest) if len(note) < 3 < len(" ".join(rest)) else note, found)
                continue
        elif not cited and len(" ".join(rest)) < 60 and not re.search(r"\d:\d", " ".join(rest)):
            found.pass_over(record.line, " ".join(cells))
            continue
        elif not entries or (layout.date is None and layout.week is None):
            entries.append(Entry(record.line))
        owners[record.line] = entries[-1]  # under a merged cell, it is the second verse of the week above
        kept.append(_without(record, layout))
    for line, entry in owners.items():
        if line in ids:
            entry.plan_id, entry.id = ids[line]
    _read_verses(kept, owners, found, separator)
    for record, cells in zip(records, table, strict=True):
        for other in filter(None, (cell(cells, column) for column in layout.others if record.line in owners)):
            if second := only_reference(other):
                owners[record.line].rows.append(Row(record.line, second.passages, translation=second.translation))
            elif other not in _DITTO:
                found.refuse(record.line, f"{excerpt(other)} is not a reference.")
    return title, entries


def _without_ids(records: Sequence[Record]) -> tuple[list[Record], dict[int, tuple[str, str]]]:
    """The table without an exported file's column of ids, and the ids on each line."""
    column = next((each.cells.index("By Heart id") for each in records[:30] if "By Heart id" in each.cells), None)
    if column is None:
        return list(records), {}
    ids = {each.line: (m[1], m[2]) for each in records if (m := _IDS.fullmatch(cell(each.cells, column).strip()))}
    return [each._replace(cells=[*each.cells[:column], *each.cells[column + 1 :]]) for each in records], ids


def _join_months(table: Sequence[list[str]], months: int, days: int) -> None:
    """A month's name may stand only beside its first week."""
    month = ""
    for cells in table:
        month = cell(cells, months) or month
        if re.fullmatch(r"\d\d?(?:st|nd|rd|th)?", cell(cells, days)) and month[:1].isalpha() and months < len(cells):
            cells[days], cells[months] = f"{cells[days]} {month}", ""


def _is_date(value: str) -> bool:
    when = when_in_cell(value[:100])
    return bool(when.date) and not when.rest and not re.fullmatch(r"\d\d?[-.]\d\d?", value)


def _opens_the_plan(cells: Cells) -> bool:
    if sum(map(bool, cells)) == 1:
        only = max(cells)
        dated = len(cells) > 1 and _is_date(only)
        return dated or when_in_cell(only).number is not None or (":" in only and only_reference(only) is not None)
    return any(_is_date(v) or only_reference(v) or _NUMBER.fullmatch(v) or when_in_cell(v) for v in cells[:20])


def _layout(header: Cells, table: Sequence[Cells]) -> _Layout:
    keys = [" ".join(fold(heading[:60]).split()) for heading in header]
    width = max(map(len, table), default=0)
    values = [[value for cells in table if (value := cell(cells, column))] for column in range(width)]

    def mostly(count: int, column: int) -> bool:
        return count >= len(values[column]) / 2 > 0

    def called(pattern: str | re.Pattern[str]) -> list[int]:
        return [column for column, key in enumerate(keys) if re.fullmatch(pattern, key)]

    whens = [[when_in_cell(value[:100]) for value in column] for column in values]
    dated = [c for c in range(width) if mostly(sum(bool(w.date) and not cites(w.rest) for w in whens[c]), c)]
    named = [c for c in range(width) if _DATE.search(cell(keys, c))]
    dated = [c for c in dated if c in named or any(map(_is_date, values[c])) or c == 0]
    dated = dated or [c for c in named if any(re.search(r"\d", v) for v in values[c]) and not cites(values[c][0])]
    dated.sort(key=lambda column: not _DUE.search(cell(keys, column)))
    counted = [c for c in range(width) if mostly(sum(bool(_NUMBER.fullmatch(v)) for v in values[c]), c)]
    weeks = [c for c in range(width) if mostly(sum(w.number is not None and not cites(w.rest) for w in whens[c]), c)]
    weeks += [c for c in counted if c in called(_WEEK) or (c == 0 and not cell(keys, 0))]
    date, week, note, title = (next(iter(each), None) for each in (dated, weeks, called("notes?"), called("plan")))
    if title is not None and len(set(values[title] if title < width else ())) > 1:
        title = None
    others = called(_ANOTHER)
    citing = [c for c in range(width) if c not in others and any(map(only_reference, values[c][:20]))]
    learned = [c for c in citing if re.search(r"memory|verse|vers[ií]culo", cell(keys, c))]
    asides = [c for c in citing if learned and c not in learned and _STORY.search(cell(keys, c))] + called("notes?")[:1]
    ours = {*dated, *weeks, *others, *asides, *(column for column in (note, title) if column is not None)}
    return _Layout(date, week, note, title, others, asides, ours)


def _when(cells: Cells, layout: _Layout, cited: bool) -> When:
    dated, counted = cell(cells, layout.date), cell(cells, layout.week)
    day, week = when_in_cell(dated), when_in_cell(counted)
    if not day and (cited or misspelt_date(dated) or sum(map(bool, cells)) > 1) and dated not in _DITTO:
        day = When(date=dated) if cited or not OFF.search(dated) else day  # it is refused with the other dates
    bare = _NUMBER.fullmatch(counted)
    number = int(bare[1]) if bare else week.number if week.number is not None else day.number
    spanning = next(filter(None, cells), "") if sum(map(bool, cells)) == 1 and not cited else ""
    if spanning and not bare:  # a heading across the table
        return when_in_cell(spanning) or replace(day, rest=spanning)
    return When(number, day.date or week.date, "" if cited else day.rest)


def _without(record: Record, layout: _Layout) -> Record:
    cells = ["" if column in layout.ours else value for column, value in enumerate(record.cells)]
    for column, value in enumerate(cells):
        if "\n" in value.strip() and all(map(only_reference, lines := value.strip().splitlines())):
            cells[column] = "; ".join(lines)
    return record._replace(cells=cells)


def _read_verses(records: Sequence[Record], owners: dict[int, Entry], found: FoundList, separator: str) -> None:
    if not owners and found.problems:
        return
    if not owners:
        raise ByHeartError("No column of that table holds references, such as John 3:16.")
    verses = FoundList("")
    read_table(records, verses, separator)
    for row in verses.rows:
        owners[row.line].rows.append(row)
    refused = {problem.line for problem in verses.problems}
    for line, entry in owners.items():
        if not entry.rows and line not in refused:
            verses.refuse(line, "Its reference cannot be read.")
        entry.refused = not entry.rows
    found.problems += verses.problems
    found.passed_over += verses.passed_over
    found.source += verses.source
