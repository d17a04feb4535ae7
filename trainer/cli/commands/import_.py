import argparse
import json
import sys
from pathlib import Path
from typing import Any

from trainer.cli import doubts
from trainer.cli.flags import add_player_flag
from trainer.cli.profile import open_profile
from trainer.cli.showing import note_printed
from trainer.core.recall.veil import Veil
from trainer.core.verse_list.importing import ImportPlan, Item, carry_out, plan_import
from trainer.core.verse_list.row_verses import installed_bibles
from verses.bible_kinds import read_unless_bible
from verses.lists.doubts import Answers
from verses.lists.reading import read_list
from verses.lists.rows import LARGEST_LIST
from verses.verse import Verse

HELP = "Add the verses in a file: a list, a spreadsheet, another app's export, or text copied from a Bible app."
_A_TESTAMENT = 7000  # verses


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="its form is detected; - reads standard input")
    parser.add_argument("--preview", action="store_true", help="show what would be imported, and change nothing")
    parser.add_argument(
        "--replace-wording",
        action="store_true",
        help="take the file's words for verses that are being learnt in others; their schedules start again",
    )
    doubts.add_flags(parser, verses=True)
    parser.add_argument(
        "--json", action="store_true", help="print {form, verses, problems, questions, passed_over, imported}"
    )
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    data = (
        sys.stdin.buffer.read(LARGEST_LIST + 1)
        if args.file == "-"
        else read_unless_bible(Path(args.file), LARGEST_LIST)
    )
    with open_profile(args.player) as (store, player):

        def read(answers: Answers) -> ImportPlan:
            return plan_import(store, player, read_list(data, answers, installed_bibles()))

        plan = doubts.settled(args, read, lambda plan: plan.found, Veil(store, [player]))
        refusal = doubts.refusal(args, plan.found, bool(plan.items), "Nothing was imported")
        outcome = None if args.preview or refusal else carry_out(store, player, plan, args.replace_wording)
        if not args.json and (args.preview or not refusal):
            note_printed(store, player, (v for item in plan.items for v in _shown(item, args.preview)))
    if args.json:
        print(json.dumps(_as_json(plan) | {"imported": outcome is not None}, ensure_ascii=False, indent=2))
    elif args.preview or not refusal:
        _describe(plan, args.preview, args.replace_wording)
        for remark in doubts.remarks(plan.found, skipping=not refusal):
            print(remark)
        print(outcome or "This was a preview: nothing was imported.")
        if sum(len(item.verses) for item in plan.items) >= _A_TESTAMENT:
            print("That is as long as a Bible. To use it as a translation instead, add it with `byheart bible add`.")
        if outcome and outcome.kept:
            print("To take the file’s wording instead, import it again with --replace-wording.")
    if refusal:
        raise refusal


def _shown(item: Item, preview: bool) -> list[Verse]:
    return [verse for verse in item.verses if preview or verse.part]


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


def _as_json(plan: ImportPlan) -> dict[str, Any]:
    found = plan.found
    return {
        "form": found.form,
        "verses": [
            {
                "line": found.number(item.line),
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
        "problems": [{"line": found.number(line), "cause": cause} for line, cause in found.unread],
        "questions": [
            {
                "line": found.number(doubt.line),
                "question": doubt.question,
                "answers": [{"label": each.label, "flag": doubts.flag_for(doubt, each)} for each in doubt.choices],
            }
            for doubt in found.doubts
        ],
        "passed_over": [{"line": found.number(line), "text": text[1:-1]} for line, text in found.passed_over],
    }
