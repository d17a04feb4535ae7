import argparse
import json
import sys
from collections.abc import Iterable
from typing import TextIO

from trainer.cli.flags import add_player_flag
from trainer.cli.profile import open_profile
from trainer.core.recall import feedback
from trainer.core.recall.marked_text import legend, marked_text
from trainer.core.recall.one_answer import grade_answer
from verses.errors import ByHeartError
from verses.grading import Grade, Level, grade
from verses.references import parse_passage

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
    named = parse_passage(args.reference)
    typed = args.typed.encode(errors="replace").decode()
    with open_profile(args.player) as (store, player):
        level = Level(args.level or player.settings.level)
        recitation = grade_answer(
            store, player, args.reference, typed, level, record=args.record, shows_text=not args.json
        )
        grade, passage = recitation.grade, named.worded(recitation.question.verses)
        assert grade is not None
        if args.json:
            result = {
                "reference": str(passage),
                "verdict": grade.verdict,
                "words": words_as_json(grade),
                "note": feedback.cause(recitation),
            }
            print(json.dumps(result, ensure_ascii=False))
        elif grade.unclear:
            print("check:", *filter(None, (feedback.retype_request(recitation), feedback.cause(recitation))))
        else:
            print(f"{grade.verdict}: {passage}", marked_text(recitation.question.text, grade.marks), sep="\n")
            notes = (legend(grade.marks), feedback.cause(recitation), feedback.consequence(recitation))
            for line in filter(None, notes):
                print(line)
    return _STATUS[grade.verdict]


def run_batch(lines: Iterable[str], out: TextIO, level: Level) -> None:
    """Answers each line as it comes. A bad line, blank or not, gets an error, so that answers stay in step."""
    for number, line in enumerate(lines, 1):
        try:
            answer = _answer(line, level)
        except ByHeartError as error:
            answer = {"error": f"Line {number}: {error}"}
        # ASCII, which any pipe can carry, and the only way to write a lone surrogate back.
        out.write(json.dumps(answer) + "\n")
        out.flush()


def _answer(line: str, level: Level) -> dict[str, object]:
    graded = grade(*_question(line), level)
    return {"verdict": graded.verdict, "words": words_as_json(graded)}


def words_as_json(graded: Grade) -> list[dict[str, str | None]]:
    return [{"expected": mark.expected, "typed": mark.typed, "result": mark.result} for mark in graded.marks]


def _question(line: str) -> tuple[str, str]:
    shape = 'Give an object with "text" and "typed".'
    line = line.lstrip("\ufeff")
    if not line.strip():
        raise ByHeartError(f"The line is blank. {shape}")
    try:
        question = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise ByHeartError(f"That is not JSON ({error.msg}, at character {error.pos + 1}). {shape}") from error
    except (ValueError, RecursionError) as error:
        raise ByHeartError(f"That JSON is nested too deeply or holds too long a number. {shape}") from error
    if not isinstance(question, dict):
        raise ByHeartError(shape)
    for name in ("text", "typed"):
        if not isinstance(question.get(name), str):
            raise ByHeartError(f'"{name}" must be a string.' if name in question else f'"{name}" is missing.')
    return question["text"], question["typed"]
