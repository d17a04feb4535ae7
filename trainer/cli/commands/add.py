import argparse

from progress.players import Player
from progress.schedule.memories import memories
from progress.storage.store import Store
from trainer.cli.flags import add_player_flag
from trainer.cli.profile import open_profile
from trainer.cli.showing import note_printed
from trainer.core.translations.bibles import open_translation
from trainer.core.verse_list.adding import Added, add_part, add_passages, add_wording
from trainer.core.verse_list.cutting import verse_to_cut
from verses.errors import ByHeartError
from verses.packs import find_pack
from verses.parts import quoted
from verses.references import Passage, parse_passage, parse_with_parts, translation_named
from verses.splitting import split_wording
from verses.verse import OWN_WORDING

HELP = "Start learning a verse, a part of one, a passage or a pack."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="*", help="such as John 3:16, Psalm 23 or Proverbs 3:5a")
    parser.add_argument("--text", metavar="WORDS", help="your own wording; a passage is split into its verses")
    parser.add_argument("--part", metavar="WORDS", help="learn just these words of the verse, or 'first ... last'")
    parser.add_argument(
        "--replace-wording",
        action="store_true",
        help="change a verse that is being learnt to the part named, or to the whole; its schedule starts again",
    )
    parser.add_argument("--pack", metavar="NAME", help="a ready-made list; `byheart packs` names them")
    parser.add_argument("--translation", metavar="T", help="take the words from this one (default: the player's)")
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    typed = " ".join(args.reference)
    if bool(typed) == (args.pack is not None):
        raise ByHeartError("Give a reference or --pack NAME, one of the two.")
    if args.text is not None and not typed:
        raise ByHeartError("--text goes with a reference, not with --pack.")
    if args.part is not None and (args.text is not None or not typed):
        raise ByHeartError("--part goes with a reference, not with --pack or --text.")
    translation = args.translation or translation_named(typed)
    with open_profile(args.player) as (store, player):
        if args.text is not None:
            _add_text(store, player, parse_passage(typed), args.text, translation)
        elif args.part is not None:
            _add_part(store, player, parse_passage(typed), args.part, translation)
        else:
            passages = parse_with_parts(typed) if typed else find_pack(args.pack).passages
            every = add_passages(store, player, passages, translation, args.replace_wording)
            for added in every:
                _describe(store, player, added, translation)
            if any(added.kept for added in every):
                print("To change that, give --replace-wording. A verse that is started then starts its schedule again.")
            elif ids := [id for each in passages for id in (each.first, each.last) if each.part_at(id)]:
                print(f'To cut it elsewhere: byheart add "{ids[0]}" --part "first words ... last words"')


def _add_text(store: Store, player: Player, passage: Passage, text: str, translation: str | None) -> None:
    """The words are kept as they are given, as scripts expect."""
    from trainer.core.verse_list.draft import looks_pasted  # the list readers are slow to import

    verses = split_wording(passage, text, translation or OWN_WORDING)
    added, restarted = add_wording(store, player, passage, verses)
    print(f"{'Added' if added.new else 'Set the wording of'} {passage.worded(verses)}:")
    for verse in verses:
        note = "  (new wording: its schedule starts again)" if verse.id in restarted else ""
        print(f"  {verse.reference}  {verse.text}{note}")
    if looks_pasted(passage, text):
        print("Check that all those words are the verse’s. `byheart import` leaves out headings, notes and remarks.")
    note_printed(store, player, verses)


def _add_part(store: Store, player: Player, passage: Passage, words: str, translation: str | None) -> None:
    if passage.first != passage.last:
        raise ByHeartError(f"--part is for one verse. Add {passage}, then give --part with the verse to cut.")
    verse = quoted(verse_to_cut(store, player, passage.first, translation), words, passage.start)
    _describe(store, player, add_part(store, player, verse), translation)


def _describe(store: Store, player: Player, added: Added, translation: str | None) -> None:
    learning = [memory.verse for _, memory in sorted(memories(store, player, added.entry.verses).items())]
    wordings = {verse.translation for verse in learning}
    names = ", ".join("your wording" if name == OWN_WORDING else name for name in sorted(wordings))
    said = (
        "Added {} ({})." if added.new else "Learning {} ({})." if added.changed else "{} ({}) is already on the list."
    )
    print(said.format(added.entry.reference, names), *added.notes)
    if parts := [v for v in learning if v.id in added.changed or (v.part and v.id not in added.kept)]:
        print(*(f"  {verse.reference}  {verse.text}" for verse in parts), sep="\n")
        note_printed(store, player, parts)
    if translation and wordings != {open_translation(translation).name}:
        print("  A verse that is being learnt keeps its wording. To change it, give the words with --text.")
