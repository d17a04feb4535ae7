import sys

import pytest

from trainer.core.files import typed_path, write_file
from verses.errors import ByHeartError

posix = pytest.mark.skipif(sys.platform == "win32", reason="a backslash divides folders there")


@posix
@pytest.mark.parametrize(
    "dropped",
    [
        r"/a/Ann\'s\ list\ \(2\).txt ",
        '"/a/Ann\'s list (2).txt"',
        r"'/a/Ann'\''s list (2).txt'",
        "/a/Ann's list (2).txt",
    ],
)
def test_a_dropped_file_loses_the_terminals_quoting(dropped):
    assert str(typed_path(dropped)) == "/a/Ann's list (2).txt"


@posix
def test_a_backslash_that_is_in_a_files_name_stays(tmp_path):
    (file := tmp_path / r"a\b").touch()
    assert typed_path(str(file)) == file


def test_a_backslash_stays_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert str(typed_path(r"C:\Users\list.txt")) == r"C:\Users\list.txt"


def test_a_file_is_not_replaced_by_default(tmp_path):
    (file := tmp_path / "mine").write_bytes(b"mine")
    with pytest.raises(ByHeartError, match="is there already"):
        write_file(file, b"new")
    assert file.read_bytes() == b"mine"
    assert write_file(file, b"new", replace=True).read_bytes() == b"new"
