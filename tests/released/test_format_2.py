"""A database and backups of format 2. Every later release must open them whole, so they are never regenerated."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from progress.backup.restoring import restore
from progress.backup.rotation import UpdatingStore
from progress.plan.ladder import GameRung
from progress.players import all_players, current_player
from progress.saved_games import game_results, saved_games
from progress.schedule import replay
from progress.schedule.memories import memories
from progress.verse_list import entries
from tests.support import verse
from tests.trainer.core.table.learner import play_step
from trainer.core import paths
from trainer.core.table.choices import remembered
from trainer.core.table.state import Met
from trainer.core.table.table import Table

HERE = Path(__file__).parent
BACKUPS = HERE.parent / "trainer" / "cli" / "backups"
# Each verse's attempts, and when it is due. John 3:16 has one that was redated at two computers.
SCHEDULES = {
    "Genesis 1:19": (4, date(2027, 1, 6)),
    "John 3:16": (2, date(2027, 1, 8)),
    "Psalm 97:4": (6, date(2027, 1, 6)),
    "Psalm 117:1": (0, None),
    "Psalm 117:2": (0, None),
    "Psalm 148:9": (4, date(2027, 1, 6)),
    "Romans 8:1": (2, date(2027, 1, 8)),
}


@pytest.fixture(params=["format-2.db", "everything-2.byheart", "one-player-2.byheart"])
def released(request, home, clock):
    clock.advance(days=2)
    home.mkdir()
    if request.param.endswith(".db"):
        shutil.copy(HERE / request.param, paths.database_file())
    else:
        restore(BACKUPS / request.param, paths.database_file(), paths.bibles_folder(), clock=clock)
    with UpdatingStore(paths.database_file(), clock) as store:
        yield store


@pytest.fixture
def ann(released):
    return next(player for player in all_players(released) if player.name == "Ann")


def schedules(store, player):
    return {str(id): (memory.attempts, memory.due) for id, memory in memories(store, player).items()}


def test_verses_and_history_are_all_there(released, ann):
    assert {entry.reference: (entry.tags, entry.goal, entry.paused) for entry in entries(released, ann)} == {
        "Romans 8:1": (("home", "class"), date(2027, 6, 1), False),
        "Psalm 117": ((), None, True),
        **dict.fromkeys(["John 3:16", "Genesis 1:19", "Psalm 148:9", "Psalm 97:4"], ((), None, False)),
    }
    assert memories(released, ann)[verse("Romans 8:1").id].verse.text == "A wording of one’s own."
    assert [(result.game, result.won) for _, result in game_results(released, ann)] == [("days-of-creation", True)]
    assert len(saved_games(released)) == 2


@pytest.mark.parametrize("released", ["format-2.db", "everything-2.byheart"], indirect=True)
def test_the_computers_own_choices_are_there(released, ann):
    assert [player.name for player in all_players(released)] == ["Me", "Ann"]
    assert current_player(released) == ann
    assert not remembered(released, ann, "chapter-and-verse").guided


def test_its_log_replays_to_the_same_schedules(released, ann):
    assert schedules(released, ann) == SCHEDULES
    replay.rebuild(released, ann.id)
    assert schedules(released, ann) == SCHEDULES


@pytest.mark.parametrize(
    ("game", "bot", "climbed"),
    [("days-of-creation", "normal", "Genesis 1:23"), ("chapter-and-verse", "gentle", "John 11:35")],
)
def test_a_saved_game_resumes_at_its_recall_and_plays_to_its_end(released, ann, game, bot, climbed):
    table = Table.resume(released, next(saved for saved in saved_games(released) if saved.game == game))
    assert (table.game.recall.seat, table.names[0], table.bots[1]) == (0, "Ann", bot)
    assert table.game.teaching
    assert table.met[0][verse(climbed).id] is Met.CLIMBED
    assert table.study_progress(0, verse(climbed).id).rung > GameRung.PICK
    while not table.game.outcome:
        play_step(table)
    assert game_results(released, ann)[-1][1].id == table.id
