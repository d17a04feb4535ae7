"""Damage that SQLite's own check passes: no traceback, and no good backup lost to it."""

import random
import re
import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from progress.backup import rotation
from progress.backup.restoring import restore
from progress.backup.soundness import refuse_if_damaged
from progress.players import all_players
from progress.saved_games import saved_games
from progress.storage.store import DamagedFile, Store
from progress.verse_list import entries
from tests.support import PATIENCE, on_screen, until, verse
from trainer.cli.launch import WaryApp
from trainer.cli.profile import open_profile
from trainer.core import paths
from trainer.core.table.choices import remembered
from trainer.core.table.decks import own_decks
from trainer.core.table.table import Table
from trainer.tui.verses.screen import VersesScreen
from verses.errors import ByHeartError

RELEASED = Path(__file__).parent.parent / "released" / "format-1.db"
RECORD = ("grade", "John 3:16", verse("John 3:16").text, "--record")
CELLS = {
    "date": (b"2027-03-01", b"2027-03-p1"),
    "attempt": (b'"verdict":"fail"', b'"verdict":"faim"'),
    "tags": (b'["gospel"]', b'["gospel"Y'),
    "saved game": (b'"decisions"', b'"decisionr"'),
    "deck": (b'"Home-made"', b'"Home-madd"'),
    "schema": (b"DEFAULT '[]'", b"DEFAULT '[Y'"),
}


@pytest.fixture
def lived_in(home, byheart):
    """A file with every kind of row and no free space, and one automatic backup of it."""
    home.mkdir()
    database = Path(shutil.copy(RELEASED, paths.database_file()))
    rotation.UpdatingStore(database).close()
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")
    shutil.rmtree(rotation.folder_of(database))
    assert byheart("players").status == 0
    return database


def garble(database, good, bad):
    data = database.read_bytes()
    assert good in data
    database.write_bytes(data.replace(good, bad))


@pytest.mark.parametrize("cell", CELLS.values(), ids=CELLS)
def test_a_garbled_cell_is_neither_backed_up_nor_restored(lived_in, byheart, cell, tmp_path):
    good = rotation.automatic_backups(lived_in)
    garble(lived_in, *cell)
    shutil.copy(lived_in, copy := tmp_path / "copy.db")
    for command in (RECORD, ("add", "Jude 3"), ("add", "Jude 2"), ("backup", tmp_path / "one", "--player", "Second")):
        assert f'byheart restore "{good[0].path}"' in byheart(*command).err
    assert rotation.automatic_backups(lived_in) == good and not (tmp_path / "one").exists()
    assert "is damaged" in byheart("restore", copy).err
    assert "damaged file is kept" in byheart("restore", good[0].path).out
    refuse_if_damaged(lived_in)


def test_a_row_that_stops_a_read_leaves_the_file_closed_for_the_restore(lived_in):
    garble(lived_in, *CELLS["tags"])
    with pytest.raises(ValueError) as _held, Store(lived_in) as store:
        entries(store, all_players(store)[0])
    assert not Path(f"{lived_in}-wal").exists()


def test_a_backup_that_holds_a_damaged_row_is_passed_over(lived_in, byheart):
    [good] = rotation.automatic_backups(lived_in)
    garble(lived_in, *CELLS["date"])
    with zipfile.ZipFile(good.path) as old, zipfile.ZipFile(good.path.with_name(f"9{good.path.name}"), "w") as new:
        new.writestr("backup.json", old.read("backup.json"))
        new.write(lived_in, "byheart.db")
    assert rotation.latest_sound(lived_in)[0] == good.path


def test_a_setting_out_of_range_is_damage(lived_in, byheart):
    garble(lived_in, b'"retention": 0.', b'"retention": 8.')
    assert "byheart restore" in byheart("players").err


def test_a_damaged_row_does_not_keep_an_older_file_shut(home, byheart):
    home.mkdir()
    garble(Path(shutil.copy(RELEASED, paths.database_file())), *CELLS["attempt"])
    result = byheart("players")
    assert (result.status, "Second" in result.out, "is damaged" in result.err) == (0, True, True)


async def test_a_screen_that_meets_a_damaged_row_ends_without_a_traceback(lived_in, capsys):
    garble(lived_in, *CELLS["date"])
    with Store(lived_in) as store:
        app = WaryApp(store, all_players(store)[0], VersesScreen)
        await app.run_async(headless=True)
    assert isinstance(app.failure, DamagedFile) and "Traceback" not in capsys.readouterr().err


async def test_a_bug_on_a_sound_file_is_not_called_damage(store, player):
    app = WaryApp(store, player, lambda: 1 / 0)
    await app.run_async(headless=True)
    assert (app.failure, app.return_code) == (None, 1)


@pytest.mark.parametrize("stopping", [True, False])
async def test_the_screen_tells_of_damage_that_it_has_not_met(lived_in, stopping):
    garble(lived_in, *CELLS["deck"])
    with Store(lived_in) as store:
        keeper = rotation.Keeper(lived_in, store.clock)
        app = WaryApp(store, all_players(store)[0], keeper=keeper)
        async with app.run_test() as pilot:
            await until(pilot, lambda: "Go on in the damaged file" in on_screen(app))
            await pilot.press(*["enter"] if stopping else ["down", "enter"])
        keeper.stop()
    assert isinstance(keeper.trouble, DamagedFile) and app.failure is (keeper.trouble if stopping else None)


def test_a_plain_sitting_is_told_of_damage_while_it_lasts(lived_in, byheart, monkeypatch):
    garble(lived_in, *CELLS["deck"])
    told, warnings = threading.Event(), []
    monkeypatch.setattr("trainer.cli.asking.warn", lambda words: (warnings.append(words), told.set()))
    monkeypatch.setattr("trainer.cli.commands.drill.drill_plainly", lambda *_: told.wait(PATIENCE))
    assert byheart("drill", "--plain").status == 0
    assert "still saved in it" in warnings[0] and "byheart restore" in warnings[1]


def test_damage_that_was_restored_away_in_the_sitting_is_forgotten(lived_in, clock):
    garble(lived_in, *CELLS["deck"])
    keeper, told = rotation.Keeper(lived_in, clock), threading.Event()
    keeper.check(lambda _: told.set())
    assert told.wait(PATIENCE)
    restore(rotation.latest_sound(lived_in)[0], lived_in, paths.bibles_folder())
    keeper.stop()
    keeper.finish()
    assert keeper.trouble is None


def use_games():
    with open_profile("Second") as (store, player):
        own_decks(store)
        for saved in saved_games(store):
            remembered(store, player, saved.game)
            Table.resume(store, saved)


@pytest.mark.parametrize("seed", range(4))
def test_flipped_bits_give_no_traceback_and_cost_no_good_backup(lived_in, byheart, capsys, seed):
    """A flip may leave a row that is still valid, such as another day. Then all must go well, backups included."""
    [good] = rotation.automatic_backups(lived_in)
    sound, packed, chance = lived_in.read_bytes(), good.path.read_bytes(), random.Random(seed)
    used = [found.start() for found in re.finditer(rb"[^\0]", sound)]
    for _ in range(50):
        damaged, place = bytearray(sound), chance.choice(used)
        damaged[place] ^= 1 << chance.randrange(8)
        lived_in.write_bytes(damaged)
        said = "".join(byheart(*command).err for command in (RECORD, ("report", "--json"), ("add", "Jude 24")))
        try:
            use_games()
        except ByHeartError as error:
            said += str(error)
        said += capsys.readouterr().err
        later = [each.path for each in rotation.automatic_backups(lived_in) if each != good]
        if said:
            assert good.path.exists() and not later, (place, said)
            assert good.path.name in said or place < 100, (place, said)  # the header may name another format
        else:
            assert rotation.latest_sound(lived_in)[0] == later[0], place
        for path in later:
            path.unlink()
        good.path.write_bytes(packed)
