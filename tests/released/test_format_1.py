"""A file as the first release wrote it. Every later release must open it whole, so it is never regenerated."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from progress.backup.rotation import UpdatingStore
from progress.players import all_players
from progress.saved_games import game_results, saved_games
from progress.schedule import replay
from progress.schedule.history import attempts_at, word_records
from progress.schedule.memories import memories
from progress.verse_list import entries
from tests.support import verse
from tests.trainer.core.table.learner import play_step
from trainer.core.table.choices import remembered
from trainer.core.table.decks import own_decks
from trainer.core.table.table import Table


@pytest.fixture
def released(tmp_path, clock):
    clock.advance(days=6)
    with UpdatingStore(Path(shutil.copy(Path(__file__).with_name("format-1.db"), tmp_path)), clock) as store:
        yield store


def test_players_verses_and_history_are_all_there(released):
    first, second = all_players(released)
    assert (second.name, second.settings.level, second.settings.birthday) == ("Second", "gentle", (3, 14))
    assert [(entry.reference, entry.tags, entry.goal) for entry in entries(released, first)] == [
        ("John 3:16", ("gospel",), None),
        ("Psalm 117", (), date(2027, 3, 1)),
        ("Genesis 1:1", (), None),
    ]
    john = verse("John 3:16")
    past = attempts_at(released, first, john.id)
    assert [each.effect for each in past] == ["started", "good", "again", "good"]
    assert [(word.word, *word.instead) for word in word_records(john, past) if word.missed] == [("world", "earth")]
    own = memories(released, first)[verse("Genesis 1:1").id]
    assert (own.verse.text, own.due) == ("A wording of one’s own.", date(2027, 2, 1))
    assert [result.game for _, result in game_results(released, second)] == ["days-of-creation"]
    assert [(deck.name, len(deck.cards)) for deck in own_decks(released)] == [("Home-made", 40)]
    assert remembered(released, second, "chapter-and-verse").seats[0].deck == "own:Home-made"


def test_its_log_replays_to_the_same_dates(released):
    for player in all_players(released):
        before = {id: memory.due for id, memory in memories(released, player).items()}
        replay.rebuild(released, player.id)
        assert {id: memory.due for id, memory in memories(released, player).items()} == before


@pytest.mark.parametrize("game", ["days-of-creation", "chapter-and-verse"])
def test_a_saved_game_resumes_at_its_recall_and_plays_to_its_end(released, game):
    table = Table.resume(released, next(saved for saved in saved_games(released) if saved.game == game))
    assert (table.game.recall.seat, table.names[0]) == (0, "Second")
    assert not table.game.teaching
    while not table.game.outcome:
        play_step(table)
    assert game_results(released, table.people[0])[-1][1].game == game
