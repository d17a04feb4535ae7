"""One computer's clock was a year ahead for a moment. Changes made later elsewhere must still win a merge."""

from datetime import date
from pathlib import Path

import pytest

from progress import verse_list
from progress.backup.merging import merge_player
from progress.backup.soundness import check_rows
from progress.plan.misdated import redate
from progress.players import current_player
from progress.schedule.history import attempts_at
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from progress.storage.store import Store
from tests.support import add, recite, verse
from verses.verse import Verse

JOHN, PSALM = verse("John 3:16").id, verse("Psalm 23:1").id


@pytest.fixture
def other(store, player, clock):
    add(store, player, "John 3:16")
    add(store, player, "Psalm 23:1")
    with Store(Path(":memory:"), clock) as other:
        merge_player(store, player, other)
        yield other


def change_at_each(store, other, clock, change):
    """First here, then there."""
    for number, each in enumerate((store, other)):
        clock.advance(hours=1)
        change(each, current_player(each), number)
    merge_player(other, current_player(other), store)


def test_a_wrong_clock_does_not_spread_to_other_things(store, player, other, clock):
    def change(store, player, number):
        change_settings(store, player, daily_limit=7 + number)
        verse_list.reword(store, player, Verse(PSALM, f"Wording {number}"))
        verse_list.set_goal(store, verse_list.entries(store, player)[0], date(2028, 1, 1 + number))

    clock.advance(days=365)
    recite(store, player, "John 3:16")
    verse_list.set_tags(store, verse_list.entries(store, player)[0], ["ahead"])
    clock.advance(days=-365)
    change_at_each(store, other, clock, change)
    assert current_player(store).settings.daily_limit == 8
    assert memory_of(store, player, PSALM).verse.text == "Wording 1"
    assert verse_list.entries(store, player)[0].goal == date(2028, 1, 2)


def test_fixing_dates_frees_what_was_changed_under_the_wrong_clock(store, player, other, clock):
    def change(store, player, number):
        change_settings(store, player, retention=(0.8, 0.9)[number])
        verse_list.reword(store, player, Verse(JOHN, f"Wording {number}"))

    clock.advance(days=365)
    recite(store, player, "John 3:16")
    change_settings(store, player, retention=0.85)
    clock.advance(days=-365)
    recite(store, player, "John 3:16")
    redate(store, player, [JOHN])
    assert [each.day for each in attempts_at(store, player, JOHN)] == [store.today()] * 2
    assert current_player(store).settings.retention == 0.85
    change_at_each(store, other, clock, change)
    assert current_player(store).settings.retention == 0.9
    assert memory_of(store, player, JOHN).verse.text == "Wording 1"
    check_rows(store.connection, store.path)
