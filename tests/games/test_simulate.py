from dataclasses import replace

import pytest

from games.catalogue import card_game
from games.simulate import Entrant, Playout, Series, interval, parse_seats, summary

DAYS = card_game("days-of-creation")


def test_seats_have_a_bot_and_an_optional_chance_to_recall():
    assert parse_seats("hard, Normal:0.3") == [Entrant("hard", 0.7), Entrant("normal", 0.3)]


def test_entrants_rotate_with_their_decks_and_wins_keep_the_order_given():
    setups, games, seats_of_normal = [], [], set()

    def new(setup):
        setups.append(setup)
        games.append(DAYS.new(replace(setup, decks=())))
        return games[-1]

    def normal(view, actions, rng):
        seats_of_normal.add((len(games) - 1, view.seat))
        return DAYS.bots["normal"](view, actions, rng)

    rules = replace(DAYS, new=new, bots={**DAYS.bots, "normal": normal})
    results = list(Series(rules, parse_seats("normal,random,random"), decks=["a", "b", "c"]).results(3, seed=1))
    assert ["".join(setup.decks) for setup in setups] == ["abc", "bca", "cab"]
    assert seats_of_normal == {(0, 0), (1, 2), (2, 1)}
    for number, seat in seats_of_normal:
        winners = games[number].outcome.winners
        assert results[number].shares[0] == (seat in winners) / len(winners)
        assert results[number].first_seat_share == (0 in winners) / len(winners)


def test_a_chance_of_none_never_recalls():
    games = []
    rules = replace(DAYS, new=lambda setup: games.append(DAYS.new(setup)) or games[-1])
    (result,) = Series(rules, parse_seats("normal:0,normal:1")).results(1, seed=0)
    answers = [
        (event.seat, event.kind.split("-")[1]) for event in games[0].log if event.kind.endswith(("won", "missed"))
    ]
    assert (set(answers), len(answers)) == ({(0, "missed"), (1, "won")}, result.recalls)


def test_the_summary_shares_ties_and_counts_stalls():
    results = [Playout((0.5, 0.5), 0.5, 10, 4, False), Playout((0.0, 1.0), 1.0, 20, 5, True)]
    assert summary(results) == {
        "games": 2,
        "wins": [0.5, 1.5],
        "first_seat_wins": 1.5,
        "mean_turns": 15,
        "mean_recalls": 4.5,
        "stalled": 1,
    }


def test_intervals_are_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 400) == pytest.approx((0, 0.0095), abs=1e-4)
