from tests.support import add, enter, on_screen, running, verse
from trainer.core.table.choices import Choices, setup_for
from trainer.core.table.decks import deck_choices, own_decks
from trainer.core.table.seats import Seat
from trainer.tui.decks.screen import DecksScreen


async def test_a_deck_from_my_verses_is_edited_checked_and_played(store, player):
    add(store, player, "Obadiah 1:15")
    async with running(store, player, DecksScreen) as pilot:
        await pilot.press("m")
        await enter(pilot, " [/b]")
        await pilot.pause()
        assert "Legal" in on_screen(pilot.app)
        [deck] = own_decks(store)
        assert verse("Obadiah 1:15").id in [card.verse for card in deck.cards]
        await pilot.press("right", "enter")
        assert "add 1 more" in on_screen(pilot.app)
        assert f"own:{deck.name}" not in deck_choices(store)
        await pilot.press("left", "enter", "enter", "enter", "enter")
        assert "at most 3 copies" in on_screen(pilot.app)
    setup = setup_for(store, Choices("chapter-and-verse", (Seat(player.uid, deck=f"own:{deck.name}"), Seat())), 1)
    assert (setup.decks[0]["name"], len(setup.decks[0]["cards"])) == (deck.name, len(own_decks(store)[0].cards))
