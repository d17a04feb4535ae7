"""A player's whole list at one moment, and how its verses hang together in passages."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

from progress import library
from progress.library import Entry
from progress.memories import memories
from progress.memory import Memory
from progress.players import Player
from progress.store import Store
from verses.verse import VerseId


class VerseList:
    """`passages` are the entries of more than one verse."""

    def __init__(self, store: Store, player: Player) -> None:
        self.today = store.today()
        self.memories = memories(store, player)
        self.entries = library.entries(store, player)
        self.passages = [entry for entry in self.entries if len(entry.verses) > 1]

    @cached_property
    def due(self) -> list[Memory]:
        """Most at risk first."""
        return self.weakest_first(memory for memory in self.memories.values() if memory.is_due(self.today))

    @cached_property
    def ahead(self) -> list[Memory]:
        """Started, not paused, and not yet due."""
        return [memory for memory in self.memories.values() if memory.due and memory.due > self.today]

    def weakest_first(self, some: Iterable[Memory]) -> list[Memory]:
        return sorted(
            some,
            key=lambda each: (each.chance(self.today), each.schedule.stability if each.schedule else 0, each.verse.id),
        )

    def unstarted(self, entry: Entry) -> list[VerseId]:
        return [id for id in entry.verses if id in self.memories and self.memories[id].schedule is None]

    @cached_property
    def before(self) -> dict[VerseId, VerseId]:
        """The verse before each verse of a passage."""
        return {id: before for entry in self.passages for before, id in pairwise(entry.verses)}

    @cached_property
    def _openings(self) -> dict[VerseId, VerseId]:
        """Each verse's passage, by its first verse. Passages that overlap are one."""
        openings: dict[VerseId, VerseId] = {}
        for id in sorted(self.before):
            openings[id] = openings.get(self.before[id], self.before[id])
        return openings

    def runs(self, ids: Iterable[VerseId]) -> list[list[VerseId]]:
        """`ids`, once each, with a passage's verses brought together and put in order where the first of them stood."""
        runs: dict[VerseId, set[VerseId]] = {}
        for id in ids:
            runs.setdefault(self._openings.get(id, id), set()).add(id)
        return [sorted(run) for run in runs.values()]

    def in_order(self, ids: Iterable[VerseId]) -> tuple[VerseId, ...]:
        return tuple(id for run in self.runs(ids) for id in run)
