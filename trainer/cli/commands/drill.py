import argparse
import sys

from progress.plan.misdated import dated_ahead, redate
from progress.verse_list import VerseList
from trainer.cli.flags import add_player_flag
from trainer.cli.plain.drill import drill_plainly
from trainer.cli.profile import open_profile
from trainer.core.drill.extras import verses_asked
from trainer.core.drill.sitting import Practice, with_way
from verses.errors import ByHeartError
from verses.prompts import Way

HELP = "Do today’s drill, or drill one verse or passage."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="*", help="drill just this, due or not; added if need be")
    parser.add_argument("--plain", action="store_true", help="ask line by line, for screen readers and pipes")
    parser.add_argument(
        "--way",
        choices=("typed", "letters", "aloud", "self"),
        help="how to answer this time (default: the player's way)",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--practise",
        choices=[kind.value for kind in Practice if kind is not Practice.KNOWN],
        help="fill blanks, pick missing words, order phrases or name references, of REF or your weakest verses; "
        "recite REF whole; finish verses against the clock or not; or find the words that your list has only once",
    )
    instead.add_argument(
        "--known", action="store_true", help="test REF, or all your new verses, cold: a pass starts one at once"
    )
    parser.add_argument(
        "--fix-dates", action="store_true", help="first count work dated after today as today's (a clock ran ahead)"
    )
    add_player_flag(parser)


def run(args: argparse.Namespace) -> int:
    way = args.way and Way(args.way)
    practice = Practice.KNOWN if args.known else args.practise and Practice(args.practise)
    typed = " ".join(args.reference) if args.reference else None
    if practice is Practice.WHOLE and typed is None:
        raise ByHeartError("Say which passage: byheart drill Psalm 23 --practise whole")
    with open_profile(args.player, sitting=args.plain) as (store, player):
        player = with_way(player, way) if way else player
        if not (args.plain or (sys.stdin.isatty() and sys.stdout.isatty())):
            raise ByHeartError("The drill’s screen needs a terminal. Without one, add --plain.")
        only = None if typed is None else verses_asked(store, player, typed, whole=practice is Practice.WHOLE)
        if args.fix_dates:
            redate(store, player, dated_ahead(store, VerseList(store, player)))
        if args.plain:
            drill_plainly(store, player, only, practice, sys.stdin, sys.stdout)
            return 0
    from trainer.cli.launch import launch  # Textual, which --plain has no use for
    from trainer.tui.drill.screen import DrillScreen

    return launch(args.player, lambda: DrillScreen(only, practice=practice, way=way))
