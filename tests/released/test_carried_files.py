"""An added translation, exported lists and one child's two copies, as the first release wrote them. Never remade."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from progress.backup.restoring import restore
from progress.backup.rotation import UpdatingStore
from progress.players import all_players
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.verse_list import entries
from tests.support import verse
from trainer.core import paths
from verses.verse import Verse

HERE = Path(__file__).parent
OWN = Verse(verse("Romans 8:1").id, "Words of my own, “quoted”.")


def test_an_added_translation_is_read(byheart):
    paths.bibles_folder().mkdir(parents=True)
    shutil.copy(HERE / "TST.bible", paths.bibles_folder())
    assert "Test [/b] Bible" in byheart("bible", "list").out
    assert "The elder unto the elect lady" in byheart("show", "2 John 1:1", "--translation", "TST").out
    assert "Look to yourselves" in " ".join(byheart("show", "2 John 1:7", "--translation", "TST").out.split())
    assert byheart("show", "2 John 1:4", "--translation", "TST").status == 2


@pytest.mark.parametrize("name", ["list-1.csv", "list-1.txt"])
def test_an_exported_list_is_imported_whole(byheart, store, player, name):
    assert byheart("import", HERE / name).status == 0
    listed = [(entry.reference, entry.tags) for entry in entries(store, player)]
    assert listed == [("John 3:16", ()), ("Romans 8:1", ("home",)), ("Psalm 117", ())]
    wordings = {memory.verse for memory in memories(store, player).values()}
    assert wordings == {OWN, *map(verse, ["John 3:16", "Psalm 117:1", "Psalm 117:2"])}


@pytest.mark.parametrize("order", [["home", "class"], ["class", "home"]])
def test_copies_that_parted_in_format_1_merge_without_loss(clock, order):
    """The child is Me at home and A in class, where Romans 8:1 was added later. Both fixed the date of one attempt."""
    for end in order:
        done = restore(HERE / f"{end}-1.byheart", paths.database_file(), paths.bibles_folder(), clock=clock)
        with Store(paths.database_file(), clock) as store:
            learning, listed = memories(store, done.player), entries(store, done.player)
        assert (done.player.id, learning[verse("John 3:16").id].attempts) == (1, 1)
    assert (learning[OWN.id].verse, learning[OWN.id].due) == (OWN, date(2027, 1, 5))
    assert [(each.tags, each.goal) for each in listed if OWN.id in each.verses] == [(("home",), date(2027, 6, 1))]


def test_an_attempt_that_format_1_counted_twice_counts_once_on_opening(home, clock):
    home.mkdir()
    with UpdatingStore(Path(shutil.copy(HERE / "doubled-1.db", home)), clock) as store:
        assert memories(store, all_players(store)[0])[verse("John 3:16").id].attempts == 1
