"""On which days a player practised."""

from dataclasses import dataclass
from datetime import date, timedelta

from progress.players import Player
from progress.store import Store

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Activity:
    """`attempts` counts those of each day that had any, oldest first. Every kind of attempt is practice."""

    attempts: dict[date, int]
    today: date

    @property
    def streak(self) -> int:
        """Days in a row. It is not broken until today has ended."""
        last = day = self.today if self.today in self.attempts else self.today - _DAY
        while day in self.attempts:
            day -= _DAY
        return (last - day).days

    @property
    def best_streak(self) -> int:
        runs: dict[date, int] = {}
        for day in self.attempts:
            runs[day] = runs.get(day - _DAY, 0) + 1
        return max(runs.values(), default=0)

    @property
    def last_day(self) -> date | None:
        return max(self.attempts, default=None)

    @property
    def week(self) -> dict[date, int]:
        """The attempts on each of the last seven days, ending today."""
        return {day: self.attempts.get(day, 0) for day in (self.today - back * _DAY for back in range(6, -1, -1))}

    @property
    def days_this_week(self) -> int:
        return sum(map(bool, self.week.values()))

    def calendar(self, weeks: int) -> list[dict[date, int]]:
        """The last weeks, each from Monday, with each day's heat: 0 for no practice, up to 4 for the busiest."""
        first = self.today - timedelta(days=self.today.weekday(), weeks=weeks - 1)
        days = [first + number * _DAY for number in range((self.today - first).days + 1)]
        busy = sorted(self.attempts[day] for day in days if day in self.attempts) or [1]
        full = busy[len(busy) * 9 // 10]  # one marathon must not wash out every other day
        heat = [(day, min(-(-4 * self.attempts.get(day, 0) // full), 4)) for day in days]
        return [dict(heat[start : start + 7]) for start in range(0, len(heat), 7)]


def activity(store: Store, player: Player, today: date) -> Activity:
    rows = store.rows("SELECT day, count(*) FROM effects WHERE player = ? GROUP BY day ORDER BY day", (player.id,))
    return Activity({date.fromisoformat(day): attempts for day, attempts in rows}, today)
