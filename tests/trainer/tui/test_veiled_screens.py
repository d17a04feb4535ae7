"""Psalm 107:8 and 15 have the same words, so no screen may show 15 while 8 is due, or show it unrecorded."""

import pytest

from games.chapter_and_verse.decks import deck_from_verses
from progress.reports.report import report_for
from progress.schedule.memories import memory_of
from tests.support import add, on_screen, recite, running, verse
from trainer.core.recall.veil import Veil
from trainer.core.verse_list.importing import plan_import
from trainer.tui.adding import AddVersesDialog
from trainer.tui.decks.builder import CardList, DeckBuilder
from trainer.tui.importing.list_preview import ListPreview
from trainer.tui.report.verse import VerseScreen
from trainer.tui.verses.screen import VersesScreen
from verses.bible import kjv
from verses.lists.reading import read_list
from verses.references import parse_passage

EIGHT, FIFTEEN = verse("Psalm 107:8"), verse("Psalm 107:15")


@pytest.fixture(autouse=True)
def eight_is_due(store, player, clock):
    add(store, player, "Psalm 107:8-15")
    recite(store, player, "Psalm 107:8")
    clock.advance(days=1)


@pytest.fixture
def state(store, player, clock):
    """Whether the words are on screen, and whether verse 8 is known to have been seen."""

    async def look(pilot, *keys):
        await pilot.press(*keys)
        await pilot.pause()
        return "Oh that men" in on_screen(pilot.app), memory_of(store, player, EIGHT.id).shown_at == clock().timestamp()

    return look


VEILED, SEEN = (False, False), (True, True)


async def test_the_verses_screen(store, player, state):
    async with running(store, player, VersesScreen) as pilot:
        assert await state(pilot, "tab", "end") == VEILED
        assert "15 ▒▒ These" in on_screen(pilot.app) and "8 ▒▒" not in on_screen(pilot.app)
        assert await state(pilot, "v") == SEEN
    assert recite(store, player, "Psalm 107:8").primed


async def test_the_wording_editor(store, player, state):
    add(store, player, "Psalm 107:15")
    async with running(store, player, VersesScreen) as pilot:
        assert await state(pilot, "down", "e") == VEILED
        assert await state(pilot, "ctrl+t", "enter") == SEEN


async def test_the_add_preview(store, player, clock, state):
    async with running(store, player, AddVersesDialog) as pilot:
        pilot.app.focused.value = "Psalm 107:21"
        assert await state(pilot) == VEILED and "has the same words" in on_screen(pilot.app)
        recite(store, player, "Psalm 107:8")
        clock.advance(hours=3)
        pilot.app.focused.value = "Psalm 107:31"
        assert await state(pilot) == SEEN


async def test_the_import_preview(store, player, state):
    plan = plan_import(store, player, read_list("Psalm 107:21"))
    async with running(store, player, lambda: ListPreview(lambda store, answers: plan, plan)) as pilot:
        assert await state(pilot) == VEILED
        assert await state(pilot, "v") == SEEN


async def test_the_deck_builder(store, player, clock, state):
    async with running(store, player, lambda: DeckBuilder(deck_from_verses([FIFTEEN.id]))) as pilot:
        cards = pilot.app.screen.query(CardList).first()
        cards.highlighted = [card.verse for card in cards.cards].index(FIFTEEN.id)
        assert await state(pilot) == VEILED and "veiled" in on_screen(pilot.app)
        recite(store, player, "Psalm 107:8")
        clock.advance(hours=3)
        assert await state(pilot, "right", "left") == SEEN


async def test_the_reports_verse(store, player, state):
    standings = [each for each in report_for(store, player).verses if each.id == FIFTEEN.id]
    async with running(store, player, lambda: VerseScreen(player, standings, 0)) as pilot:
        assert await state(pilot) == VEILED and "Psalm 107:8 reads the same and is due" in on_screen(pilot.app)
        assert await state(pilot, "s") == SEEN


def test_a_whole_book_spoils_what_its_verses_do(store, player):
    veil, later_psalms = Veil(store, [player]), kjv().verses(parse_passage("Psalm 107:15-119:176").ids)
    assert veil.spoils(*later_psalms) == veil.spoils(FIFTEEN) != []
