"""The command line's parser. Each module of `trainer.cli.commands` is one sub-command.

A command module has `HELP`, `configure(parser)` and `run(args)`, which returns the exit status or None for 0.
It imports what is slow inside `run`, because building the parser imports every command.
"""

import argparse
import pkgutil
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from trainer.cli import commands


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see `{self.prog} --help`)\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="byheart",
        description="Learn scripture by heart. With no command, opens the home screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"byheart {version('byheart')}")
    parser.add_argument("--player", metavar="NAME", help="open the home screen as this player")
    parser.set_defaults(run=None)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        # No abbreviated flags: a script that used one would break when a flag is added.
        command = subparsers.add_parser(
            found.name.rstrip("_"), help=module.HELP, description=module.HELP, allow_abbrev=False
        )
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser
