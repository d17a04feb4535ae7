"""Fourteen children through a term, by the keys that a teacher presses. What each has done is worked out here."""

import csv
import re
from datetime import timedelta
from io import BytesIO, StringIO

from pypdf import PdfReader

from progress.reports.report import report_for
from progress.term.chart import charts
from progress.term.weeks import WEEK
from tests.support import on_screen, put, running, screen_text, until
from tests.term_support import SUNDAY, THIRTEEN, go_to
from trainer.printing import wall_chart
from trainer.printing.certificates import print_certificates
from trainer.printing.paper import Paper
from trainer.printing.progress_sheets import print_progress
from trainer.reports.class_chart import chart_as_csv
from trainer.reports.page import as_html
from trainer.tui.term.preview import TermPreview
from trainer.tui.term.screen import ClassScreen

NAMES = [f"{name} Lee" for name in "Ann Ben Cal Dee Eve Fay Gus Hal Ivy Jon Kit Lou Max Nia".split()]  # noqa: SIM905
SKIPPED = 6
WEEKS = [week for week in range(1, 14) if week != SKIPPED]
# Any other mark is "said it". Ben makes up week 2 in week 3, and Nia is away every other week.
KEYS = {(1, 2): "a", (2, 4): "a", (3, 1): "h", (3, 9): "h", (4, 12): "n", (4, 13): "a", (4, 7): "n"}
KEYS |= {(13, week): "a" for week in WEEKS[::2]}
SIGNS = {
    "s": ("★", "said it"),
    "h": ("☆", "with help"),
    "n": ("○", "not yet"),
    "a": ("a", "away"),
    "": ("–", "skipped"),
}


def pressed(child, week):
    return KEYS.get((child, week), "s")


def final(child, week):
    return "" if week == SKIPPED else "s" if (child, week) == (1, 2) else pressed(child, week)


def said(child):
    return sum(final(child, week) in "sh" for week in WEEKS)


def pages(draw, store):
    draw(paper := Paper("Test", "letter"), store, charts(store)[0].players)
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(paper.pdf())).pages]


async def test_a_term(store, player, clock, tmp_path, monkeypatch):
    register, plan = tmp_path / "register.csv", tmp_path / "spring.csv"
    register.write_text("Name,Grade\n" + "".join(f"{name},3\n" for name in NAMES))
    plan.write_text("Date,Verse\n" + "".join(f"{SUNDAY + n * WEEK},{each}\n" for n, each in enumerate(THIRTEEN)))
    async with running(store, player) as pilot:
        app, keys = pilot.app, []

        async def press(*some):
            keys.extend(some)
            await pilot.press(*some)

        await press("c", "a")
        put(app.focused, str(register))
        await press("enter", "enter", "f")
        app.focused.value = str(plan)
        await press("enter")
        await until(pilot, lambda: isinstance(app.screen, TermPreview))
        await press("enter", "enter")
        await until(pilot, lambda: isinstance(app.screen, ClassScreen))
        assert "Gave “Spring” to 14 players." in on_screen(app)
        assert len(keys) == 8 < 20

        for week in range(1, 14):
            await press("escape")
            go_to(clock, SUNDAY + timedelta(weeks=week - 1))
            keys.clear()
            if week == SKIPPED:
                await press("c", "k")
                continue
            await press("c", "h")
            keys += (marks := [pressed(child, week) for child in range(14)])
            put(app.focused, marks)
            await until(pilot, lambda: "All heard" in on_screen(app))
            assert len(keys) == 16 < 20
            if week == 3:
                await press("home", "down", "left", "s")
            await press("escape")

        await press("c")
        shown = screen_text(app)

    [chart] = charts(store)
    page = as_html(store, [report_for(store, each) for each in chart.players]).decode()
    for text in shown, re.sub(r"(?:<[^>]*>|\s)+", " ", page):
        for child, name in enumerate(NAMES):
            signs = " +".join(SIGNS[final(child, week)][0] for week in range(1, 14))
            assert re.search(f"{name} +{signs} +{said(child)} of 12", text), text

    boxes = []
    monkeypatch.setattr(wall_chart, "star", lambda paper, box: boxes.append(box))
    wall_chart.print_wall_charts(Paper("Test", "letter"), [chart])
    del boxes[:2]  # the heading's
    across, down = sorted({box.x for box in boxes}), sorted({box.y for box in boxes})
    assert {(down.index(box.y), WEEKS[across.index(box.x)]) for box in boxes} == {
        (child, week) for child in range(14) for week in WEEKS if final(child, week) in "sh"
    }

    assert [said(child) for child in (0, 1, 2, 3, 4, 13)] == [12, 12, 11, 12, 9, 6]
    rows = list(csv.reader(StringIO(chart_as_csv(charts(store)).decode("utf-8-sig"))))[1:]
    sheets, certificates = pages(print_progress, store), pages(print_certificates, store)
    for child, (name, row, sheet, certificate) in enumerate(zip(NAMES, rows, sheets, certificates, strict=True)):
        words = [SIGNS[final(child, week)][1] + ", made up" * ((child, week) == (1, 2)) for week in range(1, 14)]
        assert row == [name, "Spring", str(said(child)), "12", *words]
        assert name in sheet and f"{said(child)} of 12" in sheet and "slipping" not in sheet.lower()
        stars = [week for week in WEEKS if final(child, week) in "sh"]
        deed, week = (
            ("12 of 12 weekly verses in Spring", 13)
            if len(stars) == 12
            else ("10 Bible verses", stars[9])
            if len(stars) >= 10
            else ("a first Bible verse", stars[0])
        )
        day = SUNDAY + timedelta(weeks=week - 1)
        assert name in certificate and deed in certificate and f"{day.day} {day:%B %Y}" in certificate
