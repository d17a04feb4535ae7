"""The command line's parser. Each module of `trainer.cli.commands` is one sub-command.

A command module has `HELP`, `configure(parser)` and `run(args)`, which returns the exit status or None for 0.
Only the module of the command that is asked for is imported.
"""

import argparse
import pkgutil
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from trainer.cli import commands


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see `{self.prog} --help`)\n")


def _first_word(argv: Sequence[str]) -> str | None:
    """The first argument that is not about `--player`, the only flag with a value that may come before a command."""
    words = iter(argv)
    for word in words:
        if word == "--player":
            next(words, None)
        elif not word.startswith("--player="):
            return word
    return None


def _version() -> str:
    from importlib.metadata import version  # 35 ms

    return f"byheart {version('byheart')}"


def build_parser(argv: Sequence[str] = ("--help",)) -> argparse.ArgumentParser:
    """A parser that is enough for these arguments. For help, or a mistake, that is one with every command."""
    modules = {found.name.rstrip("_"): found.name for found in pkgutil.iter_modules(commands.__path__)}
    if (first := _first_word(argv)) in (*modules, "--version", None):
        modules = {name: module for name, module in modules.items() if name == first}
    parser = _Parser(
        prog="byheart",
        description="Learn scripture by heart. With no command, opens the home screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=_version() if "--version" in argv else "")
    parser.add_argument("--player", metavar="NAME", help="open the home screen as this player")
    parser.set_defaults(run=None)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module_name in modules.items():
        module = import_module(f"{commands.__name__}.{module_name}")
        # No abbreviated flags: a script that used one would break when a flag is added.
        command = subparsers.add_parser(name, help=module.HELP, description=module.HELP, allow_abbrev=False)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser
