"""The time, and the learner's day."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

# A clock gives the time in the learner's zone.
Clock = Callable[[], datetime]

# A verse drilled at 1 a.m. belongs to the evening before.
DAY_TURNS_AT = timedelta(hours=4)


def system_clock() -> datetime:
    return datetime.now().astimezone()


def day_of(moment: datetime) -> date:
    return (moment - DAY_TURNS_AT).date()
