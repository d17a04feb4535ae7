from progress.players import add_player, all_players
from progress.schedule.memories import memory_of
from progress.term.chart import charts
from progress.term.records import Heard
from progress.term.weeks import WEEK
from tests.support import add, enter, on_screen, put, running, until, verse
from tests.term_support import SUNDAY, go_to, term_of
from tests.trainer.reports.support import sundays
from trainer.core.players.presets import PRESETS
from trainer.core.term.class_hearing import ClassHearing
from trainer.core.term.giving import give
from trainer.tui.dialogs import AskText
from trainer.tui.term.preview import TermPreview


def marks(store):
    return [line.record.cells[0].heard for line in charts(store)[0].lines]


async def test_undo_goes_back_to_the_child_and_to_the_mark_before(store, player, clock):
    children = [add_player(store, name) for name in ("[b]Ann", "Ben[/b]", "Cy")]
    give(store, children, term_of())
    add(store, player, "John 3:16")
    go_to(clock, SUNDAY)
    async with running(store, player) as pilot:
        await pilot.press("c", "h", "s", "n", "u", "h", "up", "a")
        assert marks(store) == [Heard.SAID, Heard.AWAY, None]
        await pilot.press("u", "down", "1")
        assert marks(store) == [Heard.SAID, Heard.HELPED, Heard.SAID]
        shown = on_screen(pilot.app)
        assert "All heard: 2 said it and 1 with help." in shown and "[b]Ann" in shown
        assert verse("John 3:16").text in shown.replace("│ │ ", "")
    primed = [each for each in all_players(store) if memory_of(store, each, verse("John 3:16").id).shown_at]
    assert primed == [player]


async def test_a_family_pastes_a_plan_and_changes_it(store, player, tmp_path):
    async with running(store, player) as pilot:
        await pilot.press("c", "p")
        put(pilot.app.focused, "John 3:16\nPsalm 23:1\nJohn 22:1\nGenesis 1:1")
        await pilot.press("ctrl+s")
        await until(pilot, lambda: isinstance(pilot.app.screen, AskText))
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, TermPreview))
        assert "✗ John has 21 chapters" in on_screen(pilot.app)
        await pilot.press("enter", "y", "m", "enter", "down", "k", "e", "ctrl+u")
        await enter(pilot, str(tmp_path / "sent.csv"))
        assert "Wrote 2 weeks" in on_screen(pilot.app) and "Genesis 1:1" in (tmp_path / "sent.csv").read_text("utf-8")
        assert charts(store)[0].term.week(1).day == SUNDAY + WEEK
        await pilot.press("escape")
        await until(pilot, lambda: "Next: John 3:16, to say on 17 January." in on_screen(pilot.app))
        await pilot.press("c", "n", "down", "down", "enter", "enter", "enter")
        await until(pilot, lambda: "It is a new plan" in on_screen(pilot.app))
        await pilot.press("down", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, TermPreview))
        await pilot.press("enter")
        assert "It takes the place of “Our verses” for Me." in on_screen(pilot.app)
        await pilot.press("enter", "x", "y")
        assert "(ended)" in on_screen(pilot.app) and charts(store)[0].ended


async def test_the_drill_celebrates_a_star(store, player):
    give(store, [player], term_of("John 11:35"))
    async with running(store, player) as pilot:
        await pilot.press("d", "enter", "k")
        await enter(pilot, verse("John 11:35").text)
        await pilot.press("enter")
        assert "A new star!" in on_screen(pilot.app) and "Milestone: First verse!" in on_screen(pilot.app)


async def test_children_join_and_leave_one_of_two_classes(store, player):
    ann, ben = add_player(store, "Ann"), add_player(store, "Ben")
    give(store, [ann], term_of())
    give(store, [ben], term_of("Psalm 119:1-40", title="Seniors"))
    async with running(store, player) as pilot:
        await pilot.press("c", "o", "down", "enter", "a", "enter")
        await enter(pilot, "Cy")
        assert "Seniors: Ben and Cy" in on_screen(pilot.app)
        await pilot.press("l", "enter")
        assert "Seniors: Cy" in on_screen(pilot.app)
        await pilot.press("enter", "pagedown", "s")
        assert "All heard: 1 said it." in on_screen(pilot.app)
        await pilot.press("escape", "p")
        assert "Wall chart: Seniors" in on_screen(pilot.app)
    assert [[line.record.score for line in chart.lines] for chart in charts(store)] == [["0 of 0"], ["1 of 1"]]


def test_making_up_a_week_does_not_lose_the_place_in_the_register(store, player, clock):
    sundays(store, clock, ["Ann", "Ben", "Cy"], heard=lambda child, week: Heard.AWAY)
    [chart] = charts(store)
    hearing = ClassHearing(store, player, chart, chart.term.week(2))
    hearing.mark(Heard.SAID)
    hearing.turn_week(-1)
    assert (hearing.mark(Heard.SAID), hearing.turn) == ("Ben: said it.", 2)
    hearing.turn_week(1)
    assert (hearing.week.number, hearing.turn) == (2, 1)


async def test_children_added_in_class_are_children_and_all_get_the_plan(store):
    first = add_player(store, "Ann")
    async with running(store, first) as pilot:
        await pilot.press("c", "a")
        await enter(pilot, "Ben, Cy")
        await pilot.press("k", "enter", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, TermPreview))
        await pilot.press("enter", "enter")
        await until(pilot, lambda: charts(store))
    assert [each.name for each in charts(store)[0].players] == ["Ann", "Ben", "Cy"]
    assert [each.settings.daily_limit for each in all_players(store)[1:]] == [PRESETS["child"].daily_limit] * 2


async def test_a_paste_that_is_like_the_plan_is_asked_about(store, player):
    give(store, [player], term_of("John 3:16", "Psalm 23:1", "Genesis 1:1").skipping(2))
    async with running(store, player) as pilot:
        await pilot.press("c", "n", "down", "enter")
        put(pilot.app.focused, "2027-01-10 John 3:16-17\n2027-01-17 Psalm 23:1\n2027-01-24 Genesis 1:1")
        await pilot.press("ctrl+s")
        await until(pilot, lambda: "It corrects “Spring” for Me" in on_screen(pilot.app))
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, TermPreview))
        await pilot.press("enter")
    [chart] = charts(store)
    assert (chart.term.title, [week.reference for week in chart.term.held]) == (
        "Spring",
        ["John 3:16-17", "Genesis 1:1"],
    )
