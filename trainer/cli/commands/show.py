import argparse
import json
import sys

from trainer.cli.flags import add_player_flag
from trainer.core.translations.bibles import open_translation, verse_notes
from verses.parts import cut
from verses.references import parse_with_parts, translation_named

HELP = "Print a verse or passage."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "reference", metavar="REF", nargs="+", help="such as John 3:16, Ps 23, Prov 3:5a or Rom 3:23; 6:23"
    )
    parser.add_argument("--translation", metavar="T", help="the translation's short name (default: KJV)")
    parser.add_argument("--json", action="store_true", help="print a list of {id, reference, text}")
    add_player_flag(parser, "who is reading; at a terminal, these verses count as seen (default: the current player)")


def run(args: argparse.Namespace) -> None:
    typed = " ".join(args.reference)
    passages = parse_with_parts(typed)
    ids = [id for passage in passages for id in passage.ids]
    translation = open_translation(args.translation or translation_named(typed) or "KJV")
    had = {verse.id: verse for verse in translation.verses(ids)}
    verses = [cut(had[id], passage.part_at(id)) for passage in passages for id in passage.ids if id in had]
    for note in verse_notes(translation, ids):
        print(note, file=sys.stderr)
    if args.json:
        rows = [{"id": verse.id.osis, "reference": verse.reference, "text": verse.bare} for verse in verses]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
    else:
        for verse in verses:
            print(f"{verse.reference}  {verse.text}")
        if sys.stdout.isatty():
            from trainer.cli.showing import note_printed_if_possible  # all of `progress`, which a pipe is spared

            note_printed_if_possible(args.player, verses)
