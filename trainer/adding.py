"""Finding the words of a verse for a player, and putting passages on their list."""

from collections.abc import Iterable
from dataclasses import dataclass

from progress import library
from progress.library import Entry
from progress.memories import memories, memory_of
from progress.players import Player
from progress.store import Store
from trainer.bibles import open_translation, verse_notes, verse_or_kjv
from verses.references import Passage
from verses.verse import Verse, VerseId


def wording_for(store: Store, player: Player, id: VerseId) -> Verse:
    """The wording that the player is learning, or else their translation's, or else the KJV's."""
    memory = memory_of(store, player, id)
    return memory.verse if memory else verse_or_kjv(id, player.settings.translation)


def passage_for(store: Store, player: Player, passage: Passage) -> list[Verse]:
    """Each verse in the wording that the player is learning, or else in their translation, if it has the verse."""
    learning = memories(store, player, passage.ids)
    if len(learning) == len(passage.ids):
        return [learning[id].verse for id in passage.ids]
    if entry := library.find_entry(store, player, passage):
        return [learning[id].verse for id in entry.verses]
    translation = open_translation(player.settings.translation)
    ids = [id for id in passage.ids if id in learning or id in translation.texts] or passage.ids
    return [learning[id].verse if id in learning else translation.verse(id) for id in ids]


@dataclass(frozen=True)
class Added:
    """`new` is False for a passage that was on the list already. `notes` name the verses left out or joined."""

    entry: Entry
    new: bool
    notes: tuple[str, ...]


def add_passages(
    store: Store, player: Player, passages: Iterable[Passage], translation: str | None = None, tags: Iterable[str] = ()
) -> list[Added]:
    """Add them all, or none, in this translation or else the player's."""
    bible = open_translation(translation or player.settings.translation)
    tags = list(tags)
    with store.writing():
        return [
            Added(
                *library.add(store, player, passage, bible.verses(passage.ids), tags),
                notes=tuple(verse_notes(bible, passage.ids)),
            )
            for passage in passages
        ]


def add_wording(store: Store, player: Player, passage: Passage, verses: list[Verse]) -> tuple[Added, list[VerseId]]:
    """Add a passage in these words, which replace any others. Also gives the verses whose schedule starts again."""
    with store.writing():
        entry, new = library.add(store, player, passage, verses)
        return Added(entry, new, ()), [verse.id for verse in verses if library.reword(store, player, verse)]
