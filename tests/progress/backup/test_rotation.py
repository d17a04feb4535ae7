import threading

import pytest

from progress.backup import archive, rotation
from progress.players import add_player
from tests.support import add


def reasons(store):
    return [each.reason for each in rotation.automatic_backups(store.path)]


def test_old_backups_thin_out_to_days_and_months(store, player, clock):
    add(store, player, "John 3:16")
    rotation.back_up(store.path, clock(), rotation.BEFORE_UPDATE)
    for hours in [24 * 31] * 6 + [24] * 8 + [1] * 4:
        clock.advance(hours=hours)
        add(store, player, f"Psalm 119:{clock().toordinal() % 170 + 1}")
        rotation.back_up(store.path, clock(), rotation.ROUTINE)
    assert [each.day[5:] for each in rotation.automatic_backups(store.path)] == [
        *["07-17"] * 3,
        *["07-16", "07-15", "07-14", "07-13", "07-12", "07-11"],
        *["06-08", "05-08", "04-07", "01-04"],
    ]


def test_backups_of_an_emptied_file_never_push_out_the_fullest(store, player, clock):
    add(store, player, "Psalm 119")
    fullest = rotation.back_up(store.path, clock(), rotation.ROUTINE)
    store.close()
    store.path.unlink()
    store.reopen()
    for _ in range(5):
        rotation.back_up(store.path, clock(), rotation.ROUTINE)
    assert fullest.exists() and len(reasons(store)) == 4


def test_the_days_undo_files_are_kept_within_a_bound_until_the_day_is_over(store, clock, monkeypatch):
    monkeypatch.setattr(rotation, "_KEEP_UNDOS", 6)
    undos = [rotation.back_up(store.path, clock(), rotation.BEFORE_RESTORE) for _ in range(8)]
    add(store, add_player(store, "Ann"), "Psalm 119")
    rotation.back_up(store.path, clock(), rotation.ROUTINE)
    assert [path for path in undos if path.exists()] == [undos[0], *undos[3:]]
    clock.advance(days=1)
    rotation.back_up(store.path, clock(), rotation.ROUTINE)
    assert [path for path in undos if path.exists()] == undos[5:]


def test_the_latest_is_the_last_made_even_if_the_clock_went_back(store, clock):
    rotation.back_up(store.path, clock(), rotation.ROUTINE)
    clock.advance(days=-400)
    last = rotation.back_up(store.path, clock(), rotation.ROUTINE)
    assert rotation.latest_sound(store.path) == (last, clock())


def test_a_command_backs_up_only_what_has_changed(byheart, home):
    byheart("add", "John 3:16")
    byheart("players")
    assert len(rotation.automatic_backups(home / "byheart.db")) == 1
    byheart("add", "John 3:17")
    assert len(rotation.automatic_backups(home / "byheart.db")) == 2


@pytest.fixture
def large(monkeypatch):
    """Every file counts as too large to back up on the way out, and the background needs no time to settle."""
    for name in ("_UNNOTICED", "_BRIEF", "_SETTLE"):
        monkeypatch.setattr(rotation, name, 0)


def test_a_large_file_is_backed_up_in_the_background_once_a_day(store, player, clock, large):
    for hours, expected in ((0, 1), (1, 1), (24, 2)):
        clock.advance(hours=hours)
        add(store, player, f"Psalm 119:{hours + 1}")
        keeper = rotation.Keeper(store.path, clock)
        keeper._thread.join()
        keeper.stop()
        keeper.finish()
        assert len(reasons(store)) == expected and keeper.trouble is None


def test_quitting_abandons_a_backup_and_leaves_nothing_behind(store, clock, large, monkeypatch):
    under_way, snapshot = threading.Event(), archive._snapshot

    def slow_snapshot(*args):
        under_way.set()
        while not args[-1]():
            under_way.wait()
        snapshot(*args)

    monkeypatch.setattr(archive, "_snapshot", slow_snapshot)
    keeper = rotation.Keeper(store.path, clock)
    assert under_way.wait(20)
    keeper.stop()
    keeper._thread.join()
    keeper.finish()
    assert list(rotation.folder_of(store.path).iterdir()) == [] and keeper.trouble is None
