"""Reports as one self-contained web page. The templates escape every name and verse."""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from io import BytesIO
from itertools import accumulate

from jinja2 import Environment, PackageLoader, StrictUndefined

from progress.reports.growth import Growth, growth
from progress.reports.report import Report
from progress.reports.standings import VerseStanding, middle_level
from progress.schedule.history import WordRecord, attempts_at, word_records
from progress.schedule.mastery import Mastery
from progress.storage.store import Store
from progress.term.chart import charts
from trainer.core.phrasing import count
from trainer.core.recall.veil import Veil
from trainer.core.term import praise, signs
from trainer.reports import chapter_grid, sentences, verse_history

_MOST_WATCHED = 5


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("trainer.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"say": sentences, "history": verse_history, "count": count, "middle_level": middle_level}
    templates.globals |= {"praise": praise, "signs": signs, "stacked": _stacked, "rows": _rows, "grid": chapter_grid}
    return templates


def as_html(store: Store, reports: Sequence[Report]) -> bytes:
    classes = charts(store, [report.player for report in reports]) if len(reports) > 1 else []
    sections = ((report, growth(store, report), _watched(store, report)) for report in reports)
    page = _templates().get_template("page.html")
    values = {"reports": reports, "classes": classes, "sections": sections, "today": reports[0].today, "veil": None}
    page.stream(values).dump(html := BytesIO(), encoding="utf-8")  # `render` would first hold every little piece
    return html.getvalue()


def for_learner(store: Store, report: Report) -> str:
    """The inside of one player's page, for them to read themselves: so its words come through the veil."""
    veil = Veil(store, [report.player])
    watched = [(verse, records) for verse, records in _watched(store, report) if veil.words(verse.memory.verse)]
    values = {"report": report, "past": growth(store, report), "watched": watched, "today": report.today}
    return _templates().get_template("learner.html").render(values, veil=veil)


def stylesheet() -> str:
    return _templates().get_template("page.css").render()


def _rows(report: Report) -> Iterator[tuple[object, ...]]:
    """The table of every verse. It may have thousands of rows, and a call from a template is slow."""
    for verse in report.verses:
        memory, level = verse.memory, verse.level
        due = sentences.short_date(memory.due, report.today) if memory.due else sentences.due(verse, report.today)
        standing = (level, sentences.LEVEL_NAMES[level], sentences.notes(verse), sentences.chance(verse), due)
        yield verse.reference, *standing, sentences.naming(verse), memory.attempts, memory.verse.text


def _watched(store: Store, report: Report) -> list[tuple[VerseStanding, list[WordRecord]]]:
    """The verses most often missed of late, with their words' records."""
    missed = nlargest(_MOST_WATCHED, (v for v in report.verses if v.missed_days), key=lambda verse: verse.missed_days)
    found = [(v, word_records(v.memory.verse, attempts_at(store, report.player, v.id))) for v in missed]
    return [(verse, records) for verse, records in found if any(record.missed for record in records)]


def _stacked(past: Growth, width: int, height: int) -> tuple[int, list[tuple[Mastery, str]]]:
    """The top of the scale, and each level's polygon, to be painted in order, each over the last."""
    days = list(past.values()) * (2 if len(past) == 1 else 1)
    tops = [list(accumulate(reversed(levels.values())))[::-1] for levels in days]
    most = max(1, *(top[0] for top in tops))
    shapes = []
    for place, level in enumerate(days[0]):
        edge = (
            f"{width * n / (len(tops) - 1):.1f},{height * (1 - top[place] / most):.1f}" for n, top in enumerate(tops)
        )
        shapes.append((level, f"0,{height} {' '.join(edge)} {width},{height}"))
    return most, shapes
