import argparse
import json
import sys

from trainer.cli.flags import add_player_flag
from verses.errors import ByHeartError

HELP = "Grade a recitation. Exits 0 on pass, 1 on fail, and 3 if a word must be typed again."
_STATUS = {"pass": 0, "fail": 1, "check": 3}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="?", help="the verse or passage, in quotes")
    parser.add_argument("typed", metavar="TYPED", nargs="?", help="what was recited, in quotes")
    parser.add_argument("--record", action="store_true", help="store it as an unaided attempt, adding the verse")
    parser.add_argument("--json", action="store_true", help="print {verdict, words: [{expected, typed, result}]}")
    parser.add_argument("--batch", action="store_true", help="grade JSON lines of {text, typed} from standard input")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=("exact", "standard", "gentle"),
        help="how strictly (default: the player's level; standard with --batch)",
    )
    add_player_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.batch:
        from trainer.cli.batch import run_batch
        from verses.grading import Level

        if args.reference is not None or args.record:
            raise ByHeartError("--batch reads standard input; it takes no reference and records nothing.")
        if hasattr(sys.stdin, "reconfigure"):
            sys.stdin.reconfigure(errors="replace")
        run_batch(sys.stdin, sys.stdout, Level(args.level or "standard"))
        return 0
    if args.typed is None:
        raise ByHeartError('Give a reference and the words, each in quotes: byheart grade "John 11:35" "…"')
    return _grade_one(args)


def _grade_one(args: argparse.Namespace) -> int:
    from progress import library
    from progress.attempts import COMMAND_LINE
    from progress.memories import memories
    from progress.recording import note_shown
    from trainer.adding import passage_for
    from trainer.bibles import open_translation
    from trainer.marking import legend, marked_text
    from trainer.profile import open_profile
    from trainer.recitation import Question, Recitation
    from verses.grading import Level
    from verses.references import parse_passage, translation_named

    passage = parse_passage(args.reference)
    typed = args.typed.encode(errors="replace").decode()
    with open_profile(args.player) as (store, player):
        verses = passage_for(store, player, passage)
        if (named := translation_named(args.reference)) and any(v.translation.upper() != named for v in verses):
            verses = open_translation(named).verses(passage.ids)
        question = Question(tuple(verses), COMMAND_LINE, level=Level(args.level or player.settings.level))
        recitation = Recitation(store, player if args.record else None, question, shows_text=not args.json)
        if args.record:
            with store.writing():
                if len(memories(store, player, passage.ids)) < len(verses):
                    library.add(store, player, passage, verses)
                recitation.submit(typed)
        else:
            recitation.submit(typed)
            if recitation.done and not args.json:
                note_shown(store, player, verses)
        grade = recitation.grade
        assert grade is not None
        if args.json:
            words = [{"expected": mark.expected, "typed": mark.typed, "result": mark.result} for mark in grade.marks]
            result = {"reference": str(passage), "verdict": grade.verdict, "words": words, "note": recitation.cause()}
            print(json.dumps(result, ensure_ascii=False))
        elif grade.unclear:
            print(f"check: I can’t make out “{grade.unclear.typed}”. Type this word again.")
        else:
            print(f"{grade.verdict}: {passage}", marked_text(question.text, grade.marks), sep="\n")
            for line in filter(None, (legend(grade.marks), recitation.cause(), recitation.consequence())):
                print(line)
    return _STATUS[grade.verdict]
