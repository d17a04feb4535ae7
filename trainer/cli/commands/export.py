import argparse
from pathlib import Path

from progress.schedule.memories import memories
from trainer.cli.flags import add_force_flag, add_player_flag
from trainer.cli.output import STANDARD_OUTPUT, check_output, write_output
from trainer.cli.profile import open_profile
from trainer.cli.showing import note_printed
from trainer.core.phrasing import count
from trainer.core.verse_list.exporting import export_list, exported, list_kind

HELP = "Write the verse list to a file, for a spreadsheet or for Anki."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="name it .csv, or .txt for Anki; - writes to standard output")
    parser.add_argument("--format", choices=("csv", "anki"), help="whatever the file is called")
    add_force_flag(parser)
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    with open_profile(args.player) as (store, player):
        if args.file == STANDARD_OUTPUT:
            data, _ = exported(store, player, args.format or "csv")
            write_output(args.file, data)
            note_printed(store, player, (memory.verse for memory in memories(store, player).values()))
        else:
            check_output(args.file, list_kind(player), args.force)
            passages = export_list(store, player, Path(args.file), args.format, replace=True)
            print(f"Wrote {count(passages, 'passage')} to {args.file}.")
