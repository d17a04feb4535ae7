"""Both card games through their real screens."""

import pytest

from games.catalogue import CARD_GAMES
from games.days_of_creation.actions import DeclareSteal, Draw, Pile
from progress.memories import counts
from progress.players import add_player, change_settings
from progress.saved_games import saved_games
from tests.support import add, enter, on_screen, recite, running, verse
from tests.trainer.screens.table.sitter import Sitter
from trainer.screens.play import game_screen
from trainer.screens.table.interludes import Handover, RecallScreen
from trainer.screens.table.screen import TableScreen
from trainer.table.choices import Choices, remembered
from trainer.table.seats import Seat
from trainer.table.table import Table
from trainer.widgets.recall import RecallBox

DAYS, CHAPTER = CARD_GAMES


def at_table(store, player, game, seats, seed=1, **choices):
    table = Table.start(store, Choices(game, seats, pace="instant", **choices), seed)
    return running(store, player, lambda: TableScreen(table))


def stealing(legal):
    return next((action for action in legal if isinstance(action, DeclareSteal)), None)


@pytest.mark.parametrize(("game", "decisions"), [(DAYS, 45), (CHAPTER, 25)])
async def test_no_screen_holds_another_seats_hand_or_an_answer_being_asked(store, player, game, decisions):
    other = add_player(store, "[/b] Other")
    last = {"holder": None, "handed_to": None}
    seen = set()

    async def watch(sitter):
        screen, table, text = sitter.app.screen, sitter.table, " ".join((await sitter.drawn()).split())
        seen.add(type(screen))
        board = sitter.table_screen.board
        if isinstance(screen, Handover):
            assert not board.private
            last["handed_to"] = next(seat for seat, name in enumerate(table.names) if f"I am {name}" in text)
        elif isinstance(screen, RecallScreen):
            question = screen.query_one(RecallBox).recitation.question
            assert (str(question.passage) if question.wants_reference else question.text[:25]) not in text
        elif board.private:
            assert board.view.seat == last["handed_to"] == table.game.to_act
        else:
            assert "░░░░░" in text
        if isinstance(screen, TableScreen):
            assert not any(f"{id} " in text for id in table.game.secret_verses)

    async with at_table(store, player, game, (Seat(player.uid), Seat(other.uid))) as pilot:
        await Sitter(pilot, stealing, watch=watch).play(stop=lambda sitter: sitter.table.decisions > decisions)
    assert {Handover, RecallScreen, TableScreen} <= seen


async def test_reading_a_veiled_card_offers_its_review_first(store, player, clock):
    player = change_settings(store, player, birthday=(1, 5))
    references = [f"Psalm 119:{number}" for number in range(1, 21)]
    for reference in references:
        add(store, player, reference)
        recite(store, player, reference)
    clock.advance(days=1)
    async with at_table(store, player, DAYS, (Seat(player.uid), Seat())) as pilot:
        sitter = Sitter(pilot)
        await sitter.play(stop=lambda sitter: True)
        text = verse(str(pilot.app.screen.described.verse)).text
        assert "is veiled" in await sitter.drawn()
        assert text[:15] not in on_screen(pilot.app)
        await pilot.press("v", "y")
        await enter(pilot, text)
        await pilot.press("enter")
        assert text[:15] in on_screen(pilot.app)
    assert counts(store, player).due == 19


async def test_set_up_a_guided_game_take_a_hint_undo_leave_and_go_on(store, player):
    player = change_settings(store, player, birthday=(1, 5))
    async with running(store, player, lambda: game_screen(DAYS, seed=1)) as pilot:
        await pilot.press("down", "down", "right", "s")
        sitter = Sitter(pilot)
        await sitter.play(stop=lambda sitter: True)
        assert "How to play" in await sitter.drawn()
        await sitter.play(stop=lambda sitter: isinstance(sitter.app.screen, TableScreen))
        assert "Hint:" in await sitter.drawn()
        table, before = sitter.table, sitter.table.game.to_json()
        await sitter.press("t", lambda: table.decisions == 1)
        await sitter.play(stop=lambda sitter: isinstance(sitter.app.screen, TableScreen))
        await sitter.press("u", lambda: table.decisions == 0)
        assert Draw(Pile.DISCARD) in table.game.legal_actions()
        await pilot.press("escape", "escape", "p")
        assert "Go on: Days of Creation" in on_screen(pilot.app)
        await pilot.press("1")
        assert sitter.table is not table
        assert sitter.table.game.to_json() == before
    assert len(remembered(store, player, DAYS).seats) == 3
    assert len(saved_games(store)) == 1
