"""Where each verse, and each passage as it was added, stands today."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from progress.plan.references import Reference, references_in
from progress.players import Player
from progress.schedule.mastery import SLIPPING_BELOW, Mastery
from progress.schedule.memories import Memory, memories
from progress.schedule.references import ReferenceMemory, reference_memories
from progress.schedule.troubles import Trouble, open_troubles
from progress.storage.store import Store
from progress.verse_list import Entry
from verses.verse import VerseId

# A verse is stuck if it was failed on this many of the last so many days, and is not yet familiar again.
STUCK_MISSES = 3
STUCK_WITHIN = 30


@dataclass(frozen=True, slots=True)
class VerseStanding:
    """`entries` are those that hold the verse. `missed_days` counts the recent days on which it was failed.

    `naming` is how its own reference stands, once that has been asked. `trouble` is one that is being drilled.
    """

    memory: Memory
    entries: tuple[Entry, ...]
    level: Mastery
    chance: float
    is_due: bool
    missed_days: int
    naming: ReferenceMemory | None = None
    trouble: Trouble | None = None

    @property
    def id(self) -> VerseId:
        return self.memory.verse.id

    @property
    def reference(self) -> str:
        return self.memory.verse.reference

    @property
    def added(self) -> bool:
        """False for a verse that was only met in a game."""
        return bool(self.entries)

    @property
    def tags(self) -> list[str]:
        return list(dict.fromkeys(tag for entry in self.entries for tag in entry.tags))

    @property
    def started(self) -> bool:
        return self.memory.schedule is not None

    @property
    def slipping(self) -> bool:
        return self.started and not self.memory.only_heard and self.chance < SLIPPING_BELOW

    @property
    def with_prompts(self) -> bool:
        return self.memory.schedule is not None and self.memory.schedule.with_prompts

    @property
    def self_marked(self) -> bool:
        return self.memory.schedule is not None and self.memory.schedule.self_marked

    @property
    def unproven(self) -> bool:
        """No review has been passed since it was started, imported or last failed; or no proof backs its level."""
        schedule = self.memory.schedule
        return schedule is not None and (schedule.reviewed <= schedule.since or not schedule.proved)

    @property
    def stuck(self) -> bool:
        return self.missed_days >= STUCK_MISSES and self.level.rank < Mastery.FAMILIAR.rank and not self.memory.paused


@dataclass(frozen=True, slots=True)
class EntryStanding:
    """A passage is as well known as its weakest verse, and due when its first one is.

    `namings` are of those of its references that have been asked: its own, or a quizzer's `verse_by_verse`.
    """

    entry: Entry
    verses: tuple[VerseStanding, ...]
    namings: tuple[ReferenceMemory, ...] = ()
    verse_by_verse: bool = False

    @property
    def reference_due(self) -> date | None:
        return min((each.due for each in self.namings), default=None)

    @property
    def level(self) -> Mastery:
        return min((verse.level for verse in self.verses), key=lambda level: level.rank)

    @property
    def due(self) -> date | None:
        return min((due for verse in self.verses if (due := verse.memory.due)), default=None)


def count_levels(verses: Iterable[VerseStanding]) -> dict[Mastery, int]:
    """Every level, weakest first."""
    found = Counter(verse.level for verse in verses)
    return {level: found[level] for level in Mastery}


def middle_level(verses: list[VerseStanding]) -> Mastery:
    """The level that more than half of them have reached; but learning, once any is started."""
    levels = sorted((verse.level for verse in verses), key=lambda level: level.rank)
    middle = levels[(len(levels) - 1) // 2]
    return Mastery.LEARNING if middle is Mastery.NEW and levels[-1] is not Mastery.NEW else middle


# Each reference that the player is to learn, and how it stands once it has been asked.
Namings = dict[Reference, ReferenceMemory | None]


def namings(store: Store, player: Player, entries: list[Entry]) -> Namings:
    asked = reference_memories(store, player)
    learning = (each for entry in entries if not entry.paused for each in references_in(entry, player.settings))
    return {each: asked.get(each.passage) for each in learning}


def verse_standings(store: Store, player: Player, entries: list[Entry], named: Namings) -> list[VerseStanding]:
    """In Bible order."""
    today, troubles = store.today(), open_troubles(store, player)
    holders: defaultdict[VerseId, list[Entry]] = defaultdict(list)
    for entry in entries:
        for id in entry.verses:
            holders[id].append(entry)
    missed = {
        VerseId.from_osis(osis): days
        for osis, days in store.rows(
            "SELECT verse, count(DISTINCT day) FROM effects WHERE player = ? AND day > ? AND (effect = 'again'"
            " OR (verdict = 'fail' AND task = 'verse' AND effect = 'practice' AND NOT overruled)) GROUP BY verse",
            (player.id, (today - timedelta(days=STUCK_WITHIN)).isoformat()),
        )
    }
    return [
        VerseStanding(
            memory,
            tuple(holders[id]),
            memory.level,
            memory.chance(today),
            memory.is_due(today),
            missed.get(id, 0),
            named.get(Reference((id,))),
            troubles.get(id),
        )
        for id, memory in sorted(memories(store, player).items())
    ]


def entry_standings(
    player: Player, entries: list[Entry], verses: list[VerseStanding], named: Namings
) -> list[EntryStanding]:
    by_id, found = {verse.id: verse for verse in verses}, []
    for entry in entries:
        asked = () if entry.paused else filter(None, map(named.get, references_in(entry, player.settings)))
        if held := tuple(by_id[id] for id in entry.verses if id in by_id):  # another copy may have just removed one
            found.append(EntryStanding(entry, held, tuple(asked), player.settings.quizzer))
    return found
