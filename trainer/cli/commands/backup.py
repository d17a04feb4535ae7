import argparse

from progress.backup.archive import write_backup, write_player_backup
from trainer.cli.flags import add_force_flag, add_player_flag
from trainer.cli.output import STANDARD_OUTPUT, ask_to_replace
from trainer.cli.profile import open_profile
from trainer.core import paths
from trainer.core.files import reason_to_keep_from_backup, typed_path
from verses.errors import ByHeartError

HELP = "Save everything, or one player, to a file."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="such as backup.byheart")
    add_force_flag(parser)
    add_player_flag(parser, "save only this player, to merge in somewhere else")


def run(args: argparse.Namespace) -> None:
    if args.file == STANDARD_OUTPUT:
        raise ByHeartError("A backup cannot go to standard output. Give the name of a file, such as backup.byheart.")
    target = typed_path(args.file)
    with open_profile(args.player) as (store, player):
        if not args.force:
            ask_to_replace(reason_to_keep_from_backup(target, store, None if args.player is None else player))
        if args.player is None:
            write_backup(store.path, target, store.now(), paths.bibles_folder(), replace=True)
        else:
            write_player_backup(store, player, target, replace=True)
    print(f"Saved {'everything' if args.player is None else player.name} to {target}.")
