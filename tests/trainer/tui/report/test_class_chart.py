from pypdf import PdfReader

from progress.players import add_player
from progress.term.records import Heard
from tests.support import running, verse
from tests.trainer.reports.support import shown, sundays
from trainer.core.term.giving import give, weekly
from trainer.tui.report.class_chart import ChartGrid, ChartScreen
from trainer.tui.report.screen import ReportScreen
from trainer.tui.term.screen import ClassScreen


async def saved(pilot, path):
    pilot.app.focused.value = str(path)
    return await shown(pilot, "enter")


async def test_fourteen_by_thirteen_fit_and_read_without_colour(store, clock):
    names = ["[/b] Zoë [is]", *(f"Child {number}" for number in range(13))]
    marks = {(0, 2): Heard.HELPED, (0, 3): Heard.NOT_YET, (0, 4): Heard.AWAY}
    children = sundays(store, clock, names, held=12, heard=lambda *at: marks.get(at, Heard.SAID))
    async with running(store, children[0], ClassScreen) as pilot:
        screen = await shown(pilot, "c")
        assert f"[/b] Zoë [is] ★ ☆ ○ a {'★ ' * 8}· 10 of 12" in screen
        assert all(f"{name} {'★ ' * 12}· 12 of 12" in screen for name in names[1:])
        assert "Said 14 14 13 13 14" in screen and "☆ with help ○ not yet a away" in screen
        assert "Proverbs 3:2, 17 Jan: with help." in await shown(pilot, "home", "right")
        await pilot.click(ChartGrid, offset=(3, 5))
        assert "› Child 1 " in await shown(pilot)


async def test_a_big_class_scrolls_under_its_names_and_dates(store, clock):
    children = sundays(store, clock, [f"Child {number}" for number in range(35)], weeks=40, held=1)
    give(store, [add_player(store, "Teen")], weekly("Other", [[verse("John 11:35")]], store.today()))
    async with running(store, children[0], ChartScreen) as pilot:
        assert "Child 34" not in await shown(pilot)
        screen = await shown(pilot, "end", "pagedown", "pagedown", "pagedown")
        assert "› Child 34" in screen and "38 39 40" in screen and "Proverbs 4:10, 10 Oct: still to come" in screen
        assert "› Teen" in await shown(pilot, "n")


async def test_everything_is_printed_from_the_report_and_its_chart(store, clock, tmp_path):
    ann, _ = sundays(store, clock, ["Ann", "Ben"], weeks=2, heard=lambda child, week: not child and Heard.SAID)
    async with running(store, ann, ReportScreen) as pilot:
        await shown(pilot)
        for downs, words in enumerate(("2 of 2", "2 of 2 weekly verses in", "a first Bible verse", "said together")):
            await shown(pilot, "p", *["down"] * downs, "enter", "end", "enter")
            assert "Saved" in await saved(pilot, tmp_path / str(downs))
            [page] = PdfReader(tmp_path / f"{downs}.pdf").pages
            assert words in page.extract_text() and round(min(page.mediabox[2:])) == 595
            pilot.app.clear_notifications()
        await shown(pilot, "c", "p", "down", "down", "enter", "enter")
        assert "Ben." in await saved(pilot, tmp_path / "all.pdf")
        await shown(pilot, "s")
        await saved(pilot, tmp_path / "chart")
        assert "Ann,Spring term,2,2,said it,said it" in (tmp_path / "chart.csv").read_text(encoding="utf-8")
        pilot.app.clear_notifications()
        await shown(pilot, "s")
        assert "Cannot write" in await saved(pilot, tmp_path / "no" / "chart")


async def test_with_nothing_to_print_the_report_says_so(store, player):
    async with running(store, player, ReportScreen) as pilot:
        assert "Chart" not in await shown(pilot, "c")
        assert "Me has no verses yet" in await shown(pilot, "p", "enter", "enter")
