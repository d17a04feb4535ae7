"""How many verses stood at each level in the past."""

from collections import Counter
from datetime import date, timedelta

from progress.reports.report import Report
from progress.schedule.mastery import Mastery
from progress.storage.store import Store

MOST_STEPS = 36
STARTED_LEVELS = [level for level in Mastery if level is not Mastery.NEW]
Growth = dict[date, dict[Mastery, int]]

# A span's updates come as one row: a row for each took more than twice as long.
_UPDATES = (
    "SELECT group_concat(verse), group_concat(level) FROM effects"
    " WHERE player = ? AND day > ? AND day <= ? AND level IS NOT NULL"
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
        [(verses, levels)] = store.rows(_UPDATES, (report.player.id, done, done := day.isoformat()))
        if verses:  # in the order of the table's key, which is that of time, so a verse's last update stays
            latest.update(zip(verses.split(","), levels.split(","), strict=True))
        for removed in latest.keys() - listed:
            del latest[removed]
        counted = Counter(latest.values())
        found[day] = {level: counted[level] for level in STARTED_LEVELS}
    return found | {today: {level: report.levels[level] for level in STARTED_LEVELS}}
