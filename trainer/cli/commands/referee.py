import argparse

from trainer.cli.flags import add_player_flag

HELP = "Grade and record the recalls of a game that is played with paper cards."


def configure(parser: argparse.ArgumentParser) -> None:
    add_player_flag(parser, "who recites first (default: the current player)")


def run(args: argparse.Namespace) -> int:
    from trainer.cli.launch import launch  # Textual, which `byheart --help` has no use for
    from trainer.tui.referee import RefereeScreen

    return launch(args.player, RefereeScreen)
