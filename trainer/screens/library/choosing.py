"""What someone chose to learn, a reference or a pack, and how it is shown before it is added."""

from dataclasses import dataclass

from textual.content import Content

from progress.memories import memories
from progress.players import Player
from progress.recording import note_shown
from progress.store import StorageError, Store
from trainer.bibles import open_translation
from trainer.phrasing import count
from verses.bible import MissingVerse, Translation
from verses.errors import ByHeartError
from verses.packs import Pack, find_pack
from verses.references import Passage, parse_references, translation_named
from verses.verse import VerseId

ASK_ABOVE = 60  # verses: more than nearly any chapter
_PREVIEWED = 12  # verses


@dataclass(frozen=True)
class Choice:
    """`translation` is one that was named with the reference; without it, each player gets their own."""

    title: str
    passages: tuple[Passage, ...]
    translation: str | None = None

    @classmethod
    def of_pack(cls, pack: Pack) -> "Choice":
        return cls(pack.title, tuple(pack.passages))

    @classmethod
    def of_passage(cls, passage: Passage) -> "Choice":
        return cls(str(passage), (passage,))

    @classmethod
    def typed(cls, text: str) -> "Choice":
        try:
            passages = parse_references(text)
        except ByHeartError as error:
            try:
                return cls.of_pack(find_pack(text))
            except ByHeartError:
                raise error from None
        title, named = "; ".join(map(str, passages)), translation_named(text)
        try:
            return cls(title, tuple(passages), named and open_translation(named).name)
        except StorageError:
            raise
        except ByHeartError as error:
            raise ByHeartError(f"{error} Add just {title}, then press E on it in Verses and paste its words.") from None

    @property
    def ids(self) -> list[VerseId]:
        return list(dict.fromkeys(id for passage in self.passages for id in passage.ids))

    def translation_for(self, player: Player) -> Translation:
        """An error if it is not installed, or has nothing of one of the passages."""
        bible = open_translation(self.translation or player.settings.translation)
        for passage in self.passages:
            if not any(id in bible.texts for id in passage.ids):
                raise MissingVerse(bible.why_missing(passage.first))
        return bible


def preview(store: Store, player: Player, choice: Choice) -> Content:
    """The first verses. One that is being learnt is only named: a glimpse while typing would spoil its review."""
    bible, ids = choice.translation_for(player), choice.ids
    learning = memories(store, player, ids[:_PREVIEWED])
    lines = [Content.assemble((choice.title, "bold $text-accent"), f"  {count(len(ids), 'verse')}, {bible.name}")]
    for id in ids[:_PREVIEWED]:
        if id in learning:
            words = Content.styled(f"You are learning {id} already.", "italic dim")
        elif id in bible.texts:
            words = Content(bible.texts[id])
            note_shown(store, player, [bible.verse(id)])  # one that was removed comes back with its schedule
        else:
            words = Content.styled(bible.why_missing(id), "italic dim")
        label = f"{id} " if len(choice.passages) > 1 else f"{id.verse} " if len(ids) > 1 else ""
        lines.append(Content.assemble((label, "dim"), words))
    return Content("\n").join(lines)
