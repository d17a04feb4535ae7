"""The summary that `byheart report` prints."""

from collections.abc import Iterator, Sequence
from itertools import islice

from progress.reports.report import LOAD_DAYS, Report
from trainer.core.phrasing import count
from trainer.core.term import praise
from trainer.reports import chapter_grid, sentences
from trainer.reports.chapter_grid import CELL_WIDTH

_BAR, _WIDTH = 30, 80
_MOST_NAMED = 5


def as_text(reports: Sequence[Report], detail: bool = False) -> str:
    """A beginner's estimates are left out, unless `detail` is asked for."""
    said = "\n\n\n".join("\n".join(_lines(report, detail)) for report in reports)
    if len(reports) > 1 and (grid := "\n".join(_chapters(reports))):
        said = f"{chapter_grid.TITLE}\n{chapter_grid.MEANING}\n{grid}\n\n\n{said}"
    if not detail and any(report.beginner and sentences.estimate(report) for report in reports):
        said += "\n\nAdd --detail for levels, and for how well each verse is likely to be remembered."
    return said


def _chapters(reports: Sequence[Report]) -> Iterator[str]:
    widest = max(len(report.player.name) for report in reports)
    for band in chapter_grid.bands(reports, chapter_grid.fitting(_WIDTH, widest)):
        yield ""
        for name, cells in [("", band.chapters), *((name, [each.words for each in row]) for name, row in band.rows)]:
            yield name.ljust(widest) + "".join(words.rjust(CELL_WIDTH) for words in cells)


def _figures(report: Report, detail: bool) -> Iterator[str]:
    yield from filter(None, [sentences.estimate(report), sentences.caveat(report)])
    yield f"Next: {sentences.next_step(report)}"
    yield ""
    most = max(report.levels.values())
    for level, verses in reversed(report.levels.items()):
        if verses or detail:
            bar = "█" * -(-_BAR * verses // most)
            yield f"  {sentences.LEVEL_NAMES[level]:<9}{verses:>6,}  {bar}".rstrip()
    yield ""
    practised = f"Practised on {report.activity.days_this_week} of the last 7 days."
    yield f"{sentences.streak(report)}. {practised}" if report.activity.best_streak > 1 else practised
    if any(report.load):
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


def _lines(report: Report, detail: bool) -> Iterator[str]:
    yield f"{report.player.name}, {praise.long_date(report.today)}"
    yield from filter(None, [sentences.headline(report), sentences.stars(report)])
    if reached := sentences.milestones(report, _MOST_NAMED):
        yield f"Milestones: {', '.join(reached)}."
    yield from (f"{heading}: {words}" for heading, words in sentences.to_watch(report).items())
    if not report.verses:
        yield sentences.FIRST_STEPS
    elif detail or not report.beginner:
        yield ""
        yield from _figures(report, detail)
    else:
        yield from praise.besides(report)
        yield ""
        yield from (f"{heading}: {words}" for heading, words in sentences.to_do(report).items())
    if report.games:
        yield sentences.games_summary(report)
    if report.met:
        yield f"Met in games, and not on the list: {sentences.references(report.met, _MOST_NAMED)}."
