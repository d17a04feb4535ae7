"""How many verses stood at each level in the past."""

from bisect import bisect
from collections import Counter
from datetime import date, timedelta

from progress.memory import LEVEL_DAYS, Mastery
from progress.reports.report import Report
from progress.store import Store

MOST_STEPS = 36
STARTED_LEVELS = [level for level in Mastery if level is not Mastery.NEW]
Growth = dict[date, dict[Mastery, int]]

_THRESHOLDS = [LEVEL_DAYS[level] for level in STARTED_LEVELS[1:]]
_ORDINAL = "CAST(julianday(since) - julianday('0001-01-01') + 1 AS INTEGER)"


def growth(store: Store, report: Report) -> Growth:
    """The levels of the verses now on the list, on evenly spaced days from the first attempt until today."""
    today = report.today
    span = (today - min([today, *report.activity.attempts])).days
    step = max(-(-span // MOST_STEPS), 1)
    listed = {verse.id.osis for verse in report.verses}
    # For each verse: the most days that it can count towards a level, and the day from which it counts them.
    latest: dict[str, tuple[float, int]] = {}
    found: Growth = {}
    done = ""
    for back in range(-(-span // step), 0, -1):
        day = today - timedelta(days=back * step)
        for osis, _, limit, since in store.rows(
            f"SELECT verse, max(day), iif(with_prompts, min(stability, ?), stability), {_ORDINAL} FROM effects"
            " WHERE player = ? AND day > ? AND day <= ? AND stability IS NOT NULL GROUP BY verse",
            (LEVEL_DAYS[Mastery.FAMILIAR], report.player.id, done, day.isoformat()),
        ):
            if osis in listed:
                latest[osis] = (limit, since)
        done, ordinal = day.isoformat(), day.toordinal()
        # `progress.memory.mastery`, at a fifth of its cost; a test holds the two together.
        ranks = Counter([bisect(_THRESHOLDS, min(limit, ordinal - since)) for limit, since in latest.values()])
        found[day] = {level: ranks[rank] for rank, level in enumerate(STARTED_LEVELS)}
    return found | {today: {level: report.levels[level] for level in STARTED_LEVELS}}
