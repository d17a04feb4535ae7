"""The time, and the learner's day."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from verses.errors import ByHeartError

# A clock gives the time in the learner's zone.
Clock = Callable[[], datetime]

# A verse drilled at 1 a.m. belongs to the evening before.
DAY_TURNS_AT = timedelta(hours=4)

_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC).timestamp() for year in (1980, 2108))


def system_clock() -> datetime:
    """A clock that cannot be right is refused, since all that is recorded would bear its date."""
    if not _EARLIEST <= (now := time.time()) < _LATEST:
        year = 1970 + int(now // (365.2425 * 24 * 60 * 60))  # Windows makes no date of a time near 1970
        raise ByHeartError(f"This computer’s clock says that the year is {year}. Set its date, and try again.")
    return datetime.fromtimestamp(now, UTC).astimezone()


def day_of(moment: datetime) -> date:
    return (moment - DAY_TURNS_AT).date()


@dataclass(frozen=True, slots=True)
class Stamp:
    """`at` is UTC seconds and `zone` the minutes east of UTC."""

    at: float
    zone: int
    day: date

    @classmethod
    def of(cls, now: datetime) -> "Stamp":
        return cls(now.timestamp(), (now.utcoffset() or timedelta()) // timedelta(minutes=1), day_of(now))
