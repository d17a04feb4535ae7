"""A table's steps: who may answer and see each, and what they keep out of sight."""

from dataclasses import replace

import pytest

from games.catalogue import CARD_GAMES
from games.chapter_and_verse.actions import Challenge
from games.days_of_creation.actions import DeclareSteal, Draw, Pile
from games.engine import GamePreset
from progress.players import add_player
from progress.saved_games import game_results, saved_games
from progress.schedule.history import attempts_at
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from tests.support import add, recite, verse
from tests.trainer.core.table.learner import answer, is_over, play_step, play_until, ten_due
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.steps import (
    BotStep,
    Look,
    Moment,
    MoveStep,
    Occasion,
    OfferStep,
    RecallStep,
    Reply,
    StepRefused,
    WaitStep,
)
from trainer.core.table.table import Table
from trainer.core.table.visible import VisibleTable
from verses.errors import ByHeartError
from verses.prompts import Prompt, Way, first_letters

DAYS, CHAPTER = CARD_GAMES


@pytest.fixture
def player(store, player):
    """Whose birthday makes them start Days of Creation."""
    return change_settings(store, player, birthday=(1, 5))


@pytest.fixture
def other(store):
    return add_player(store, "Other")


def start(store, *people, game=DAYS, seed=1, **choices):
    seats = [Seat(person.uid) for person in people] + [Seat(bot="normal")] * (len(people) == 1)
    return Table.start(store, Choices(game, tuple(seats), **{"my_verses": "off"} | choices), seed)


def reopened(store):
    return Table.resume(store, saved_games(store)[0])


def make_due(store, clock, player, id):
    add(store, player, str(id))
    recite(store, player, str(id))
    clock.advance(days=1)


def move_for(table, action):
    return next(move for move in table.step.moves if move.action == action)


def is_recall(step):
    return isinstance(step, RecallStep)


def test_a_wrong_seat_a_stale_version_and_a_wrong_kind_of_answer_change_nothing(store, player, other):
    table = start(store, player, other)
    step, before = table.pending(0), table.game.to_json()
    draw = move_for(table, Draw(Pile.DRAW))
    for seat, version, choice in ((1, step.version, draw), (0, "old", draw), (0, step.version, Reply.GO_ON)):
        with pytest.raises(StepRefused):
            table.act(seat, version, choice)
    with pytest.raises(StepRefused):
        table.hint(1)
    assert (table.pending(0), table.game.to_json()) == (step, before)
    table.act(0, step.version, draw)
    for again in (table, reopened(store)):
        with pytest.raises(StepRefused, match="moved on"):
            again.act(0, step.version, draw)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_seat_is_given_only_the_steps_that_it_may_see(store, player, other, clock, game):
    ten_due(store, other, clock)
    seats = (Seat(player.uid), Seat(other.uid), Seat())
    table, kinds = Table.start(store, Choices(game, seats, guided=True), 2), set()
    while not is_over(table) and table.decisions < 150:
        step = table.step
        kinds.add(type(step))
        private = isinstance(step, MoveStep) and not table.game.is_public
        private |= is_recall(step) and step.title == "A due verse"
        for seat in {0, 1} - {step.seat}:
            if private or isinstance(step, BotStep):
                assert table.pending(seat) == WaitStep(seat=step.seat, viewers={0, 1}, version=step.version)
            elif is_recall(step):
                assert table.pending(seat) is step
        play_step(table)
    assert kinds == {MoveStep, BotStep, RecallStep, OfferStep, Moment}


def test_undo_goes_back_until_something_hidden_is_shown(store, player):
    table = start(store, player)
    before = table.game.to_json()
    answer(table, move_for(table, Draw(Pile.DISCARD)))
    answer(table, Reply.UNDO)
    assert reopened(store).game.to_json() == before
    answer(table, move_for(table, Draw(Pile.DRAW)))
    with pytest.raises(ByHeartError, match="Nothing to undo"):
        answer(table, Reply.UNDO)


def test_quitting_does_not_dodge_a_recall(store, player):
    question = play_until(start(store, player), is_recall).recitation.question
    table = reopened(store)
    assert play_until(table, is_recall).recitation.question == question
    with pytest.raises(StepRefused):
        answer(table, Reply.GO_ON)
    table.step.recitation.submit("no idea")
    table = reopened(store)
    assert not is_recall(table.step)
    assert table.game.log[-1].kind.endswith("-missed")


def test_a_recall_uses_the_reciters_own_translation_and_handicap(store, player):
    player = change_settings(store, player, translation="ASV", way=Way.LETTERS)
    table = Table.start(
        store, Choices(DAYS, (Seat(player.uid, prompt=Prompt.HALF_WORDS), Seat()), GamePreset.PRINTED), 1
    )
    step = play_until(table, lambda step: is_recall(step) and not step.recitation.question.wants_fact)
    question = step.recitation.question
    assert (question.verses[0].translation, question.prompt, question.way) == ("ASV", "half-words", "typed")
    visible = VisibleTable(table, 0)
    assert visible.words(replace(visible.held[0], verse=verse("Acts 8:37").id)).note == "(KJV: not in the ASV)"


def test_a_steal_is_declared_only_after_its_card_is_studied(store, player):
    table = start(store, player)
    step = play_until(table, lambda step: DeclareSteal in map(type, table.game.legal_actions()) and step.seat == 0)
    steal, decisions = next(move for move in step.moves if move.study), table.decisions
    text = verse(str(VisibleTable(table, 0).card(steal.card).verse)).text
    for reply, made in ((Reply.BACK, 0), (Reply.GO_ON, 1)):
        answer(table, steal)
        assert table.step.words == text
        answer(table, reply)
        assert table.decisions == decisions + made


def test_a_card_in_my_hand_is_veiled_only_by_what_is_due_for_me(store, player, other, clock):
    table = start(store, player, other)
    card = VisibleTable(table, 0).held[0]
    make_due(store, clock, other, card.verse)
    assert VisibleTable(table, 0).words(card).text == verse(str(card.verse)).text
    answer(table, Look(card.id))
    assert (table.step.occasion, type(table.pending(1))) == (Occasion.CARD, WaitStep)
    assert recite(store, other, str(card.verse)).effect == "good"


def test_a_card_that_everyone_looks_at_is_veiled_by_what_is_due_for_anyone(store, player, other, clock):
    table = start(store, player, other)
    card = VisibleTable(table, None).laid[0]
    make_due(store, clock, other, card.verse)
    assert VisibleTable(table, None).words(card)[1:4] == ("", "Veiled: these words are due for Other.", True)
    answer(table, Look(card.id, shared=True))
    assert (type(table.step), table.step.seat) == (OfferStep, 1)
    answer(table, Reply.SKIP)
    assert table.step.words == verse(str(card.verse)).text
    assert recite(store, other, str(card.verse)).effect == "practice"


def test_with_recall_checks_off_nothing_is_veiled_but_the_showing_counts(store, player, clock):
    table = start(store, player, recall_checks=False)
    card = VisibleTable(table, 0).held[0]
    make_due(store, clock, player, card.verse)
    assert VisibleTable(table, 0).words(card).text
    assert recite(store, player, str(card.verse)).effect == "practice"


def test_a_card_with_the_words_of_a_due_verse_is_veiled_and_offers_that_verse(store, player, clock):
    add(store, player, "Psalm 107:15")
    table = start(store, player, my_verses="on", seed=8)
    play_until(table, lambda step: any(str(card.verse) == "Psalm 107:15" for card in VisibleTable(table, 0).held))
    step = play_until(table, lambda step: isinstance(step, MoveStep))
    make_due(store, clock, player, "Psalm 107:8")
    card = next(card for card in VisibleTable(table, 0).held if str(card.verse) == "Psalm 107:15")
    assert VisibleTable(table, 0).words(card).veiled
    table.act(0, step.version, Look(card.id))
    assert "Psalm 107:8" in table.step.words
    answer(table, Reply.SKIP)
    assert recite(store, player, "Psalm 107:8").effect == "practice"


def bot_about_to_recite(store, player, clock):
    """A verse that it knows, and that is due for the person."""

    def reached(step):
        return isinstance(step, BotStep) and table.game.recall and step.think().known

    table = Table.start(store, Choices(DAYS, (Seat(player.uid), Seat(bot="hard"))), 1)
    play_until(table, reached)
    make_due(store, clock, player, table.game.recall.verse)
    return reopened(store), table.game.recall.verse


def test_a_due_verse_is_offered_before_a_bot_recites_it_and_a_pass_takes_the_reward(store, player, clock):
    table, id = bot_about_to_recite(store, player, clock)
    assert (type(table.step), table.step.optional) == (OfferStep, False)
    play_until(table, lambda step: table.game.recall is None)
    assert ("beaten", 0) in [(event.kind, event.seat) for event in table.game.log]
    assert attempts_at(store, player, id)[-1].effect == "good"


def test_a_bots_recital_spoils_the_review_that_was_skipped(store, player, clock):
    table, id = bot_about_to_recite(store, player, clock)
    answer(table, Reply.SKIP)
    assert play_until(table, lambda step: isinstance(step, Moment)).words == verse(str(id)).text
    assert recite(store, player, str(id)).effect == "practice"


def test_onlookers_are_offered_a_due_verse_first_and_then_see_its_verdict(store, player, other, clock):
    table = start(store, player, other, preset=GamePreset.PRINTED, options={"recite": "on"})
    id = play_until(table, is_recall).recitation.question.verses[0].id
    make_due(store, clock, other, id)
    table = reopened(store)
    assert (type(table.step), table.step.seat) == (OfferStep, 1)
    answer(table, Reply.SKIP)
    assert store.now().timestamp() != memory_of(store, other, id).shown_at
    play_until(table, is_recall).recitation.give_up()
    assert recite(store, other, str(id)).effect == "practice"


def test_a_reference_asked_from_the_words_is_a_showing_of_them(store, player, clock):
    table = start(store, player, game=CHAPTER, seed=2, options={"quote": "reference"}, preset=GamePreset.PRINTED)
    id = play_until(table, lambda step: is_recall(step) and step.title == "Quote it!").recitation.question.verses[0].id
    clock.advance(days=1)
    make_due(store, clock, player, id)
    table = reopened(store)
    assert str(id) not in table.step.words
    answer(table, Reply.SKIP)
    assert table.step.recitation.question.shown_cue == verse(str(id)).text
    assert recite(store, player, str(id)).effect == "practice"


def test_a_review_offered_before_its_reference_is_asked_says_which_card_and_how_it_begins(store, player, clock):
    table = start(store, player, game=CHAPTER, seed=2, options={"quote": "reference"}, preset=GamePreset.PRINTED)
    id = play_until(table, lambda step: is_recall(step) and step.title == "Quote it!").recitation.question.verses[0].id
    clock.advance(days=1)
    make_due(store, clock, player, id)
    answer(table := reopened(store), Reply.GO_ON)
    question = table.step.recitation.question
    assert question.heading.lower() == table.game.recall.cue.lower() and str(id) not in question.heading
    assert question.lead.startswith(f"It begins: {verse(str(id)).text.split()[0]}")


def test_the_quote_it_window_hides_the_verse_from_the_person_who_may_have_to_quote_it(store, player, other):
    table = start(store, player, other, game=CHAPTER, seed=3)
    step = play_until(table, lambda step: Challenge() in table.game.legal_actions())
    card = VisibleTable(table, None).card(step.moves[0].card)
    assert VisibleTable(table, None).words(card).text == VisibleTable(table, table.game.turn).words(card).text == ""
    assert VisibleTable(table, step.seat).words(card).text == ""  # they are at the same screen
    answer(table, Look(card.id, shared=True))
    assert table.step.words == ""


def test_a_second_window_cannot_save_an_older_position_and_catches_up(store, player):
    first = start(store, player)
    second = reopened(store)
    stale = move_for(second, Draw(Pile.DISCARD))
    play_until(first, lambda step: first.decisions > 5 and isinstance(step, MoveStep))
    with pytest.raises(StepRefused, match="another window"):
        answer(second, stale)
    assert second.step.moves == first.step.moves
    assert reopened(store).game.to_json() == first.game.to_json() == second.game.to_json()


def test_an_answer_in_a_second_window_is_kept_but_brings_no_finished_game_back(store, player):
    first = start(store, player, options={"rounds": "1"})
    play_until(first, is_recall)
    second = reopened(store)
    recitation = play_until(second, is_recall).recitation
    play_until(first, lambda step: is_over(first))
    recitation.give_up()
    with pytest.raises(StepRefused):
        answer(second, Reply.GO_ON)
    assert (is_over(second), saved_games(store), len(game_results(store, player))) == (True, [], 1)
    assert attempts_at(store, player, recitation.question.verses[0].id)[-1].attempt.verdict == "fail"


@pytest.mark.parametrize("game", [DAYS, CHAPTER])
@pytest.mark.parametrize(("handicap", "way"), [(None, "typed"), (Way.LETTERS, "letters")])
def test_a_steal_or_a_challenge_takes_the_words_unless_the_table_sees_a_handicap(store, player, game, handicap, way):
    player = change_settings(store, player, way=Way.LETTERS)
    table = Table.start(
        store, Choices(game, (Seat(player.uid, way=handicap), Seat(bot="normal")), GamePreset.PRINTED), 1
    )
    step = play_until(table, lambda step: is_recall(step) and not step.recitation.question.wants_fact)
    recitation = step.recitation
    assert recitation.question.detail in ("steal", "quote-it")
    assert (recitation.question.way, "Handicap: first letters." in step.stakes) == (way, bool(handicap))
    if handicap:
        assert recitation.enter(first_letters(recitation.question.text)) and recitation.passed
    else:
        with pytest.raises(ByHeartError, match="whole words"):
            recitation.enter(first_letters(recitation.question.text))


def test_leaving_a_challenge_at_a_check_loses_it(store, player):
    table = Table.start(store, Choices(CHAPTER, (Seat(player.uid), Seat(bot="normal")), GamePreset.PRINTED), 1)
    recitation = play_until(table, is_recall).recitation
    longest = max(recitation.question.text.split(), key=len)
    recitation.submit(recitation.question.text.replace(longest, f"{longest[:2]}zqzq{longest[4:]}", 1))
    assert recitation.grade.unclear
    assert not is_recall(reopened(store).step)
