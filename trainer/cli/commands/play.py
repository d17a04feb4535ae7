import argparse
import sys

from games.catalogue import CARD_GAMES, TITLES
from trainer.cli.flags import add_player_flag
from trainer.cli.plain.short_games import PlainShortGame
from trainer.cli.plain.table import PlainTable
from trainer.cli.profile import open_profile
from trainer.core.puzzles.choices import WORD_SEARCH
from verses.errors import ByHeartError

HELP = "Play a game."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=TITLES, help=", ".join(TITLES))
    parser.add_argument("--seed", metavar="N", type=int, help="the same number gives the same deal or puzzle")
    parser.add_argument(
        "--plain", action="store_true", help="play line by line, as the game was last set up (any but word-search)"
    )
    add_player_flag(parser, "who is playing (default: the current player)")


def run(args: argparse.Namespace) -> int:
    if not args.plain:
        from trainer.cli.launch import launch
        from trainer.tui.play import game_screen

        return launch(args.player, lambda: game_screen(args.game, args.seed))
    if args.game == WORD_SEARCH:
        raise ByHeartError("The word search needs its grid, so it has no --plain form. Every other game has one.")
    console = PlainTable if args.game in CARD_GAMES else PlainShortGame
    with open_profile(args.player, sitting=True) as (store, player):
        console(sys.stdin, sys.stdout).play(store, player, args.game, args.seed)
    return 0
