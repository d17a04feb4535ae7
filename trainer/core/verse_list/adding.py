"""Putting verses and passages on a player's list."""

from collections.abc import Iterable
from dataclasses import dataclass

from progress import verse_list
from progress.players import Player
from progress.schedule.memories import memory_of
from progress.storage.store import Store
from progress.verse_list import Entry
from trainer.core.recall.wordings import wording_for
from trainer.core.translations.bibles import open_translation, verse_notes
from verses.references import Passage
from verses.verse import Verse, VerseId


@dataclass(frozen=True)
class Added:
    """`new` is False for a passage that was on the list already. `notes` name the verses left out or joined."""

    entry: Entry
    new: bool
    notes: tuple[str, ...]


def add_passages(
    store: Store, player: Player, passages: Iterable[Passage], translation: str | None = None
) -> list[Added]:
    """Add them all, or none, in this translation or else the player's."""
    bible = open_translation(translation or player.settings.translation)
    with store.writing():
        return [
            Added(
                *verse_list.add(store, player, passage, bible.verses(passage.ids)),
                notes=tuple(verse_notes(bible, passage.ids)),
            )
            for passage in passages
        ]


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
