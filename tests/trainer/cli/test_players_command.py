import io
import json

import pytest


@pytest.fixture
def listed(byheart):
    return lambda: {each["name"]: each for each in json.loads(byheart("players", "list", "--json").out)}


def test_add_rename_switch_remove_and_bring_back(byheart, listed, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1. Ann\n2. Ben\n")))
    assert byheart("players", "add", "-").out == "Added Ann.\nAdded Ben.\n"
    assert "already" in byheart("players", "add", "ann").out
    byheart("add", "Psalm 23", "--player", "Ann")
    for action in (("rename", "ann", "Anna"), ("switch", "Anna"), ("remove", "Anna")):
        assert byheart("players", *action).status == 0
    assert list(listed()) == ["Me", "Ben"]
    byheart("players", "bring-back", "anna")
    assert (listed()["Anna"]["verses"], listed()["Anna"]["current"]) == (6, True)
    assert "* Anna: 6 verses" in byheart("players").out


def test_a_register_is_previewed_refused_and_added(byheart, listed, tmp_path):
    (file := tmp_path / "class.csv").write_text("Oaks\nName,Parent\nMia Tan,Jo\n,Al Fox\nBen Ode,Di\n,Pat,555\n")
    refused = byheart("players", "add", file)
    assert refused.status == 2 and "Line 6: “Pat 555” has no child’s name." in refused.err
    shown = byheart("players", "add", file, "--preview", "--skip-bad").out
    assert "Would add Mia Tan." in shown and "Line 1: passed over “Oaks”" in shown and list(listed()) == ["Me"]
    byheart("players", "add", file, "--skip-bad")
    assert list(listed()) == ["Me", "Mia Tan", "Ben Ode"]


def test_several_are_removed_or_none(byheart, listed):
    byheart("players", "add", "Ann", "Ben", "Cy")
    for names in (("Ann", "Nobody"), ("Me", "Ann", "Ben", "Cy")):
        assert byheart("players", "remove", *names).status == 2 and len(listed()) == 4
    assert byheart("players", "remove", "Ann", "ben", "ann").out.startswith("Removed Ann, Ben.")
    assert byheart("players", "bring-back", "Ann", "Nobody").status == 2 and list(listed()) == ["Me", "Cy"]
    assert byheart("players", "bring-back", "Ann", "Ben").out == "Ann is back.\nBen is back.\n"


def test_settings(byheart, listed):
    byheart("players", "add", "Ann")
    byheart("players", "set", "--all", "--level", "gentle", "--retention", "90%")
    byheart("players", "set", "--player", "Ann", "--translation", "asv", "--birthday", "14 March", "--new-limit", 0)
    mine, hers = (each["settings"] for each in listed().values())
    assert (mine["level"], mine["retention"], mine["translation"]) == ("gentle", 0.9, "KJV")
    assert hers == mine | {"translation": "ASV", "birthday": [3, 14], "new_limit": 0}


@pytest.mark.parametrize(
    "args",
    [
        ("add", "Ann", " "),
        ("add", "x" * 41),
        ("add", "missing.csv"),
        ("remove", "Me"),
        ("rename", "Nobody", "Ann"),
        ("bring-back", "Me"),
        ("set",),
        ("set", "Me", "Nobody", "--level", "exact"),
        ("set", "--level", "exact", "--retention", "nan"),
        ("set", "--daily-limit", "0"),
        ("set", "--translation", "Klingon"),
        ("set", "--way", "letters", "--prompt", "first-letters"),
    ],
)
def test_bad_input_changes_nothing(byheart, listed, args):
    before, result = listed(), byheart("players", *args)
    assert (result.status, result.out, len(result.err.splitlines())) == (2, "", 1)
    assert listed() == before
