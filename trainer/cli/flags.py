"""Flags that several commands share."""

import argparse


def add_player_flag(
    parser: argparse.ArgumentParser, help: str = "whose progress (default: the current player)"
) -> None:
    # SUPPRESS keeps a `--player` that was given before the command's name.
    parser.add_argument("--player", metavar="NAME", default=argparse.SUPPRESS, help=help)
