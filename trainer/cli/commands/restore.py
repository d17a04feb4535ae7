import argparse

from trainer.cli.flags import add_player_flag

HELP = "Put a backup back: everything in place of what is here, or one player merged in."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup of one player is always merged, and replaces nothing")
    add_player_flag(parser, "merge in only this player of the backup")
    parser.add_argument(
        "--as", dest="name", metavar="NAME", help="merge into this player here, who is added if need be"
    )


def run(args: argparse.Namespace) -> None:
    from progress.restoring import restore
    from trainer import paths
    from trainer.backup_words import said_of
    from trainer.files import typed_path
    from trainer.profile import open_profile

    done = restore(typed_path(args.file), paths.database_file(), paths.bibles_folder(), args.player, args.name)
    with open_profile(None):  # so that the latest automatic backup is of the file as it now is
        print(said_of(done))
