import pytest

from games.chapter_and_verse.actions import Challenge, CompleteBook, Discard, EndTurn, PickOpponent, Take
from games.chapter_and_verse.view import Phase
from tests.games.hidden import hidden_from


@pytest.mark.parametrize(
    ("effect", "held", "hands"),
    [("prayer", 0, [2, 0]), ("manna", 0, [1, 0]), ("loaves", 0, [2, 1]), ("cup", 1, [3, 0]), ("cup", 5, [5, 0])],
)
def test_effects_that_draw(table, effect, held, hands):
    t = table()
    t.spare(held)
    assert [seat.hand for seat in t.do(t.hold(effect=effect)).seats] == hands


@pytest.mark.parametrize(("their_blessings", "drawn"), [(7, 0), (6, 2)])
def test_only_a_player_who_is_behind_draws_for_it(table, their_blessings, drawn):
    t = table()
    del t.players[1].blessings[their_blessings:]
    assert len(t.do(t.hold(effect="last-first")).hand) == drawn


def test_seek_shows_the_top_three_to_its_player_alone(table):
    t = table()
    *_, third, second, top = t.players[0].deck
    assert t.do(t.hold(effect="seek")).offered == (top, second, third)
    assert t.game.view(1).offered == ()
    assert top.id in hidden_from(t.game, 1) - hidden_from(t.game, 0)
    assert t.do(Take(second.id)).hand == (second,)
    assert t.players[0].deck[:2] == [top, third]
    assert t.game.log[-1].verse is None


def test_remember_takes_back_only_a_discard_that_has_no_effect(table):
    t = table()
    plain, _ = t.players[0].discards = t.card(0), t.card(0, effect="remember")
    assert t.do(t.hold(effect="remember")).offered == (plain,)
    view = t.do(Take(plain.id))
    assert (view.hand, len(view.me.discards), view.phase) == ((plain,), 1, Phase.PLAY)


@pytest.mark.parametrize("effect", ["remember", "trial"])
def test_an_effect_with_nothing_to_choose_from_is_passed_over(table, effect):
    t = table()
    assert t.do(t.hold(effect=effect)).phase is Phase.PLAY


@pytest.mark.parametrize(("effect", "cost"), [("faith", 2), ("second-mile", 1)])
def test_effects_that_discount_the_next_play(table, effect, cost):
    t = table()
    dear = t.hold(cost=3)
    assert t.do(t.hold(effect=effect)).cost(dear) == cost


def test_trial_makes_the_picked_opponent_choose_a_discard(table):
    t = table(seats=4)
    _, lost = t.hold(1), t.hold(3)
    t.do(t.hold(effect="trial"))
    assert t.game.legal_actions() == (PickOpponent(1), PickOpponent(3))
    assert t.do(PickOpponent(3)).to_act == 3
    assert t.do(Discard(lost.id)).seats[3].discards == (lost,)


def test_every_opponent_discards_in_turn(table):
    t = table(seats=3)
    one, two = t.hold(1), t.hold(2)
    view = t.do(t.hold(effect="famine"), Discard(one.id), Discard(two.id))
    assert [seat.hand for seat in view.seats] == [1, 0, 0]


def test_renew_draws_two_then_discards_one(table):
    t = table()
    kept, lost = t.do(t.hold(effect="renew")).hand
    assert t.do(Discard(lost.id)).hand == (kept,)


def test_zeal_adds_two_to_one_book(table):
    t = table()
    t.lay(0, 0, faith=6)
    t.lay(0, 1, action=10)
    card = t.hold(faith=4, effect="zeal")
    foreseen = t.do().books_after(card, 0)
    assert t.do(card).books == foreseen
    assert [book.total for book in foreseen] == [12, 12]
    assert t.do(t.legal(CompleteBook)[0]).books == ()


def test_refuge_keeps_opponents_from_a_chapter_until_the_next_turn(table):
    t = table()
    t.lay(1, 0, faith=8)
    t.do(t.hold(faith=5, effect="refuge"))
    assert t.legal(CompleteBook)
    view = t.do(EndTurn())
    assert (t.legal(CompleteBook), view.goals(1)[2], view.goals(0)[2]) == ([], 12, 5)
    t.do(EndTurn(), EndTurn())
    assert t.legal(CompleteBook)


def test_witness_pays_for_one_challenge(table):
    t = table(checks=True)
    t.do(t.hold(effect="witness"), EndTurn())
    view = t.do(t.players[1].hand[0], Challenge())
    assert (view.phase, view.me.free_challenges, view.me.discards) == (Phase.QUOTE, 0, ())
