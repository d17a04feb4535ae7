"""`-` in place of a file to write is standard output."""

import sys

import pytest

from progress.schedule.memories import memories
from trainer.cli import main

TEXTS = [["export"], ["report", "--csv"], ["report", "--html"], ["report", "--chart"], ["plan", "export"]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current one, and empty. The player has a plan."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    assert main(["plan", "pack", "children", "--weeks", "2"]) == 0
    return tmp_path / "here"


@pytest.fixture
def piped(capsysbinary):
    def run(*args):
        capsysbinary.readouterr()
        assert main(list(args)) == 0
        return capsysbinary.readouterr()

    return run


@pytest.mark.parametrize("args", TEXTS, ids=" ".join)
def test_a_pipe_gets_what_a_file_would_and_nothing_else(piped, folder, args):
    sent = piped(*args, "-").out
    assert not list(folder.iterdir())
    piped(*args, "saved")
    assert sent == (folder / "saved").read_bytes()


def test_what_is_said_of_another_file_keeps_out_of_the_pipe(piped):
    sent = piped("report", "--csv", "-", "--html", "page.html")
    assert (sent.out, sent.err.strip()) == (piped("report", "--csv", "-").out, b"Wrote page.html.")


def test_a_pdf_goes_down_a_pipe(piped, folder):
    sent = piped("print", "chart", "--out", "-")
    assert sent.out.startswith(b"%PDF") and sent.out.rstrip().endswith(b"%%EOF") and b"stickers" in sent.err
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["print", "chart", "--out", "-"], "A terminal cannot show that"),
        (["backup", "-"], "cannot go to standard output"),
        (["report", "--csv", "-", "--json"], "--csv and --json need different files"),
    ],
)
def test_what_cannot_go_there_is_refused(byheart, monkeypatch, folder, args, cause):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    result = byheart(*args)
    assert (result.status, result.out, list(folder.iterdir())) == (2, "", []) and cause in result.err


def test_a_plan_exported_to_a_terminal_is_seen(byheart, monkeypatch, store, player):
    byheart("plan", "export", "-")
    assert {memory.shown_at for memory in memories(store, player).values()} == {None}
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    byheart("plan", "export", "-")
    assert all(memory.shown_at for memory in memories(store, player).values())
