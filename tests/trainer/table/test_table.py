"""The table without its screens: saving, undo, veils, and what a game does for a learner."""

from dataclasses import replace

import pytest

from games.catalogue import CARD_GAMES
from games.days_of_creation.actions import Draw, Pile
from games.engine import Asks, Preset
from progress.history import attempts_at
from progress.memories import counts
from progress.players import add_player, change_settings
from progress.saved_games import game_results, saved_games
from tests.support import add, recite, verse
from tests.trainer.table.learner import play_step, ten_due
from trainer.table import recalls, veils
from trainer.table.choices import Choices, remember, remembered, setup_for
from trainer.table.seats import Seat, seat_names
from trainer.table.table import Table
from verses.errors import ByHeartError
from verses.prompts import Prompt, Way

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
    table = Table.start(store, choices, 7)
    while not table.game.outcome:
        table = reopened(store)
        play_step(table)
    assert table.game.to_json() == straight.game.to_json()
    first, second = (result for _, result in game_results(store, player))
    assert (first, first.won, saved_games(store)) == (second, 0 in table.game.outcome.winners, [])


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_practice_game_clears_at_least_five_of_ten_due_verses(store, player, clock, game):
    ten_due(store, player, clock)
    table = Table.start(store, against_a_bot(player, game), 11)
    while not table.game.outcome:
        play_step(table)
    [(reviews,)] = store.rows(
        "SELECT count(*) FROM effects WHERE place = ? AND effect = 'good' AND NOT primed", (game,)
    )
    assert reviews == 10 - counts(store, player).due >= 5


def until_asked(table):
    while not (table.game.recall and table.game.to_act == 0):
        play_step(table)
    return table.game.recall


def test_quitting_does_not_dodge_a_recall(store, player):
    recall = until_asked(Table.start(store, against_a_bot(player), 1))
    table = reopened(store)
    assert table.game.recall == recall
    recalls.recitation_for(table, recall, recalls.next_part(table, recall)).submit("no idea")
    table = reopened(store)
    assert recalls.next_part(table, recall) is None
    recalls.settle(table)
    assert table.game.log[-1].kind.endswith("-missed")


def test_a_recall_uses_the_reciters_own_translation_and_handicap(store, player):
    player = change_settings(store, player, translation="ASV", way=Way.LETTERS)
    table = Table.start(store, against_a_bot(player), 1)
    table.choices = replace(table.choices, seats=(Seat(player.uid, prompt=Prompt.HALF_WORDS), Seat()))
    question = recalls.offer_for(table, 0, verse("John 3:16").id).question
    assert (question.verses[0].translation, question.prompt, question.way) == ("ASV", "half-words", "letters")
    lacking = veils.wording(table, 0, verse("Acts 8:37").id)
    assert veils.source_note(table, 0, lacking) == "(KJV: not in the ASV)"


def test_a_verse_is_veiled_for_all_until_each_person_it_is_due_for_was_offered_it(store, player, clock):
    other, john = add_player(store, "Other"), verse("John 3:16")
    add(store, other, "John 3:16")
    recite(store, other, "John 3:16")
    clock.advance(days=1)
    choices = Choices(DAYS, (Seat(player.uid), Seat(other.uid)))
    table = Table.start(store, choices, 1)
    assert (veils.waiting_for(table, john.id), veils.show(table, 0, john.id)) == ([1], None)
    assert veils.waiting_for(Table.start(store, replace(choices, recall_checks=False), 1), john.id) == []
    recalls.offer_for(table, 1, john.id).submit(john.text)
    assert veils.show(table, 0, john.id) == john
    assert (attempts_at(store, other, john.id)[-1].effect, attempts_at(store, player, john.id)) == ("good", [])


@pytest.mark.parametrize(("reader", "effect"), [(0, "good"), (None, "practice")])
def test_a_card_read_in_one_hand_does_not_spoil_anothers_review(store, player, clock, reader, effect):
    other, john = add_player(store, "Other"), verse("John 3:16")
    add(store, other, "John 3:16")
    recite(store, other, "John 3:16")
    clock.advance(days=1)
    table = Table.start(store, Choices(DAYS, (Seat(player.uid), Seat(other.uid)), recall_checks=False), 1)
    assert veils.show(table, reader, john.id) == john
    assert recite(store, other, "John 3:16").effect == effect


def test_the_table_has_seen_a_verse_once_its_verdict_is_given(store, player):
    other = add_player(store, "Other")
    table = Table.start(store, Choices(DAYS, (Seat(player.uid), Seat(other.uid))), 1)
    recall = until_asked(table)
    add(store, other, str(recall.verse))
    recalls.recitation_for(table, recall, Asks.TEXT).give_up()
    assert recite(store, other, str(recall.verse)).primed


def test_long_names_are_cut_unless_two_would_be_alike(store):
    names = ["Christopher Robin Milne A", "Christopher Robin Milne B", "Maximiliana Featherstonehaugh"]
    assert seat_names([add_player(store, name) for name in names]) == [*names[:2], "Maximiliana Feather…"]


def test_undo_goes_back_until_something_hidden_is_shown(store, player):
    player = change_settings(store, player, birthday=(1, 5))
    table = Table.start(store, against_a_bot(player), 1)
    before = table.game.to_json()
    table.apply(Draw(Pile.DISCARD))
    table.undo()
    assert reopened(store).game.to_json() == before
    table.apply(Draw(Pile.DRAW))
    assert not table.can_undo


def test_rule_2_the_nearest_birthday_starts(store, player):
    late = change_settings(store, add_player(store, "Late"), birthday=(12, 30))
    player = change_settings(store, player, birthday=(2, 29))
    assert setup_for(store, Choices(DAYS, (Seat(player.uid), Seat(), Seat(late.uid))), 1).first == 2


def test_my_verses_are_on_when_any_are_due_and_short_for_young_players(store, player, clock):
    for reference in ("Psalm 23:1", "John 3:16"):
        add(store, player, reference)
    choices = against_a_bot(player)
    assert setup_for(store, choices, 1).verses == ()
    recite(store, player, "John 3:16")
    recite(store, player, "Psalm 23:1", helps=1)
    clock.advance(days=1)
    assert list(map(str, setup_for(store, choices, 1).verses)) == ["Psalm 23:1", "John 3:16"]
    assert list(map(str, setup_for(store, choices.with_preset(Preset.YOUNG), 1).verses)) == ["Psalm 23:1"]
    assert setup_for(store, choices.with_preset(Preset.PRINTED), 1).verses == ()


def test_set_up_remembers_its_choices(store, player):
    assert remembered(store, player, DAYS).guided
    seats = (Seat(player.uid, prompt=Prompt.FIRST_LETTERS), Seat(bot="hard"), Seat())
    choices = Choices(DAYS, seats, Preset.YOUNG, {"steal": "1"}, pace="fast")
    remember(store, player, choices)
    assert remembered(store, player, DAYS) == choices


def test_a_game_from_a_newer_release_is_refused(store, player):
    Table.start(store, against_a_bot(player), 1)
    [saved] = saved_games(store)
    with pytest.raises(ByHeartError, match="newer"):
        Table.resume(store, replace(saved, state=saved.state | {"format": 99}))
