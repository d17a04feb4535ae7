import csv
import json

import pytest

from benchmarks.history import Learner, simulate
from progress.players import add_player
from progress.reports.report import report_for
from progress.storage.store import Store
from progress.term.records import Heard
from tests.support import add, recite, running, verse
from tests.trainer.reports.support import shown, small_history, sundays
from tests.trainer.reports.test_outputs import Page
from trainer.core.term.giving import give, weekly
from trainer.core.term.marking import mark
from trainer.reports import sentences
from trainer.tui.report.screen import ReportScreen

DISCOURAGING = ("Known 0", "Streak", "lipping", "needed", "not yet proven", "Playing", "0 of")


@pytest.fixture(autouse=True)
def commands_keep_the_fake_time(clock, monkeypatch):
    monkeypatch.setattr(Store.__init__, "__defaults__", (clock,))


@pytest.fixture
def unfolded(byheart, tmp_path):
    """The web page as it opens, up to its first fold."""

    def read(*flags):
        path = tmp_path / "r.html"
        assert byheart("report", "--html", path, *flags).status == 0
        path.write_text(path.read_text(encoding="utf-8").split("<body>")[1].split("<details>")[0], encoding="utf-8")
        return Page(path)

    return read


async def test_thirteen_perfect_sundays_read_as_thirteen_of_thirteen(store, clock, byheart, unfolded):
    [ann] = sundays(store, clock, ["Ann"])
    clock.advance(days=1)
    async with running(store, ann, ReportScreen) as pilot:
        screen = await shown(pilot)
        assert "Known 0" in await shown(pilot, "m")
        assert "0 of the 50 needed" in await shown(pilot, "7")
    for said in (screen, " ".join(byheart("report").out.split()), unfolded().text):
        assert "13 of 13 weekly verses said in Spring term." in said and "★ " * 13 + "13 stars" in said
        assert "Every week of Spring term (4 Apr)" in said and "10 verses (14 Mar)" in said
        assert "To go over" in said and "Proverbs 3:1" in said
        assert not [words for words in (*DISCOURAGING, "known", "This week") if words in said]
    assert "0 of the 50 needed" in byheart("report", "--detail").out
    [data] = json.loads(byheart("report", "--json").out)["players"]
    assert (data["stars"], data["plan"]) == (13, {"title": "Spring term", "said": 13, "of": 13})
    assert (data["levels"]["known"], data["games"]) == (0, [])


async def test_a_beginner_without_a_plan_is_told_what_to_go_over(store, player, clock, byheart, unfolded):
    small_history(store, player, clock)
    async with running(store, player, ReportScreen) as pilot:
        screen = await shown(pilot)
    summary = byheart("report").out
    assert "To go over: Psalm 117:1, John 3:16 and John 11:35." in summary and "learn next: Psalm 117:2." in summary
    for said in (screen, summary, unfolded().text):
        assert "4 verses said so far." in said and "kept for a month or more" not in said
        assert not [words for words in DISCOURAGING[:5] if words in said]


async def test_someone_who_has_reviewed_for_months_opens_on_the_figures(store, byheart):
    joel = simulate(store, add_player(store, "Joel"), Learner(("children", "love"), 150, 0.1, 0.9))
    async with running(store, joel, ReportScreen) as pilot:
        assert "You could recite about" in await shown(pilot)
        assert "Milestones" in await shown(pilot, "m")
    assert "Could recite about" in byheart("report").out and "--detail" not in byheart("report").out


def test_missed_weeks_come_first_and_nothing_said_is_not_a_score(store, clock):
    marks = {(0, 2): Heard.AWAY, (0, 3): Heard.NOT_YET}
    ann, ben = sundays(store, clock, ["Ann", "Ben"], held=4, heard=lambda *at: marks.get(at, not at[0] and Heard.SAID))
    clock.advance(days=1)
    assert sentences.to_do(report_for(store, ann)) == {
        "This week’s verse": "Proverbs 3:5, to say on Sunday 7 February.",
        "To go over": "Proverbs 3:3, Proverbs 3:2 and Proverbs 3:1.",
    }
    assert sentences.headline(report_for(store, ben)) == "13 verses chosen, and ready to begin."


def test_a_plan_long_past_gives_up_the_lead(store, clock):
    [ann] = sundays(store, clock, ["Ann"], weeks=2)
    clock.advance(days=91)
    add(store, ann, "John 11:35")
    recite(store, ann, "John 11:35")
    assert sentences.headline(report_for(store, ann)) == "3 verses said so far."


def test_the_chart_as_a_page_and_a_spreadsheet(store, clock, byheart, unfolded, tmp_path):
    marks = {(0, 1): Heard.HELPED, (0, 2): Heard.AWAY, (1, 1): Heard.NOT_YET, (1, 2): None}
    names = ["=1+1", "<b>Zoë"]
    children = sundays(store, clock, names, 5, 3, lambda *at: marks.get(at, Heard.SAID), "@term")
    mark(store, children[1], 1, Heard.SAID)
    give(store, children, report_for(store, children[0]).record.term.skipping(4))
    give(store, [add_player(store, "Teen")], weekly("Other", [[verse("John 11:35")]], store.today()))

    def rows(*flags):
        assert byheart("report", "--chart", tmp_path / "c.csv", *flags).status == 0
        with (tmp_path / "c.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    header, *lines = rows()
    assert header[:5] == ["player", "plan", "said", "of", "2027-01-10 Proverbs 3:1"]
    assert lines[:3] == [
        ["'=1+1", "'@term", "2", "3", "with help", "away", "said it", "skipped", ""],
        ["<b>Zoë", "'@term", "2", "3", "said it, made up", "not heard", "said it", "skipped", ""],
        [],
    ]
    assert rows("--player", "teen") == lines[3:]
    assert "=1+1 ☆ a ★ – · 2 of 3 <b>Zoë ★ · ★ – · 2 of 3" in unfolded("--all").text


def test_a_chart_needs_a_plan_and_a_file_of_its_own(byheart, tmp_path):
    done = byheart("report", "--chart", tmp_path / "c.csv")
    assert done.status == 2 and "Nobody has a plan" in done.err and not (tmp_path / "c.csv").exists()
    assert "different files" in byheart("report", "--chart", tmp_path / "c", "--csv", tmp_path / "c").err
