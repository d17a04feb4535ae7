import io
import json
import random
import zipfile
from pathlib import Path

import pytest

from progress.backup import rotation
from progress.players import add_player, all_players
from progress.saved_games import save_game
from progress.schedule.recording import change_settings
from progress.storage import key_value
from progress.storage.store import Store
from tests.support import add, recite
from trainer.core import paths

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
    key_value.put(store, "decks", ["Zebedee’s deck"])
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
    assert "Added Ann as a new player: 1 new attempt" in byheart("restore", tmp_path / "file", *restored).out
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


@pytest.fixture
def at(byheart, monkeypatch, tmp_path):
    """Runs a command on the computer with this name."""

    def run(computer, *args):
        monkeypatch.setenv("BYHEART_HOME", str(tmp_path / computer))
        return byheart(*args)

    return run


@pytest.fixture
def typing(monkeypatch):
    """From now on someone is at a terminal, and types these lines."""

    def type_(*lines):
        monkeypatch.setattr("trainer.cli.asking.someone_is_there", lambda: True)
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))

    return type_


def verses_at(at, computer):
    return {each["name"]: each["verses"] for each in json.loads(at(computer, "players", "--json").out)}


@pytest.mark.parametrize("begun", [True, False])
def test_a_child_who_is_me_at_home_stays_one_child_in_class(at, tmp_path, begun):
    file = tmp_path / "file"
    at("home", *(["add", "John 3:16"] if begun else ["players"]))
    at("home", "backup", file, "--player", "Me")
    at("class", "players", "add", "A")
    at("class", "restore", file, "--as", "A")
    at("class", "add", "Genesis 1:1", "--player", "A")
    at("class", "backup", file, "--player", "A")
    said = at("home", "restore", file).out
    at("home", "add", "Jude 24")
    at("home", "backup", file, "--player", "Me")
    said += at("class", "restore", file).out
    assert "name alone" not in said
    assert (verses_at(at, "home"), verses_at(at, "class")) == ({"Me": 2 + begun}, {"Me": 0, "A": 2 + begun})


@pytest.fixture
def another_me(at, tmp_path):
    at("home", "add", "John 3:16")
    at("home", "backup", tmp_path / "file", "--player", "Me")
    at("class", "add", "Psalm 23")
    return tmp_path / "file"


def test_a_match_by_name_alone_is_said_and_can_be_undone(at, another_me):
    result = at("class", "restore", another_me)
    assert result.status == 0 and "matched by name alone" in result.out
    at("class", "restore", result.out.split("To undo this, restore ")[1].strip()[:-1])
    at("class", "restore", another_me, "--as", "A")
    assert "A has everything" in at("class", "restore", another_me).out
    assert verses_at(at, "class") == {"Me": 6, "A": 1}


@pytest.mark.parametrize(("typed", "verses"), [("me", {"Me": 7}), ("A", {"Me": 6, "A": 1}), ("", {"Me": 6})])
def test_on_a_terminal_two_called_me_are_asked_about(at, another_me, typing, typed, verses):
    typing(typed)
    assert "share only that name" in at("class", "restore", another_me).err
    assert verses_at(at, "class") == verses


@pytest.fixture
def carried(at, tmp_path):
    """Makes a home with one child and a verse, and gives its backup: of the child, or else of everything."""

    def make(name, reference="John 3:16", *, computer=None, whole=False):
        computer = computer or name
        at(computer, "players", "rename", "Me", name)
        if reference:
            at(computer, "add", reference)
        at(computer, "backup", file := tmp_path / f"{computer}.byheart", *[] if whole else ["--player", name])
        return file

    return make


@pytest.fixture
def lost(at, tmp_path):
    """The class's file is deleted. Its last backup is not its largest."""
    at("class", "add", "Psalm 23")
    at("class", "add", "Jude 24")
    (database := tmp_path / "class" / "byheart.db").unlink()
    with zipfile.ZipFile(rotation.automatic_backups(database)[-1].path, "a") as older:
        older.writestr("padding", bytes(100_000))
    return database


@pytest.mark.parametrize("how", ["add", "declined", "merge", "replace"])
def test_a_missing_file_is_told_of_and_its_last_backup_outlives_the_new_ones(at, lost, carried, typing, how):
    command = ["add", "Jude 20"] if how in ("add", "declined") else ["restore", carried("Ann", whole=how == "replace")]
    if how == "declined":
        typing("n")
    result = at("class", *command)
    assert result.status == 0 and "missing" in result.err
    assert [at("class", "add", f"Jude {number}").err for number in range(2, 7)] == [""] * 5
    typing("r")
    at("class", "restore", result.err.split('"')[1])
    assert verses_at(at, "class") == {"Me": 7}


def test_on_a_terminal_a_missing_file_is_offered_back(at, lost, carried, typing):
    ann = carried("Ann")
    for command, verses in ((["add", "Jude 20"], {"Me": 8}), (["restore", ann], {"Me": 8, "Ann": 1})):
        lost.unlink(missing_ok=True)
        typing("y")
        result = at("class", *command)
        assert "is missing" in result.err and "Its last backup" not in result.err
        assert verses_at(at, "class") == verses


def test_the_latest_as_holds(at, carried):
    first, second = carried("Sam", computer="one"), carried("Sam", "Jude 24", computer="two")
    for file in (first, second):
        at("class", "restore", file)
    assert "go to Sam B, not to Sam" in at("class", "restore", second, "--as", "Sam B").out
    at("two", "add", "Jude 25")
    at("two", "backup", second, "--player", "Sam")
    assert "Merged into Sam B" in at("class", "restore", second).out


@pytest.mark.parametrize(("typed", "status", "verses"), [(None, 0, 2), ("y", 0, 2), ("n", 2, 1), ("", 2, 1)])
def test_joining_two_known_children_is_asked_about_or_warned_of(at, carried, typing, typed, status, verses):
    for file in (carried("Ann"), ben := carried("Ben", "Jude 24")):
        at("class", "restore", file)
    assert at("class", "restore", ben, "--as", "ben").err == ""
    if typed is not None:
        typing(typed)
    result = at("class", "restore", ben, "--as", "Ann")
    assert "is of Ben, and Ann is another player" in result.err and ("[y/n]" in result.err) == (typed is not None)
    assert (result.status, verses_at(at, "class")["Ann"]) == (status, verses)


@pytest.mark.parametrize(
    ("typed", "status", "left"), [("m", 0, ["Me", "Ben", "Ann"]), ("r", 0, ["Ann"]), ("y", 2, ["Me", "Ben"])]
)
def test_a_full_backup_that_lacks_someone_is_asked_about(at, carried, typing, typed, status, left):
    at("class", "players", "add", "Ben")
    file = carried("Ann", whole=True)
    typing(typed)
    result = at("class", "restore", file)
    assert "lacks Ben, who would be gone" in result.err and "m to merge Ann" in result.err
    assert (result.status, list(verses_at(at, "class"))) == (status, left)


def test_of_several_in_a_full_backup_one_is_chosen(at, family, byheart, typing, tmp_path):
    byheart("backup", tmp_path / "all")
    at("class", "players", "add", "Ben")
    typing("m", "zebedee")
    at("class", "restore", tmp_path / "all")
    assert list(verses_at(at, "class")) == ["Me", "Ben", "Zebedee"]


def test_a_script_is_told_who_is_gone(at, carried):
    file = carried("Me", whole=True)
    at("new", "players")
    assert at("new", "restore", file).err == "" == at("new", "restore", file).err
    at("class", "add", "Jude 24")
    at("class", "players", "add", "Ben")
    result = at("class", "restore", file)
    assert result.status == 0 and "lacks them: a different Me and Ben." in result.err


def test_the_first_merge_of_a_class_can_still_be_undone_after_the_last(at, carried):
    at("class", "add", "Psalm 119")
    first, second, *_ = [at("class", "restore", carried(name)).out for name in "ABCDEF"]
    assert "also drops whatever" in first
    at("class", "restore", second.split("To undo this, restore ")[1].strip()[:-1])
    assert list(verses_at(at, "class")) == ["Me", "A"]


@pytest.mark.parametrize(("typed", "status"), [(None, 2), ("y", 0), ("n", 2)])
def test_overwriting_someone_elses_backup_needs_a_yes(family, byheart, typing, tmp_path, typed, status):
    file = tmp_path / "file"
    assert [byheart("backup", file, *whose).err for whose in (["--player", "Ann"],) * 2 + ([],) * 2] == [""] * 4
    before = file.read_bytes()
    if typed:
        typing(typed)
    result = byheart("backup", file, "--player", "Ann")
    assert "holds Zebedee, who will not be" in result.err
    assert (result.status, file.read_bytes() == before) == (status, typed != "y")


def test_a_new_player_is_said_to_be_new(at, carried):
    at("home", "add", "Jude 24")
    said = at("home", "restore", carried("Cal")).out
    assert "Added Cal as a new player" in said and '--as "Me"' in said and "Merged" not in said
    pat = carried("Pat", None)
    assert at("class", "restore", pat).out == "Added Pat as a new player, with no verses yet.\n"
    assert "has no verses to give Me" in at("home", "restore", pat, "--as", "Me").out


def test_a_removed_player_is_said_to_be_back(at, carried):
    at("class", "players")
    at("class", "restore", file := carried("Ben"))
    at("class", "players", "remove", "Ben")
    assert "Ben had been removed, and is back." in at("class", "restore", file).out
    at("class", "players", "remove", "Ben")
    at("class", "players", "add", "Ben")
    said = at("class", "restore", file).out
    assert "is back as Ben 2" in said and '--as "Ben"' in said
