"""The questions that reading a list, a plan or a register raises: asked at a terminal, or else settled by flags."""

import argparse
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from trainer.cli.asking import ask, someone_is_there
from trainer.core.phrasing import count
from verses.errors import ByHeartError
from verses.lists.doubts import Answers, Choice, Doubt
from verses.lists.rows import Found, excerpt

if TYPE_CHECKING:
    from trainer.core.recall.veil import Veil

T = TypeVar("T")
_MOST_SHOWN = 20  # doubts, or lines of one


def add_dates_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dates", choices=("day-first", "month-first"), help="how to read a date such as 03/04/2026")


def add_flags(parser: argparse.ArgumentParser, verses: bool) -> None:
    parser.add_argument("--skip-bad", action="store_true", help="go on without rows that are unreadable or in doubt")
    parser.add_argument(
        "--answer", metavar="LINE=CHOICE", action="append", help="settle a question, as its message says; may repeat"
    )
    example = "ignored,reference,text" if verses else "last-name,first-name"
    parser.add_argument("--columns", metavar="MEANINGS", help=f"what a table's columns hold, such as {example}")
    if verses:
        parser.add_argument(
            "--keep-words", action="store_true", help="take each verse’s words just as they are written"
        )
        add_dates_flag(parser)


def flag_for(doubt: Doubt, choice: Choice) -> str:
    return f"--dates {choice.name}" if doubt.key == "dates" else f"--answer {doubt.key}={choice.name}"


def _answers(args: argparse.Namespace) -> Answers:
    given = {"dates": args.dates} if getattr(args, "dates", None) else {}
    for answer in args.answer or ():
        key, _, name = answer.partition("=")
        if not (key and name):
            raise ByHeartError(f"Write --answer like 7=keep, not {excerpt(answer)}.")
        given[key.strip()] = name.strip()
    meanings = enumerate((args.columns or "").lower().split(","))
    columns = {at: meaning.strip() for at, meaning in meanings if meaning.strip()}
    return Answers(given, columns, keep_words=getattr(args, "keep_words", False))


def settled(
    args: argparse.Namespace, read: Callable[[Answers], T], found_in: Callable[[T], Found], veil: "Veil | None" = None
) -> T:
    """What `read` gives with the flags' answers, and with those of someone at the terminal."""
    result = read(answers := _answers(args))
    found = found_in(result)
    if answers.columns and not found.columns:
        raise ByHeartError("--columns is for a table, and no table was found.")
    if unknown := [meaning for meaning in answers.columns.values() if meaning not in found.meanings]:
        raise ByHeartError(f"A column cannot be {excerpt(unknown[0])}. Give one of: {', '.join(found.meanings)}.")
    while found.doubts and someone_is_there() and not (args.skip_bad or getattr(args, "json", False)):
        doubt = found.doubts[0]
        if veil:
            veil.lift(*doubt.ids)
            veil.words_of(doubt.ids)
        lines = (
            f"{found.number(at):5}  {excerpt(found.source.get(at, ''), 200)[1:-1]}"
            for at in doubt.lines[:_MOST_SHOWN]
            if at
        )
        if not (choice := choose("\n".join(["", *lines, doubt.question]), doubt.choices)):
            break
        result = read(answers := answers.with_answer(doubt, choice))
        found = found_in(result)
    return result


def choose(question: str, choices: Sequence[Choice]) -> Choice | None:
    """None if nothing is typed."""
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    about = "\n".join([question, *(f"  {number}  {choice.label}" for number, choice in numbered.items())])
    while typed := ask(about, f"Type 1 to {len(choices)}, or just Enter to stop:"):
        if typed in numbered:
            return numbered[typed]
        about = ""
    return None


def refusal(args: argparse.Namespace, found: Found, has_rows: bool, nothing_done: str) -> ByHeartError | None:
    """Why nothing may be stored, with each line and the flag that settles it. None if all is settled or skipped."""
    if not (found.problems or found.doubts) or (args.skip_bad and has_rows):
        return None
    causes = [f"{count(len(found.problems), 'row')} cannot be read"] * bool(found.problems)
    causes += [f"it raises {count(len(found.doubts), 'question')}"] * bool(found.doubts)
    lines = [f"{nothing_done}, because {' and '.join(causes)}."]
    lines += [f"  {found.at(line)}: {cause}" for line, cause in sorted(found.problems)]
    for doubt in found.doubts[:_MOST_SHOWN]:
        lines.append(f"  {found.at(doubt.line)}: {doubt.question}")
        lines += [f"    {flag_for(doubt, choice):24}  {choice.label}" for choice in doubt.choices]
    if len(found.doubts) > _MOST_SHOWN:
        lines.append(f"  And {count(len(found.doubts) - _MOST_SHOWN, 'more question')}.")
    if any(doubt.ids for doubt in found.doubts):
        lines.append("If all the words are right as they are, give --keep-words.")
    if has_rows:
        lines.append("To go on without those rows, give --skip-bad.")
    return ByHeartError("\n".join(lines))


def remarks(found: Found, skipping: bool) -> list[str]:
    """A word on each line that gives no row, and on what a table's columns were taken for."""
    used = [f"{excerpt(sample, 20)} is {meaning}" for sample, meaning in found.columns if sample]
    said = [f"Columns: {', '.join(used[:12])}. To change that, give --columns."] * (len(used) > 1)
    said += [f"{found.at(line)}: passed over {words}" for line, words in found.passed_over]
    skipped = found.unread if skipping else []
    return said + [f"{found.at(line)}: skipped. {cause}" for line, cause in skipped]
