import argparse

from games.catalogue import TITLES
from trainer.cli.flags import add_player_flag

HELP = "Play a game."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=TITLES, help=", ".join(TITLES))
    parser.add_argument("--seed", metavar="N", type=int, help="the same number gives the same deal or puzzle")
    add_player_flag(parser, "who is playing (default: the current player)")


def run(args: argparse.Namespace) -> int:
    from trainer.launch import launch
    from trainer.screens.play import game_screen

    return launch(args.player, lambda: game_screen(args.game, args.seed))
