import argparse

from progress.backup.restoring import Questions, restore
from progress.players import Player
from trainer.cli import asking
from trainer.cli.flags import add_player_flag
from trainer.cli.profile import offer_backup_of_missing_file, open_profile
from trainer.core import paths
from trainer.core.files import typed_path
from trainer.core.phrasing import listed
from trainer.core.players import backup_words as words
from verses.errors import ByHeartError

HELP = "Put a backup back: everything in place of what is here, or one player merged in."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup of one player is always merged, and replaces nothing")
    add_player_flag(parser, "merge in only this player of the backup")
    parser.add_argument(
        "--as", dest="name", metavar="NAME", help="merge into this player here, who is added if need be"
    )


class _Warnings(Questions):
    def joining(self, known: Player, chosen: Player) -> None:
        asking.warn(words.joining(known, chosen))


class _AtTheTerminal(Questions):
    def merge_instead(self, gone: list[str], held: list[str]) -> str | None:
        about = f"This is a backup of everything, and would replace all that is here. {words.lacking(gone)}"
        merge = f"m to merge {held[0] if len(held) == 1 else 'one of its players'} in instead, " if held else ""
        answer = asking.ask(about, f"Type {merge}r to replace everything, or nothing to stop:").lower()
        if answer in ("r", "replace"):
            return None
        if held and answer in ("m", "merge"):
            name = held[0] if len(held) == 1 else asking.ask("", f"It holds {listed(held)}. Merge whom?")
            if name:
                return name
        raise ByHeartError("Nothing was changed.")

    def missing_file(self) -> None:
        offer_backup_of_missing_file()

    def who(self, name: str) -> str:
        about = f"The backup’s {name} and the {name} here share only that name."
        if answer := asking.ask(
            about, f"Type {name} if they are one person, or else a name for the one in the backup:"
        ):
            return answer
        raise ByHeartError("Nothing was merged.")

    def joining(self, known: Player, chosen: Player) -> None:
        if not asking.agrees(words.joining(known, chosen), f"Merge it into {chosen.name}?"):
            raise ByHeartError("Nothing was merged.")


def run(args: argparse.Namespace) -> None:
    places = (typed_path(args.file), paths.database_file(), paths.bibles_folder())
    questions = _AtTheTerminal() if asking.someone_is_there() else _Warnings()
    done = restore(*places, args.player, args.name, questions=questions)
    with open_profile(None):  # so that the latest automatic backup is of the file as it now is
        print(words.said_of(done))
        asking.warn(words.warning_of(done))
