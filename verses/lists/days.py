"""A plan's dates, read together: each tells something of the others' year, and of which number is the month."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from verses.errors import ByHeartError
from verses.lists.dates import (
    MONTH,
    WEEKDAY_NAMES,
    AmbiguousDate,
    DateOrder,
    Written,
    number_named,
    order_shown_by,
    read_date,
    readings,
)
from verses.lists.doubts import Choice
from verses.lists.rows import Found, Remark, excerpt
from verses.lists.when import dates_in

_FURTHEST_BACK = 120  # days. Rows may be a little out of order; further back than this, the year has turned.
_PAST_COUNTS = 3  # times as far as the future: a plan is more often about to begin than just over

Days = dict[Remark, date]  # for each line's date, as it is written


def read_days(texts: Sequence[Remark], around: Sequence[str], today: date, found: Found) -> dict[int, date]:
    """Each line's day. `around` are the plan's title, dateline and other lines, which may tell its year."""
    order = found.answers.given.get("dates") or order_shown_by(text for _, text in texts) or _weekly_order(texts, today)
    written = {}
    for each in texts:
        try:
            written[each] = read_date(each.words, order)
        except AmbiguousDate as error:
            found.ask_once("dates", each.line, error.question, *error.choices)
            return {}
        except ByHeartError as error:
            found.refuse(each.line, error)
    days = _in_their_year(written, around, today, found) if written else {}
    for each in written.keys() - days.keys() if days else ():
        found.refuse(each.line, f"There is no {excerpt(each.words)} in that year.")
    checked: dict[int, date] = {}
    last = None
    for (line, text), day in days.items():
        if number_named(text, WEEKDAY_NAMES) not in (None, day.weekday()) and "year" not in found.answers.given:
            found.refuse(line, f"{excerpt(text)} is a {day:%A} in {day.year}. Check the date.")
        elif last and not -300 < (day - last).days < 300:
            found.refuse(line, f"{excerpt(text)} is far from {last}, the date above it. Check its year.")
        else:
            checked[line] = last = day
    return checked


def _weekly_order(texts: Sequence[Remark], today: date) -> DateOrder | None:
    """The one order in which the dates are mostly a week or two apart."""
    weekly = []
    for order in DateOrder:
        written = {each: both[order] for each in texts if order in (both := readings(each.words))}
        steps = [
            (later - day).days for day, later in pairwise(_from_year(written, today.year).values()) if later != day
        ]
        if sum(step in (7, 14) for step in steps) >= len(steps) / 2 > 0:
            weekly.append(order)
    return weekly[0] if len(weekly) == 1 else None


def _from_year(written: dict[Remark, Written], year: int) -> Days:
    """With the first date in this year, unless it names its own. The year turns where the months begin again."""
    days: Days = {}
    last = None
    for place, each in written.items():
        choices = filter(None, map(each.in_year, (last.year - 1, last.year, last.year + 1) if last else (year,)))
        if day := next((d for d in choices if each.year or not last or -_FURTHEST_BACK <= (d - last).days < 366), None):
            days[place] = last = day
    return days


def _in_their_year(written: dict[Remark, Written], around: Sequence[str], today: date, found: Found) -> Days:
    if year := next((each.year for each in written.values() if each.year), None):
        tries = (_from_year(written, each) for each in (year, year - 1))
        return min(tries, key=lambda days: sum(abs((later - day).days) for day, later in pairwise(days.values())))
    first = next(iter(written))
    told, today = _year_told(around, written[first], today)
    plans = {
        year: days
        for year in range((told or today.year) - 11, (told or today.year) + 3)
        if (days := _from_year(written, year))
    }

    def distance(year: int) -> int:
        days = plans[year].values()
        return max((min(days) - today).days, _PAST_COUNTS * (today - max(days)).days, 0)

    def fits_its_weekdays(year: int) -> bool:
        named = [(number_named(text, WEEKDAY_NAMES), day.weekday()) for (_, text), day in plans[year].items()]
        return sum(said not in (None, actual) for said, actual in named) <= sum(
            said == actual for said, actual in named
        ) or (sum(said is not None for said, _ in named) == 1 < len(named))

    likely = told if told in plans else min(plans, key=distance)
    fitting = sorted(filter(fits_its_weekdays, plans), key=lambda year: abs(year - likely))
    if likely in fitting or not fitting:
        return plans[likely]
    if not told and abs(fitting[0] - likely) == 1 and distance(fitting[0]) < 365:
        return plans[fitting[0]]
    fitting.sort(key=lambda year: year > likely)  # a file is more often old than years ahead
    question = f"The weekdays, such as {excerpt(first.words)}, are those of {fitting[0]}. In which year does it begin?"
    choices = Choice(str(fitting[0]), f"{fitting[0]}, as written"), Choice(str(likely), f"{likely}, on the same dates")
    answer = found.ask_once("year", first.line, question, *choices)
    return plans[int(answer)] if answer else {}


def _year_told(around: Sequence[str], first: Written, today: date) -> tuple[int | None, date]:
    """The year that a title gives for the first week. Or else the day on which the plan was written, or today."""
    for text in around:
        span = re.search(r"\b(20\d\d) ?[-–/] ?(?:20)?(\d\d)\b(?![-/]\d)", text)
        if span and int(span[2]) == (int(span[1]) + 1) % 100:
            return int(span[1]) + (first.month < 7), today  # a school year
    for text in around:
        month = re.search(rf"\b(?:{MONTH})\.?,? 20\d\d\b", text, re.IGNORECASE)
        for each in [*dates_in(text), *([f"1 {month[0]}"] if month else [])]:
            for written in readings(each).values():
                if written.year and (dateline := written.in_year(written.year)):
                    return None, dateline
        if year := re.search(r"\b20\d\d\b", text):
            return int(year[0]), today
    return None, today
