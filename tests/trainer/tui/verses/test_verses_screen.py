from datetime import date

import pytest

from progress import verse_list
from progress.schedule.memories import memories, memory_of
from tests.support import add, enter, on_screen, recite, running, verse
from trainer.core.translations.search import search
from trainer.tui.adding import AddVersesDialog
from trainer.tui.verses import find
from trainer.tui.verses.screen import VersesScreen
from verses.bible import Translation, built_in, kjv
from verses.references import parse_passage

JOHN = verse("John 3:16")


@pytest.fixture(autouse=True)
def small_index(monkeypatch):
    """Indexing the whole Bible would take a second in each test."""
    chapter = Translation("KJV", "", "en", {id: kjv().texts[id] for id in parse_passage("John 3").ids})
    monkeypatch.setattr(find, "search", lambda _, query: search(chapter, query))


@pytest.fixture
def due(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    clock.advance(days=1)


@pytest.fixture
def listed(store, player):
    return lambda: [entry.reference for entry in verse_list.entries(store, player)]


@pytest.fixture
def shown(store, player, clock):
    return lambda: {str(id) for id, m in memories(store, player).items() if m.shown_at == clock().timestamp()}


async def settled(pilot):
    await pilot.pause()
    while pilot.app.workers:
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
    await pilot.pause()


async def test_words_left_on_screen_overnight_are_primed_on_leaving(store, player, clock, shown):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    async with running(store, player, VersesScreen) as pilot:
        await pilot.pause()
        clock.advance(days=1)
        await pilot.press("escape")
    assert shown() == {"John 3:16"}


async def test_adding_shows_errors_in_place_and_asks_before_a_whole_book(store, player, due, listed):
    results = []
    async with running(store, player) as pilot:
        await pilot.app.push_screen(AddVersesDialog(), results.append)
        await enter(pilot, "John 3:99")
        assert "John 3 has 36 verses" in on_screen(pilot.app)
        pilot.app.focused.value = "John 3:15-16"
        await pilot.pause()
        assert "15 That whosoever" in on_screen(pilot.app) and "so loved" not in on_screen(pilot.app)
        pilot.app.focused.value = "Ephesians"
        await pilot.press("enter")
        assert "155 verses" in on_screen(pilot.app) and listed() == ["John 3:16"]
        await pilot.press("y")
        await settled(pilot)
    assert [[entry.reference for entry in result] for result in results] == [["Ephesians 1-6"]]


async def test_a_due_verse_is_veiled_in_every_tab_until_asked(store, player, due, shown):
    async with running(store, player, VersesScreen) as pilot:

        def veiled():
            return "so loved the" not in on_screen(pilot.app) and "hidden until" in on_screen(pilot.app)

        assert veiled()
        await pilot.press("4")
        assert veiled()
        await pilot.press("3")
        await enter(pilot, "begotten Son")
        await settled(pilot)
        assert veiled() and "John 3:18" in on_screen(pilot.app)
        await pilot.press("c")
        assert veiled() and "John 3 (KJV)" in on_screen(pilot.app) and not shown()
        await pilot.press("v")
        assert "so loved" in on_screen(pilot.app) and shown() == {"John 3:16"}


async def test_only_verses_on_screen_count_as_shown(store, player, shown):
    for reference in ("Psalm 119", "Genesis 1:1"):
        add(store, player, reference)
    async with running(store, player, VersesScreen) as pilot:
        await pilot.pause()
        drawn = {
            f"Psalm 119:{n}"
            for n in range(1, 177)
            if f"{n} {verse(f'Psalm 119:{n}').text[:20]}" in on_screen(pilot.app)
        }
        assert shown() == drawn and 2 < len(drawn) < 8


async def test_adding_from_the_bible_and_the_packs(store, player, listed):
    async with running(store, player, VersesScreen) as pilot:
        assert "Your list is empty" in on_screen(pilot.app)
        await pilot.press("2", "g")
        await enter(pilot, "rom 8:38")
        await pilot.press("space", "down", "enter", "4", "enter", "escape")
        assert listed()[:2] == ["Romans 8:38-39", "Genesis 1:1"]
        assert "Romans 8:38-39" in on_screen(pilot.app)


async def test_tag_goal_pause_filter_remove_and_undo(store, player, due, listed):
    add(store, player, "Psalm 23")
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("t")
        await enter(pilot, "[/b], hope")
        await pilot.press("enter", "g")
        await enter(pilot, "2 weeks")
        await pilot.press("p")
        john = verse_list.entries(store, player)[0]
        assert (john.tags, john.goal, john.paused) == (("[/b]", "hope"), date(2027, 1, 19), True)
        await pilot.press("slash")
        await enter(pilot, "hop")
        assert "Psalm 23" not in on_screen(pilot.app)
        await pilot.press("escape", "ctrl+a", "x")
        assert listed() == []
        await pilot.press("u")
        assert verse_list.entries(store, player)[0] == john and memory_of(store, player, JOHN.id).schedule


async def test_a_pasted_wording_is_corrected_and_warned_of(store, player, due):
    passage = add(store, player, "John 3:16-17").passage
    theirs = built_in("ASV").verses(passage.ids)
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("down", "e")
        assert "so loved" not in on_screen(pilot.app)
        pilot.app.focused.insert(" ".join(each.text for each in theirs))
        await pilot.press("tab", "right", "ctrl+s")
        assert "the schedule starts again" in on_screen(pilot.app)
        await pilot.press("y")
        john = memory_of(store, player, JOHN.id)
        assert (john.verse.text, john.verse.translation, john.schedule) == (f"{theirs[0].text} For", "own", None)
        await pilot.press("e", "ctrl+t", "down", "enter", "ctrl+s")
        assert [memory.verse for memory in memories(store, player).values()] == theirs


async def test_a_passage_under_way_shows_how_many_of_its_verses_are_started(store, player):
    for id in add(store, player, "Romans 8").verses[:28]:
        recite(store, player, str(id))
    async with running(store, player, VersesScreen) as pilot:
        assert "Romans 8 ○○○○ 28 of 39" in on_screen(pilot.app)


async def test_a_goal_is_forecast_when_it_is_set_and_a_higher_limit_offered(store, player):
    add(store, player, "Romans 8")
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("g")
        await enter(pilot, "Thursday")
        assert "would not be ready" in on_screen(pilot.app)
        await pilot.press("y")
        assert pilot.app.player.settings.daily_limit > player.settings.daily_limit


async def test_known_verses_are_tested_from_the_list_without_browsing_them(store, player):
    for reference in ("John 11:35", "John 3:16", "Genesis 1:1"):
        add(store, player, reference)
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("k", "a", "enter")
        assert "Just seen" in on_screen(pilot.app)
        await pilot.press("ctrl+n")
        await enter(pilot, verse("John 3:16").text)
        assert "Started!" in on_screen(pilot.app) and "tomorrow" not in on_screen(pilot.app)
