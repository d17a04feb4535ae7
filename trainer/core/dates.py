"""Days as people type them: a date, a weekday or a time from now."""

import re
from datetime import date, timedelta

from verses.errors import ByHeartError
from verses.lists import dates

MONTHS = [names[0] for names in dates.MONTH_NAMES]
_WEEKDAYS = [names[0].lower() for names in dates.WEEKDAY_NAMES]
_NUMBERS = {"a": 1, "next": 1} | {
    word: number
    for number, word in enumerate("one two three four five six seven eight nine ten".split(), 1)  # noqa: SIM905
}
_SPANS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}


def read_date(text: str, order: str | None = None) -> dates.Written:
    """The year if one is given, the month and the day. Raises `AmbiguousDate` for "3/4", unless `order` is given."""
    if re.fullmatch(r"\d\d-\d\d", text.strip()):  # "03-14" is 2027-03-14 without its year
        order = order or dates.DateOrder.MONTH_FIRST
    return dates.read_date(text, order)


def read_goal(text: str, today: date, order: str | None = None) -> date | None:
    """A day to come, by its date, as "6 weeks" or as "Sunday". None for nothing."""
    if not (typed := text.strip().casefold()):
        return None
    typed = {"tomorrow": "1 day", "today": "0 days"}.get(typed, typed)
    if found := re.fullmatch(rf"(?:(?:with)?in )?(\d{{1,3}}|{'|'.join(_NUMBERS)}) ?({'|'.join(_SPANS)})s?", typed):
        return today + timedelta(days=(_NUMBERS.get(found[1]) or int(found[1])) * _SPANS[found[2]])
    if found := re.fullmatch(r"(?:this |next |on |by )?([a-z]{3,})\.?", typed):
        for weekday in (number for number, name in enumerate(_WEEKDAYS) if name.startswith(found[1])):
            return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
    year, month, day = read_date(text, order)
    for each in [year] if year else range(today.year, today.year + 9):
        try:
            if (goal := date(each, month, day)) >= today:
                return goal
        except ValueError:  # 29 February
            continue
    raise ByHeartError("That day has passed.")


def written(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
