import json
import random
import zipfile
from pathlib import Path

import pytest

from progress import kept
from progress.players import add_player, all_players, change_settings
from progress.saved_games import save_game
from progress.store import Store
from tests.support import add, recite
from trainer import paths

KEPT = Path(__file__).parent / "backups"


@pytest.fixture
def family(store, player):
    """Ann and Zebedee have a verse and an attempt each, and a game together."""
    ann, zebedee = add_player(store, "Ann"), add_player(store, "Zebedee")
    for each, reference in ((ann, "John 3:16"), (zebedee, "Genesis 1:1")):
        add(store, each, reference)
        recite(store, each, reference)
    change_settings(store, ann, daily_limit=7)
    save_game(store, "together", "days-of-creation", [ann, zebedee], {"names": ["Ann", "Zebedee"]})
    kept.put(store, "decks", ["Zebedee’s deck"])
    return ann, zebedee


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    return lambda: monkeypatch.setenv("BYHEART_HOME", str(tmp_path / "elsewhere"))


def dump():
    with Store(paths.database_file()) as store:
        return list(store.connection.iterdump())


def verses_by_player(byheart):
    return {each["name"]: each["verses"] for each in json.loads(byheart("players", "--json").out)}


def test_everything_comes_back_on_another_computer(family, byheart, tmp_path, elsewhere):
    paths.bibles_folder().mkdir()
    (paths.bibles_folder() / "RV1909.bible").write_bytes(b"a translation")
    before = dump()
    assert byheart("backup", tmp_path / "all").status == 0
    elsewhere()
    assert byheart("restore", tmp_path / "all").out.startswith("Restored everything")
    assert dump() == before
    assert (paths.bibles_folder() / "RV1909.bible").read_bytes() == b"a translation"


def test_a_restore_can_be_undone(family, byheart, tmp_path):
    byheart("backup", tmp_path / "all")
    byheart("add", "Psalm 23")
    later = dump()
    said = byheart("restore", tmp_path / "all").out
    assert verses_by_player(byheart)["Me"] == 0
    byheart("restore", said.split("is in ")[1].strip()[:-1])
    assert dump() == later


def test_one_players_backup_holds_nothing_of_anyone_else(family, byheart, tmp_path):
    paths.bibles_folder().mkdir()
    (paths.bibles_folder() / "Zebedee.bible").touch()
    byheart("backup", tmp_path / "ann", "--player", "ann")
    with zipfile.ZipFile(tmp_path / "ann") as archive:
        held = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    assert b"John.3.16" in held
    assert not any(trace in held for trace in (b"Zebedee", family[1].uid.encode(), b"Gen.1.1", b"beginning"))


@pytest.mark.parametrize(
    ("saved", "restored"), [(["--player", "Ann"], []), *[(["--player", "Ann"],) * 2], ([], ["--player", "Ann"])]
)
def test_one_player_is_merged_in_and_wipes_nobody(family, byheart, tmp_path, elsewhere, saved, restored):
    byheart("backup", tmp_path / "file", *saved)
    elsewhere()
    byheart("add", "Psalm 23")
    assert "Merged into Ann: 1 new attempt" in byheart("restore", tmp_path / "file", *restored).out
    merged = dump()
    assert "already" in byheart("restore", tmp_path / "file", *restored).out
    assert dump() == merged and verses_by_player(byheart) == {"Me": 6, "Ann": 1}
    with Store(paths.database_file()) as store:
        assert all_players(store)[1].settings.daily_limit == 7


def test_a_player_can_arrive_under_another_name(family, byheart, tmp_path, elsewhere):
    byheart("backup", tmp_path / "ann", "--player", "Ann")
    elsewhere()
    assert "no player called “Ben”" in byheart("restore", tmp_path / "ann", "--player", "Ben").err
    byheart("restore", tmp_path / "ann", "--as", "Ann Lee")
    assert verses_by_player(byheart) == {"Ann Lee": 1}


def test_merging_into_a_damaged_file_keeps_the_other_players(family, byheart, tmp_path, elsewhere):
    byheart("backup", tmp_path / "ann", "--player", "Ann")
    elsewhere()
    byheart("add", "Psalm 23")
    paths.database_file().write_bytes(b"ruined" * 1000)
    assert "damaged file is kept" in byheart("restore", tmp_path / "ann").out
    assert verses_by_player(byheart) == {"Me": 6, "Ann": 1}


def test_a_backup_replaces_only_an_earlier_backup(family, byheart, tmp_path, store):
    (letter := tmp_path / "letter.txt").write_text("Dear Ann")
    with zipfile.ZipFile(photos := tmp_path / "photos.zip", "w") as archive:
        archive.writestr("backup.json", "{}")
    before = dump()
    for target in (
        store.path,
        f"{store.path}-wal",
        letter,
        photos,
        tmp_path,
        tmp_path / "no" / "folder",
        "",
        "x" * 999,
    ):
        result = byheart("backup", target)
        assert (result.status, result.out, len(result.err.splitlines())) == (2, "", 1)
    assert letter.read_text() == "Dear Ann" and dump() == before
    assert [byheart("backup", tmp_path / "all").status for _ in range(2)] == [0, 0]


def repacked(path, changes):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(changed := path.with_name("changed"), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return changed


def test_a_bad_file_is_refused_with_nothing_changed(family, byheart, tmp_path, store):
    byheart("backup", good := tmp_path / "good")
    byheart("add", "Psalm 23")
    packed, before, bad, chance = good.read_bytes(), dump(), tmp_path / "bad", random.Random(0)

    def refused(path, words=""):
        result = byheart("restore", path)
        assert (result.status, len(result.err.splitlines())) == (2, 1) and words in result.err

    for length in (0, 3, 100, len(packed) // 2, len(packed) - 1):
        bad.write_bytes(packed[:length])
        refused(bad, "cut short" if length > 50 else "not a By Heart backup")
    for _ in range(8):
        place = chance.randrange(300, len(packed) - 300)
        # One changed byte may unpack to the same database, by pointing at another run of zeros.
        bad.write_bytes(packed[:place] + chance.randbytes(16) + packed[place + 16 :])
        refused(bad, "damaged")
    refused(repacked(good, {"byheart.db": b""}))
    refused(repacked(good, {"byheart.db": b"not a database" * 99}), "damaged")
    refused(repacked(good, {"backup.json": '{"app": "byheart", "format": 99}'}), "newer")
    refused(store.path, "is using")
    refused(tmp_path / "missing", "no file")
    refused(tmp_path, "not a file")
    assert dump() == before


def test_a_name_in_the_backup_cannot_lead_out_of_the_data_folder(family, byheart, tmp_path):
    byheart("backup", good := tmp_path / "good")
    assert byheart("restore", repacked(good, {"bibles/../../out": "x", "../out": "x", "bibles/..": "x"})).status == 0
    assert not list(tmp_path.rglob("out"))


@pytest.mark.parametrize(("name", "players"), [("everything-1", 3), ("one-player-1", 1)])
def test_backups_of_earlier_releases_open(byheart, name, players):
    """These files are never made again: a new format gets new ones beside them."""
    assert byheart("restore", KEPT / f"{name}.byheart").status == 0
    listed = verses_by_player(byheart)
    assert len(listed) == players and listed["Ann"] == 7
    [john, _] = sorted(
        json.loads(byheart("report", "--json", "--player", "Ann").out)["verses"], key=lambda v: v["reference"]
    )
    assert (john["attempts"], john["due"]) == (2, "2027-01-08")
