from textual import events

from games.days_of_creation.actions import DeclareSteal
from progress.players import current_player
from tests.catalogue_support import stall
from tests.list_support import text_of
from tests.support import enter, on_screen, put, running, until
from tests.trainer.tui.drill.test_drill_screen import finish
from tests.trainer.tui.table.sitter import Sitter
from trainer.core.table.choices import Choices, remember
from trainer.core.table.seats import Seat
from trainer.tui.home import HomeScreen
from trainer.tui.importing.translations import TranslationsScreen
from trainer.tui.table.ending import EndScreen


async def test_a_newcomer_gets_the_bsb_learns_a_verse_in_it_and_plays_with_it(store, player, site, clock, monkeypatch):
    monkeypatch.setattr("trainer.core.table.state.randrange", lambda _: 1)
    async with running(store, player, welcome=True) as pilot:
        await pilot.press("enter")
        assert "Berean" in on_screen(pilot.app) and not site.asked
        await pilot.press("b")
        await until(pilot, lambda: isinstance(pilot.app.screen, HomeScreen))
        assert current_player(store).settings.translation == "BSB" and "public domain" in on_screen(pilot.app)
        await pilot.press("enter")
        await enter(pilot, "John 3:16")
        await pilot.pause()
        await finish(pilot)
        await pilot.press("escape")
        clock.advance(days=1)
        options = {"rounds": "1", "recite": "off"}
        remember(
            store,
            pilot.app.player,
            Choices("days-of-creation", (Seat(player.uid), Seat()), options=options, pace="instant"),
        )
        await pilot.press("p", "d", "s")
        asked = []

        def steal(legal):
            return next((action for action in legal if isinstance(action, DeclareSteal)), None)

        await Sitter(pilot, prefer=steal, knows=lambda question: not asked.append(question.answer)).play()
        assert isinstance(pilot.app.screen, EndScreen) and text_of("John 3:16", "ASV") in asked


async def test_a_first_run_with_no_network_says_so_and_goes_on(store, player):
    async with running(store, player, welcome=True) as pilot:
        await pilot.press("enter", "w")
        await until(pilot, lambda: "Cannot reach 127.0.0.1" in on_screen(pilot.app))
        await pilot.press("k")
        assert isinstance(pilot.app.screen, HomeScreen) and pilot.app.player.settings.translation == "KJV"


async def test_one_is_found_by_its_language_and_becomes_the_players(store, player, site):
    async with running(store, player, TranslationsScreen) as pilot:
        assert not site.asked
        await pilot.press("g")
        await until(pilot, lambda: "Berean Standard Bible" in on_screen(pilot.app))
        put(pilot.app.focused, "span")
        await until(pilot, lambda: "© [b]Someone" in on_screen(pilot.app))
        await pilot.press("enter")
        await until(pilot, lambda: "Added Reina [/b] Valera as RV1909" in on_screen(pilot.app))
    assert current_player(store).settings.translation == "RV1909"


async def test_escape_stops_a_download_that_has_stalled(store, player, site, home):
    site.files["engbsb_usfm.zip"] = stall
    async with running(store, player, welcome=True) as pilot:
        await pilot.press("enter")
        sitter = Sitter(pilot)  # Pilot's own keys would wait for the download
        await sitter.press("b", until=lambda: "engbsb_usfm.zip" in site.asked)
        pilot.app.post_message(events.Key("escape", None))
        await until(pilot, lambda: "Esc stops" not in on_screen(pilot.app))
        assert "Which Bible" in on_screen(pilot.app)
    assert current_player(store).settings.translation == "KJV" and not (home / "bibles").exists()
