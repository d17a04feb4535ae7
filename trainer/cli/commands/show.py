import argparse
import json
import sys

HELP = "Print a verse or passage."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="+", help="such as John 3:16, Ps 23 or Rom 3:23; 6:23")
    parser.add_argument("--translation", metavar="T", help="the translation's short name (default: KJV)")
    parser.add_argument("--json", action="store_true", help="print a list of {id, reference, text}")


def run(args: argparse.Namespace) -> None:
    from trainer.bibles import open_translation, verse_notes
    from verses.references import parse_references, translation_named

    typed = " ".join(args.reference)
    ids = [id for passage in parse_references(typed) for id in passage.ids]
    translation = open_translation(args.translation or translation_named(typed) or "KJV")
    verses = translation.verses(ids)
    for note in verse_notes(translation, ids):
        print(note, file=sys.stderr)
    if args.json:
        rows = [{"id": verse.id.osis, "reference": str(verse.id), "text": verse.text} for verse in verses]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
    else:
        for verse in verses:
            print(f"{verse.id}  {verse.text}")
