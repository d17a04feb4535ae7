"""Tables read and written through sqlite-utils keep the store's promises."""

import sqlite3
from contextlib import closing

import pytest

from progress.storage.store import DamagedFile, StorageError


def rows(count):
    return [{"key": str(number), "value": "0"} for number in range(count)]


def test_a_failing_insert_keeps_none_of_its_batches(store):
    with pytest.raises(sqlite3.IntegrityError), store.changing("kept") as table:
        table.insert_all([*rows(500), *rows(1)])
    assert list(store.select("kept")) == []


def test_a_change_joins_the_transaction_around_it(store):
    with pytest.raises(ZeroDivisionError), store.writing():
        with store.changing("kept") as table:
            table.insert_all(rows(3))
        raise ZeroDivisionError
    assert list(store.select("kept")) == []


def test_other_writers_are_locked_out_before_the_first_write(store):
    with (
        closing(sqlite3.connect(store.path, timeout=0)) as other,
        store.changing("kept"),
        pytest.raises(sqlite3.OperationalError, match="locked"),
    ):
        other.execute("BEGIN IMMEDIATE")


def test_errors_are_explained(store):
    store.rows("INSERT INTO kept (key, value) VALUES ('garbled', CAST(x'ff' AS TEXT))")
    store.connection.commit()
    with pytest.raises(DamagedFile):
        list(store.select("kept"))
    store.rows("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"), store.changing("kept") as table:
        table.insert_all(rows(5000))


def test_a_missing_table_is_damage_and_not_an_empty_one(store):
    store.rows("DROP TABLE kept")
    with pytest.raises(DamagedFile):
        list(store.select("kept"))
    with pytest.raises(DamagedFile), store.changing("kept"):
        pass
