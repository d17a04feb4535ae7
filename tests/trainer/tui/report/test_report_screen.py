import pytest

from benchmarks.history import Learner, simulate
from progress.players import add_player, current_player
from progress.reports.growth import growth
from progress.reports.report import report_for
from progress.saved_games import GameResult, record_result
from progress.schedule.memories import memory_of
from tests.support import add, recite, running, verse
from tests.trainer.reports.support import shown, small_history
from trainer.tui.base import Page
from trainer.tui.report import charts
from trainer.tui.report.screen import ReportScreen
from trainer.tui.report.widgets import RowList
from verses.grading import Verdict

LOVED = verse("John 3:16").id


@pytest.fixture
def drilled(monkeypatch):
    """What each drill was asked for. A blank page stands in for it."""
    asked = []
    monkeypatch.setattr("trainer.tui.drill.screen.DrillScreen", lambda only: asked.append(only) or Page())
    return asked


async def test_a_due_verse_is_veiled_until_asked(store, player, clock):
    small_history(store, player, clock)
    last_seen = memory_of(store, player, LOVED).shown_at
    async with running(store, player, ReportScreen) as pilot:
        await shown(pilot, "2")
        await pilot.click(RowList, offset=(5, 2))
        veiled = await shown(pilot)
        assert "John 3:16" in veiled and "is due" in veiled and "8 attempts" in veiled and "believe" not in veiled
        assert memory_of(store, player, LOVED).shown_at == last_seen
        lifted = await shown(pilot, "s")
        assert "believeth⁴" in lifted and "“believes” for “believeth”, 4 times" in lifted
        assert recite(store, player, "John 3:16").primed
        assert "In the beginning" in await shown(pilot, "right")  # not due, so shown at once
        assert recite(store, player, "Genesis 1:1").primed
        assert "wept" not in await shown(pilot, "right", "right")


async def test_a_long_passage_wraps_and_leads_to_its_verses(store, player):
    add(store, player, "John 3:16")
    add(store, player, "Romans 8")
    async with running(store, player, ReportScreen) as pilot:
        assert " ".join(map(str, range(25, 40))) in await shown(pilot, "3")
        assert "39 of 40 verses" in await shown(pilot, "enter")


async def test_one_key_drills_what_is_listed(store, player, clock, drilled):
    small_history(store, player, clock)
    async with running(store, player, ReportScreen) as pilot:
        await shown(pilot)
        await shown(pilot, "m", "d")
        recite(store, player, "John 3:16")
        assert "Review 2 due verses" in await shown(pilot, "escape")
        assert "Book: John" in await shown(pilot, "4", "up", "enter")
        await shown(pilot, "d", "escape")
        await shown(pilot, "enter", "d")
    wept = verse("John 11:35").id
    assert drilled == [None, [LOVED, wept], [LOVED]]


async def test_a_parent_looks_at_a_child_fits_and_saves_the_page(store, player, tmp_path, drilled):
    child = simulate(store, add_player(store, "Joel"), Learner(("children", "love"), 150, 0.1, 0.9, away=9))
    page = tmp_path / "joel.html"
    async with running(store, player, ReportScreen) as pilot:
        assert "Press D to choose a verse" in await shown(pilot)
        assert "days ago. Stuck on" in await shown(pilot, "6")
        overview = await shown(pilot, "down", "enter")
        assert "Report on Joel" in overview and "That is hopeful" in overview
        trust = await shown(pilot, "d", "7")
        overall = report_for(store, child).trust.overall
        assert f"{overall.predicted:.0%} recall was predicted and {overall.actual:.0%} were recalled" in trust
        assert "is now in use" in await shown(pilot, "f")
        page.touch()
        await pilot.press("w")
        pilot.app.focused.value = str(tmp_path / "joel")
        assert "Replace it?" in await shown(pilot, "enter")
        assert "Saved" in await shown(pilot, "y")
        assert "<h1>Joel</h1>" in page.read_text(encoding="utf-8")
        assert "players practised" in await shown(pilot, "escape")
    assert drilled == [] and current_player(store).settings.parameters is None


async def test_recalls_in_games_are_found_though_their_verses_are_not_on_the_list(store, player, drilled):
    add(store, player, "John 3:16")
    recite(store, player, "Genesis 1:3", place="days-of-creation", detail="steal")
    recite(store, player, "John 11:35", Verdict.FAIL, place="chapter-and-verse", detail="quote-it")
    for score, game in enumerate(("matching", "word-search", "matching")):
        record_result(store, player, GameResult(game, None, score, 1))
    async with running(store, player, ReportScreen) as pilot:
        games = await shown(pilot, "5")
        assert "score 2 today Word search score 1 today Matching score 0" in games
        assert "John 11:35 ✗ missed, Quote it!" in games and "Genesis 1:3 ✓ passed, steal" in games
        wept = await shown(pilot, "enter")
        assert "Jesus wept" in wept and "Chapter and Verse Practice: missed, Quote it!" in wept
        assert "Genesis 1:3 Not added – – – met in a game" in await shown(pilot, "d", "escape", "2")
        await shown(pilot, "d")
    assert drilled == [[LOVED]]


@pytest.mark.parametrize("mono", [False, True])
def test_charts_fit_their_room_and_read_without_colour(store, player, clock, mono):
    small_history(store, player, clock)
    report = report_for(store, player)
    for width, height in ((38, 6), (58, 14)):
        for lines in (
            charts.level_bars(report.levels, width, height, mono),
            charts.growth_area(growth(store, report), width, height, mono),
            charts.load_columns(report.load, width, height),
        ):
            assert len(lines) <= height and max(line.cell_length for line in lines) <= width
    assert [line.plain for line in charts.level_bars(report.levels, 17, 5, mono=True)] == [
        *("By heart 0 ", "Known    0 ", "Familiar 1 ▒▒", "Learning 3 ░░░░░░", "New      1 ··")
    ]
    assert [line.plain[:6] for line in charts.load_columns(report.load, 38, 4)] == [
        "3┤█   ",
        " │█   ",
        "0┤█·█·",
        "  toda",
    ]


async def test_everyone_opens_a_grid_of_players_by_chapters(store, player):
    for each, reference in ((player, "Psalm 23"), (add_player(store, "Ann [/b]"), "Psalm 117")):
        recite(store, each, str(add(store, each, reference).verses[0]))
    async with running(store, player, ReportScreen) as pilot:
        assert "Chapter grid" in await shown(pilot, "6")
        assert "Ps 23 Ps 117 Me 1/6 – Ann [/b] – 1/2" in await shown(pilot, "g")
