import json
from datetime import timedelta
from io import StringIO

import pytest

from progress.storage.clock import day_of, system_clock
from tests.support import verse
from trainer.core.term.links import open_link

REFERENCES = ["John 3:16", "Psalm 23:1", "Genesis 1:1"]


def day(weeks):
    return str(day_of(system_clock()) + timedelta(days=2, weeks=weeks))


@pytest.fixture
def file(tmp_path, byheart):
    for name in ("Ann", "Ben"):
        byheart("players", "add", name)
    path = tmp_path / "spring-term.csv"
    path.write_text("Date,Verse\n" + "".join(f"{day(n)},{each}\n" for n, each in enumerate(REFERENCES)))
    return path


@pytest.fixture
def plans(byheart):
    return lambda *flags: json.loads(byheart("plan", "--json", *flags).out)["plans"]


def test_import_mark_and_show(byheart, file, plans):
    assert byheart("plan", "import", file, "--all", "--preview").status == 0 and plans() == []
    assert "Gave “Spring term” to Ann and Ben." in byheart("plan", "import", file, "--all").out
    byheart("plan", "mark", "Ann", "helped")
    byheart("plan", "mark", "Ben", "said", "--week", "2")
    byheart("plan", "mark", "Ben", "undo", "--week", "2")
    [plan] = plans()
    assert [(week["day"], week["reference"]) for week in plan["weeks"]] == [(day(n), REFERENCES[n]) for n in range(3)]
    assert [(each["name"], each["said"], each["stars"], each["weeks"][0]["mark"]) for each in plan["players"]] == [
        ("Ann", 1, 1, "helped"),
        ("Ben", 0, 0, None),
    ]
    assert "Ann  ☆  ·  ·  1 of 1" in byheart("plan").out
    assert [each["name"] for each in plans("--player", "Ben")[0]["players"]] == ["Ben"]


def test_importing_again_changes_nothing_even_after_a_move(byheart, file, plans, store):
    byheart("plan", "import", file, "--player", "Ann")
    byheart("plan", "move", 2)
    before = store.rows("SELECT count(*) FROM log")
    assert "Nothing was changed" in byheart("plan", "import", file, "--player", "Ann").out
    assert store.rows("SELECT count(*) FROM log") == before
    byheart("plan", "import", file, "--all")
    assert [[week["day"] for week in plan["weeks"]] for plan in plans()] == [[day(0), day(2), day(3)]]
    byheart("plan", "import", file, "--all", "--as-written")
    assert [[week["day"] for week in plan["weeks"]] for plan in plans()] == [[day(0), day(1), day(2)]]


def test_a_pack_a_newcomer_an_export_and_the_end(byheart, file, plans, tmp_path, monkeypatch):
    byheart("--player", "Ann", "plan", "pack", "children", "--weeks", 4, "--start", day(0))
    byheart("plan", "add", "Ben")
    byheart("plan", "skip", 2)
    byheart("plan", "export", tmp_path / "home.csv")
    [plan] = plans()
    assert [each["name"] for each in plan["players"]] == ["Ann", "Ben"]
    assert "Ended the plan for Ann and Ben" in byheart("plan", "end").out and plans()[0]["ended"]
    monkeypatch.setenv("BYHEART_HOME", str(tmp_path / "parents"))
    byheart("plan", "import", tmp_path / "home.csv")
    assert plans()[0]["weeks"] == [week for week in plan["weeks"] if week["number"] != 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Verse\n2027-01-10,John 3:16\n2027-01-17,John 22:1\n", "Line 3: John has 21 chapters"),
        ("John 3:16\nPsalm 23:1\n", "--start"),
        ("Date,Verse\n2027-01-10,Genesis 1-50\n", "too many for one week"),
    ],
)
def test_a_bad_file_gives_nothing(byheart, tmp_path, plans, text, cause):
    (tmp_path / "bad.csv").write_text(text)
    done = byheart("plan", "import", tmp_path / "bad.csv")
    assert (done.status, cause in done.err, plans()) == (2, True, [])


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("skip", 9), "has no week 9"),
        (("move", 2, "1999-01-01"), "must come after week 1"),
        (("move", 2, "2199-12-31"), "too far off"),
        (("move", 2, "soon"), "not a date"),
        (("mark", "Me", "said"), "Me has no plan"),
        (("add", "Zed"), "no player called"),
        (("pack", "children", "--weeks", 0), "at least one week"),
    ],
)
def test_a_mistake_is_named(byheart, file, plans, args, cause):
    byheart("plan", "import", file, "--all")
    before, done = plans(), byheart("plan", *args)
    assert (done.status, cause in done.err, plans()) == (2, True, before)


def test_the_plain_drill_teaches_this_week_and_cheers(byheart, file, monkeypatch):
    byheart("plan", "import", file)
    monkeypatch.setattr("sys.stdin", StringIO(f"/know\n{verse('John 3:16').text}\n"))
    out = byheart("drill", "--plain").out
    assert "Learn: John 3:16\n" in out and "A new star!\nMilestone: First verse!" in out


def test_a_teacher_who_corrects_a_plan_does_not_join_the_class(byheart, file, plans):
    byheart("plan", "import", file, "--player", "Ann", "--player", "Ben")
    byheart("players", "add", "Teacher")
    byheart("players", "switch", "Teacher")
    file.write_text(file.read_text().replace("John 3:16", "John 3:16-17"))
    assert byheart("plan", "import", file, "--correct").status == 0
    [plan] = plans()
    assert plan["weeks"][0]["reference"] == "John 3:16-17"
    assert [each["name"] for each in plan["players"]] == ["Ann", "Ben"]


def test_a_familys_plan_goes_beside_a_classs_that_was_exported_without_ids(byheart, file, plans, tmp_path):
    export = tmp_path / "from-class.csv"
    rows = "".join(f"{n + 1},{day(n)},Proverbs 3:{n + 1},,,,,Class\n" for n in range(3))
    export.write_text("Week,Date,Reference,Text,Translation,Verse breaks,Note,Plan\n" + rows)
    byheart("plan", "import", export, "--player", "Ann")
    assert "takes the place" not in byheart("plan", "import", file, "--player", "Ann").out
    assert sorted(plan["title"] for plan in plans("--player", "Ann")) == ["Class", "Spring term"]


def test_a_link_is_printed_only_once_the_address_is_known(byheart, store):
    byheart("plan", "pack", "children")
    without = byheart("plan", "link")
    assert (without.status, without.out) == (2, "") and "--site" in without.err
    printed = byheart("plan", "link", "--site", "https://example.org/byheart").out
    assert printed.startswith("https://example.org/byheart/#plan=") and byheart("plan", "link").out == printed
    assert open_link(store, printed).term.title == "First verses for children"
    assert byheart("plan", "link", "--site", "none").out == byheart("plan", "link").out == ""
