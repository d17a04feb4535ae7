"""A full disk, a read-only folder, a damaged file and a newer file: a clear message, and the file as it was."""

import os
import random
import select
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from progress.backup import rotation
from progress.players import current_player
from progress.storage.store import StorageError, Store
from tests.durability.processes import Child, command, logged, needs_fork
from tests.support import add, verse
from trainer.cli import main

pytestmark = needs_fork
RECORD = ("grade", "John 3:16", verse("John 3:16").text, "--record")


def refused(result, *words):
    assert (result.status, result.out) == (2, "")
    assert len(result.err.splitlines()) == 1
    assert all(word in result.err for word in words), result.err


def no_file_beyond(size):
    """The system refuses the write, as it does on a full disk."""

    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


def ruin_table(database, table):
    with closing(sqlite3.connect(database)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.fixture
def backed_up(database, byheart):
    assert byheart(*RECORD).status == 0
    return database


@pytest.mark.parametrize("room", [0, 40_000])
def test_full_disk(backed_up, room):
    before = backed_up.read_bytes()
    refused(command("add", "Psalm 119", prepare=no_file_beyond(room)), "disk is full")
    assert backed_up.read_bytes() == before
    assert command("add", "Psalm 119").out.startswith("Added")


def test_a_full_database_keeps_none_of_a_half_done_change(database):
    with Store(database) as store:
        store.rows("PRAGMA max_page_count = 1")  # no more pages than it has
        with pytest.raises(StorageError, match="disk is full"):
            add(store, current_player(store), "Psalm 119")
        assert store.rows("SELECT count(*) FROM memories") == [(1,)]


def test_full_disk_spares_the_last_backup_and_the_live_file(backed_up, tmp_path):
    command("backup", target := tmp_path / "all")
    before = target.read_bytes(), backed_up.read_bytes()
    for action in ("backup", "restore"):
        refused(command(action, target, prepare=no_file_beyond(40_000)), "Cannot")
    assert (target.read_bytes(), backed_up.read_bytes()) == before
    assert not list(tmp_path.rglob(".byheart-unfinished*"))


@pytest.mark.parametrize("with_file", [True, False])
def test_read_only_folder(backed_up, monkeypatch, with_file):
    def as_an_ordinary_user():
        if os.geteuid() == 0:
            os.setuid(65534)

    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        folder = Path(name)
        if with_file:
            Path(shutil.copy(backed_up, folder)).chmod(0o444)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        folder.chmod(0o555)
        monkeypatch.setenv("BYHEART_HOME", name)
        refused(command(*RECORD, prepare=as_an_ordinary_user), "read-only", name)
        assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    ("pragma", "words"), [("user_version = 99", "newer"), ("application_id = 7", "not a By Heart")]
)
def test_a_newer_or_foreign_file_is_not_even_restored_over(backed_up, byheart, pragma, words):
    with closing(sqlite3.connect(backed_up)) as connection:
        connection.execute(f"PRAGMA {pragma}")
    before = backed_up.read_bytes()
    refused(byheart(*RECORD), words)
    refused(byheart("restore", rotation.latest_sound(backed_up)[0]), words)
    assert backed_up.read_bytes() == before


DAMAGE = {
    "overwritten": lambda path: path.write_bytes(random.Random(1).randbytes(50_000)),
    "cut short": lambda path: os.truncate(path, 20_000),
    "one byte": lambda path: os.truncate(path, 1),
    "emptied": lambda path: os.truncate(path, 0),
    "garbled name": lambda path: path.write_bytes(path.read_bytes().replace(b"settings TEXT", b"settinxs TEXT")),
    "found later": lambda path: ruin_table(path, "log"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_names_the_command_that_mends_it(backed_up, byheart, damage):
    damage(backed_up)
    damaged = backed_up.read_bytes()
    refused(result := byheart(*RECORD), "is damaged", "left as it is", "byheart restore")
    assert backed_up.read_bytes() == damaged
    assert "damaged file is kept" in byheart("restore", result.err.split('"')[1]).out
    assert [path.read_bytes() for path in backed_up.parent.glob("*damaged*.db")] == [damaged]
    with Store(backed_up) as store:
        assert len(logged(store)) == 2


def test_a_damaged_backup_is_passed_over(backed_up, byheart):
    byheart("add", "Psalm 23")
    newest, older = rotation.automatic_backups(backed_up)
    packed = bytearray(newest.path.read_bytes())
    packed[len(packed) // 2] ^= 0xFF
    newest.path.write_bytes(packed)
    os.truncate(backed_up, 20_000)
    refused(byheart(*RECORD), older.path.name, "Skipped 1 later backup")


def test_without_a_backup_it_says_what_can_be_done(database, byheart):
    os.truncate(database, 20_000)
    refused(byheart(*RECORD), "no automatic backup", "move the damaged file")


def test_damage_that_only_the_backup_meets_is_reported_and_not_backed_up(backed_up, byheart):
    ruin_table(backed_up, "saved_games")
    result = byheart(*RECORD)
    assert result.status == 0 and "is damaged. What was just saved is in that file alone" in result.err
    assert "drop whatever was done since, just now included" in result.err
    assert len(rotation.automatic_backups(backed_up)) == 1


def test_no_damaged_page_ends_in_a_traceback(backed_up, byheart):
    sound, chance = backed_up.read_bytes(), random.Random(0)
    for place in range(0, len(sound), 4096):
        length = chance.choice([16, 200, 4096])
        backed_up.write_bytes(sound[:place] + chance.randbytes(length) + sound[place + length :])
        result = byheart(*RECORD)
        assert result.status in (0, 1) or "damaged" in result.err, result.err


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("n", 2)])
def test_on_a_terminal_it_asks(backed_up, answer, status):
    os.truncate(backed_up, 20_000)
    keyboard, terminal = os.openpty()

    def work(say):
        with open(terminal, closefd=False) as sys.stdin, open(terminal, "w", closefd=False) as sys.stderr:
            say(main(list(RECORD)))

    child, seen = Child(work), b""
    while b"[y/n]" not in seen and select.select([keyboard], [], [], 20)[0]:
        seen += os.read(keyboard, 1000)
    os.write(keyboard, f"{answer}\n".encode())
    assert child.wait() == [status] and b"Restore the latest backup" in seen
    assert (backed_up.stat().st_size == 20_000) == (answer == "n")
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.parametrize(("seconds", "year"), [(0, "1970"), (7_270_000_000, "2200")])
def test_an_impossible_clock_is_refused_before_anything_is_recorded(backed_up, byheart, monkeypatch, seconds, year):
    before, backup = backed_up.read_bytes(), rotation.latest_sound(backed_up)[0]
    monkeypatch.setattr("time.time", lambda: seconds)
    for args in (RECORD, ("backup", backed_up.with_name("all")), ("restore", backup)):
        refused(byheart(*args), "clock", year)
    assert backed_up.read_bytes() == before


def test_an_old_sqlite_is_named(backed_up, byheart, monkeypatch):
    backup = rotation.latest_sound(backed_up)[0]
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for args in (RECORD, ("restore", backup)):
        refused(byheart(*args), "SQLite 3.35 or later")
