"""A teacher and a parent each use the commands, and carry files between their computers."""

import json
from datetime import timedelta
from io import StringIO
from pathlib import Path

import pytest

from progress.storage.clock import day_of, system_clock

VERSES = ["John 3:16", "Psalm 23:1", "Genesis 1:1", "John 11:35", "Romans 3:23"]


def day(weeks):
    return str(day_of(system_clock()) + timedelta(days=2, weeks=weeks))


def write(name, references):
    Path(name).write_text("Date,Verse\n" + "".join(f"{day(n)},{each}\n" for n, each in enumerate(references)))


class Computer:
    def __init__(self, folder, byheart, monkeypatch):
        self.folder, self.byheart, self.monkeypatch = folder, byheart, monkeypatch

    def __call__(self, *args, status=0):
        self.monkeypatch.setenv("BYHEART_HOME", str(self.folder))
        done = self.byheart(*args)
        assert done.status == status, done.err
        return done.out + done.err

    def plans(self):
        return json.loads(self("plan", "--json"))["plans"]

    def marks(self):
        return [week["mark"] for week in self.plans()[0]["players"][0]["weeks"]]

    def carry_to(self, other):
        self("backup", f"{self.folder.name}.byheart", "--player", "Ann")
        return other("restore", f"{self.folder.name}.byheart", "--as", "Ann")


@pytest.fixture
def school(tmp_path, byheart, monkeypatch):
    monkeypatch.chdir(tmp_path)
    school = Computer(tmp_path / "school", byheart, monkeypatch)
    school("players", "add", "Ann")
    school("players", "add", "Ben")
    write("spring.csv", VERSES)
    school("plan", "import", "spring.csv", "--all")
    school("plan", "export", "sent.csv")
    return school


@pytest.fixture
def family(tmp_path, byheart, monkeypatch):
    family = Computer(tmp_path / "family", byheart, monkeypatch)
    family("players", "add", "Ann")
    return family


@pytest.mark.parametrize("file", ["sent.csv", "spring.csv"])
@pytest.mark.parametrize("change", [("move", 2), ("end",), ("import", "asv.csv")])
def test_what_a_family_does_to_its_copy_stays_at_home(school, family, file, change):
    write("asv.csv", [f"{each} (ASV)" for each in VERSES])
    family("plan", "import", file, "--player", "Ann")
    school("plan", "skip", 3)
    [before] = school.plans()
    family("plan", "mark", "Ann", "said", "--week", 1)
    family("plan", *change, "--player", "Ann")
    said = family.carry_to(school)
    [after] = school.plans()
    assert (after["weeks"], [each["name"] for each in after["players"]]) == (before["weeks"], ["Ann", "Ben"])
    assert school.marks()[0] == "said" and "Romans 3:23" in school("export", "-", "--player", "Ann")
    assert "Plan “Spring”: 1 new mark. The backup’s copy differs. This computer owns the plan" in said
    assert "week 3 is skipped" in school.carry_to(family)


def test_a_familys_move_and_the_teachers_skip_add_up_at_home(school, family):
    family("plan", "import", "sent.csv", "--player", "Ann")
    family("plan", "move", 5)
    school("plan", "skip", 3)
    school.carry_to(family)
    weeks = family.plans()[0]["weeks"]
    assert (weeks[2]["skipped"], weeks[4]["day"]) == (True, day(5))
    assert "has everything in it already" in school.carry_to(family)


def test_a_family_plan_goes_beside_the_classs(school, family):
    family("plan", "import", "sent.csv", "--player", "Ann")
    write("ours.csv", ["Romans 8:1", "Romans 8:28"])
    assert "takes the place" not in family("plan", "import", "ours.csv", "--player", "Ann")
    assert '--plan "Ours" or --plan "Spring"' in family("plan", "mark", "Ann", "said", status=2)
    assert "Romans 8:1" in family("plan", "mark", "Ann", "helped", "--plan", "ours")
    report = family("report", "--player", "Ann")
    assert "John 3:16" in report and "Romans 8:1" in report and "Romans 8:28" not in report
    assert "Plan “Ours”: it is now one of Ann’s plans" in family.carry_to(school)
    assert "John 3:16" in school("plan", "mark", "Ann", "said")
    assert "Genesis 1:1" in school("plan", "skip", 3)
    assert [(each["title"], len(each["players"])) for each in school.plans()] == [("Spring", 2), ("Ours", 1)]
    school("plan", "end")
    assert "--plan" in school("plan", "mark", "Ann", "said", status=2)


def test_a_correction_is_asked_about_and_keeps_marks_skips_and_moves(school, family):
    family("plan", "import", "sent.csv", "--player", "Ann")
    school("plan", "mark", "Ann", "said", "--week", 1)
    school("plan", "skip", 3)
    school("plan", "move", 4)
    [before] = school.plans()
    assert "Nothing was changed" in school("plan", "import", "spring.csv", "--all")
    write("spring.csv", ["John 3:16-17", *VERSES[1:]])
    refusal = school("plan", "import", "spring.csv", "--all", status=2)
    assert "--correct" in refusal and "--new" in refusal and school.plans() == [before]
    school("plan", "import", "spring.csv", "--all", "--correct")
    [after] = school.plans()
    assert after["weeks"] == [before["weeks"][0] | {"reference": "John 3:16-17"}, *before["weeks"][1:]]
    assert school.marks()[0] == "said"
    assert "Nothing was changed" in school("plan", "import", "spring.csv", "--all")
    school("plan", "export", "again.csv")
    family("plan", "import", "again.csv", "--player", "Ann")
    assert family.plans()[0]["weeks"] == after["weeks"]


@pytest.mark.parametrize(("answer", "mark", "status"), [("c", "said", 0), ("n", None, 0), ("", "said", 2)])
def test_a_terminal_asks_whether_it_is_a_correction(school, monkeypatch, answer, mark, status):
    school("plan", "mark", "Ann", "said", "--week", 1)
    write("spring.csv", [*VERSES, "Romans 8:1"])
    monkeypatch.setattr("trainer.cli.asking.someone_is_there", lambda: True)
    monkeypatch.setattr("sys.stdin", StringIO(f"{answer}\n"))
    school("plan", "import", "spring.csv", "--all", status=status)
    assert (school.marks()[0], len(school.marks())) == (mark, 5 if status else 6)


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_mark_finds_its_week_when_one_verse_has_two(school, family, tmp_path, with_ids):
    write("twice.csv", ["Romans 8:1", "Romans 8:28", "Romans 8:1"])
    school("plan", "import", "twice.csv", "--all")
    school("plan", "skip", 1)
    school("plan", "export", "twice-sent.csv")
    if not with_ids:
        file = tmp_path / "twice-sent.csv"
        file.write_bytes(b"\n".join(line.rpartition(b",")[0] for line in file.read_bytes().splitlines()))
    family("plan", "import", "twice-sent.csv", "--player", "Ann")
    family("plan", "mark", "Ann", "said", "--week", 3)
    family.carry_to(school)
    school.carry_to(family)
    for computer in school, family:
        assert (len(computer.plans()), computer.marks()) == (1, [None, None, "said"])


def test_two_classes_from_one_file_stay_apart(school):
    school("players", "add", "Cy")
    for _ in range(2):
        school("plan", "import", "spring.csv", "--player", "Cy", "--title", "Seniors")
    school("plan", "skip", 2, "--player", "Cy")
    found = [(each["title"], each["weeks"][1]["skipped"], len(each["players"])) for each in school.plans()]
    assert found == [("Spring", False, 2), ("Seniors", True, 1)]


def test_a_verse_put_in_place_of_another_does_not_take_its_mark(school):
    school("plan", "mark", "Ann", "said", "--week", 1)
    write("spring.csv", ["Romans 8:1", *VERSES[1:]])
    school("plan", "import", "spring.csv", "--all", "--correct")
    assert school.marks()[0] is None
