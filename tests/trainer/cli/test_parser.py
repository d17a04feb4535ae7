"""The parser imports the command that is asked for, and no other."""

import subprocess
import sys

import pytest

SCRIPT = """
import sys
from trainer.cli.parser import build_parser
build_parser(sys.argv[1:])
print(*(name.rpartition(".")[2] for name in sys.modules if name.startswith("trainer.cli.commands.")))
"""


@pytest.mark.parametrize(
    ("args", "imported"),
    [
        ("--player add show --help", ["show"]),
        ("--player=Ann packs", ["packs"]),
        ("--player Ann", []),
        ("--version", []),
    ],
)
def test_only_the_command_asked_for_is_imported(args, imported):
    done = subprocess.run([sys.executable, "-c", SCRIPT, *args.split()], capture_output=True, text=True, check=True)
    assert done.stdout.split() == imported


def test_help_and_a_mistake_name_every_command(byheart):
    helped, mistaken = byheart("--help", "show"), byheart("shew")
    assert (helped.status, mistaken.status) == (0, 2)
    assert all(name in helped.out and name in mistaken.err for name in ("add", "import", "simulate"))
    assert byheart("--version").out.startswith("byheart 0.")
