"""A file in an older format is migrated only after it has been backed up."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from progress.backup import rotation
from progress.storage.format import FORMAT
from progress.storage.store import StorageError, Store


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def before_update(database):
    return [each.path for each in rotation.automatic_backups(database) if each.reason == rotation.BEFORE_UPDATE]


def test_a_store_that_makes_no_backup_refuses_an_older_file(database, next_release):
    next_release()
    with pytest.raises(StorageError, match="older By Heart"):
        Store(database)
    assert format_of(database) == FORMAT


def test_a_command_backs_up_the_older_file_and_then_migrates_it(byheart, database, next_release, tmp_path):
    next_release()
    assert byheart("players").status == 0
    [backup] = before_update(database)
    with zipfile.ZipFile(backup) as archive:
        assert format_of(archive.extract("byheart.db", tmp_path / "unpacked")) == FORMAT
    assert format_of(database) == FORMAT + 1


def test_no_backup_means_no_migration(byheart, database, next_release):
    rotation.folder_of(database).write_text("in the folder's way")
    next_release()
    assert byheart("players").status == 2
    assert format_of(database) == FORMAT


@pytest.mark.parametrize("whose", [[], ["--player", "Me"]], ids=["everything", "one player"])
def test_an_older_backup_is_restored_over_an_older_file(byheart, database, next_release, tmp_path, whose):
    byheart("backup", backup := tmp_path / "old.byheart", *whose)
    next_release()
    assert byheart("restore", backup).status == 0
    assert (format_of(database), len(before_update(database))) == (FORMAT + 1, 1)
