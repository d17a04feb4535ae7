"""On which days a player practised."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate, pairwise

from progress.players import Player
from progress.schedule.scheduling import interval_for
from progress.storage.log import Kind
from progress.storage.store import Store

_DAY = timedelta(days=1)
_LOOK_BACK = 20_000  # attempts, for rests. Reading 500,000 would make a report five times as slow.


@dataclass(frozen=True)
class Activity:
    """`attempts` counts those of each day that had any, oldest first. Every kind of attempt is practice.

    `rests` are the player's days of rest, and other days on which nothing was due. They neither break a streak nor
    add to it.
    """

    attempts: dict[date, int]
    today: date
    rests: frozenset[date] = frozenset()

    @cached_property
    def _runs(self) -> dict[date, int]:
        """The streak at the end of each day that had one."""
        runs: dict[date, int] = {}
        for day in sorted({*self.attempts, *self.rests}):
            runs[day] = runs.get(day - _DAY, 0) + (day in self.attempts)
        return runs

    @property
    def streak(self) -> int:
        """Days of practice in a row. It is not broken until today has ended."""
        return self._runs.get(self.today) or self._runs.get(self.today - _DAY, 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs.values(), default=0)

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
    attempts = {date.fromisoformat(day): number for day, number in rows}
    since = zip(reversed(attempts), accumulate(reversed(attempts.values())), strict=True)
    recent = sorted(day for day, number in since if number <= _LOOK_BACK)
    rests = {*_nothing_due(store, player, [*recent, today]), *_days_of_rest(store, player, today)}
    return Activity(attempts, today, frozenset(rests))


def _days_of_rest(store: Store, player: Player, today: date) -> Iterator[date]:
    """Each as it was chosen at the time, so that choosing another day neither breaks an old streak nor mends one."""
    rows = store.rows(
        "SELECT day, json_extract(data, '$.rest_day') FROM log WHERE player = ? AND verse IS NULL AND kind = ?"
        " AND instr(json_extract(data, '$.changed'), 'rest_day') AND day <= ? ORDER BY day, seq",
        (player.id, Kind.SETTINGS, today.isoformat()),
    )
    chosen = [(date.fromisoformat(day), weekday) for day, weekday in rows]
    for (since, weekday), (until, _) in pairwise([*chosen, (today + _DAY, None)]):
        if weekday is not None:
            yield from (since + n * _DAY for n in range((weekday - since.weekday()) % 7, (until - since).days, 7))


def _nothing_due(store: Store, player: Player, days: list[date]) -> Iterator[date]:
    """Those between these `days`, going by today's list and settings. There are none until a verse is started."""
    dues: dict[str, date] = {}
    curve = player.settings.retention, player.settings.decay
    read_to = (days[0] - _DAY).isoformat()
    for last, following in pairwise(days):
        if following - last <= _DAY:
            continue
        updates = store.rows(
            "SELECT verse, day, effects.stability FROM effects JOIN memories USING (player, verse)"
            " WHERE player = ? AND day > ? AND day <= ? AND effects.stability IS NOT NULL AND added AND NOT paused"
            " ORDER BY day, log",
            (player.id, read_to, read_to := last.isoformat()),
        )
        latest = {verse: (date.fromisoformat(day), stability) for verse, day, stability in updates}
        dues |= {verse: day + interval_for(stability, *curve) for verse, (day, stability) in latest.items()}
        until = min(min(dues.values(), default=last), following)
        yield from (last + number * _DAY for number in range(1, (until - last).days))
