"""Dates as people type them. "3/4" is March in one country and April in another, so it is refused."""

import re
from datetime import date, timedelta

from verses.errors import ByHeartError

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NUMBERS = {"a": 1, "next": 1} | {
    word: number
    for number, word in enumerate("one two three four five six seven eight nine ten".split(), 1)  # noqa: SIM905
}
_SPANS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}


def read_date(text: str) -> tuple[int | None, int, int]:
    """The year if one is given, the month and the day: from "2027-03-14", "03-14", "14 March" or "Mar 14, 2027"."""
    typed = " ".join(re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b|[,.]", " ", text.casefold()).split())
    if found := re.fullmatch(r"(?:(\d{4})[-/ ]|(?=\d\d-\d\d$))(\d\d?)[-/ ](\d\d?)", typed):
        year, month, day = found[1], int(found[2]), int(found[3])
    elif found := re.fullmatch(r"(?:(\d\d?) ?([a-z]{3,})|([a-z]{3,}) ?(\d\d?))(?: (\d{4}))?", typed):
        named = [place for place, name in enumerate(MONTHS, 1) if name.casefold().startswith(found[2] or found[3])]
        year, month, day = found[5], named[0] if named else 0, int(found[1] or found[4])
    else:
        raise ByHeartError(f"“{text.strip()[:40]}” is not a date that I can read. Write it like 14 March.")
    try:
        date(int(year or 2000), month, day)  # a leap year
    except ValueError:
        raise ByHeartError(f"There is no such day as “{text.strip()}”.") from None
    return int(year) if year else None, month, day


def read_goal(text: str, today: date) -> date | None:
    """A day to come, by its date, as "6 weeks" or as "Sunday". None for nothing."""
    if not (typed := text.strip().casefold()):
        return None
    typed = {"tomorrow": "1 day", "today": "0 days"}.get(typed, typed)
    if found := re.fullmatch(rf"(?:(?:with)?in )?(\d{{1,3}}|{'|'.join(_NUMBERS)}) ?({'|'.join(_SPANS)})s?", typed):
        return today + timedelta(days=(_NUMBERS.get(found[1]) or int(found[1])) * _SPANS[found[2]])
    if found := re.fullmatch(r"(?:this |next |on |by )?([a-z]{3,})\.?", typed):
        for weekday in (number for number, name in enumerate(_WEEKDAYS) if name.startswith(found[1])):
            return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
    year, month, day = read_date(text)
    for each in [year] if year else range(today.year, today.year + 9):
        try:
            if (goal := date(each, month, day)) >= today:
                return goal
        except ValueError:  # 29 February
            continue
    raise ByHeartError("That day has passed.")


def written(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
