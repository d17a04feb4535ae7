import argparse

from trainer.cli.flags import add_player_flag

HELP = "Save everything, or one player, to a file."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="such as backup.byheart; only an earlier backup is replaced")
    add_player_flag(parser, "save only this player, to merge in somewhere else")


def run(args: argparse.Namespace) -> None:
    from progress.backups import write_backup, write_player_backup
    from trainer import paths
    from trainer.files import typed_path
    from trainer.profile import open_profile

    target = typed_path(args.file)
    with open_profile(args.player) as (store, player):
        if args.player is None:
            write_backup(store.path, target, store.now(), paths.bibles_folder())
        else:
            write_player_backup(store, player, target)
    print(f"Saved {'everything' if args.player is None else player.name} to {target}.")
