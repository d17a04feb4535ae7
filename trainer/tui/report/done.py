"""What a learner has done and what comes next, with no estimate. It shows no verse's words, so it primes nothing."""

from textwrap import wrap

from textual.content import Content

from progress.reports.report import Report
from trainer.core.term import praise
from trainer.reports import sentences
from trainer.tui.report.charts import GOOD, QUIET, STAR, STRONG, Lines, cell, line

_LABELS, _COLUMN, _MOST_MILESTONES = 19, 25, 4


def done_lines(report: Report, width: int, height: int) -> Lines:
    """The stars take whatever room the rest leaves."""
    reached = sentences.milestones(report, _MOST_MILESTONES)
    sections = [
        _headed("Milestones", [f"♥ {milestone}" for milestone in reached], width, GOOD),
        _headed("Well done", wrap(" ".join(praise.besides(report)), max(width - _LABELS, 1)), width),
        *(
            _headed(heading, wrap(words, max(width - _LABELS, 1), max_lines=2, placeholder=" …"), width)
            for heading, words in sentences.to_do(report).items()
        ),
    ]
    below = [row for section in sections if section for row in (Content(), *section)]
    return [Content(), *_stars(report, width, max(height - len(below) - 2, 2)), *below]


def _headed(heading: str, rows: list[str], width: int, style: str = "") -> Lines:
    return [
        line(cell("" if place else heading, _LABELS, STRONG), cell(row, width - _LABELS, style))
        for place, row in enumerate(rows)
    ]


def _stars(report: Report, width: int, height: int) -> Lines:
    if not (stars := list(report.rewards.stars)):
        return [line(("☆ ", STAR), "The first verse said earns the first star.")]
    across, learning = max(width // _COLUMN, 1), {verse.id: verse.reference for verse in report.verses}
    latest = stars[-across * (height - 1) :]
    named = [line(("★ ", STAR), cell(learning.get(id, str(id)), _COLUMN - 2)) for id in latest]
    note = f"  the latest {len(latest)}:" if latest != stars else ""
    top = line((sentences.stars(report, (width - 26) // 2), f"bold {STAR}"), (note, QUIET))
    return [top, *(line(*named[start : start + across]) for start in range(0, len(named), across))]
