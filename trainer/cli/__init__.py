"""The `byheart` command. Each module of `trainer.cli.commands` is one sub-command.

A command module has `HELP`, `configure(parser)` and `run(args)`, which returns the exit status or None for 0.
It imports what is slow inside `run`, because building the parser imports every command.
"""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from verses.errors import ByHeartError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see `{self.prog} --help`)\n")


def build_parser() -> argparse.ArgumentParser:
    from importlib.metadata import version

    from trainer.cli import commands

    parser = _Parser(
        prog="byheart",
        description="Learn scripture by heart. With no command, opens the home screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"byheart {version('byheart')}")
    parser.add_argument("--player", metavar="NAME", help="open the home screen as this player")
    parser.set_defaults(run=_open_home)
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


def _open_home(args: argparse.Namespace) -> int:
    from trainer.launch import launch

    return launch(args.player)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows would lose ’ and æ
    try:
        # The home screen does not wait for a parser that it has no use for.
        args = build_parser().parse_args(argv) if argv else argparse.Namespace(run=_open_home, player=None)
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except ByHeartError as error:
        print(f"byheart: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `byheart show Psalms | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
