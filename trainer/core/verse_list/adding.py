"""Putting verses and passages on a player's list."""

from collections.abc import Iterable
from dataclasses import dataclass

from progress import verse_list
from progress.players import Player
from progress.schedule.memories import memories, memory_of
from progress.storage.store import Store
from progress.verse_list import Entry
from trainer.core.recall.wordings import recut, whole_of, wording_for
from trainer.core.translations.bibles import open_translation, verse_notes
from verses.bible import Translation
from verses.parts import covering, cut
from verses.references import Passage
from verses.verse import Verse, VerseId
from verses.words import plain_words, same_words

STARTS_AGAIN = "Its schedule starts again; its history is kept."


@dataclass(frozen=True)
class Added:
    """`new` is False for a passage that was on the list already. `notes` name the verses left out or joined.

    They also say what became of a verse of which another part was being learnt: `changed`, or else `kept`.
    """

    entry: Entry
    new: bool
    notes: tuple[str, ...]
    changed: tuple[VerseId, ...] = ()
    kept: tuple[VerseId, ...] = ()


def add_passages(
    store: Store, player: Player, passages: Iterable[Passage], translation: str | None = None, replace: bool = False
) -> list[Added]:
    """Add them all, or none, in this translation or else the player's.

    A part that is not yet started grows to take in what is named. No schedule is lost unless `replace` is given,
    which makes each verse just the part that is named.
    """
    bible = open_translation(translation or player.settings.translation)
    with store.writing():
        return [_add_passage(store, player, passage, bible, replace) for passage in passages]


def _add_passage(store: Store, player: Player, passage: Passage, bible: Translation, replace: bool) -> Added:
    verses = [cut(verse, passage.part_at(verse.id)) for verse in bible.verses(passage.ids)]
    notes, changed, kept = verse_notes(bible, passage.ids), [], []
    for id, memory in memories(store, player, [verse.id for verse in verses]).items():
        had = memory.verse
        if (wanted := recut(store, player, had, passage.part_at(id))) == had:
            continue
        if not replace:
            grown = covering(whole_of(store, player, had), [had, wanted])
            wanted = grown if grown and not memory.schedule else had
        if same_words(wanted.text, had.text) and not replace:
            kept.append(id)
            notes.append(f"{_how_much(had)} is being learnt, and stays as it is.")
        else:
            changed.append(id)
            notes.append(_change_part(store, player, had, wanted))
    return Added(*verse_list.add(store, player, passage, verses), tuple(notes), tuple(changed), tuple(kept))


def _how_much(verse: Verse) -> str:
    return f"Only {verse.reference}" if verse.part else f"All of {verse.id}"


def _change_part(store: Store, player: Player, had: Verse, wanted: Verse) -> str:
    restarted = verse_list.reword(store, player, wanted)
    now = "cut elsewhere" if wanted.part == had.part else wanted.reference if wanted.part else "the whole verse"
    return f"{had.reference} is now {now}." + f" {STARTS_AGAIN}" * restarted


def add_part(store: Store, player: Player, verse: Verse) -> Added:
    """Learn just these words of a verse. One that is on the list already stays in the entry that has it."""
    with store.writing():
        if not (memory := memory_of(store, player, verse.id)):
            return Added(*verse_list.add(store, player, Passage.of(verse.id), [verse]), notes=())
        differs = (memory.verse.part, plain_words(memory.verse.text)) != (verse.part, plain_words(verse.text))
        notes = (_change_part(store, player, memory.verse, verse),) if differs else ()
        holders = (entry for entry in verse_list.entries(store, player) if verse.id in entry.verses)
        return Added(min(holders, key=lambda entry: len(entry.verses)), False, notes, (verse.id,) * differs)


def add_wording(store: Store, player: Player, passage: Passage, verses: list[Verse]) -> tuple[Added, list[VerseId]]:
    """Add a passage in these words, which replace any others. Also gives the verses whose schedule starts again."""
    with store.writing():
        entry, new = verse_list.add(store, player, passage, verses)
        return Added(entry, new, ()), [verse.id for verse in verses if verse_list.reword(store, player, verse)]


def add_met(store: Store, player: Player, ids: Iterable[VerseId]) -> None:
    """Add verses from a game, in the words that it gave them. One that is being learnt is left as it is."""
    with store.writing():
        for id in ids:
            if not memory_of(store, player, id):
                verse_list.add(store, player, Passage.of(id), [wording_for(store, player, id)])
