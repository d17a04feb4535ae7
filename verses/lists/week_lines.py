"""A plan as a handout gives it: a date or a week, and then its verse, on that line or those below."""

import re
from collections.abc import Sequence
from dataclasses import replace

from verses.lists.citations import only_reference
from verses.lists.cleaning import plain
from verses.lists.dates import MONTH_NAMES
from verses.lists.entries import OFF, SEVERAL_DATES, Entry, check_weeks, cites
from verses.lists.likeness import RESEMBLES, resemblance
from verses.lists.prose import read_prose
from verses.lists.rows import FoundList, excerpt
from verses.lists.when import When, has_another_week, misspelt_date, opening_when, when_in_line

_NUMBERED = re.compile(r"(\d{1,3})[.)]?[ \t,;|-]+(?=\w)")
_MONTH = re.compile(rf"\W*({'|'.join(MONTH_NAMES)})(,? \d{{4}})?\W*", re.IGNORECASE)
_DAY = re.compile(r"\W*(\d\d?)(?:st|nd|rd|th)?[.:)]?\s+")
_NOTICE = re.compile(r"\W*(?:please|updated|printed|note|reminder|return|p\.? ?s)\b", re.IGNORECASE)
_Block = tuple[Entry, int, int]  # with the lines that it starts at and stops before


def read_handout(raw: Sequence[str], found: FoundList) -> tuple[str, list[Entry]]:
    """Its title and its weeks. It has none if no line has a date or a week."""
    lines = _with_weeks_named(_with_months_named([plain(line).replace("\n", " ") for line in raw]))
    whens = _whens(lines)
    rests = [whens[at].rest if at in whens else line for at, line in enumerate(lines)]
    if not (blocks := _blocks(whens, rests)):
        return "", []
    title = _read_top(rests[: blocks[0][1]], found)
    entries: list[Entry] = []
    for entry, start, stop in blocks:
        # A week off may have no date or number of its own.
        verse = stop if entry.date else next((at for at in range(start, stop) if cites(rests[at])), stop)
        offs = [at for at in range(verse + 1, stop) if _is_off(rests[at])]
        check_weeks(len(entries) + len(offs))
        if has_another_week(rests[entry.line - 1]):
            found.refuse(entry.line, SEVERAL_DATES)
            entry.refused = True
        else:
            _read_week(entry, ["" if at in offs else rests[at] for at in range(start, stop)], start, found)
        if entries or entry.rows or entry.refused or entry.number is not None or OFF.search(entry.note):
            entries += [entry, *(Entry(at + 1, note=rests[at]) for at in offs)]
        else:  # the date of a letter
            found.pass_over(entry.line, lines[entry.line - 1])
    _drop_remarks(entries, found)
    return title, entries


def _drop_remarks(entries: Sequence[Entry], found: FoundList) -> None:
    """Where most references stand alone, words under one that are not like its verse are the teacher's."""
    rows = [row for entry in entries for row in entry.rows]
    if sum(bool(row.text) for row in rows) > len(rows) / 2:
        return
    for entry in entries:
        for at, row in enumerate(entry.rows):
            if row.text and resemblance(row.text, row.passages) < RESEMBLES:
                found.pass_over(row.line, row.text)
                entry.rows[at] = replace(row, text="")


def _with_months_named(lines: list[str]) -> list[str]:
    """Under a month's name, "13 John 3:16" and "20 Psalm 23" start with their days, if those are weeks apart."""
    months = [at for at, line in enumerate(lines) if _MONTH.fullmatch(line)]
    named = ["" if _MONTH.fullmatch(line) else line for line in lines]
    days: dict[int, str] = {}
    for start, stop in zip(months, [*months[1:], len(lines)], strict=False):
        marks = {at: mark for at in range(start, stop) if (mark := _DAY.match(lines[at]))}
        month = _MONTH.fullmatch(lines[start])
        bare = any(cites(lines[at]) and at not in marks for at in range(start, stop))
        if not month or bare or len({int(mark[1]) % 7 for mark in marks.values()}) > 1:
            return named
        for at, mark in marks.items():
            if not opening_when(lines[at]):
                days[at] = f"{month[1]} {mark[1]}{month[2] or ''}: {lines[at][mark.end() :]}"
    return [days.get(at, line) for at, line in enumerate(named)]


def _is_off(line: str) -> bool:
    return len(line) < 40 and bool(OFF.search(line)) and not cites(line) and not line[:1].islower()


def _with_weeks_named(lines: list[str]) -> list[str]:
    """In a list that runs "1 Sept 13", "2 Sept 20", the first numbers are the weeks'."""
    marks = {at: mark for at, line in enumerate(lines) if (mark := _NUMBERED.match(line))}
    dated = {at: mark for at, mark in marks.items() if opening_when(lines[at][mark.end() :]).date}
    numbers = [int(mark[1]) for mark in dated.values()]
    if len(numbers) < 2 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return lines
    return [
        f"Week {dated[at][1]} - {line[dated[at].end() :]}" if at in dated else line for at, line in enumerate(lines)
    ]


def _whens(lines: Sequence[str]) -> dict[int, When]:
    whens: dict[int, When] = {}
    for at, line in enumerate(lines):
        when = when_in_line(line)
        if when.number is None and re.match(r"\d+ May \w", line) and _is_numbered_verse(when, when.date):
            continue
        if when and (opening_when(line) or cites(when.rest) or (whens and _is_event(when.rest))):
            whens[at] = when
        if not when.date and (wrong := misspelt_date(when.rest)) and not _is_numbered_verse(when, wrong):
            whens[at] = When(when.number, wrong, when.rest.partition(wrong)[2])
        check_weeks(len(whens) // 2)
    return whens


def _is_event(words: str) -> bool:
    return len(words.split()) < 5 and not _NOTICE.match(words)


def _is_numbered_verse(when: When, date: str) -> bool:
    """ "4 May he give you…" and "15 Many are the…" only start like dates."""
    words = when.rest.removeprefix(date).split()
    return bool(re.fullmatch(r"\d+ [^\W\d]+", date)) and len(words) > 3 and not cites(when.rest)


def _blocks(whens: dict[int, When], rests: Sequence[str]) -> list[_Block]:
    if not whens:
        return []
    places = list(whens)
    closing = all(not when.rest and when.number is None for when in whens.values())
    if closing and any(map(cites, rests[: places[0]])) and not any(map(cites, rests[places[-1] :])):
        top = next(at for at, line in enumerate(rests) if cites(line))  # each date is under its verse
        starts = [top, *places]
        return [(Entry(at + 1, date=whens[at].date), start, at) for start, at in zip(starts, places, strict=False)]
    entries: list[Entry] = []
    for at, when in whens.items():
        last = entries[-1] if entries else None
        if last and not last.date and when.number is None and not _cite_both(rests, last.line - 1, at):
            last.date = when.date
        elif last and last.number is None and not when.date and not any(map(cites, rests[last.line - 1 : at])):
            if any(rests[last.line - 1 : at]):
                entries.append(Entry(at + 1, when.number))
            else:
                last.number = when.number
        else:
            entries.append(Entry(at + 1, when.number, when.date))
    stops = [*(entry.line - 1 for entry in entries[1:]), len(rests)]
    return [(entry, entry.line - 1, stop) for entry, stop in zip(entries, stops, strict=True)]


def _cite_both(rests: Sequence[str], start: int, at: int) -> bool:
    """The week above has its verse, and this dated line has something of its own."""
    return bool(rests[at]) and any(map(cites, rests[start:at]))


def _read_top(lines: Sequence[str], found: FoundList) -> str:
    title = ""
    for number, line in enumerate(lines, 1):
        if not re.search(r"[^\W_]", line):
            continue
        if not title and len(line) <= 80 and not line.endswith(",") and not (":" in line and only_reference(line)):
            title = " ".join(line.strip("#*_=:;| ").split())
        elif cites(line):
            found.refuse(number, f"{excerpt(line)} has no date or week.")
        else:
            found.pass_over(number, line)
    return title


def _read_week(entry: Entry, lines: Sequence[str], offset: int, found: FoundList) -> None:
    week = read_prose("\n".join(lines))
    for row in week.rows:
        moved = tuple(line._replace(number=line.number + offset) for line in row.lines)
        entry.rows.append(replace(row, line=row.line + offset, lines=moved))
    found.source += [source._replace(line=source.line + offset) for source in week.source]
    entry.refused = bool(week.problems)
    found.problems += [remark._replace(line=remark.line + offset) for remark in week.problems]
    found.passed_over += [remark._replace(line=remark.line + offset) for remark in week.passed_over]
    if not (week.rows or week.problems):
        said = [(number, line) for number, line in enumerate(lines, offset + 1) if line]
        entry.take_off(said[0][1] if said else "", found)
        for number, line in said[1:]:
            found.pass_over(number, line)
