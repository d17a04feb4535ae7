"""Melding, dumping, wilds and going out."""

from itertools import combinations
from random import Random

import pytest

from games.days_of_creation.actions import Dump, GoOut, LayMeld
from games.days_of_creation.cards import deck
from games.days_of_creation.melds import open_melds, way_out, ways_to_meld
from games.days_of_creation.state import Phase
from games.engine import IllegalAction
from tests.games.days_of_creation.tables import (
    days_of,
    dump,
    go_out,
    hand,
    held,
    lay,
    offered,
    pass_to,
    placing,
    table,
)


@pytest.mark.parametrize("cards", ["1 2 3", "5 6 7", "2 3 4 5 6", "4 4 4", "4 4 4 4", "5 6 6 6 7", "5 5 6 7"])
def test_rule_5_runs_sets_and_both(cards):
    game = table(cards, "2")
    assert sorted(placing(game, cards)) in [sorted(meld.cards) for meld in offered(game, LayMeld)]
    lay(game, cards)
    assert (days_of(game), hand(game)) == ([int(day) for day in cards.split()], "")


@pytest.mark.parametrize("cards", ["4", "4 4", "4 5", "4 4 5", "4 4 4 5", "1 2 4", "1 2 3 5 6 7"])
def test_rule_5_what_is_no_meld(cards):
    game = table(cards, "2")
    with pytest.raises(IllegalAction, match="three or more"):
        lay(game, cards)


def test_rule_5_a_meld_need_not_be_one_that_is_listed():
    game = table("4 4 4 4 any", "2")
    meld = LayMeld(placing(game, "4 any=4 4"))
    assert meld not in game.legal_actions()
    game.apply(meld)
    assert hand(game) == "4 4"


def test_only_cards_in_hand_are_laid_and_each_once():
    game = table("4 4", "4")
    mine, theirs = placing(game, "4 4"), (game.view(1).hand[0].id, 4)
    for extra in (mine[0], theirs):
        with pytest.raises(IllegalAction, match="from your hand"):
            game.apply(LayMeld((*mine, extra)))


def test_ruling_runs_do_not_wrap():
    game = table("6 7 1", "2", melds=[(1, "5 6 7")])
    assert not offered(game, LayMeld)
    assert {action.day for action in offered(game, Dump)} == {6, 7}


def test_rule_6_dump_on_anyones_meld():
    game = table("4 7", "2", melds=[(0, "1 2 3"), (1, "7 7 7")])
    dump(game, "4", 0)
    dump(game, "7", 1)
    assert (days_of(game, 0), days_of(game, 1)) == ([1, 2, 3, 4], [7] * 4)


def test_rule_6_only_on_your_own_turn():
    game = table("1", "4", melds=[(0, "1 2 3")])
    with pytest.raises(IllegalAction):
        game.apply(Dump(game.view(1).hand[0].id, 4, 0))


@pytest.mark.parametrize(("meld", "fits"), [("3 4 5", {2, 3, 4, 5, 6}), ("1 2 3", {1, 2, 3, 4}), ("4 4 4", {4})])
def test_ruling_a_card_fits_if_its_day_is_in_the_meld_or_extends_its_run(meld, fits):
    game = table("1 2 3 4 5 6 7", "2", melds=[(1, meld)])
    assert {action.day for action in offered(game, Dump)} == fits


def test_ruling_a_dump_counts_for_the_melds_owner_and_can_put_them_out():
    game = table("6 7 1", "2", melds=[(1, "1 2 3 4 5")])
    dump(game, "6")
    assert [player.lacks for player in game.view(0).players] == [(1, 2, 3, 4, 5, 6, 7), (7,)]
    dump(game, "7")
    assert game.view(0).sheet == ((1, (1, 2)),)


def test_rule_7_a_wild_is_played_as_one_of_its_days():
    game = table("1 3 2/5 3/6 trade", "2")
    for cards in ("1 3/6=2 3", "1 trade=2 3"):
        with pytest.raises(IllegalAction, match="as day 2"):
            lay(game, cards)
    lay(game, "1 2/5=2 3")
    assert game.view(0).players[0].has == (1, 2, 3)


def test_ruling_a_laid_wild_keeps_its_day():
    game = table("any 7 7", "2 7", pile="1")
    lay(game, "any=7 7 7")
    pass_to(game, 1)
    view = game.view(1)
    assert (view.players[0].has, view.meld(0).fits) == ((7,), (7,))


def test_rule_8_laying_all_seven_days_goes_out_with_no_set():
    game = table("5 6 7", "2", melds=[(0, "1 2 3 4")])
    lay(game, "5 6 7")
    assert (game.view(0).phase, game.view(0).sheet[0].out) == (Phase.SCORED, 0)


def test_ruling_single_cards_are_laid_only_all_at_once_to_go_out():
    assert not offered(table("1 7", "2", melds=[(0, "3 4 5")]), GoOut)
    game = table("1 2 6 7 7", "2", melds=[(0, "3 4 5")])
    for cards in ("1 7", "1 2 6 7 7"):
        with pytest.raises(IllegalAction, match="1, 2, 6, 7"):
            go_out(game, cards)
    go_out(game, "1 2 6 7")
    assert game.view(0).sheet == ((0, (7, 2)),)


def test_ruling_before_going_out_you_may_meld_and_dump():
    game = table("1 2 3 7 7 7 5", "2", melds=[(0, "4 5 6")])
    lay(game, "7 7 7")
    dump(game, "5")
    go_out(game, "1 2 3")
    assert game.view(0).sheet[0].points[0] == 0


def test_the_listed_way_out_sheds_wilds_before_day_cards():
    game = table("1 7 any", "2", melds=[(0, "2 3 4 5 6")])
    assert offered(game, GoOut) == [GoOut(((held(game, "any"), 1), (held(game, "7"), 7)))]


def test_one_wild_supplies_one_day():
    assert way_out(table("1/7 3", "2").view(0).hand, (1, 7)) is None


def test_the_view_does_the_arithmetic():
    view = table("4 7 any", "2", melds=[(0, "1 2 3")]).view(0)
    assert (view.players[0], view.missing, view.points) == ((3, (1, 2, 3), (4, 5, 6, 7), 0), (5, 6), 21)


def test_a_choice_of_cards_gives_each_way_to_name_its_wilds():
    ways = ways_to_meld(table("3 4 any", "2").view(0).hand)
    assert [[day for _, day in way.cards] for way in ways] == [[2, 3, 4], [3, 4, 5]]


def test_the_listed_melds_have_every_shape_that_trying_all_cards_finds():
    rng, cards = Random(1), [*deck()[:84:4], *deck()[84:93]]
    for _ in range(60):
        cards_held = rng.sample(cards, 6)
        choices = [choice for size in range(3, 7) for choice in combinations(cards_held, size)]
        found = [meld for choice in choices for meld in ways_to_meld(choice)]
        assert {frozenset(day for _, day in meld.cards) for meld in open_melds(cards_held)} == {
            frozenset(day for _, day in meld.cards) for meld in found
        }
