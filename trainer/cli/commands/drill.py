import argparse
import sys
from typing import TYPE_CHECKING

from trainer.cli.flags import add_player_flag
from verses.errors import ByHeartError

if TYPE_CHECKING:
    from progress.players import Player
    from progress.store import Store
    from verses.verse import VerseId

HELP = "Do today’s drill, or drill one verse or passage."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="*", help="drill just this, due or not; added if need be")
    parser.add_argument("--plain", action="store_true", help="ask line by line, for screen readers and pipes")
    parser.add_argument(
        "--way", choices=("typed", "letters", "aloud"), help="how to answer this time (default: the player's way)"
    )
    parser.add_argument(
        "--practise",
        "--practice",
        choices=("blanks", "order", "reference", "whole"),
        help="fill blanks, order phrases or name references, of REF or your weakest verses; or recite REF whole",
    )
    parser.add_argument(
        "--fix-dates", action="store_true", help="first count work dated after today as today's (a clock ran ahead)"
    )
    add_player_flag(parser)


def run(args: argparse.Namespace) -> int:
    from progress.misdated import dated_ahead, redate
    from progress.verse_list import VerseList
    from trainer.drill.sitting import Practice, with_way
    from trainer.profile import open_profile
    from verses.prompts import Way

    way, practice = args.way and Way(args.way), args.practise and Practice(args.practise)
    typed = " ".join(args.reference) if args.reference else None
    if practice is Practice.WHOLE and typed is None:
        raise ByHeartError("Say which passage: byheart drill Psalm 23 --practise whole")
    with open_profile(args.player) as (store, player):
        player = with_way(player, way) if way else player
        if not (args.plain or (sys.stdin.isatty() and sys.stdout.isatty())):
            raise ByHeartError("The drill’s screen needs a terminal. Without one, add --plain.")
        only = None if typed is None else _listed(store, player, typed, whole=practice is Practice.WHOLE)
        if args.fix_dates:
            redate(store, player, dated_ahead(store, VerseList(store, player)))
        if args.plain:
            from trainer.drill.plain import drill_plainly

            if hasattr(sys.stdin, "reconfigure"):
                sys.stdin.reconfigure(errors="replace")
            drill_plainly(store, player, only, practice, sys.stdin, sys.stdout)
            return 0
    from trainer.launch import launch
    from trainer.screens.drill.screen import DrillScreen

    return launch(args.player, lambda: DrillScreen(only, practice=practice, way=way))


def _listed(store: "Store", player: "Player", typed: str, whole: bool) -> list["VerseId"]:
    """The verses named, added unless the player is learning them all."""
    from progress.memories import memories
    from progress.planner import LONGEST_RECITAL
    from trainer.adding import add_passages
    from verses.references import parse_passage, parse_references, translation_named

    passages = [parse_passage(typed)] if whole else parse_references(typed)
    ids = list(dict.fromkeys(id for passage in passages for id in passage.ids))
    if whole and len(ids) > LONGEST_RECITAL:
        raise ByHeartError(f"{passages[0]} has {len(ids):,} verses; the most to recite in one go is {LONGEST_RECITAL}.")
    learning = memories(store, player, ids)
    lacking = [passage for passage in passages if not all(id in learning for id in passage.ids)]
    if lacking:
        add_passages(store, player, lacking, translation_named(typed))
        learning = memories(store, player, ids)
    return [id for id in ids if id in learning]
