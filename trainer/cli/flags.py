"""Pieces of parser that several commands share."""

import argparse
from collections.abc import Callable


def add_player_flag(
    parser: argparse.ArgumentParser, help: str = "whose progress (default: the current player)"
) -> None:
    # SUPPRESS keeps a `--player` that was given before the command's name.
    parser.add_argument("--player", metavar="NAME", default=argparse.SUPPRESS, help=help)


def add_force_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file that is there already, without asking")


def add_actions(parser: argparse.ArgumentParser) -> Callable[[str, object, str], argparse.ArgumentParser]:
    """Gives a function that adds an action, as in `players add`: its name, what `args.act` will be, and its help."""
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    def action(name: str, act: object, help: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=help, description=help, allow_abbrev=False)
        added.set_defaults(act=act)
        return added

    return action
