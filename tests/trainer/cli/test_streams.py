"""Standard streams that are closed, full or gone, and what may be written to them."""

import errno
import io
import json
import os
import subprocess
import sys

import pytest

from progress import verse_list
from tests.support import verse
from trainer.cli import main
from trainer.cli.streams import guarded_streams, show_in_place
from verses.controls import CONTROL
from verses.references import Passage
from verses.verse import Verse

WRITERS = [["show", "John 3:16"], ["export", "-"], ["--help"], ["drill", "--plain"]]
ESCAPES = "\x1b[2J\x1b]0;title\x07\x08\x9b"


def failing(number):
    class Failing(io.RawIOBase):
        def writable(self):
            return True

        def write(self, data):
            raise OSError(number, os.strerror(number))

    return io.TextIOWrapper(Failing(), encoding="utf-8", write_through=True)


@pytest.mark.parametrize("args", WRITERS, ids=" ".join)
@pytest.mark.parametrize(
    ("number", "status", "cause"),
    [(errno.ENOSPC, 2, "No space left"), (None, 2, "it is closed"), (errno.EPIPE, 0, ""), (errno.EINVAL, 0, "")],
)
def test_output_that_cannot_be_written(byheart, monkeypatch, args, number, status, cause):
    byheart("add", "John 3:16")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", io.StringIO())
        patch.setattr(sys, "stdout", number and failing(number))
        patch.setattr(sys, "stderr", said := io.StringIO())
        assert main(args) == status
    assert cause in said.getvalue() if cause else not said.getvalue()


@pytest.mark.parametrize("args", [["import", "-"], ["grade", "--batch"], ["players", "add", "-"], []], ids=" ".join)
def test_closed_input(byheart, monkeypatch, args):
    monkeypatch.setattr(sys, "stdin", None)
    result = byheart(*args)
    assert result.status == 2
    assert ("Cannot read standard input: it is closed." if args else "needs a terminal") in result.err


def test_an_error_with_nowhere_to_go_keeps_its_status_and_stays_out_of_the_output(byheart, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    result = byheart("show", "John 99:1")
    assert (result.status, result.out) == (2, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_python_does_not_complain_again_as_it_exits():
    script = "from trainer.cli import main; raise SystemExit(main(['show', 'John 3:16']))"
    with open("/dev/full", "w") as full:  # noqa: PTH123
        result = subprocess.run([sys.executable, "-c", script], stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 2
    assert result.stderr == "byheart: Cannot write to standard output: No space left on device.\n"


@pytest.fixture
def tainted(store, player):
    """A name, a tag and a wording that hold escapes, as a restored backup may."""
    own = Verse(verse("John 11:35").id, f"Jesus{ESCAPES} wept.")
    verse_list.add(store, player, Passage.of(own.id), [own])
    with store.writing():
        store.rows("UPDATE entries SET tags = ?", [json.dumps([f"sad{ESCAPES}"])])
        store.rows("UPDATE players SET name = ?", [f"Ann{ESCAPES}"])
    return own


@pytest.mark.parametrize(
    "args",
    [
        ["players"],
        ["report"],
        ["add", "John 11:35"],
        ["export", "-"],
        ["report", "--csv", "-"],
        ["report", "--html", "-"],
        ["drill", "--plain"],
        ["report", "--player", "B"],
    ],
    ids=" ".join,
)
def test_stored_escapes_do_not_reach_the_terminal(byheart, monkeypatch, tainted, args):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    result = byheart(*args)
    said = result.out + result.err
    assert "Ann" in said or "Jesus" in said or "John 11:35" in said
    assert not CONTROL.search(said) and "[2J" not in said


def test_json_and_a_piped_export_keep_what_is_stored(byheart, tainted):
    printed = byheart("report", "--json").out
    assert not CONTROL.search(printed)
    [row] = json.loads(printed)["verses"]
    assert (row["player"], row["tags"], row["text"]) == (f"Ann{ESCAPES}", [f"sad{ESCAPES}"], tainted.text)
    assert tainted.text in byheart("export", "-").out


def test_only_a_progress_bar_goes_back_over_its_line(capsys):
    with guarded_streams():
        show_in_place("Reading\r\x1b[2J 50%")
    assert capsys.readouterr().err == "Reading 50%\r"
