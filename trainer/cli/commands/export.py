import argparse
import sys
from pathlib import Path

from trainer.cli.flags import add_player_flag

HELP = "Write the verse list to a file, for a spreadsheet or for Anki."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="name it .csv, or .txt for Anki; - writes to standard output")
    parser.add_argument("--format", choices=("csv", "anki"), help="whatever the file is called")
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    from trainer.exporting import export_list, exported
    from trainer.phrasing import count
    from trainer.profile import open_profile

    with open_profile(args.player) as (store, player):
        if args.file == "-":
            sys.stdout.buffer.write(exported(store, player, args.format or "csv")[0])
        else:
            passages = export_list(store, player, Path(args.file), args.format)
            print(f"Wrote {count(passages, 'passage')} to {args.file}.")
