import io
import json

import pytest

from progress.players import current_player
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.verse_list import entries
from tests.support import verse
from trainer.core import paths
from trainer.printing.verse_cards import citation, verses_to_print
from verses.parts import cut

WHOLE = verse("Proverbs 3:5")
A, B = WHOLE.text.split("; ")
LOVE = " ".join(verse("1 John 4:8").text.rstrip(".").split()[-3:])


def listed():
    """Each entry's name, with its verses' texts."""
    with Store(paths.database_file()) as store:
        learning = memories(store, player := current_player(store))
        return {each.reference: [learning[id].verse.text for id in each.verses] for each in entries(store, player)}


def started():
    with Store(paths.database_file()) as store:
        return [each.verse.reference for each in memories(store, current_player(store)).values() if each.schedule]


@pytest.fixture
def bring(byheart, tmp_path):
    def run(text, *flags):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        return byheart("import", tmp_path / "list", *flags)

    return run


def test_add_learns_the_part_and_prints_it(byheart):
    out = byheart("add", "Proverbs 3:5a").out
    assert f"Proverbs 3:5a  {A}…" in out and B not in out
    byheart("add", "Psalm 23:1-2a; John 3:16b-17")
    assert listed() == {
        "Proverbs 3:5a": [f"{A}…"],
        "Psalm 23:1-2a": [verse("Psalm 23:1").text, cut(verse("Psalm 23:2"), "a").text],
        "John 3:16b-17": [cut(verse("John 3:16"), "b").text, verse("John 3:17").text],
    }


@pytest.mark.parametrize("then", ["Proverbs 3:5", "Proverbs 3:5b", "Proverbs 3:5-6"])
def test_a_part_that_is_not_started_grows(byheart, then):
    byheart("add", "Proverbs 3:5a")
    assert "Proverbs 3:5a is now the whole verse." in byheart("add", then).out
    assert listed()["Proverbs 3:5"] == [WHOLE.text]


def test_a_started_part_keeps_its_schedule_until_told(byheart):
    assert byheart("grade", "Proverbs 3:5a", A, "--record").out.startswith("pass: Proverbs 3:5a")
    assert "--replace-wording" in byheart("add", "Proverbs 3:5").out
    assert started() == ["Proverbs 3:5a"]
    assert "schedule starts again" in byheart("add", "Proverbs 3:5", "--replace-wording").out
    assert (listed(), started()) == ({"Proverbs 3:5": [WHOLE.text]}, [])


def test_a_whole_verse_is_not_cut_by_adding_a_part(byheart):
    byheart("add", "Proverbs 3:5")
    assert "All of Proverbs 3:5 is being learnt" in byheart("add", "Proverbs 3:5a").out
    assert listed() == {"Proverbs 3:5": [WHOLE.text]}


def test_an_adjusted_cut_stays_in_its_entry_and_outlives_adding_again(byheart, bring):
    byheart("add", "Proverbs 3:4-5a")
    opening = " ".join(A.split()[:4])
    assert "cut elsewhere" in byheart("add", "Proverbs 3:5", "--part", opening).out
    byheart("add", "Proverbs 3:4-5a")
    assert "other words" not in bring("Proverbs 3:4-5a").out
    assert listed() == {"Proverbs 3:4-5a": [verse("Proverbs 3:4").text, f"{opening}…"]}


def test_own_words_can_be_cut_and_made_whole_again(byheart):
    byheart("add", "John 1:1", "--text", "One two three, four five six.")
    byheart("add", "John 1:1b", "--replace-wording")
    assert listed() == {"John 1:1b": ["…four five six."]}
    byheart("add", "John 1:1")
    assert listed() == {"John 1:1": ["One two three, four five six."]}


@pytest.mark.parametrize(
    "args",
    [
        ("John 1:1; 11:35a",),
        ("Proverbs 3:5c",),
        ("Proverbs 3:5", "--part", "zebra"),
        ("Psalm 23", "--part", "shepherd"),
        ("Proverbs 3:5", "--part", A, "--text", A),
        ("--pack", "starter", "--part", A),
    ],
)
def test_a_part_that_cannot_be_had_adds_nothing(byheart, args):
    result = byheart("add", *args)
    assert (result.status, result.out, listed()) == (2, "", {})


def test_show_and_grade(byheart):
    rows = json.loads(byheart("show", "Proverbs 3:5b", "--json").out)
    assert rows == [{"id": "Prov.3.5", "reference": "Proverbs 3:5b", "text": B}]
    assert [byheart("grade", "Proverbs 3:5b", typed).status for typed in (B, A, WHOLE.text)] == [0, 1, 1]
    byheart("add", "Proverbs 3:5a")
    assert json.loads(byheart("grade", "Proverbs 3:5", A, "--json").out)["reference"] == "Proverbs 3:5a"
    assert byheart("grade", "Proverbs 3:5b", B, "--record").status == 0
    assert (list(listed()), started()) == (["Proverbs 3:5a"], [])


@pytest.mark.parametrize(
    "line",
    [
        "1 John 4:8 - ...{}...",
        "1 John 4:8 – …{}…",
        "1 John 4:8: . . . {}",
        "1 John 4:8 {}...",
        "“…{}…” (1 John 4:8)",
        "1 John 4:8\n...{}...",
        "1 John 4:8b {}",
        "1 John 4:8(b) - {}",
        "Reference,Text\n1 John 4:8,...{}...",
    ],
)
def test_a_list_means_those_words(bring, line):
    assert "1 John 4:8b (KJV)" in bring(line.format(LOVE)).out
    assert listed() == {"1 John 4:8b": [f"…{LOVE}."]}


def test_dots_that_leave_nothing_out_make_no_part(bring):
    bring(f"Proverbs 3:5 ........ {WHOLE.text}\nPsalm 23 - {verse('Psalm 23:1').text.split(';')[0]}...")
    bring(f"John 11:35 - ...{verse('John 11:35').text}..")
    assert list(listed()) == ["Proverbs 3:5", "Psalm 23", "John 11:35"]


def test_a_part_in_strange_words_is_asked_about(bring):
    assert "has almost nothing of John 3:16" in bring("John 3:16 - more to come...").err
    bring("John 3:16 - more to come...", "--keep-words")
    assert listed() == {"John 3:16a": ["more to come…"]}


@pytest.mark.parametrize("text", ["Prov 3:5a\nProv 3:5b", f"Prov 3:5b {B}\nProv 3:5a {A}", "Prov 3:5\nProv 3:5a"])
def test_a_list_with_both_halves_is_the_whole_verse(bring, text):
    assert "learnt as a whole" in bring(text).out
    assert listed() == {"Proverbs 3:5": [WHOLE.text]}


def test_an_import_changes_a_part_only_when_told(byheart, bring):
    byheart("add", "Proverbs 3:5a")
    assert "--replace-wording" in bring("Proverbs 3:5").out and list(listed()) == ["Proverbs 3:5a"]
    bring("Proverbs 3:5", "--replace-wording")
    assert listed() == {"Proverbs 3:5": [WHOLE.text]}


@pytest.mark.parametrize(
    ("out", "back"),
    [
        (("export", "list.csv"), ("import", "list.csv")),
        (("export", "list.txt"), ("import", "list.txt")),
        (("backup", "all"), ("restore", "all")),
        (("backup", "one", "--player", "Me"), ("restore", "one", "--as", "Me")),
    ],
)
def test_parts_go_to_another_computer(byheart, tmp_path, monkeypatch, out, back):
    monkeypatch.chdir(tmp_path)
    byheart("add", "Proverbs 3:5a; Joshua 1:9c; John 3:16b-17a")
    byheart("add", "1 John 4:8", "--text", "...one two...")
    before = listed()
    assert list(before) == ["Proverbs 3:5a", "Joshua 1:9c", "John 3:16b-17a", "1 John 4:8b"]
    assert byheart(*out).status == 0
    monkeypatch.setenv("BYHEART_HOME", str(tmp_path / "other"))
    assert byheart(*back).status == 0 and listed() == before


def test_a_merge_brings_the_step_to_the_whole_verse(byheart, tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    byheart("add", "Proverbs 3:5a")
    byheart("backup", "there", "--player", "Me")
    monkeypatch.setenv("BYHEART_HOME", str(tmp_path / "other"))
    byheart("restore", "there", "--as", "Me")
    byheart("add", "Proverbs 3:5")
    byheart("backup", "back", "--player", "Me")
    monkeypatch.setenv("BYHEART_HOME", str(home))
    byheart("restore", "back")
    assert listed() == {"Proverbs 3:5": [WHOLE.text]}


def test_a_printed_card_names_the_part(byheart, store, player):
    byheart("add", "Proverbs 3:5a")
    assert list(map(citation, verses_to_print(store, player, None))) == ["Proverbs 3:5a (KJV)"]


def test_the_drill_a_goal_and_the_report_name_the_part(byheart, monkeypatch):
    assert "Goal: Proverbs 3:5a" in byheart("goal", "Proverbs 3:5a", "--by", "2 weeks").out
    monkeypatch.setattr("sys.stdin", io.StringIO("\n/quit\n"))
    said = byheart("drill", "--plain").out + byheart("report", "--csv", "-").out
    assert said.count("Proverbs 3:5a") == said.count("Proverbs 3:5") > 3 and B not in said


def test_two_quotations_from_one_verse_are_joined_but_a_bare_letter_takes_the_words_given(bring):
    said = B.split()
    assert "more than one part" in bring(f"Prov 3:5 ...{' '.join(said[1:3])}...\nProv 3:5 ...{' '.join(said[4:])}").out
    assert "more than one part" not in bring(f"1 John 4:8b\n\n1 John 1:9\n\n1 John 4:8 ...{LOVE}").out
    assert (listed()["Proverbs 3:5b"], listed()["1 John 4:8b"]) == ([f"…{' '.join(said[1:])}"], [f"…{LOVE}."])
