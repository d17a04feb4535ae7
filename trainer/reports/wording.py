"""What the figures are called, and the sentences that sum them up, wherever a report is shown."""

from datetime import date

from games.catalogue import TITLES
from progress.attempts import COMMAND_LINE, DRILL, REFEREE
from progress.memory import Mastery
from progress.reports.report import Report
from progress.reports.standings import VerseStanding
from progress.reports.trust import ENOUGH_REVIEWS, Trust
from trainer.phrasing import count, listed, when

LEVEL_NAMES = {level: level.replace("-", " ").capitalize() for level in Mastery}
_PLACES = {DRILL: "Drill", COMMAND_LINE: "Command line", REFEREE: "Real cards", **TITLES}


def place_name(place: str) -> str:
    return _PLACES.get(place, place)


def short_date(day: date, today: date) -> str:
    """With the year, if it is far enough off to be in doubt."""
    return f"{day.day} {day:%b}" + (f" {day.year}" if abs((day - today).days) > 300 else "")


def headline(report: Report, name: str | None = None) -> str:
    """Said to the learner, or about the one with this name."""
    total = len(report.verses)
    if not total:
        return "No verses yet."
    if report.levels[Mastery.NEW] == total:
        return f"{count(total, 'verse')} chosen, and none started yet."
    return f"{name or 'You'} could recite about {report.could_recite:,.0f} of {count(total, 'verse')} today."


def caveat(report: Report) -> str:
    """What the headline should not be taken to say."""
    if report.trust.lean > 0:
        overall = report.trust.overall
        return f"That is hopeful: where {overall.predicted:.0%} was predicted, {overall.actual:.0%} were recalled."
    if unproven := round(report.unproven):
        return f"That counts {unproven:,} not yet proven: just started, just missed, or prompted."
    return ""


def next_step(report: Report) -> str:
    if not report.verses:
        return "Choose a verse to learn."
    if report.due:
        slipping = sum(verse.slipping for verse in report.due)
        return f"Review {count(len(report.due), 'due verse')}" + (f" ({slipping:,} slipping)." if slipping else ".")
    if report.stuck:
        return f"Nothing is due. Work on {references(report.stuck, 1)}."
    if report.to_start:
        return f"Nothing is due. Start a new verse ({len(report.to_start):,} waiting)."
    if report.next_due:
        return f"Nothing is due. The next review is {when(report.next_due, report.today)}."
    return "Every verse is paused."


def streak(report: Report) -> str:
    now, best = report.activity.streak, report.activity.best_streak
    return f"Streak: {count(now, 'day')}" + (f" (best {best:,})" if best > now else "")


def references(verses: list[VerseStanding], most: int) -> str:
    more = [f"{len(verses) - most:,} more"] if len(verses) > most else []
    return listed([str(verse.id) for verse in verses[:most]] + more)


def chance(verse: VerseStanding) -> str:
    return f"{verse.chance:.0%}" if verse.started else "–"


def due(verse: VerseStanding, today: date) -> str:
    if verse.memory.due is None:
        return "paused" if verse.memory.paused else "–"
    return when(verse.memory.due, today)


def notes(verse: VerseStanding) -> list[str]:
    marks = {
        "slipping": verse.slipping,
        "stuck": verse.stuck,
        "with prompts": verse.with_prompts,
        "unproven": verse.unproven and not (verse.with_prompts or verse.stuck or verse.slipping),
    }
    return [note for note, applies in marks.items() if applies]


def games_summary(report: Report) -> str:
    if not report.games:
        return "No games yet. A due verse that is recited in a game counts as its review."
    played, recalls = (sum(getattr(record, name) for record in report.games) for name in ("played", "recalls"))
    return (
        f"Playing has cleared {count(report.reviews_cleared, 'review')}, "
        f"in {count(played, 'finished game')} and {count(recalls, 'recall')}."
    )


def trust_verdict(trust: Trust) -> str:
    if not trust.enough:
        return f"Too few reviews to check the predictions: {trust.overall.reviews} of the {ENOUGH_REVIEWS} needed."
    return {
        1: "The predictions are too hopeful.",
        0: "The predictions hold up so far.",
        -1: "The predictions are too cautious.",
    }[trust.lean]


def trust_figures(trust: Trust) -> str:
    if not trust.enough:
        return "Until then, the chances are those of a typical learner."
    overall = trust.overall
    low, high = overall.interval
    return (
        f"Over {count(overall.reviews, 'review')}, {overall.predicted:.0%} recall was predicted and "
        f"{overall.actual:.0%} were recalled unaided (give or take: {low:.0%} to {high:.0%})."
    )


def trust_method(trust: Trust) -> str:
    helped = f" ({trust.helped:,} did)" if trust.helped else ""
    prompted = f" ({trust.prompted:,})" if trust.prompted else ""
    return (
        f"A review that passed with help counts here as a miss{helped}. Left out, passed or not: reviews with "
        f"a prompt{prompted}, those within two hours of seeing the words, and overruled ones."
    )
