"""How many verses stood at each level in the past."""

from collections import Counter
from datetime import date, timedelta

from progress.reports.report import Report
from progress.schedule.mastery import Mastery
from progress.storage.store import Store

MOST_STEPS = 36
STARTED_LEVELS = [level for level in Mastery if level is not Mastery.NEW]
Growth = dict[date, dict[Mastery, int]]

_CHANGES = (
    "SELECT verse, level FROM effects INDEXED BY effects_on_levels"
    " WHERE player = ? AND day > ? AND day <= ? AND level IS NOT NULL ORDER BY day, log"
)


def growth(store: Store, report: Report) -> Growth:
    """The levels of the verses now on the list, on evenly spaced days from the first attempt until today."""
    today = report.today
    span = (today - min([today, *report.activity.attempts])).days
    step = max(-(-span // MOST_STEPS), 1)
    listed = {verse.id.osis for verse in report.verses}
    latest: dict[str, str] = {}
    found: Growth = {}
    done = ""
    for back in range(-(-span // step), 0, -1):
        day = today - timedelta(days=back * step)
        changes = store.rows(_CHANGES, (report.player.id, done, done := day.isoformat()))
        latest.update(change for change in changes if change[0] in listed)
        counted = Counter(latest.values())
        found[day] = {level: counted[level] for level in STARTED_LEVELS}
    return found | {today: {level: report.levels[level] for level in STARTED_LEVELS}}
