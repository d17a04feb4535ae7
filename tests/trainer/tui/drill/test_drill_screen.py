from dataclasses import replace
from datetime import timedelta

from textual.widgets import OptionList

from progress import verse_list
from progress.players import current_settings
from progress.schedule.history import attempts_at
from progress.schedule.memories import memories, memory_of
from tests.support import add, enter, on_screen, put, recite, running, until, verse
from trainer.core.drill.sitting import Practice
from trainer.core.drill.steps import Read
from trainer.tui.drill.panels import TilePanel
from trainer.tui.drill.screen import DrillScreen
from trainer.tui.home import HomeScreen
from verses.prompts import Way, first_letters
from verses.references import Passage

JOHN = verse("John 3:16")
WEPT, REJOICE = verse("John 11:35"), verse("1 Thessalonians 5:16")


async def finish(pilot):
    """Answer every step rightly. Gives the headings, and what was on screen at each."""
    seen = []
    while step := pilot.app.screen.sitting.step:
        if isinstance(step, Read):
            await pilot.press("enter")
            continue
        question = step.recitation.question
        seen.append((question.heading, on_screen(pilot.app)))
        put(pilot.app.focused, str(question.passage) if question.wants_fact else question.answer)
        await pilot.press("enter", "enter")
    return seen


def intervals(store, player):
    return [(memory.due - store.today()).days for memory in memories(store, player).values()]


async def test_a_newcomer_learns_a_verse_and_reviews_it_on_later_days(store, player, clock):
    async with running(store, player) as pilot:
        await pilot.press("enter")
        await enter(pilot, "john 3:16")
        await pilot.pause()
        assert "For God so loved the world," in on_screen(pilot.app)
        seen = await finish(pilot)
        outline = "___ ___ __ _____ ___ _____, ____ __ ____ ___ ____"
        assert [outline in screen for _, screen in seen] == [False, False, True, False, False]
        assert "loved" not in seen[-2][1]
        assert "Where is this verse?" in seen[-1][1] and "3:16" not in seen[-1][1]
        assert "Started: John 3:16" in on_screen(pilot.app) and "1 verse tomorrow" in on_screen(pilot.app)

        await pilot.press("enter")
        clock.advance(days=1)
        await pilot.press("d")
        assert "Today: 1 review, about" in on_screen(pilot.app)
        await pilot.press("enter")
        assert "loved" not in on_screen(pilot.app)
        assert len(await finish(pilot)) == 1
        assert intervals(store, player) == [3]

        await pilot.press("escape")
        clock.advance(days=3)
        await pilot.press("d", "enter")
        await enter(pilot, JOHN.text.replace("only ", ""))
        await pilot.press("enter")
        assert "his ____ begotten" in on_screen(pilot.app)
        assert len(await finish(pilot)) == 2
        assert "Missed, so back sooner: John 3:16" in on_screen(pilot.app)
        assert intervals(store, player) == [1]


async def test_a_passage_is_learnt_verse_by_verse_recited_whole_and_reviewed_in_order(store, player, clock):
    entry = add(store, player, "1 Thessalonians 5:16-17")
    first, second = map(str, entry.verses)
    async with running(store, player, DrillScreen) as pilot:
        await pilot.press("enter")
        seen = await finish(pilot)
        assert [heading for heading, _ in seen] == [
            *[first] * 2,
            "Where is this passage?",
            *[second] * 3,
            entry.reference,
        ]
        assert f"After verse 16: {REJOICE.text}" in seen[5][1]
        assert intervals(store, player) == [1, 1]
        await pilot.press("escape")
        clock.advance(days=1)
        await pilot.press("d", "enter")
        assert (await finish(pilot))[0][0] == entry.reference
        assert intervals(store, player) == [3, 3]

        clock.advance(days=3)
        await pilot.press("r")
        await enter(pilot, REJOICE.text)
        assert "Go on with the next verse" in on_screen(pilot.app)
        await enter(pilot, verse(second).text)
        assert "2 verses reviewed" in on_screen(pilot.app)


async def test_tiles_are_placed_by_key_and_by_mouse(store, player):
    marked_up = replace(WEPT, text="[b] [/b]wept")
    verse_list.add(store, player, Passage.of(WEPT.id), [marked_up])
    async with running(store, player, lambda: DrillScreen([WEPT.id], practice=Practice.ORDER)) as pilot:
        tiles = pilot.app.screen.sitting.step.tiles
        last = tiles.index("wept")
        first, second = (place for place in range(3) if place != last)
        await pilot.press(str(last + 1), "backspace", str(second + 1))
        for place in (first, last):
            await pilot.click(pilot.app.screen.query_one(TilePanel).query_one(OptionList), offset=(4, place))
        assert "✓ Word perfect!" in on_screen(pilot.app) and marked_up.text in on_screen(pilot.app)
    assert [(past.attempt.task, past.effect) for past in attempts_at(store, player, WEPT.id)] == [("order", "practice")]


async def test_with_nothing_due_one_more_can_be_learnt_in_another_way(store, player):
    for id in add(store, player, "1 Thessalonians 5:16-19").verses[:3]:
        recite(store, player, str(id))
    async with running(store, player, DrillScreen) as pilot:
        assert "Next review: 3 verses tomorrow." in on_screen(pilot.app)
        await pilot.press("l", "k", "ctrl+o", "down", "enter")
        await enter(pilot, verse("1 Thessalonians 5:19").text)
        assert "Started!" in on_screen(pilot.app)
    assert memory_of(store, player, verse("1 Thessalonians 5:19").id).schedule
    assert current_settings(store, player.id).way == pilot.app.player.settings.way == "letters"


async def test_a_newcomer_who_chooses_nothing_is_back_home(store, player):
    async with running(store, player, DrillScreen) as pilot:
        await pilot.press("escape")
        await pilot.pause()
        assert isinstance(pilot.app.screen, HomeScreen)


async def test_tiles_outlast_a_window_too_narrow_for_them(store, player):
    ids = add(store, player, "John 3:16").verses
    async with running(store, player, lambda: DrillScreen(ids, practice=Practice.ORDER)) as pilot:
        for size in ((1, 1), (4, 4), (7, 30), (12, 3), (80, 24)):
            await pilot.resize_terminal(*size)
        assert "What comes first?" in on_screen(pilot.app)


async def test_known_verses_are_picked_by_reference_and_tested_cold(store, player):
    for each in (JOHN, WEPT, REJOICE):
        add(store, player, str(each.id))
    async with running(store, player, DrillScreen) as pilot:
        await pilot.press("k")
        assert "Test 3 verses" in on_screen(pilot.app) and "loved" not in on_screen(pilot.app)
        await pilot.press("a", "enter")
        assert "Tick some first" in on_screen(pilot.app)
        await pilot.press("space", "down", "space", "enter")
        await enter(pilot, JOHN.text)
        await pilot.press("enter", "ctrl+r", "enter")
        assert "Known already, 1 of 2: John 3:16" in on_screen(pilot.app)
        assert "Left to learn: John 11:35" in on_screen(pilot.app)


async def test_a_quiz_shows_its_clock_running_down_and_its_score(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    async with running(store, player, DrillScreen) as pilot:
        await pilot.press("q", "enter")
        step = pilot.app.screen.sitting.step
        assert f" {step.allowed} s" in on_screen(pilot.app) and "3:16" not in on_screen(pilot.app)
        clock.advance(seconds=step.allowed - 3)
        await until(pilot, lambda: " 3 s" in on_screen(pilot.app))
        await enter(pilot, step.recitation.question.answer)
        await until(pilot, lambda: "★ 21 +21 for John 3:16, with 3 seconds to spare!" in on_screen(pilot.app))
        await pilot.press("enter")
        assert "Quiz: 21 points" in on_screen(pilot.app) and "★" not in on_screen(pilot.app)


async def test_a_goal_that_does_not_fit_is_offered_a_higher_limit(store, player):
    verse_list.set_goal(store, add(store, player, "Romans 8"), store.today() + timedelta(days=3))
    async with running(store, player, DrillScreen) as pilot:
        assert "would not be ready" in on_screen(pilot.app)
        await pilot.press("g")
        assert "On track" in on_screen(pilot.app) and "Meet my goal" not in on_screen(pilot.app)
    assert current_settings(store, player.id).daily_limit > player.settings.daily_limit


async def test_escape_part_way_through_a_passage_keeps_its_finished_verses(store, player, clock):
    ids = add(store, player, "1 Thessalonians 5:16-18").verses
    for id in ids:
        recite(store, player, str(id))
    clock.advance(days=1)
    async with running(store, player, lambda: DrillScreen(ids, practice=Practice.WHOLE, way=Way.LETTERS)) as pilot:
        await pilot.press(*first_letters(REJOICE.text).replace(" ", ""), "escape")
    assert [memory_of(store, player, id).is_due(store.today()) for id in ids] == [False, True, True]


async def test_a_quiz_with_no_clock_scores_however_long_it_takes(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    async with running(store, player, DrillScreen) as pilot:
        await pilot.press("q", "down", "enter")
        clock.advance(minutes=20)
        await enter(pilot, pilot.app.screen.sitting.step.recitation.question.answer)
        await until(pilot, lambda: "★ 20 +20 for John 3:16!" in on_screen(pilot.app))


async def test_a_mix_up_is_named_and_shown_side_by_side(store, player, clock):
    add(store, player, "Mark 10:45")
    recite(store, player, "Mark 10:45")
    clock.advance(days=1)
    async with running(store, player, DrillScreen) as pilot:
        await pilot.press("enter")
        await enter(pilot, verse("Matthew 20:28").text)
        assert "That is Matthew 20:28." in on_screen(pilot.app)
        await pilot.press("enter")
        assert "Even as the Son of man came not │ │ For even the Son" in on_screen(pilot.app).replace("││", "│ │")
        await pilot.press("enter")
        assert "This is Mark 10:45, not Matthew 20:28." in on_screen(pilot.app)
