from collections import Counter
from dataclasses import replace

import pytest

from games.chapter_and_verse.actions import Challenge, EndTurn, Recite, Sacrifice
from games.chapter_and_verse.cards import pool, short_verses
from games.chapter_and_verse.deal import deal
from games.chapter_and_verse.rules import DECKS, RULES
from games.chapter_and_verse.view import Step
from games.engine import Answer, Asks, Preset, Reason, Setup
from verses.errors import ByHeartError
from verses.verse import VerseId

ROMANS_8 = [VerseId(45, 8, verse) for verse in range(1, 40)]


def test_practice_reciting_takes_one_sacrifice_off_the_next_paid_play(table):
    t = table(preset=Preset.PRACTICE, checks=True, quote="reference")
    free, card, dear, *_ = t.hold(), t.hold(), t.hold(cost=2), t.spare(2)
    t.do(Recite(dear.id))
    assert (t.game.recall.reason, t.game.recall.asks, t.game.secret_verses) == (Reason.RECITE, Asks.TEXT, {dear.verse})
    view = t.do(Answer(True), free)
    assert (view.cost(card), view.cost(dear)) == (0, 1)
    view = t.do(card)
    assert (view.step, view.cost(dear)) == (Step.PLAY, 2)


def test_practice_reciting_is_once_a_turn_and_once_a_game_for_each_verse(table):
    t = table(preset=Preset.PRACTICE, checks=True)
    card = t.hold()
    copy, other, theirs = t.hold(verse=card.verse), t.hold(), t.hold(1, verse=card.verse)
    t.do(Recite(card.id), Answer(True))
    assert not t.legal(Recite)
    assert t.do(EndTurn()).discount == 0
    assert Recite(theirs.id) in t.legal(Recite)
    t.do(EndTurn())
    assert {card.id, copy.id, other.id} & {recite.card for recite in t.legal(Recite)} == {other.id}


def test_practice_a_missed_recital_costs_nothing(table):
    t = table(preset=Preset.PRACTICE, checks=True)
    card = t.hold()
    view = t.do(Recite(card.id), Answer(False))
    assert (view.hand, view.discount, view.step, t.legal(Recite)) == ((card,), 0, Step.FREE_PLAY, [])
    t.do(EndTurn(), EndTurn())
    assert Recite(card.id) in t.legal(Recite)


def test_practice_discounts_add_up_to_a_cost_of_none(table):
    t = table(preset=Preset.PRACTICE, checks=True)
    faith, *rest = t.hold(effect="faith"), t.hold(cost=1), t.hold(cost=2), t.hold(cost=3)
    view = t.do(Recite(faith.id), Answer(True), faith)
    assert [view.cost(card) for card in rest] == [0, 0, 1]


@pytest.mark.parametrize(("known", "step"), [(True, Step.PLAY), (False, Step.CHALLENGE)])
def test_practice_a_card_just_recited_cannot_be_challenged(table, known, step):
    t = table(preset=Preset.PRACTICE, checks=True)
    card, _ = t.hold(), t.hold(1)
    assert t.do(Recite(card.id), Answer(known), card).step is step


def test_as_printed_has_no_reciting_and_no_tutoring():
    due = [frozenset(ROMANS_8)] * 2
    view = RULES.new(Setup(2, 0, Preset.PRINTED, due=due)).view(0)
    assert (view.may_recite, view.seats[1].due) == (False, frozenset())
    assert RULES.new(Setup(2, 0, due=due)).view(0).seats[1].due == due[1]


@pytest.mark.parametrize("deck", DECKS)
def test_young_players_have_four_blessings_and_short_verses_of_the_same_theme(deck):
    state = deal(Setup(2, 0, Preset.YOUNG, decks=[deck]))
    themes = {design.verse: design.theme for design in pool()}
    assert [len(player.blessings) for player in state.players] == [4, 4]
    assert all(card.verse in short_verses() and themes[card.verse] is card.theme for card in state.cards())
    assert max(Counter((card.owner, card.verse) for card in state.cards()).values()) <= 3


def test_young_players_are_asked_at_most_a_recital_and_one_challenge_a_turn(table):
    t = table(preset=Preset.YOUNG, checks=True)
    first, second, recited = t.spare(3)
    stake, _ = t.spare(2, seat=1)
    t.do(Recite(recited.id), Answer(True), first, Challenge(), Sacrifice(stake.id), Answer(True))
    assert t.do(second).step is Step.PLAY


def test_an_option_allows_just_one_recall_a_turn(table):
    t = table(preset=Preset.PRACTICE, checks=True, recalls="one")
    first, second, paid = t.spare(3)
    stake, _ = t.spare(2, seat=1)
    t.do(first, Challenge(), Sacrifice(stake.id), Answer(True))
    assert not t.legal(Recite)
    assert t.do(second, Sacrifice(paid.id)).step is Step.PLAY


def test_with_recall_checks_off_nothing_is_asked(decisions):
    steps = {game.step for game in decisions(Setup(3, 0, recall_checks=False))}
    assert Step.OVER in steps
    assert not steps & {Step.CHALLENGE, Step.QUOTE, Step.RECITE}


def test_my_verses_keep_the_cards_values_and_are_topped_up_with_their_own():
    plain, mine = deal(Setup(2, 5)), deal(Setup(2, 5, verses=ROMANS_8[:10]))
    pairs = list(zip(plain.cards(), mine.cards(), strict=True))
    assert all(replace(new, verse=old.verse) == old for old, new in pairs)
    assert all(new.verse in (old.verse, *ROMANS_8[:10]) for old, new in pairs)
    assert any(old == new for old, new in pairs)


def test_my_verses_are_met_early_each_seats_due_ones_first():
    wanted = ROMANS_8[:10]
    first, second = deal(Setup(2, 0, verses=wanted, due=[frozenset(), frozenset(wanted[8:])])).players
    assert [card.verse for card in first.hand] == wanted[:5]
    assert [card.verse for card in second.hand] == wanted[8:] + wanted[:3]
    assert {card.verse for card in first.deck[-4:] + first.blessings[-1:]} == set(wanted[5:])


def test_my_verses_come_round_again_but_never_more_than_three_times():
    copies = Counter(card.verse for card in deal(Setup(2, 0, verses=ROMANS_8[:2] * 2)).cards() if card.owner == 0)
    assert [copies[verse] for verse in ROMANS_8[:2]] == [3, 3]


def test_more_verses_than_cards_uses_the_most_wanted():
    wanted = [VerseId(19, 119, verse) for verse in range(1, 100)]
    assert {card.verse for card in deal(Setup(2, 0, verses=wanted)).cards()} == set(wanted[:40])


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(5, 0), "2 to 4 players"),
        (Setup(2, 0, first=2), "first player"),
        (Setup(2, 0, options={"steal": "1"}), "no option “steal”"),
        (Setup(2, 0, options={"quote": "all"}), "text, reference, both"),
        (Setup(2, 0, decks=["nobody"]), "no deck called “nobody”"),
        (Setup(3, 0, decks=["sowers"] * 2), "one for each of the 3"),
    ],
)
def test_a_bad_set_up_names_its_cause(setup, cause):
    with pytest.raises(ByHeartError, match=cause):
        RULES.new(setup)
