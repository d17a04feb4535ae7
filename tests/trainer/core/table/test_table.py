"""The table without its screens: saving, set-up, and what a game does for a learner."""

from dataclasses import replace

import pytest

from games.catalogue import CARD_GAMES
from games.engine import GamePreset
from progress.players import add_player
from progress.saved_games import game_results, saved_games
from progress.schedule.memories import counts
from progress.schedule.recording import change_settings
from tests.trainer.core.table.learner import play_step, ten_due
from trainer.core.table.choices import Choices, remember, remembered, setup_for
from trainer.core.table.seats import Seat, seat_names
from trainer.core.table.table import Table
from verses.errors import ByHeartError
from verses.prompts import Prompt

DAYS, CHAPTER = CARD_GAMES
SHORT = {DAYS: {"rounds": "1"}, CHAPTER: {"blessings": "4"}}


def against_a_bot(player, game=DAYS, **changes):
    return Choices(game, (Seat(player.uid), Seat()), **changes)


def reopened(store):
    return Table.resume(store, saved_games(store)[0])


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_game_resumed_at_every_decision_ends_the_same(store, player, game):
    choices = against_a_bot(player, game, options=SHORT[game])
    straight = Table.start(store, choices, 7)
    while not straight.game.outcome:
        play_step(straight)
    twin = add_player(store, "Twin")
    table = Table.start(store, against_a_bot(twin, game, options=SHORT[game]), 7)
    while not table.game.outcome:
        table, decisions = reopened(store), table.decisions
        while table.decisions == decisions:
            play_step(table)
    assert table.game.to_json() == straight.game.to_json()
    first, second = (game_results(store, each)[0][1] for each in (player, twin))
    assert (first, first.won, saved_games(store)) == (second, 0 in table.game.outcome.winners, [])


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_practice_game_clears_at_least_nine_of_ten_due_verses(store, player, clock, game):
    ten_due(store, player, clock)
    table = Table.start(store, against_a_bot(player, game), 11)
    while not table.game.outcome:
        play_step(table)
    [(reviews,)] = store.rows(
        "SELECT count(*) FROM effects WHERE place = ? AND effect = 'good' AND NOT primed", (game,)
    )
    assert reviews == 10 - counts(store, player).due >= 9


def test_long_names_are_cut_unless_two_would_be_alike(store):
    names = ["Christopher Robin Milne A", "Christopher Robin Milne B", "Maximiliana Featherstonehaugh"]
    assert seat_names([add_player(store, name) for name in names]) == [*names[:2], "Maximiliana Feather…"]


def test_rule_2_the_nearest_birthday_starts(store, player):
    late = change_settings(store, add_player(store, "Late"), birthday=(12, 30))
    player = change_settings(store, player, birthday=(2, 29))
    assert setup_for(store, Choices(DAYS, (Seat(player.uid), Seat(), Seat(late.uid))), 1).first == 2


def test_set_up_remembers_its_choices(store, player):
    assert remembered(store, player, DAYS).guided
    seats = (Seat(player.uid, prompt=Prompt.FIRST_LETTERS), Seat(bot="hard"), Seat())
    choices = Choices(DAYS, seats, GamePreset.YOUNG, {"steal": "1"}, pace="fast")
    remember(store, player, choices)
    assert remembered(store, player, DAYS) == choices


def test_a_game_from_a_newer_release_is_refused(store, player):
    Table.start(store, against_a_bot(player), 1)
    [saved] = saved_games(store)
    with pytest.raises(ByHeartError, match="newer"):
        Table.resume(store, replace(saved, state=saved.state | {"format": 99}))
