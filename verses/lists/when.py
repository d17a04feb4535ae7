"""Finding the week number and the date in a plan's line or cell."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from verses.lists.citations import MARKER, book_called, spans
from verses.lists.dates import MONTH_NAMES, WEEKDAYS
from verses.lists.entries import OFF
from verses.lists.likeness import NUMBER_WORDS

_MONTH = rf"(?:{'|'.join(MONTH_NAMES)})(?![a-z])\.?"
_WEEKDAY = rf"(?:(?:{'|'.join(WEEKDAYS)})\b\.?,? ?(?:the |- )?)?"
_DAY = r"\d\d?(?!\d|:\d)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?:de )?(?:19|2\d)\d\d\b|[-/](?:\d{4}|\d\d)\b|,? ['’]\d\d\b)"
_DASH = r"(?: ?[-–—] ?| to | & | and )"
_NAMED = (
    rf"{_DAY}(?:\. ?|[-/ ]| of | de )?{_MONTH}(?:{_YEAR}| \d\d\b(?![:.]\d))?"
    rf"|{_MONTH}[-/ ]?(?:the )?{_DAY}(?:,? (?:19|2\d)\d\d\b|[-/]\d{{4}}\b|,? ['’]\d\d\b|(?<=[-/]\d\d)[-/]\d\d\b)?"
)
_FULL = rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d{{4}}[- ]{_MONTH}[- ]\d\d?|\d\d?[-/.] ?\d\d?[-/.] ?(?:\d{{4}}|\d\d)"
_TIME = r"(?:(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?(?:Z|[+-]\d\d:?\d\d)?)?"
_DATE = rf"{_WEEKDAY}(?:{_FULL}|{_NAMED}|\d\d?/\d\d?|\d\d?\.\d\d?\.(?!\d))(?![\d/]){_TIME}"
_DUE = r"(?:(?:date|due|by|for|on|say|recite|week (?:of|beginning|commencing|ending)|w/c|fecha)\b:? ?){0,3}"
_RANGE = (
    rf"(?:{_DATE}|{_DAY}(?={_DASH}{_DAY} {_MONTH})){_DASH}(?P<last>{_DATE})"
    rf"|(?P<month>{_MONTH}) ?{_DAY}{_DASH}(?P<to>[4-9]|\d\d)(?!\d|:\d)(?:st|nd|rd|th)?(?P<year>{_YEAR})?"
)
_OPENING_DATE = re.compile(rf"{_DUE}(?:{_RANGE}|(?P<one>{_DATE}))", re.IGNORECASE)
_LATER_DATE = re.compile(rf"(?:[(\[]|[-–—,;|:\t] ?| )(?={_DUE}{_DATE})", re.IGNORECASE)
_BARE_DATE = re.compile(r"[2-9]\d{4}(?:[.,]\d+)?|20\d{6}|\d\d?[-.]0?[1-9]\d?|\d\d? \d\d? \d{4}|\d{4} \d\d? \d\d?")
_WEEK = re.compile(
    r"(?:(?:unit|term|quarter) \d\d?\W{1,3})?"
    rf"(?:weeks?|wk|w(?=\d)|lesson|session|semana|lecci[oó]n)\.? ?(?:no\.? ?|#)?"
    rf"(\d{{1,3}}|(?:{NUMBER_WORDS}|\w+teen)\b)"
    r"(?![\d/]|:\d)(?: of \d\d?\b|(?:[-–]| & | and )\d\d?(?=[:,\t]| [-–—(]|$))?",
    re.IGNORECASE,
)
_SPELT = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi"
_NUMBERS = {word: n for words in (_SPELT, _ROMAN) for n, word in enumerate(words.split(), 1)}
_BETWEEN = " \t-‐–—:|,;.*_#>•·()[]"
_NEARLY = re.compile(
    rf"{_WEEKDAY}(?:([a-z]{{3,10}})\.? {_DAY}|{_DAY}[- ]([a-z]{{3,10}})|\d+(?:[/.-]+\d+){{2}}|\d+/+\d+|tb[acd]\b)", re.I
)
_SPELLINGS = "january february march april june july august september sept october november december"


@dataclass(frozen=True)
class When:
    """`date` is as it was written, and `rest` is the line without it and the week's number."""

    number: int | None = None
    date: str = ""
    rest: str = ""

    def __bool__(self) -> bool:
        return self.number is not None or bool(self.date)


def when_in_cell(text: str) -> When:
    """A cell may also hold what would be no date in a sentence, such as a spreadsheet's 46278."""
    return When(date=text) if _BARE_DATE.fullmatch(text) else opening_when(" ".join(text.split()))


def opening_when(line: str) -> When:
    """What a line starts with, in either order."""
    marker = MARKER.match(line)
    for rest in (line, line[marker.end() :] if marker else line):
        number, date = None, ""
        while True:
            opening = rest.lstrip(_BETWEEN)
            if not date and (found := _date_at(opening)):
                date, rest = found[0], opening[found[1] :]
            elif number is None and (week := _WEEK.match(opening)) and (number := _number(week[1])) is not None:
                rest = opening[week.end() :]
            else:
                break
        if number is not None or date:
            return When(number, date, _trimmed(rest))
    return When(rest=line)


def when_in_line(line: str) -> When:
    """As `opening_when`, but the date may also end the line, or follow its reference."""
    when = opening_when(line)
    if when.date:
        return when
    text = when.rest
    if (short := re.match(r"(\d\d?[-.]\d\d?)[ :,\t]+(?:[-–—] )?", text)) and (
        next(spans(text[short.end() :][:80]), (1, 1))[0] == 0 or OFF.match(text, short.end())
    ):
        return When(when.number, short[1], text[short.end() :])
    ends = [end for _, end in spans(text[:200])][:1]
    for mark in _LATER_DATE.finditer(text, 0 if ends else max(len(text) - 80, 0)):
        if found := _date_at(text[mark.end() :]):
            before, after = text[: mark.start()].rstrip(" \t-–—,;|:("), text[mark.end() + found[1] :]
            inside = re.fullmatch(r"\d[-–:]\d", text[mark.start() - 1 : mark.end() + 1])
            if ends and (inside or not next(spans(before[:200]), None)):
                continue  # "John 3:16 Sept 20" has no 16 September
            if not after.strip(_BETWEEN) or (ends and len(before) <= ends[0] + 8):
                return When(when.number, found[0], f"{before} {_trimmed(after)}".strip())
    return when


def has_another_week(rest: str) -> bool:
    """After its own date, a line has one that leads to a reference, or is nothing but dates."""
    text = f" {rest[:2000]}"
    for mark in _LATER_DATE.finditer(text):
        if found := _date_at(text[mark.end() :]):
            after = _trimmed(text[mark.end() + found[1] :])[:80]
            if next(spans(after), (1, 1))[0] == 0 or (mark.start() == 0 and _date_at(after)):
                return True
    return False


def misspelt_date(line: str) -> str:
    """What a line starts with, if that is nearly a date: "Setp 20"."""
    if not (found := _NEARLY.match(line.lstrip(_BETWEEN))):
        return ""
    word = (found[1] or found[2] or "").lower()
    near = any(OSA.distance(word, month) <= 1 + (len(month) > 7) for month in _SPELLINGS.split())
    book = book_called(word) if near else None
    return found[0] if not word or (near and not (book and book.name.lower().startswith(word))) else ""


def _date_at(text: str) -> tuple[str, int] | None:
    """A date and its length. A verse that is learned over a run of days is said on the last."""
    if not (found := _OPENING_DATE.match(text[:120])):
        return None
    if found["to"]:
        return f"{found['month']} {found['to']}{found['year'] or ''}", found.end()
    return found["last"] or found["one"], found.end()


def _number(word: str) -> int | None:
    return int(word) if word.isdecimal() else _NUMBERS.get(word.lower())


def _trimmed(rest: str) -> str:
    return re.sub(r"^(?:[\s\-‐–—:|,;*_)\]•·]|\.(?!\.))+", "", rest)
