import argparse
import sys

from games.catalogue import CARD_GAMES, TITLES
from trainer.cli.flags import add_player_flag
from trainer.cli.plain.table import PlainTable
from trainer.cli.profile import open_profile
from verses.errors import ByHeartError

HELP = "Play a game."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=TITLES, help=", ".join(TITLES))
    parser.add_argument("--seed", metavar="N", type=int, help="the same number gives the same deal or puzzle")
    parser.add_argument("--plain", action="store_true", help="play a card game line by line, as it was last set up")
    add_player_flag(parser, "who is playing (default: the current player)")


def run(args: argparse.Namespace) -> int:
    if not args.plain:
        from trainer.cli.launch import launch
        from trainer.tui.play import game_screen

        return launch(args.player, lambda: game_screen(args.game, args.seed))
    if args.game not in CARD_GAMES:
        raise ByHeartError(f"--plain is for the card games: {' and '.join(CARD_GAMES)}.")
    with open_profile(args.player, sitting=True) as (store, player):
        PlainTable(sys.stdin, sys.stdout).play(store, player, args.game, args.seed)
    return 0
