import argparse

from progress.backup.archive import lost_by_overwriting, write_backup, write_player_backup
from trainer.cli import asking
from trainer.cli.flags import add_player_flag
from trainer.cli.output import STANDARD_OUTPUT
from trainer.cli.profile import open_profile
from trainer.core import paths
from trainer.core.files import typed_path
from trainer.core.players.backup_words import overwriting
from verses.errors import ByHeartError

HELP = "Save everything, or one player, to a file."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="such as backup.byheart; only an earlier backup is replaced")
    add_player_flag(parser, "save only this player, to merge in somewhere else")


def run(args: argparse.Namespace) -> None:
    if args.file == STANDARD_OUTPUT:
        raise ByHeartError("A backup cannot go to standard output. Give the name of a file, such as backup.byheart.")
    target = typed_path(args.file)
    with open_profile(args.player) as (store, player):
        if lost := lost_by_overwriting(store, None if args.player is None else player, target):
            if not asking.someone_is_there():
                asking.warn(overwriting(target, lost))
            elif not asking.agrees(overwriting(target, lost), "Replace it?"):
                raise ByHeartError("Nothing was saved. Give the new backup another name.")
        if args.player is None:
            write_backup(store.path, target, store.now(), paths.bibles_folder())
        else:
            write_player_backup(store, player, target)
    print(f"Saved {'everything' if args.player is None else player.name} to {target}.")
