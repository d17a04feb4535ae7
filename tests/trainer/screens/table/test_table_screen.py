"""Both card games through their real screens."""

import pytest

from games.catalogue import CARD_GAMES
from games.days_of_creation.actions import DeclareSteal, Draw, Pile
from progress.memories import counts
from progress.players import add_player, change_settings
from progress.saved_games import saved_games
from tests.support import add, enter, on_screen, recite, running, verse
from tests.trainer.screens.table.sitter import Sitter
from tests.trainer.table.learner import play_step, ten_due
from trainer.screens.dialogs import Confirm
from trainer.screens.play import game_screen
from trainer.screens.table.interludes import Handover, RecallScreen
from trainer.screens.table.screen import TableScreen
from trainer.table.choices import Choices, remembered
from trainer.table.recalls import owes_reference
from trainer.table.seats import Seat
from trainer.table.table import Table
from trainer.table.veils import waiting_for
from trainer.widgets.recall import RecallBox

DAYS, CHAPTER = CARD_GAMES


def at_table(store, player, game, seats, seed=1, **choices):
    table = Table.start(store, Choices(game, seats, pace="instant", **choices), seed)
    return running(store, player, lambda: TableScreen(table))


def stealing(legal):
    return next((action for action in legal if isinstance(action, DeclareSteal)), None)


@pytest.mark.parametrize(("game", "decisions"), [(DAYS, 45), (CHAPTER, 18)])
async def test_no_screen_holds_another_seats_hand_or_an_answer_being_asked(store, player, game, decisions):
    other = add_player(store, "[/b] Other")
    last = {"handed_to": None}
    seen = set()

    async def watch(sitter):
        screen, table, text = sitter.app.screen, sitter.table, " ".join((await sitter.drawn()).split())
        seen.add(type(screen))
        board = sitter.table_screen.board
        if isinstance(screen, Handover):
            assert not board.private
            last["handed_to"] = next(seat for seat, name in enumerate(table.names) if f"I am {name}" in text)
        elif isinstance(screen, RecallScreen):
            last["handed_to"] = None  # everyone watches a recall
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
        await pilot.press("v", "escape")
        assert "is veiled" in await sitter.drawn()
        await pilot.press("v", "y")
        await enter(pilot, text)
        await pilot.press("enter")
        assert text[:15] in on_screen(pilot.app)
    assert counts(store, player).due == 19


async def test_an_offer_does_not_give_away_the_reference_that_is_asked_next(store, player, clock):
    ten_due(store, player, clock)
    table = Table.start(store, Choices(CHAPTER, (Seat(player.uid), Seat()), options={"quote": "reference"}), 2)
    while not (owes_reference(table) == 0 and waiting_for(table, table.game.recall.verse)):
        play_step(table)
    card, asked = table.game.recall.verse, []

    async def watch(sitter):
        assert f"{card} " not in " ".join((await sitter.drawn()).split())
        asked.append(type(sitter.app.screen))

    async with running(store, player, lambda: TableScreen(table)) as pilot:
        await Sitter(pilot, watch=watch).play(stop=lambda sitter: len(asked) == 3)
    assert asked == [Confirm, RecallScreen, RecallScreen]


async def test_a_book_can_clear_a_chapter_that_it_does_not_need(store, player):
    table = Table.start(store, Choices(CHAPTER, (Seat(player.uid), *[Seat(bot="easy")] * 3), recall_checks=False), 1)
    while not (table.game.to_act == 0 and table.game.step == "play" and table.game.view(0).wider_books):
        play_step(table)
    book, decisions = table.game.view(0).wider_books[0], table.decisions
    async with running(store, player, lambda: TableScreen(table)) as pilot:
        sitter = Sitter(pilot)
        await sitter.play(stop=lambda sitter: True)
        await pilot.press("c")
        await sitter.press("1", lambda: table.decisions > decisions)
    assert not any(table.game.view(0).seats[seat].chapters[space].cards for seat, space in book.chapters)


async def test_the_chosen_card_is_described_though_the_highlighted_move_has_another(store, player):
    player = change_settings(store, player, birthday=(1, 5))
    async with at_table(store, player, DAYS, (Seat(player.uid), Seat())) as pilot:
        await Sitter(pilot).play(stop=lambda sitter: True)
        screen = pilot.app.screen
        await pilot.press("down", "right")
        assert screen.described.id == screen.focused_cards.card != screen.highlighted_move.card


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
