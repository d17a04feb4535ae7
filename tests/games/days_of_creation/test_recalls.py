"""The steal, and the house rules that ask for verses."""

import pytest

from games.days_of_creation.actions import DeclareSteal, Decline, Dump, EndTurn, Recite, TakeCard
from games.days_of_creation.rules import RULES
from games.days_of_creation.state import Phase
from games.engine import Answer, Asks, Preset, Reason, Setup
from games.simulate import Entrant, play_out
from tests.games.days_of_creation.tables import (
    days_of,
    declare,
    draw,
    go_out,
    hand,
    held,
    offered,
    pass_to,
    table,
)
from verses.verse import VerseId

RUN = [(1, "3 4 5")]
MINE = [VerseId(45, 8, number) for number in range(1, 40)]


def stealing(known, *hands, **arrangement):
    """Seat 0 has just answered for seat 1's day 4."""
    game = table(*(hands or ("7", "1")), **{"melds": RUN, "pile": "1 1 1 1 1 1", **arrangement})
    card = declare(game, 4)
    pass_to(game, 0)
    game.apply(Answer(known))
    return game, card


def test_rule_9_only_another_players_laid_card_is_named():
    game = table("7", "1", melds=[*RUN, (0, "6 6 6")])
    assert [game.view(0).card(action.card).days for action in offered(game, DeclareSteal)] == [(3,), (4,), (5,)]


def test_rule_9_the_reference_and_text_are_asked_on_the_next_turn():
    game = table("7", "1", melds=RUN)
    card = declare(game, 4)
    assert (game.recall, game.view(1).steal) == (None, (0, 1, card.id))
    pass_to(game, 0)
    recall = game.recall
    assert (recall.seat, recall.verse, recall.asks, recall.reason) == (0, card.verse, Asks.BOTH, Reason.STEAL)
    assert recall.cue == f"the day 4 card with {card.subject}"
    assert list(game.legal_actions()) == [Answer(True), Answer(False)]


def test_rule_9_a_right_answer_takes_the_card():
    game, card = stealing(True)
    assert card in game.view(0).hand
    assert [event.kind for event in game.log if "steal" in event.kind] == ["steal-declared", "steal-won"]


def test_rule_9_a_missed_card_is_turned_up_and_closed_to_the_others():
    game, card = stealing(False, "7", "1", "2", options={"steal": "1"})
    assert (game.view(2).card(card.id), game.log[-1].kind, game.view(0).phase) == (card, "steal-missed", Phase.DRAW)
    draw(game)
    pass_to(game, 2)
    draw(game)
    assert [game.view(0).card(action.card).days for action in offered(game, DeclareSteal)] == [(3,), (5,)]


def test_rule_9_only_one_card_is_face_down_at_a_time():
    game = table("7", "1", "2", melds=RUN)
    declare(game, 4)
    assert not offered(game, DeclareSteal)
    pass_to(game, 2)
    draw(game)
    assert not offered(game, DeclareSteal)


@pytest.mark.parametrize(("choice", "hands"), [(TakeCard(), ["", "1 1 7"]), (Decline(), ["7", "1 1"])])
def test_rule_10_after_a_miss_the_holder_may_draw_from_the_thiefs_hand(choice, hands):
    game, _ = stealing(False)
    assert game.to_act == 1
    game.apply(choice)
    assert ([hand(game, 0), hand(game, 1)], game.to_act, game.view(0).phase) == (hands, 0, Phase.DRAW)


def test_rule_10_an_empty_hand_forfeits_nothing():
    game, _ = stealing(False, "", "1")
    assert (game.to_act, game.view(0).phase) == (0, Phase.DRAW)


def test_ruling_option_2_is_the_default_and_its_draw_is_blind():
    game, _ = stealing(False, "2 6 7", "1")
    assert game.view(1).settings.steal == 2
    assert list(game.legal_actions()) == [TakeCard(), Decline()]


def test_the_steal_can_be_off():
    assert not offered(table("7", "1", melds=RUN, options={"steal": "off"}), DeclareSteal)


def test_ruling_the_recall_comes_before_the_draw():
    game, _ = stealing(True)
    assert (hand(game), game.view(0).phase) == ("4 7", Phase.DRAW)


def test_ruling_a_meld_stands_without_its_stolen_card():
    game, _ = stealing(True)
    draw(game)
    assert (days_of(game), game.view(0).players[1].has) == ([3, 5], (3, 5))
    assert Dump(held(game, "4"), 4, 0) in game.legal_actions()


def test_a_meld_whose_last_card_is_stolen_is_gone():
    game, _ = stealing(True, melds=[(1, "4")])
    assert game.view(0).melds == ()


def test_ruling_a_face_down_card_still_counts_and_going_out_cancels_the_steal():
    game = table("7", "1 2 6", melds=RUN, pile="7")
    declare(game, 4)
    pass_to(game, 1)
    draw(game)
    go_out(game, "1 2 6 7")
    assert (game.view(0).sheet[0].out, game.view(0).steal, game.secret_verses) == (1, None, frozenset())


def test_ruling_a_missed_card_is_closed_to_the_thief_too():
    game, card = stealing(False, options={"steal": "1", "steal-pause": "off"})
    draw(game)
    assert len(offered(game, DeclareSteal)) == 2
    assert DeclareSteal(card.id) not in game.legal_actions()


@pytest.mark.parametrize(("options", "allowed"), [({}, False), ({"steal-pause": "off"}, True)])
def test_ruling_no_declaring_on_the_turn_you_answered_a_steal(options, allowed):
    game, _ = stealing(True, options=options)
    draw(game)
    assert bool(offered(game, DeclareSteal)) is allowed
    pass_to(game, 0)
    draw(game)
    assert offered(game, DeclareSteal)


def test_ruling_a_card_may_be_studied_and_once_declared_shows_nowhere():
    game = table("7 7 2", "1 6", melds=[*RUN, (1, "6 6 6")], discards="1 2", preset=Preset.PRACTICE, verses=MINE[:16])
    view = game.view(0)
    in_hand = {card.verse for card in view.hand}
    copied = next(laid for meld in view.melds for laid in meld.cards if laid.card.verse in in_hand)
    game.apply(DeclareSteal(copied.card.id))
    assert game.secret_verses == {copied.card.verse}
    for seat in range(2):
        assert repr(copied.card.verse) not in repr(game.view(seat))
    assert all(game.view(0).card(action.card).verse for action in offered(game, Recite))
    assert all(str(copied.card.verse) not in event.words for event in game.log)


def test_house_rule_reciting_a_card_earns_one_more_draw_once_a_turn():
    game = table("7 2", "1", preset=Preset.PRACTICE, pile="5")
    card = game.view(0).hand[0]
    game.apply(Recite(card.id))
    assert (game.recall.verse, game.recall.asks, game.recall.reason) == (card.verse, Asks.TEXT, Reason.RECITE)
    assert game.secret_verses == {card.verse}
    game.apply(Answer(True))
    draw(game)
    assert (hand(game), offered(game, Recite)) == ("2 5 7", [])


@pytest.mark.parametrize("known", [True, False])
def test_house_rule_a_verse_earns_its_draw_once_a_game_and_a_miss_costs_nothing(known):
    game = table("7", "1", preset=Preset.PRACTICE)
    recital = Recite(held(game, "7"))
    game.apply(recital)
    game.apply(Answer(known))
    if known:
        draw(game)
    assert (len(game.view(0).hand), offered(game, Recite), game.view(1).earned) == (1 + known, [], frozenset())
    pass_to(game, 0)
    draw(game)
    assert (recital in game.legal_actions()) is not known


def test_as_printed_has_no_reciting():
    assert not offered(table("7", "1", preset=Preset.PRINTED), Recite)


@pytest.mark.parametrize(("preset", "recites", "rounds"), [(Preset.PRACTICE, True, 3), (Preset.YOUNG, False, 1)])
def test_young_players_have_one_round_and_one_recall_a_turn(preset, recites, rounds):
    game, _ = stealing(True, preset=preset)
    draw(game)
    assert (bool(offered(game, Recite)), game.view(0).settings.rounds) == (recites, rounds)


def test_without_recall_checks_there_is_no_stealing_or_reciting():
    game = table("7", "1", melds=RUN, preset=Preset.PRACTICE, recall_checks=False)
    assert list(game.legal_actions()) == [EndTurn()]
    game = RULES.new(Setup(3, seed=2, recall_checks=False))
    assert play_out(RULES, game, [Entrant("random")] * 3, seed=2) == 0


def test_a_game_asks_a_learner_for_most_of_ten_due_verses():
    due, by_the_learner = frozenset(MINE[:10]), []
    for seed in range(10):
        game = RULES.new(Setup(2, seed, verses=MINE[:10], due=[due, frozenset()]))
        play_out(RULES, game, [Entrant("normal")] * 2, seed)
        recitals = [event for event in game.log if event.kind.startswith("recite") and event.verse in due]
        # Before a bot recites a due verse, the learner is offered it.
        assert len({event.verse for event in recitals}) >= 5
        by_the_learner.append(len({event.verse for event in recitals if event.seat == 0}))
    assert sum(by_the_learner) >= 5 * len(by_the_learner)
