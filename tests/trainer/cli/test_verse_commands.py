"""`show`, `add`, `packs` and `grade`, as a script would use them."""

import json

import pytest

from progress.players import add_player
from progress.schedule.history import attempts_at
from progress.schedule.memories import memory_of
from progress.verse_list import entries
from tests.support import verse

JOHN = verse("John 3:16")


def test_show_prints_json_one_row_a_verse(byheart):
    assert json.loads(byheart("show", "jn3:16", "--json").out) == [
        {"id": "John.3.16", "reference": "John 3:16", "text": JOHN.text}
    ]
    assert len(json.loads(byheart("show", "Gen 1:1-Rev 22:21", "--json").out)) == 31102


def test_show_names_a_verse_that_the_translation_lacks(byheart):
    shown = byheart("show", "Acts 8:36-38 (ASV)")
    assert (shown.status, len(shown.out.splitlines())) == (0, 2)
    assert "does not have Acts 8:37" in shown.err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["show", "John 3:99"], "36 verses"),
        (["show", "John 3:16", "--translation", "NIV"], "no translation called"),
        (["show", "Acts 8:37", "--translation", "asv"], "does not have"),
        (["add"], "Give a reference"),
        (["add", "--pack", "nope"], "starter"),
        (["add", "John 3:16", "--player", "Nobody"], "no player called"),
        (["add", "John 3:16", "--text", " ... "], "no words"),
        (["grade", "John 3:16"], "Give a reference and the words"),
        (["grade", "John 3:16", "x" * 200_001, "--record"], "200,000"),
        (["frobnicate"], "invalid choice"),
        ([], "needs a terminal"),
    ],
)
def test_bad_input_exits_2_with_one_message_and_adds_nothing(byheart, store, player, args, cause):
    run = byheart(*args)
    assert (run.status, run.out, len(run.err.splitlines())) == (2, "", 1)
    assert cause in run.err
    assert entries(store, player) == []


def test_add_takes_lists_packs_and_own_wording(byheart, store, player):
    other = add_player(store, "Other")
    byheart("add", "Rom 3:23; 6:23")
    byheart("--player", "other", "add", "--pack", "starter")
    byheart("add", "Prov 3:5,6", "--text", "5 First [words]. 6 Second words.")
    assert [entry.reference for entry in entries(store, player)] == ["Romans 3:23", "Romans 6:23", "Proverbs 3:5-6"]
    assert memory_of(store, player, verse("Prov 3:5").id).verse.text == "First [words]."
    assert len(entries(store, other)) == 9
    assert byheart("grade", "Prov 3:5-6", "first words second words").status == 0
    assert "starter" in byheart("packs").out


def test_grade_exits_by_verdict_and_records_only_when_told(byheart, store, player):
    assert byheart("grade", "John 3:16", JOHN.text.lower()).status == 0
    assert entries(store, player) == []
    failed = byheart("grade", "John 3:16", JOHN.text.replace("not ", ""), "--record")
    assert (failed.status, "[not]" in failed.out) == (1, True)
    passed = json.loads(byheart("grade", "John 3:16", JOHN.text, "--record", "--json").out)
    assert (passed["verdict"], passed["words"][0]) == ("pass", {"expected": "For", "typed": "For", "result": "right"})
    assert [past.effect for past in attempts_at(store, player, JOHN.id)] == ["practice", "started"]


def test_a_check_exits_3_without_the_answer(byheart):
    run = byheart("grade", "John 3:16", JOHN.text.replace("everlasting", "evrlzqtn"))
    assert (run.status, "everlasting" in run.out) == (3, False)
