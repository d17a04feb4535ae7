import argparse
import sys
from random import randrange

from games.chapter_and_verse.decks import Deck, deck_from_verses, ready_decks
from games.word_search.puzzle import Difficulty, make_puzzle
from progress.players import Player, all_players
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.term.rewards import Feat
from trainer.cli.flags import add_force_flag, add_player_flag
from trainer.cli.output import write_output
from trainer.cli.profile import open_profile
from trainer.core.phrasing import listed
from trainer.core.puzzles.sources import MINE, pool_for, topping_up
from trainer.core.table.decks import FROM_MY_VERSES, own_decks
from trainer.core.term.links import hint_for_printing
from trainer.core.term.signs import charts_to_show
from trainer.printing.certificates import print_certificates
from trainer.printing.chapter_and_verse import print_chapter_and_verse
from trainer.printing.days_of_creation import print_days_of_creation
from trainer.printing.paper import Paper
from trainer.printing.progress_sheets import print_progress
from trainer.printing.unique_words import print_unique_words
from trainer.printing.verse_cards import print_verse_cards, verses_to_print, wording_to_print
from trainer.printing.wall_chart import print_wall_charts
from trainer.printing.word_search import print_word_search
from verses.errors import ByHeartError

HELP = (
    "Write a PDF: either game's cards, verse cards, a word search, the words that a list has only once, a wall chart, "
    "a page for parents or a certificate."
)
# The flags that go with only some of them.
_FLAGS = {
    "days-of-creation": (),
    "chapter-and-verse": ("deck",),
    "verses": ("pack",),
    "word-search": ("pack", "difficulty", "seed"),
    "unique-words": ("pack",),
    "chart": ("all",),
    "progress": ("all",),
    "certificate": ("all", "milestone"),
}
_TWO_SIDED = "Print it at actual size, on both sides, turning on the long edge."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", metavar="WHAT", type=str.lower, choices=_FLAGS, help=", ".join(_FLAGS))
    parser.add_argument("--out", metavar="FILE.pdf", required=True, help="the file to write; - sends it down a pipe")
    parser.add_argument("--paper", type=str.lower, choices=("letter", "a4"), default="letter", help="default: letter")
    parser.add_argument(
        "--colour",
        "--color",
        action="store_true",
        help="in colour, and a game's cards with backs (default: black and white)",
    )
    parser.add_argument(
        "--pack", metavar="NAME", help="verses, word-search, unique-words: this pack, in place of your own verses"
    )
    parser.add_argument("--deck", metavar="NAME", help="chapter-and-verse: one deck (default: all the ready ones)")
    parser.add_argument(
        "--difficulty", type=str.lower, choices=("easy", "medium", "hard"), help="word-search (default: medium)"
    )
    parser.add_argument("--seed", metavar="N", type=int, help="word-search: the same number gives the same puzzle")
    parser.add_argument("--all", action="store_true", default=None, help="progress, certificate: for every player")
    parser.add_argument(
        "--milestone",
        type=str.lower,
        choices=[feat.value for feat in Feat],
        help="certificate: the greatest of this kind (default: the greatest of any)",
    )
    parser.add_argument("--font", metavar="FILE.ttf", help="for writing other than Latin, Greek and Cyrillic")
    add_force_flag(parser)
    add_player_flag(parser, "whose translation and verses, page or class (default: the current player; every class)")


def run(args: argparse.Namespace) -> None:
    for flag in ("pack", "deck", "difficulty", "seed", "all", "milestone"):
        if getattr(args, flag) is not None and flag not in _FLAGS[args.what]:
            raise ByHeartError(f"--{flag} does not go with {args.what}.")
    paper = Paper(f"By Heart: {args.what.replace('-', ' ')}", args.paper, args.font, args.colour)
    advice = _TWO_SIDED if args.colour else "Print it at actual size."
    with open_profile(args.player) as (store, player):
        wording, players = wording_to_print(store, player), all_players(store) if args.all else [player]
        if args.what == "days-of-creation":
            print_days_of_creation(paper, wording)
        elif args.what == "chapter-and-verse":
            print_chapter_and_verse(paper, _decks(store, player, args.deck), wording)
        elif args.what == "verses":
            print_verse_cards(paper, verses_to_print(store, player, args.pack))
            advice = _TWO_SIDED
        elif args.what == "unique-words":
            print_unique_words(paper, verses_to_print(store, player, args.pack))
            advice = ""
        elif args.what == "chart":
            print_wall_charts(paper, charts_to_show(store, player if args.player and not args.all else None))
            advice = "The empty boxes are for stickers."
        elif args.what == "progress":
            advice = _left_out("No verses yet", print_progress(paper, store, players))
            advice = f"{advice} {hint_for_printing(store)}".strip()
        elif args.what == "certificate":
            feat = Feat(args.milestone) if args.milestone else None
            advice = _left_out("None earned yet", print_certificates(paper, store, players, feat))
        else:
            pool = pool_for(store, player, args.pack or MINE)
            seed = randrange(2**31) if args.seed is None else args.seed
            puzzle = make_puzzle(pool, Difficulty(args.difficulty or "medium"), seed)
            print_word_search(paper, puzzle)
            advice = f"The answer key is on its second page. {topping_up(pool, puzzle.verses)}".strip()
    if path := write_output(args.out, paper.pdf(), is_text=False, kind=f"print {args.what}", force=args.force):
        print(f"Wrote {path}. {advice}".rstrip())
    elif advice:
        print(advice, file=sys.stderr)


def _left_out(why: str, players: list[Player]) -> str:
    return f"{why}: {listed([player.name for player in players])}." if players else ""


def _decks(store: Store, player: Player, name: str | None) -> list[Deck]:
    if name is None:
        return list(ready_decks().values())
    if name == FROM_MY_VERSES:
        return [deck_from_verses(sorted(memories(store, player)))]
    decks = [*ready_decks().values(), *own_decks(store)]
    if found := [deck for deck in decks if deck.name.casefold() == name.strip().casefold()]:
        return found[:1]
    names = ", ".join([*(deck.name for deck in decks), FROM_MY_VERSES])
    raise ByHeartError(f"There is no deck called “{name}”. Decks: {names}.")
