import sqlite3

import pytest

from progress import verse_list
from progress.players import add_player, all_players, find_player, remove_player, rename_player
from progress.schedule.memories import counts, memories
from tests.support import add, recite, verse
from verses.errors import ByHeartError


def test_a_verse_in_two_passages_is_one_memory(store, player):
    psalm, first = add(store, player, "Psalm 23"), add(store, player, "Psalm 23:1")
    recite(store, player, "Psalm 23:1")
    assert counts(store, player) == (6, 0, 5)
    verse_list.set_each(store, player, [psalm], "paused", True)
    assert [id for id, memory in memories(store, player).items() if not memory.paused] == list(first.verses)
    verse_list.set_each(store, player, [psalm], "removed", True)
    assert list(memories(store, player)) == list(first.verses)


def test_removing_and_undoing_loses_nothing(store, player):
    entry = verse_list.set_tags(store, add(store, player, "John 3:16"), ["Love", " love ", "class 4"])
    recite(store, player, "John 3:16")
    before = memories(store, player)
    verse_list.set_each(store, player, [entry], "removed", True)
    assert (verse_list.entries(store, player), memories(store, player)) == ([], {})
    verse_list.set_each(store, player, [entry], "removed", False)
    assert (verse_list.entries(store, player), memories(store, player)) == ([entry], before)
    assert entry.tags == ("Love", "class 4")


def test_adding_twice_adds_nothing(store, player):
    entry = add(store, player, "John 3:16")
    assert verse_list.add(store, player, entry.passage, [verse("John 3:16")]) == (entry, False)
    assert store.rows("SELECT count(*) FROM log") == [(1,)]


def test_players_keep_their_own_verses_and_names(store, player):
    other = add_player(store, "  Robert'); DROP   TABLE players ")
    add(store, other, "John 3:16")
    assert find_player(store, "ROBERT'); drop table players") == other
    assert (counts(store, player).verses, counts(store, other).verses) == (0, 1)
    with pytest.raises(ByHeartError, match="already a player"):
        rename_player(store, other, "me")
    remove_player(store, other)
    with pytest.raises(ByHeartError, match="only player"):
        remove_player(store, player)
    rename_player(store, other, other.name)
    assert all_players(store) == [player, other]


def test_the_log_cannot_be_changed(store, player):
    add(store, player, "John 3:16")
    for sql in ("DELETE FROM log", "UPDATE log SET day = ''"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"), store.writing():
            store.rows(sql)
