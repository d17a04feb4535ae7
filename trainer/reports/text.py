"""The summary that `byheart report` prints."""

from collections.abc import Iterator, Sequence
from itertools import islice

from progress.reports.report import LOAD_DAYS, Report
from trainer.core.phrasing import count
from trainer.reports import sentences

_BAR = 30
_MOST_NAMED = 5


def as_text(reports: Sequence[Report]) -> str:
    return "\n\n\n".join("\n".join(_lines(report)) for report in reports)


def _lines(report: Report) -> Iterator[str]:
    yield f"{report.player.name}, {report.today.day} {report.today:%B %Y}"
    yield sentences.headline(report)
    if not report.verses:
        yield sentences.FIRST_STEPS
    else:
        yield from filter(None, [sentences.caveat(report), f"Next: {sentences.next_step(report)}"])
        yield ""
        most = max(report.levels.values())
        for level, verses in reversed(report.levels.items()):
            bar = "█" * -(-_BAR * verses // most)
            yield f"  {sentences.LEVEL_NAMES[level]:<9}{verses:>6,}  {bar}".rstrip()
        yield ""
        yield f"{sentences.streak(report)}. Practised on {report.activity.days_this_week} of the last 7 days."
        yield (
            f"Due: {count(report.load[0], 'verse')} today, {sum(report.load[:7]):,} within 7 days, "
            f"{sum(report.load):,} within {LOAD_DAYS}."
        )
        under_way = (each for each in report.passages if len({verse.started for verse in each.verses}) > 1)
        for standing in islice(under_way, _MOST_NAMED):
            yield f"{standing.entry.reference}: {sentences.passage_summary(standing)}."
        for name, listed in (("Slipping", report.slipping), ("Stuck on", report.stuck)):
            if listed:
                yield f"{name}: {sentences.references(listed, _MOST_NAMED)}."
        yield sentences.trust_verdict(report.trust)
        if report.trust.enough:
            yield sentences.trust_figures(report.trust)
    if report.games:
        yield sentences.games_summary(report)
    if report.met:
        yield f"Met in games, and not on the list: {sentences.references(report.met, _MOST_NAMED)}."
