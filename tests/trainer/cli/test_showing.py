"""Words that a command prints at a terminal prime their verses; those sent down a pipe do not."""

import sys

import pytest

from progress.players import add_player
from progress.schedule.memories import memory_of
from tests.support import add, verse

JOHN = verse("John 3:16")
PRINTING = [
    ["show", "John 3:16"],
    ["add", "John 3:16", "--text", JOHN.text],
    ["import", "list.txt", "--preview"],
    ["export", "-"],
    ["report", "--csv", "-"],
    ["report", "--html", "-"],
]


@pytest.fixture
def at_terminal(byheart, monkeypatch):
    def run(*args):
        with monkeypatch.context() as patch:
            patch.setattr(sys.stdout, "isatty", lambda: True)
            return byheart(*args)

    return run


@pytest.fixture
def seen(store, player, tmp_path, monkeypatch):
    """John 3:16 is on the player's list, and in list.txt. Says whether a verse has been shown."""
    add(store, player, "John 3:16")
    (tmp_path / "list.txt").write_text("John 3:16\n")
    monkeypatch.chdir(tmp_path)
    return lambda who=player, id=JOHN.id: memory_of(store, who, id).shown_at is not None


@pytest.mark.parametrize("args", PRINTING, ids=lambda args: args[0])
def test_only_a_terminal_primes(byheart, at_terminal, seen, args):
    assert JOHN.text in byheart(*args).out and not seen()
    assert JOHN.text in at_terminal(*args).out and seen()


@pytest.mark.parametrize(
    "args",
    [
        ["show", "John 3:16", "--json"],
        ["import", "list.txt", "--preview", "--json"],
        ["grade", "John 3:16", "For God", "--json"],
        ["import", "list.txt"],
        ["add", "John 3:16"],
    ],
)
def test_json_and_output_without_the_words_do_not_prime(at_terminal, seen, args):
    assert at_terminal(*args).out and not seen()


def test_a_verdict_with_the_words_primes(byheart, seen):
    assert byheart("grade", "John 3:16", "For God").status == 1 and seen()


def test_show_primes_the_same_words_under_another_reference(at_terminal, store, player, seen):
    add(store, player, "Psalm 107:8")
    at_terminal("show", "Psalm 107:14-16")
    assert seen(id=verse("Psalm 107:8").id) and not seen()


def test_show_primes_for_the_player_named(at_terminal, store, seen):
    add(store, ann := add_player(store, "Ann"), "John 3:16")
    at_terminal("show", "John 3:16", "--player", "ann")
    assert seen(ann) and not seen()


def test_show_makes_no_data_folder(at_terminal, home):
    shown = at_terminal("show", "John 3:16")
    assert (shown.status, shown.err, home.exists()) == (0, "", False) and JOHN.text in shown.out


def test_show_prints_even_if_the_profile_cannot_be_opened(byheart, at_terminal, home):
    home.mkdir()
    (home / "byheart.db").write_text(damage := "not a database" * 99)
    assert byheart("show", "John 3:16").err == ""
    shown = at_terminal("show", "John 3:16")
    assert shown.status == 0 and JOHN.text in shown.out and "damaged" in shown.err
    assert (home / "byheart.db").read_text() == damage


def test_show_says_that_there_is_no_such_player(at_terminal, seen):
    shown = at_terminal("show", "John 3:16", "--player", "Nobody")
    assert shown.status == 0 and "no player called" in shown.err and not seen()
