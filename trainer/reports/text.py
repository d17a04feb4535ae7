"""The summary that `byheart report` prints."""

from collections.abc import Iterator, Sequence

from progress.reports.report import LOAD_DAYS, Report
from trainer.phrasing import count
from trainer.reports import wording

_BAR = 30
_MOST_NAMED = 5


def as_text(reports: Sequence[Report]) -> str:
    return "\n\n\n".join("\n".join(_lines(report)) for report in reports)


def _lines(report: Report) -> Iterator[str]:
    yield f"{report.player.name}, {report.today.day} {report.today:%B %Y}"
    yield wording.headline(report)
    if not report.verses:
        yield wording.FIRST_STEPS
    else:
        yield from filter(None, [wording.caveat(report), f"Next: {wording.next_step(report)}"])
        yield ""
        most = max(report.levels.values())
        for level, verses in reversed(report.levels.items()):
            bar = "█" * -(-_BAR * verses // most)
            yield f"  {wording.LEVEL_NAMES[level]:<9}{verses:>6,}  {bar}".rstrip()
        yield ""
        yield f"{wording.streak(report)}. Practised on {report.activity.days_this_week} of the last 7 days."
        yield (
            f"Due: {count(report.load[0], 'verse')} today, {sum(report.load[:7]):,} within 7 days, "
            f"{sum(report.load):,} within {LOAD_DAYS}."
        )
        for name, listed in (("Slipping", report.slipping), ("Stuck on", report.stuck)):
            if listed:
                yield f"{name}: {wording.references(listed, _MOST_NAMED)}."
        yield wording.trust_verdict(report.trust)
        if report.trust.enough:
            yield wording.trust_figures(report.trust)
    if report.games:
        yield wording.games_summary(report)
    if report.met:
        yield f"Met in games, and not on the list: {wording.references(report.met, _MOST_NAMED)}."
