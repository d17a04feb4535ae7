"""How many verses stood at each level in the past."""

from collections import Counter
from datetime import date, timedelta
from functools import cache

from progress.reports.report import Report
from progress.schedule.mastery import LEVEL_DAYS, Cap, Mastery, mastery
from progress.storage.store import Store

MOST_STEPS = 36
STARTED_LEVELS = [level for level in Mastery if level is not Mastery.NEW]
Growth = dict[date, dict[Mastery, int]]

# All that a verse's level depends on, as one short text: the day from which it counts, then the most days that its
# stability lets it count. A span's updates come as one row: a row for each took more than twice as long.
_UPDATES = f"""
SELECT group_concat(verse), group_concat(since || CASE
    WHEN stability < {LEVEL_DAYS[Mastery.FAMILIAR]} THEN ' 0'
    WHEN stability < {LEVEL_DAYS[Mastery.KNOWN]} OR with_prompts = {Cap.WITH_PROMPTS}
        THEN ' {LEVEL_DAYS[Mastery.FAMILIAR]}'
    WHEN stability < {LEVEL_DAYS[Mastery.BY_HEART]} OR with_prompts = {Cap.SELF_MARKED}
        THEN ' {LEVEL_DAYS[Mastery.KNOWN]}'
    ELSE ' {LEVEL_DAYS[Mastery.BY_HEART]}' END)
FROM effects WHERE player = ? AND day > ? AND day <= ? AND since IS NOT NULL
"""


def growth(store: Store, report: Report) -> Growth:
    """The levels of the verses now on the list, on evenly spaced days from the first attempt until today."""
    today = report.today
    span = (today - min([today, *report.activity.attempts])).days
    step = max(-(-span // MOST_STEPS), 1)
    listed = {verse.id.osis for verse in report.verses}

    @cache
    def settled(state: str) -> tuple[date, int, Mastery]:
        """Its first day, the days that it takes to reach its highest level, and that level."""
        since, limit = state.split()
        return date.fromisoformat(since), int(limit), mastery(int(limit), int(limit))

    latest: dict[str, str] = {}
    found: Growth = {}
    done = ""
    for back in range(-(-span // step), 0, -1):
        day = today - timedelta(days=back * step)
        [(verses, states)] = store.rows(_UPDATES, (report.player.id, done, done := day.isoformat()))
        if verses:  # in the order of the table's key, which is that of time, so a verse's last update stays
            latest.update(zip(verses.split(","), states.split(","), strict=True))
        for removed in latest.keys() - listed:
            del latest[removed]
        levels = found[day] = dict.fromkeys(STARTED_LEVELS, 0)
        for state, number in Counter(latest.values()).items():
            since, limit, level = settled(state)
            days = (day - since).days
            levels[level if days >= limit else mastery(limit, days)] += number
    return found | {today: {level: report.levels[level] for level in STARTED_LEVELS}}
