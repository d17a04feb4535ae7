"""A player's list as the Verses screen holds it: each entry's standing, finding and ordering."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum

from progress import verse_list
from progress.players import Player
from progress.schedule.mastery import Mastery
from progress.schedule.memories import Memory, memories
from progress.storage.store import Store
from progress.verse_list import Entry
from trainer.core.recall.veil import Veil
from verses.verse import VerseId


class Order(Enum):
    ADDED = "as added"
    DUE = "by due date"
    BIBLE = "in Bible order"


@dataclass(frozen=True, slots=True)
class Standing:
    """A passage has its weakest verse's level and its earliest date."""

    entry: Entry
    level: Mastery
    due: date | None
    slipping: bool
    started: int

    @property
    def progress(self) -> str:
        """Its level; but for a passage that is under way, how many of its verses are started."""
        size = len(self.entry.verses)
        return f"{self.started:,} of {size:,}" if 0 < self.started < size else self.level.replace("-", " ")

    def words(self, today: date) -> str:
        """What a filter looks in."""
        flags = {
            "due": self.due is not None and self.due <= today,
            "paused": self.entry.paused,
            "slipping": self.slipping,
            "goal": self.entry.goal,
        }
        named = [self.entry.reference, *self.entry.tags, self.level.replace("-", " ")]
        return " " + " ".join([*named, *(flag for flag, holds in flags.items() if holds)]).casefold()


class Listing:
    """Empty until `reload`. What is lifted from `veil` stays lifted in every tab."""

    def __init__(self, store: Store, player: Player) -> None:
        self.store, self.player = store, player
        self.veil = Veil(store, [player])
        self.today = store.today()
        self.memories: dict[VerseId, Memory] = {}
        self.standings: list[Standing] = []

    def reload(self) -> None:
        self.today = self.store.today()
        self.memories = memories(self.store, self.player)
        self.standings = [self._standing(entry) for entry in verse_list.entries(self.store, self.player)]

    def _standing(self, entry: Entry) -> Standing:
        held = [self.memories[id] for id in entry.verses if id in self.memories]
        return Standing(
            entry,
            min((memory.level for memory in held), key=lambda level: level.rank, default=Mastery.NEW),
            None if entry.paused else min(filter(None, (memory.due for memory in held)), default=None),
            any(memory.slipping(self.today) for memory in held),
            sum(memory.schedule is not None for memory in held),
        )

    def listed(self, wanted: str, order: Order) -> list[Standing]:
        """The entries in which each word of `wanted` begins a word of the reference, the tags or the standing."""
        found = list(self.standings)
        if beginnings := [f" {word}" for word in wanted.casefold().replace("-", " ").split()]:
            described = ((each, each.words(self.today).replace("-", " ")) for each in found)
            found = [each for each, words in described if all(beginning in words for beginning in beginnings)]
        if order is Order.DUE:
            found.sort(key=lambda each: (each.entry.paused, each.due or date.max))
        elif order is Order.BIBLE:
            found.sort(key=lambda each: each.entry.passage)
        return found


def shared_tags(chosen: Sequence[Entry]) -> list[str]:
    return [tag for tag in chosen[0].tags if all(tag in entry.tags for entry in chosen)]


def retag(store: Store, chosen: Sequence[Entry], tags: Sequence[str]) -> None:
    """These replace the tags that the entries share. Each keeps its others."""
    shared = shared_tags(chosen)
    for entry in chosen:
        verse_list.set_tags(store, entry, [*(tag for tag in entry.tags if tag not in shared), *tags])
