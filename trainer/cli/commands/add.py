import argparse

from progress.schedule.memories import memories
from trainer.cli.flags import add_player_flag
from trainer.cli.profile import open_profile
from trainer.cli.showing import note_printed
from trainer.core.translations.bibles import open_translation
from trainer.core.verse_list.adding import add_passages, add_wording
from verses.errors import ByHeartError
from verses.packs import find_pack
from verses.references import parse_passage, parse_references, translation_named
from verses.splitting import split_wording
from verses.verse import OWN_WORDING

HELP = "Start learning a verse, a passage or a pack."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="*", help="such as John 3:16 or Psalm 23")
    parser.add_argument("--text", metavar="WORDS", help="your own wording; a passage is split into its verses")
    parser.add_argument("--pack", metavar="NAME", help="a ready-made list; `byheart packs` names them")
    parser.add_argument("--translation", metavar="T", help="take the words from this one (default: the player's)")
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    typed = " ".join(args.reference)
    if bool(typed) == (args.pack is not None):
        raise ByHeartError("Give a reference or --pack NAME, one of the two.")
    if args.text is not None and not typed:
        raise ByHeartError("--text goes with a reference, not with --pack.")
    translation = args.translation or translation_named(typed)
    with open_profile(args.player) as (store, player):
        if args.text is not None:
            passage = parse_passage(typed)
            verses = split_wording(passage, args.text, translation or OWN_WORDING)
            added, restarted = add_wording(store, player, passage, verses)
            print(f"{'Added' if added.new else 'Set the wording of'} {passage}:")
            for verse in verses:
                note = "  (new wording: its schedule starts again)" if verse.id in restarted else ""
                print(f"  {verse.id}  {verse.text}{note}")
            note_printed(store, player, verses)
            return
        passages = parse_references(typed) if typed else find_pack(args.pack).passages
        for added in add_passages(store, player, passages, translation):
            wordings = {memory.verse.translation for memory in memories(store, player, added.entry.verses).values()}
            names = ", ".join("your wording" if name == OWN_WORDING else name for name in sorted(wordings))
            said = "Added {} ({})." if added.new else "{} ({}) is already on the list."
            print(said.format(added.entry.reference, names), *added.notes)
            if translation and wordings != {open_translation(translation).name}:
                print("  A verse that is being learnt keeps its wording. To change it, give the words with --text.")
