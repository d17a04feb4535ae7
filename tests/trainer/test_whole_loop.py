"""From an empty profile, through the real screens: learn a verse, play both games, and read the report."""

import json

from games.days_of_creation.actions import DeclareSteal
from progress.players import current_player
from progress.storage.store import Store
from tests.support import enter, on_screen, running
from tests.trainer.tui.drill.test_drill_screen import finish
from tests.trainer.tui.table.sitter import Sitter
from trainer.core import paths
from trainer.core.table.choices import Choices, remember
from trainer.core.table.seats import Seat
from trainer.tui.table.ending import EndScreen

SEED = 1  # a deal in which there is time to steal, and the bot calls "Quote it!"


async def play(pilot, key, **ways):
    await pilot.press("p", key, "s")
    sitter = Sitter(pilot, **ways)
    await sitter.play()
    assert isinstance(pilot.app.screen, EndScreen)
    assert "win" in await sitter.drawn()
    return {event.kind for event in sitter.table.game.log if event.seat == 0}


async def test_drill_a_verse_play_both_games_restart_and_find_it_all_in_the_report(
    store, player, clock, byheart, monkeypatch
):
    monkeypatch.setattr("trainer.core.table.state.randrange", lambda _: SEED)
    seats = (Seat(player.uid), Seat())
    remember(
        store, player, Choices("days-of-creation", seats, options={"rounds": "1", "recite": "off"}, pace="instant")
    )
    remember(
        store, player, Choices("chapter-and-verse", seats, options={"blessings": "4", "recite": "off"}, pace="instant")
    )
    async with running(store, player) as pilot:
        await pilot.press("enter")
        await enter(pilot, "John 3:16")
        await pilot.pause()
        await finish(pilot)
        await pilot.press("escape")
        clock.advance(days=1)

        def steal(legal):
            return next((action for action in legal if isinstance(action, DeclareSteal)), None)

        assert "steal-won" in await play(pilot, "d", prefer=steal)
        await pilot.press("q")
        await pilot.pause()
        await pilot.press("escape", "escape")
        assert "quote-wrong" in await play(pilot, "c", knows=lambda question: False)
        assert "missed verse" in on_screen(pilot.app)
        await pilot.press("d")
        assert "Drill" in on_screen(pilot.app)

    with Store(paths.database_file(), clock) as restarted:
        recalls = restarted.rows("SELECT place, detail, verdict FROM effects WHERE task != 'reference'")
        assert {("days-of-creation", "steal", "pass"), ("chapter-and-verse", "quote-it", "fail")} <= set(recalls)
        attempts = dict(restarted.rows("SELECT verse, count(*) FROM effects GROUP BY verse"))
        async with running(restarted, current_player(restarted)) as pilot:
            await pilot.press("r")
            await pilot.app.workers.wait_for_complete()
            await pilot.press("2")
            assert "John 3:16" in on_screen(pilot.app)
    john, *missed = json.loads(byheart("report", "--json").out)["verses"]
    assert (john["reference"], john["attempts"]) == ("John 3:16", attempts["John.3.16"])
    assert missed
    assert all(verse["attempts"] for verse in missed)
