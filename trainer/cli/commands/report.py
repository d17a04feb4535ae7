import argparse

from trainer.cli.flags import add_player_flag

HELP = "Say what you know, what is slipping and what to do next."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="every player")
    parser.add_argument("--json", action="store_true", help="print the data as JSON")
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    from progress.players import all_players
    from progress.reports.report import report_for
    from trainer.profile import open_profile
    from trainer.reports.data import as_json
    from trainer.reports.text import as_text

    with open_profile(args.player) as (store, player):
        reports = [report_for(store, each) for each in (all_players(store) if args.all else [player])]
    print(as_json(reports) if args.json else as_text(reports))
