"""A player's list as the Verses screen holds it: each entry's standing, finding and ordering, and what is veiled."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import Enum

from progress import library
from progress.library import Entry
from progress.memories import memories
from progress.memory import Mastery, Memory
from progress.players import Player
from progress.store import Store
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


class Shelf:
    """Empty until `reload`. `unveiled` holds the due verses that the player asked to see."""

    def __init__(self, store: Store, player: Player) -> None:
        self.store, self.player = store, player
        self.unveiled: set[VerseId] = set()
        self.today = store.today()
        self.memories: dict[VerseId, Memory] = {}
        self.standings: list[Standing] = []

    def reload(self) -> None:
        self.today = self.store.today()
        self.memories = memories(self.store, self.player)
        self.standings = [self._standing(entry) for entry in library.entries(self.store, self.player)]

    def _standing(self, entry: Entry) -> Standing:
        held = [self.memories[id] for id in entry.verses if id in self.memories]
        return Standing(
            entry,
            min((memory.level(self.today) for memory in held), key=lambda level: level.rank, default=Mastery.NEW),
            None if entry.paused else min(filter(None, (memory.due for memory in held)), default=None),
            any(memory.slipping(self.today) for memory in held),
        )

    def veiled(self, id: VerseId) -> bool:
        return id in self.memories and id not in self.unveiled and self.memories[id].is_due(self.store.today())

    def unveil(self, ids: Iterable[VerseId]) -> None:
        self.unveiled.update(ids)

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
