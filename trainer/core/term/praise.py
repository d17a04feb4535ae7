"""What a player has done, in the words of every report and printed page. A verse that was said is not called known."""

from collections.abc import Sequence
from datetime import date

from progress.reports.report import Report
from progress.schedule.mastery import Mastery
from progress.term.chart import Chart
from progress.term.records import Heard
from progress.term.rewards import Feat, Milestone
from progress.term.weeks import WEEK
from trainer.core.phrasing import count
from verses.references import parse_passage

_MOST_PASSAGES = 2
STARS_MEANING = "A star is for a verse that has been said. Going over it now and then is what makes it stay."


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def learning(report: Report) -> str:
    """The heading over `report.to_learn`."""
    week = report.this_week
    return "This week’s verse" if week and week.day - report.today <= WEEK else "To learn next"


def to_say(report: Report) -> str:
    """When, if a plan says."""
    return f"to say on {week.day:%A} {week.day.day} {week.day:%B}" if (week := report.this_week) else ""


def achievement(report: Report) -> tuple[str, str] | None:
    """A figure and what it counts, as "13 of 13" and "weekly verses said in Autumn". None until a verse is said."""
    if (record := report.recent_record) and record.said:
        return record.score, f"weekly {'verse' if record.so_far == 1 else 'verses'} said in {record.term.title}"
    if stars := len(report.rewards.stars):
        return count(stars, "verse"), "said so far"
    return None


def besides(report: Report) -> list[str]:
    """Whatever else there is to be glad of."""
    known = sum(verses for level, verses in report.levels.items() if level.rank >= Mastery.KNOWN.rank)
    days, streak = report.activity.days_this_week, report.activity.streak
    cells = report.recent_record.cells if report.recent_record else ()
    helped = sum(cell.said and cell.heard is Heard.HELPED for cell in cells)
    said = {
        f"Said with help: {count(helped, 'week')}.": helped > 0,
        f"{count(known, 'verse')} kept for a month or more.": known > 0,
        f"Practised {streak:,} days in a row.": streak > 1 and streak >= days,
        f"Practised on {days} of the last 7 days.": days > max(streak, 1),
    }
    begun = ((each.entry, sum(verse.started for verse in each.verses)) for each in report.passages)
    under_way = [
        f"{entry.reference}: {n:,} of {len(entry.verses):,} started." for entry, n in begun if 0 < n < len(entry.verses)
    ]
    others = [f"{each.score} said in {each.term.title}." for each in report.records[1:] if each.said]
    others += [f"Also to say on {week.day.day} {week.day:%B}: {week.reference}." for week in report.other_weeks]
    return others + under_way[:_MOST_PASSAGES] + [sentence for sentence, true in said.items() if true]


def together(chart: Chart) -> str:
    """Nothing, until there is something."""
    said = sum(line.record.said for line in chart.lines)
    return f"{count(said, 'weekly verse')} said{' together' if len(chart.lines) > 1 else ''}" if said else ""


def greatest_first(milestones: Sequence[Milestone]) -> list[Milestone]:
    """Whole terms, and then the rest by how many verses they took. Of equals, the latest."""

    def greatness(milestone: Milestone) -> tuple[bool, int, date]:
        verses = 1
        if milestone.feat is Feat.VERSES:
            verses = int(milestone.what.replace(",", ""))
        elif milestone.feat is Feat.PASSAGE:
            verses = len(parse_passage(milestone.what).ids)
        return milestone.feat is Feat.TERM, verses, milestone.day

    return sorted(milestones, key=greatness, reverse=True)
