import argparse
import json
import sys
from pathlib import Path
from typing import Any

from trainer.cli.flags import add_player_flag
from trainer.cli.profile import open_profile
from trainer.cli.showing import note_printed
from trainer.core.phrasing import count
from trainer.core.verse_list.importing import ImportPlan, Item, carry_out, plan_import
from verses.bible_kinds import read_unless_bible
from verses.errors import ByHeartError
from verses.lists.dates import DateOrder
from verses.lists.reading import read_list
from verses.lists.rows import LARGEST_LIST
from verses.verse import Verse

HELP = "Add the verses in a file: a list, a spreadsheet, another app's export, or text copied from a Bible app."
_A_TESTAMENT = 7000  # verses


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="its form is detected; - reads standard input")
    parser.add_argument("--preview", action="store_true", help="show what would be imported, and change nothing")
    parser.add_argument("--skip-bad", action="store_true", help="import the rest when some rows cannot be read")
    parser.add_argument(
        "--replace-wording",
        action="store_true",
        help="take the file's words for verses that are being learnt in others; their schedules start again",
    )
    parser.add_argument("--keep-words", action="store_true", help="keep words that do not seem to be the verse’s")
    parser.add_argument("--dates", choices=("day-first", "month-first"), help="how to read a date such as 03/04/2026")
    parser.add_argument("--json", action="store_true", help="print {form, verses, problems, passed_over, imported}")
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    data = (
        sys.stdin.buffer.read(LARGEST_LIST + 1)
        if args.file == "-"
        else read_unless_bible(Path(args.file), LARGEST_LIST)
    )
    found = read_list(data, args.dates and DateOrder(args.dates))
    with open_profile(args.player) as (store, player):
        plan = plan_import(store, player, found, args.keep_words)
        refused = bool(plan.problems) and not (args.skip_bad and plan.items)
        outcome = None if args.preview or refused else carry_out(store, player, plan, args.replace_wording)
        if not args.json and (args.preview or not refused):
            note_printed(store, player, (v for item in plan.items for v in _shown(item, args.preview)))
    problems = [f"  {plan.at(line)}: {cause}" for line, cause in plan.problems]
    if args.json:
        print(json.dumps(_as_json(plan) | {"imported": outcome is not None}, ensure_ascii=False, indent=2))
    elif args.preview or not refused:
        _describe(plan, args.preview, args.replace_wording)
        if problems and not refused:
            print(f"{'Would skip' if args.preview else 'Skipped'} {count(len(problems), 'row')}:", *problems, sep="\n")
        print(outcome or "This was a preview: nothing was imported.")
        if plan.doubted and not refused:
            again = " and --replace-wording" * bool(outcome)
            print(f"If those words are the verse’s own, give --keep-words{again}.")
        if sum(len(item.verses) for item in plan.items) >= _A_TESTAMENT:
            print("That is as long as a Bible. To use it as a translation instead, add it with `byheart bible add`.")
        if outcome and outcome.kept:
            print("To take the file’s wording instead, import it again with --replace-wording.")
    if refused:
        advice = ["Give --dates day-first or --dates month-first."] * found.needs_date_order
        advice += ["If the words are right as they are, give --keep-words."] * bool(plan.doubted)
        advice += ["To import the rest without them, give --skip-bad."] * bool(plan.items)
        opening = f"Nothing was imported, because {count(len(problems), 'row')} cannot be read."
        raise ByHeartError("\n".join([opening, *problems, *advice]))


def _shown(item: Item, preview: bool) -> list[Verse]:
    return [verse for verse in item.verses if preview or verse.part or item.needs_a_look]


def _describe(plan: ImportPlan, preview: bool, replacing: bool) -> None:
    print(f"Read as {plan.found.form}.")
    for item in plan.items:
        state = "" if item.new else ", already on the list"
        print(f"  {item.passage} ({item.source(replacing)}){state}")
        for verse in _shown(item, preview):
            print(f"    {verse.id.chapter}:{verse.id.verse}{verse.part}  {verse.text}")
        for note in item.notes:
            print(f"    {note}")
        for id in item.differs:
            fate = "the file’s replace them, and its schedule starts again" if replacing else "they are kept"
            print(f"    {id} is being learnt in other words: {fate}.")
    for line, text in sorted(plan.found.passed_over):
        print(f"  {plan.at(line)}: passed over {text}")


def _as_json(plan: ImportPlan) -> dict[str, Any]:
    return {
        "form": plan.found.form,
        "verses": [
            {
                "line": item.line,
                "reference": str(item.passage),
                "text": item.text,
                "parts": [{"id": v.id.osis, "text": v.bare, "translation": v.translation} for v in item.verses],
                "tags": item.tags,
                "due": item.due and item.due.isoformat(),
                "new": item.new,
                "other_wording": [id.osis for id in item.differs],
                "notes": item.notes,
            }
            for item in plan.items
        ],
        "problems": [{"line": line, "cause": cause} for line, cause in plan.problems],
        "passed_over": [{"line": line, "text": text[1:-1]} for line, text in sorted(plan.found.passed_over)],
    }
