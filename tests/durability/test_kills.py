"""SIGKILL at a random moment of work that never ends. The file must open, with all that was acknowledged."""

import random
import shutil
import sys
from itertools import count

from games.catalogue import CARD_GAMES
from progress import verse_list
from progress.backup import rotation
from progress.backup.archive import write_backup
from progress.backup.restoring import restore
from progress.players import add_player, all_players, current_player
from progress.saved_games import saved_games
from progress.schedule import replay
from progress.schedule.memories import memories
from progress.storage.store import Store, check_integrity
from tests.durability.processes import Child, logged, needs_fork
from tests.support import FakeClock, recite, verse
from tests.trainer.core.table.learner import play_step
from trainer.cli import main
from trainer.core import paths
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.table import Table
from verses.references import parse_passage

pytestmark = needs_fork


def kills(times, work, within):
    """What the child had said, for each kill. The clock starts when it first speaks."""
    chance = random.Random(times)
    for _ in range(times):
        child = Child(work)
        first = child.hear()
        yield [first, *child.kill_after(chance.uniform(0, within))]


def opened(path):
    store = Store(path)
    check_integrity(store.connection, path)
    return store


def test_during_attempts(database):
    clock, john = FakeClock(), verse("John 3:16")

    def answer(store, typed):
        recitation = Recitation(store, current_player(store), Question((john,)))
        recitation.submit(typed)
        assert recitation.done

    def work(say):
        for turn in count():
            with Store(database, clock) as store:  # opening and closing are moments to be killed in too
                for typed in (john.text, john.text.replace("world", "earth")):
                    answer(store, typed)
                    say(store.rows("SELECT uid FROM log ORDER BY id DESC LIMIT 1")[0][0])
                    clock.advance(hours=turn + 9)

    with Store(database) as store:
        answer(store, john.text.replace("world", "earth"))  # loads the grader once, for every child
    for acknowledged in kills(60, work, 0.012):
        clock.advance(days=30)
        with opened(database) as store:
            assert set(acknowledged) <= logged(store)
    with Store(database) as store:
        stored = memories(store, player := current_player(store))
        replay.rebuild(store, player.id)
        assert memories(store, player) == stored


def test_during_games(database):
    def start(store, game):
        return Table.start(store, Choices(game, (Seat(current_player(store).uid), Seat()), recall_checks=False), 1)

    def work(say):
        store = Store(database)
        tables = [Table.resume(store, saved) for saved in saved_games(store)]
        while True:
            for table in tables:
                if not table.game.outcome:
                    play_step(table)
                say(
                    [
                        recite(store, table.people[0], "John 3:16", place=table.choices.game).uid,
                        table.id,
                        table.decisions,
                    ]
                )

    with Store(database) as store:
        for game in CARD_GAMES:
            play_step(start(store, game))
    for said in kills(50, work, 0.015):
        with opened(database) as store:
            assert {uid for uid, _, _ in said} <= logged(store)
            tables = {saved.id: Table.resume(store, saved) for saved in saved_games(store)}
            finished = len(store.rows("SELECT 1 FROM log WHERE kind = 'game'"))
            assert all(tables[id].decisions >= decisions for _, id, decisions in said if id in tables)
            assert len(tables) == len(CARD_GAMES) or finished
            for game in set(CARD_GAMES) - {table.choices.game for table in tables.values()}:
                start(store, game)


def test_during_imports(database, tmp_path, byheart):
    ids = parse_passage("Psalm 119:1-25").ids
    (file := tmp_path / "list.txt").write_text("\n".join(map(str, ids)), encoding="utf-8")
    assert byheart("import", file).status == 0

    def work(say):
        sys.stdout = (tmp_path / "out").open("w", encoding="utf-8")
        while True:
            with Store(database) as store:
                player = add_player(store, f"Pupil {len(all_players(store))}")
                say([recite(store, player, "John 3:16").uid, player.name])
            assert main(["import", str(file), "--player", player.name]) == 0

    for said in kills(45, work, 0.06):
        with opened(database) as store:
            assert {uid for uid, _ in said} <= logged(store)
            players = {player.name: player for player in all_players(store)}
            sizes = [len(verse_list.entries(store, players[name])) for _, name in said]
            assert set(sizes[:-1]) <= {len(ids)} and sizes[-1] in (0, len(ids))
            assert len(memories(store, players[said[-1][1]])) == sizes[-1]


def test_during_migrations(database, tmp_path, next_release):
    with Store(database) as store:
        before = logged(store)
    next_release()
    folder = tmp_path / "copies"

    def work(say):
        for number in count():
            (folder / str(number)).mkdir(parents=True)
            path = folder / str(number) / "byheart.db"
            if old := number % 3 != 1:  # the others are created from nothing
                shutil.copy(database, path)
            say([number, old])
            rotation.UpdatingStore(path).close()

    for said in kills(45, work, 0.04):
        number, old = said[-1]
        rotation.UpdatingStore(path := folder / str(number) / "byheart.db").close()
        with opened(path) as store:
            assert logged(store) == (before if old else set())
            assert len(store.rows("SELECT 1 FROM later WHERE kind = 'attempt'")) == len(logged(store))
        assert (rotation.latest_sound(path) is not None) == old
        shutil.rmtree(folder)


def test_during_backups_and_restores(database, tmp_path):
    clock, target = FakeClock(), tmp_path / "all.byheart"
    write_backup(database, target, clock())
    with Store(database) as store:
        before = logged(store)

    def work(say):
        while True:
            say("")
            restore(target, database, paths.bibles_folder())
            write_backup(database, target, clock())

    for _ in kills(20, work, 0.05):
        with opened(database) as store:
            assert logged(store) == before
    assert restore(target, database, paths.bibles_folder()).before
