import os
from functools import partial

import pytest

from progress.backup import rotation
from progress.backup.archive import open_backup, write_backup
from progress.backup.restoring import restore
from progress.players import add_player, all_players, current_player
from progress.schedule.memories import memory_of
from progress.storage.clock import system_clock
from progress.storage.store import NewerFile, StorageError, Store
from tests.durability.processes import Child, logged, needs_fork
from tests.support import add, recite, verse
from trainer.core import paths

pytestmark = needs_fork


def together(copies, work):
    """Each waits at a gate, so that they really start at once."""
    gate, opener = os.pipe()

    def at_the_gate(say):
        say("ready")
        os.read(gate, 1)
        work(say)

    children = [Child(at_the_gate) for _ in range(copies)]
    assert all(child.hear() for child in children)
    os.write(opener, b"x" * copies)
    said = [line for child in children for line in child.wait()]
    os.close(gate)
    os.close(opener)
    return said


def practise(path, attempts, say):
    with rotation.UpdatingStore(path) as store:
        add(store, player := current_player(store), "John 3:16")
        for _ in range(attempts):
            say(recite(store, player, "John 3:16").uid)


def test_both_record_everything(database):
    said = together(2, partial(practise, database, 100))
    with Store(database) as store:
        assert len(said) == 200 and set(said) <= logged(store)
        assert memory_of(store, current_player(store), verse("John 3:16").id).attempts == 201


def test_several_create_the_file_at_once(database, tmp_path):
    for round in range(6):
        path = tmp_path / str(round) / "byheart.db"
        said = together(3, partial(practise, path, 2))
        with Store(path) as store:
            assert logged(store) == set(said) and len(said) == 6
            assert len(all_players(store)) == 1


def test_two_migrate_at_once_after_one_backup(database, next_release):
    next_release()
    assert len(together(2, partial(practise, database, 1))) == 2
    assert [each.reason for each in rotation.automatic_backups(database)] == ["before-update"]


def test_no_attempt_falls_between_a_restore_and_the_backup_before_it(database, tmp_path):
    write_backup(database, target := tmp_path / "all", system_clock())
    child = Child(partial(practise, database, 100))
    said = [child.hear()]
    done = restore(target, database, paths.bibles_folder())
    said += child.wait()
    with open_backup(done.before, database) as before, Store(before.database) as old, Store(database) as new:
        assert set(said) <= logged(old) | logged(new)
        assert said[0] not in logged(new)


def test_a_running_copy_never_writes_to_another_player_after_a_restore(database, tmp_path):
    with Store(elsewhere := tmp_path / "elsewhere" / "byheart.db") as other:
        add_player(other, "Someone else")
    with Store(database) as running:
        player = current_player(running)
        restore(elsewhere, database, paths.bibles_folder())
        with pytest.raises(StorageError, match="restored or moved"):
            recite(running, player, "John 3:16")
        running.reopen()
        assert logged(running) == set()


def test_a_running_copy_does_not_write_to_a_file_that_is_gone(database):
    with Store(database) as running:
        player = current_player(running)
        database.rename(database.with_name("moved.db"))
        with pytest.raises(StorageError, match="restored or moved"):
            recite(running, player, "John 3:16")


def test_a_running_copy_does_not_write_to_a_file_that_a_newer_one_has_migrated(database, next_release, monkeypatch):
    with Store(database) as running:
        player = current_player(running)
        next_release()
        rotation.UpdatingStore(database).close()
        monkeypatch.undo()
        with pytest.raises(NewerFile):
            recite(running, player, "John 3:16")
