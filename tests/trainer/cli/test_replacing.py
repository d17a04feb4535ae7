"""What a command does when the file that it is to write is there already."""

import io
import shutil
from pathlib import Path

import pytest

from progress.backup.archive import is_backup

WRITERS = [
    ("export",),
    ("report", "--csv"),
    ("report", "--html"),
    ("print", "verses", "--out"),
    ("backup",),
]
REGISTER = b"Ann\r\nBen\r\n"


@pytest.fixture
def file(byheart, tmp_path):
    byheart("add", "John 11:35")
    return tmp_path / "class.csv"


@pytest.mark.parametrize("command", WRITERS, ids=" ".join)
def test_the_users_file_is_replaced_only_when_forced(byheart, file, command):
    file.write_bytes(REGISTER)
    refused = byheart(*command, file)
    assert (refused.status, file.read_bytes()) == (2, REGISTER) and "--force" in refused.err
    assert byheart(*command, file, "--force").status == 0 and file.read_bytes() != REGISTER


@pytest.mark.parametrize("command", WRITERS, ids=" ".join)
@pytest.mark.parametrize(("typed", "replaced"), [("y", True), ("n", False), ("", False)])
def test_a_terminal_is_asked(byheart, monkeypatch, file, command, typed, replaced):
    file.write_bytes(REGISTER)
    monkeypatch.setattr("trainer.cli.asking.someone_is_there", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}\n"))
    result = byheart(*command, file)
    assert result.err.count("Replace it?") == 1
    assert (result.status == 0, file.read_bytes() != REGISTER) == (replaced, replaced)


@pytest.mark.parametrize("command", WRITERS, ids=" ".join)
def test_a_script_may_write_over_an_empty_file_and_then_over_its_own_output(byheart, file, command):
    file.touch()
    assert byheart(*command, file).status == 0
    first = file.read_bytes()
    byheart("add", "Jude 24")
    assert byheart(*command, file).status == 0 and file.read_bytes() != first


def test_output_that_was_edited_or_copied_is_the_users(byheart, file):
    byheart("export", file)
    copy = shutil.copy(file, file.with_name("last term.csv"))
    file.write_bytes(file.read_bytes() + b"Psalm 23\r\n")
    byheart("add", "Jude 24")
    assert [byheart("export", each).status for each in (file, copy)] == [2, 2]


def test_output_of_another_kind_is_kept(byheart, file):
    byheart("export", file)
    assert byheart("report", "--csv", file).status == 2


def test_a_report_writes_none_of_its_files_if_one_is_refused(byheart, file):
    file.write_bytes(REGISTER)
    page = file.with_suffix(".html")
    assert byheart("report", "--html", page, "--csv", file).status == 2 and not page.exists()
    assert "different files" in byheart("report", "--html", page, "--csv", f"{page.parent}/./{page.name}").err


@pytest.mark.parametrize("command", WRITERS, ids=" ".join)
def test_force_never_replaces_the_database(byheart, file, home, command):
    assert byheart(*command, home / "byheart.db", "--force").status == 2
    assert "John 11:35" in byheart("export", "-").out


@pytest.mark.parametrize("whose", [(), ("--player", "Me")])
def test_a_backup_with_work_from_elsewhere_is_kept_until_it_is_merged(byheart, file, home, monkeypatch, whose):
    byheart("backup", file, "--player", "Me")
    monkeypatch.setenv("BYHEART_HOME", str(file.parent / "elsewhere"))
    byheart("restore", file)
    byheart("add", "Jude 24")
    assert byheart("backup", file, "--player", "Me").status == 0
    carried = file.read_bytes()

    monkeypatch.setenv("BYHEART_HOME", str(home))
    refused = byheart("backup", file, *whose)
    assert (refused.status, file.read_bytes()) == (2, carried) and "work by Me" in refused.err
    byheart("restore", file)
    assert byheart("backup", file, *whose).status == 0


@pytest.mark.parametrize("older", sorted(Path(__file__).with_name("backups").glob("*.byheart")), ids=lambda p: p.name)
def test_an_older_releases_backup_may_be_replaced_once_it_is_restored(byheart, tmp_path, older):
    file = shutil.copy(older, tmp_path)
    assert byheart("restore", file).status == 0
    assert byheart("backup", file).status == 0


def test_a_backup_that_cannot_be_checked_is_kept(byheart, file):
    byheart("backup", file)
    data = file.read_bytes()
    file.write_bytes(data[:400] + bytes(50) + data[450:])
    assert is_backup(file) and "cannot be checked" in byheart("backup", file).err
