"""Finding the words of a verse for a player. Front ends get them through the veil."""

from progress import verse_list
from progress.players import Player
from progress.schedule.memories import memories, memory_of
from progress.storage import log
from progress.storage.store import Store
from trainer.core.translations.bibles import open_translation, verse_or_kjv
from verses.parts import cut, span_in
from verses.references import Passage
from verses.verse import Verse, VerseId


def wording_for(store: Store, player: Player, id: VerseId) -> Verse:
    """The wording that the player is learning, or else their translation's, or else the KJV's."""
    memory = memory_of(store, player, id)
    return memory.verse if memory else verse_or_kjv(id, player.settings.translation)


def whole_of(store: Store, player: Player, verse: Verse) -> Verse:
    """The verse that a part was cut from: its translation's, or one that the player had. Failing that, in theirs."""
    if not verse.part:
        return verse
    if span_in(translated := verse_or_kjv(verse.id, verse.translation), verse) and (
        translated.translation == verse.translation
    ):
        return translated
    had = [event.wording.verse for event in log.events(store, player.id, verse.id) if event.wording]
    wholes = (each for each in reversed(had) if not each.part and span_in(each, verse))
    return next(wholes, None) or verse_or_kjv(verse.id, player.settings.translation)


def recut(store: Store, player: Player, verse: Verse, letter: str) -> Verse:
    """That part of a wording, or with no letter all of it. A part with that letter stays as it was adjusted."""
    return verse if verse.part == letter else cut(whole_of(store, player, verse), letter)


def passage_for(store: Store, player: Player, passage: Passage) -> list[Verse]:
    """Each verse in the wording that the player is learning, or else in their translation, if it has the verse."""
    learning = memories(store, player, passage.ids)
    if len(learning) == len(passage.ids):
        return [learning[id].verse for id in passage.ids]
    if entry := verse_list.find_entry(store, player, passage):
        return [learning[id].verse for id in entry.verses]
    translation = open_translation(player.settings.translation)
    ids = [id for id in passage.ids if id in learning or id in translation.texts] or passage.ids
    return [learning[id].verse if id in learning else translation.verse(id) for id in ids]
