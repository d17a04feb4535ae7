from progress.players import add_player
from progress.schedule.history import attempts_at
from tests.support import add, enter, on_screen, recite, running, verse
from trainer.tui.referee import RefereeScreen


async def test_a_steal_on_paper_is_graded_and_counts_as_the_reciters_review(store, player, clock):
    other, john = add_player(store, "[/b] Other"), verse("John 3:16")
    add(store, other, "John 3:16")
    recite(store, other, "John 3:16")
    clock.advance(days=1)
    async with running(store, player, RefereeScreen) as pilot:
        await pilot.press("down", "right", "down", "right", "home", "enter")
        await enter(pilot, "jn 3 16")
        await pilot.pause()
        assert "3:16" not in on_screen(pilot.app)
        for answer in ("John 3:16", john.text):
            await enter(pilot, answer)
            await pilot.press("enter")
            await pilot.pause()
        assert "✓ [/b] Other: John 3:16" in on_screen(pilot.app)
    recorded = [(past.attempt.place, past.attempt.task, past.effect) for past in attempts_at(store, other, john.id)]
    assert recorded[1:] == [("referee", "reference", "practice"), ("referee", "verse", "good")]
    assert attempts_at(store, player, john.id) == []
