"""What someone chose to learn, a reference or a pack, and giving it to several players."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from progress import verse_list
from progress.players import Player
from progress.schedule.memories import memories, memory_of
from progress.storage.store import StorageError, Store
from trainer.core.recall.wordings import recut
from trainer.core.translations.bibles import open_translation
from trainer.core.verse_list.adding import Added, add_passages
from verses.bible import MissingVerse, Translation
from verses.errors import ByHeartError
from verses.packs import Pack, find_pack
from verses.parts import cut, cut_to
from verses.references import Passage, parse_with_parts, translation_named
from verses.verse import Verse, VerseId

ASK_ABOVE = 60  # verses: more than nearly any chapter


class NeedsPasting(ByHeartError):
    """The reference names a translation that is not installed."""

    def __init__(self, cause: str, choice: "ChosenVerses") -> None:
        super().__init__(f"{cause} Or type it in a player’s Verses, which asks you to paste its words.")
        self.choice = choice


@dataclass(frozen=True)
class ChosenVerses:
    """`translation` is one that was named with the reference; without it, each player gets their own.

    `pack` is the name of the pack that it is, if it is one.
    """

    title: str
    passages: tuple[Passage, ...]
    translation: str | None = None
    pack: str | None = None

    @classmethod
    def of_pack(cls, pack: Pack) -> "ChosenVerses":
        return cls(pack.title, tuple(pack.passages), pack=pack.name)

    @classmethod
    def of_passage(cls, passage: Passage) -> "ChosenVerses":
        return cls(str(passage), (passage,))

    @classmethod
    def typed(cls, text: str) -> "ChosenVerses":
        try:
            passages = parse_with_parts(text)
        except ByHeartError as error:
            try:
                return cls.of_pack(find_pack(text))
            except ByHeartError:
                raise error from None
        title, named = "; ".join(map(str, passages)), translation_named(text)
        try:
            return cls(title, tuple(passages), named and open_translation(named).name)
        except ByHeartError as error:
            raise NeedsPasting(str(error), cls(title, tuple(passages), named)) from None

    @property
    def ids(self) -> list[VerseId]:
        return list(dict.fromkeys(id for passage in self.passages for id in passage.ids))

    def translation_for(self, player: Player) -> Translation:
        """An error if it is not installed, has nothing of one of the passages, or lacks a part that is named."""
        bible = open_translation(self.translation or player.settings.translation)
        for passage in self.passages:
            if not any(id in bible.texts for id in passage.ids):
                raise MissingVerse(bible.why_missing(passage.first))
            for id in (passage.first, passage.last):
                if id in bible.texts:
                    cut(bible.verse(id), passage.part_at(id))
        return bible

    def part_to_settle(self, store: Store, player: Player) -> Verse | None:
        """The words named, if they are one verse, and they or those that are being learnt are only a part of it."""
        if len(self.ids) > 1:
            return None
        [verse] = cut_to(self.passages, self.translation_for(player).verses(self.ids))
        if not (memory := memory_of(store, player, verse.id)):
            return verse if verse.part else None
        return recut(store, player, memory.verse, verse.part) if verse.part or memory.verse.part else None


@dataclass(frozen=True)
class Addition:
    """What one choice put on a player's list. `wordings` are those that it changed, as they were before."""

    title: str
    added: list[Added]
    wordings: list[Verse]

    @classmethod
    def make(cls, store: Store, player: Player, choice: ChosenVerses) -> "Addition":
        choice.translation_for(player)
        before = memories(store, player, choice.ids)
        added = add_passages(store, player, choice.passages, choice.translation)
        changed = [before[id].verse for each in added for id in each.changed if id in before]
        return cls(choice.title, added, changed)

    @property
    def can_undo(self) -> bool:
        return bool(self.wordings) or any(each.new for each in self.added)

    @property
    def words(self) -> str:
        if not self.can_undo:
            return f"{self.title} is on your list already."
        return f"Added to your list: {self.title}."

    def undo(self, store: Store, player: Player) -> None:
        """Whatever was on the list before stays."""
        with store.writing():
            verse_list.set_each(store, player, [each.entry for each in self.added if each.new], "removed", True)
            for verse in self.wordings:
                if memory_of(store, player, verse.id):
                    verse_list.reword(store, player, verse)


class Given(NamedTuple):
    """`refused` says, for each player who could not be given all of it, why."""

    title: str
    players: list[Player]
    refused: list[str]


def give(store: Store, players: Sequence[Player], choice: ChosenVerses) -> Given:
    """Each player gets it in their own translation. One whose translation lacks it does not hold up the rest."""
    given = Given(choice.title, [], [])
    for player in players:
        try:
            added = add_passages(store, player, choice.passages, choice.translation)
            given.refused.extend(f"{player.name}: {' '.join(each.notes)}" for each in added if each.kept)
            if any(each.new or not each.kept for each in added):
                given.players.append(player)
        except StorageError:
            raise
        except ByHeartError as error:
            given.refused.append(f"{player.name}: {error}")
    return given
