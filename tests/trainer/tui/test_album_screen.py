import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from progress import verse_list
from progress.schedule.memories import memory_of
from tests.support import add, on_screen, recite, running, screen_text, verse
from trainer.core.album import Finish, album, next_card
from trainer.tui.album import AlbumScreen, Cards
from trainer.tui.album_cards import draw_card
from trainer.tui.drill.screen import DrillScreen


def text_of(card, width, height, chosen=False):
    return ["".join(segment.text for segment in line) for line in draw_card(card, width, height, chosen)]


@pytest.mark.parametrize("size", [(80, 24), (110, 34), (180, 50)])
async def test_every_page_shows_all_its_cards_whole(store, player, size):
    async with running(store, player, AlbumScreen, size) as pilot:
        screen = pilot.app.screen
        for number, page in enumerate(album(store, player)):
            longest = max(page.cards, key=lambda card: len(verse(str(card.verse)).text))
            screen._go(number, page.cards.index(longest))
            await pilot.pause()
            text = screen_text(pilot.app)
            assert (text.count("┌"), text.count("┘"), text.count("┛")) == (len(page.cards) - 1,) * 2 + (1,)
            assert "…" not in text
            assert verse(str(longest.verse)).text in " ".join(text.replace("│", "").split())


@pytest.mark.parametrize("size", [(8, 5), (13, 7), (29, 19)])
def test_finishes_differ_without_colour_even_when_chosen(store, player, size):
    card = album(store, player)[0].cards[0]
    for chosen in (False, True):
        drawn = [text_of(replace(card, finish=finish), *size, chosen) for finish in Finish]
        assert len({lines[-1] for lines in drawn}) == len(Finish)
        assert {(cell_len(line), len(lines)) for lines in drawn for line in lines} == {size}


async def test_a_due_verse_is_veiled_and_gained_cards_are_counted(store, player, clock):
    add(store, player, "Gen 1:1")
    recite(store, player, "Gen 1:1")
    add(store, player, "Gen 1:2")
    clock.advance(days=9)
    async with running(store, player, AlbumScreen) as pilot:
        assert memory_of(store, player, verse("Gen 1:2").id).shown_at == clock.now.timestamp()
        await pilot.press("left")
        shown = on_screen(pilot.app)
        assert ("they are hidden" in shown, "2 of 228 gained" in shown) == (True, True)
        assert verse("Gen 1:1").text not in shown


async def test_a_players_own_words_are_not_markup_and_too_many_end_in_an_ellipsis(store, player):
    add(store, player, "Gen 1:1")
    verse_list.reword(store, player, replace(verse("Gen 1:1"), text="[/b] it [is] " + "very " * 80 + "long"))
    async with running(store, player, AlbumScreen) as pilot:
        assert ("[/b] it [is] very" in on_screen(pilot.app), "…" in on_screen(pilot.app)) == (True, True)


async def test_keys_and_clicks_choose_and_enter_learns(store, player):
    async with running(store, player, AlbumScreen) as pilot:
        screen = pilot.app.screen
        await pilot.click("#tabs", offset=(9, 0))
        assert str(screen.card.verse) == "Genesis 1:1"
        await pilot.press("tab", "shift+tab", "left", "right", "down")
        assert str(screen.card.verse) == "John 1:5"
        await pilot.click(Cards, offset=(32, 3))
        assert str(screen.card.verse) == "Genesis 1:3"
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, DrillScreen)
        assert memory_of(store, player, screen.card.verse)
        recite(store, player, "Gen 1:3")
        await pilot.press("escape")
        assert pilot.app.screen is screen
        assert "“The light” is yours!" in on_screen(pilot.app)


async def test_a_paused_verse_can_still_be_practised(store, player):
    entry = add(store, player, "Gen 1:1")
    recite(store, player, "Gen 1:1")
    verse_list.set_each(store, player, [entry], "paused", True)
    async with running(store, player, AlbumScreen) as pilot:
        pilot.app.screen._go(0, 0)
        await pilot.press("enter")
        assert pilot.app.screen.sitting.total == 1


async def test_it_opens_at_the_card_last_gained_on_that_day_only(store, player, clock):
    async def opens_at():
        async with running(store, player, AlbumScreen) as pilot:
            return str(pilot.app.screen.card.verse), pilot.app.screen.card.gained

    for reference in ("Gen 1:3", "Gen 1:1", "Gen 1:3"):
        recite(store, player, reference)
    assert await opens_at() == ("Genesis 1:1", True)
    clock.advance(days=1)
    recite(store, player, "Gen 1:1")
    assert await opens_at() == (str(next_card(store, player).verse), False)


@pytest.mark.parametrize("size", [(80, 24), (110, 34), (170, 50)])
async def test_verses_of_neither_game_have_a_page_once_gained(store, player, size):
    for number in range(1, 21):
        recite(store, player, f"Lev 4:{number}")
    async with running(store, player, AlbumScreen, size) as pilot:
        screen, shown = pilot.app.screen, screen_text(pilot.app)
        assert str(screen.card.verse) == "Leviticus 4:20"
        assert "0 of 228" in shown and re.search(r"\[ ?♥.*\]", shown) and shown.count("✓") >= 18
        await pilot.press(*["right"] * 17)
        assert str(screen.card.verse) == "Leviticus 4:3"


@pytest.mark.parametrize("size", [(80, 24), (110, 34)])
async def test_a_tab_has_a_dot_once_its_page_has_a_card(store, player, clock, size):
    recite(store, player, "Gen 1:3")
    clock.advance(days=1)
    async with running(store, player, AlbumScreen, size) as pilot:
        pilot.app.screen._go(5, 0)
        await pilot.pause()
        assert screen_text(pilot.app).count("•") == 2  # both games have that verse
