"""A player's list of verses and passages. A verse that is in two entries is one memory."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from progress.log import Kind
from progress.memories import memories, memory_of
from progress.players import Player
from progress.replay import happen
from progress.store import Store
from verses.errors import ByHeartError
from verses.references import Passage
from verses.verse import Verse, VerseId
from verses.words import words

LONGEST_WORDING = 5000  # characters in one verse; the KJV's longest has about 530


@dataclass(frozen=True)
class Entry:
    """A verse or passage as it was added. `verses` leaves out any that its translation lacks."""

    id: int
    reference: str
    passage: Passage
    verses: tuple[VerseId, ...]
    added: date
    tags: tuple[str, ...]
    goal: date | None
    paused: bool


def _entries(store: Store, where: str, values: Sequence[Any]) -> list[Entry]:
    return [
        Entry(
            id=id,
            reference=reference,
            passage=Passage(VerseId.from_osis(first), VerseId.from_osis(last)),
            verses=tuple(map(VerseId.from_osis, verses.split())),
            added=date.fromisoformat(added),
            tags=tuple(json.loads(tags)),
            goal=goal and date.fromisoformat(goal),
            paused=bool(paused),
        )
        for id, reference, first, last, verses, added, tags, goal, paused in store.rows(
            "SELECT id, reference, first, last, verses, added, tags, goal, paused FROM entries"
            f" WHERE {where} AND NOT removed ORDER BY id",
            values,
        )
    ]


def entries(store: Store, player: Player) -> list[Entry]:
    """In the order they were added."""
    return _entries(store, "player = ?", (player.id,))


def find_entry(store: Store, player: Player, passage: Passage) -> Entry | None:
    found = _entries(store, "player = ? AND first = ? AND last = ?", (player.id, passage.first.osis, passage.last.osis))
    return found[0] if found else None


def add(
    store: Store, player: Player, passage: Passage, verses: Sequence[Verse], tags: Iterable[str] = ()
) -> tuple[Entry, bool]:
    """Start learning a passage, and say whether it is new to the list.

    A verse that the player is already learning keeps its wording and schedule; `reword` changes a wording.
    """
    with store.writing():
        learning = memories(store, player, [verse.id for verse in verses])
        for verse in verses:
            if verse.id not in learning:
                happen(store, player.id, Kind.ADDED, _checked(verse))
        before = find_entry(store, player, passage)
        ids = sorted({*(before.verses if before else ()), *(verse.id for verse in verses)})
        if before is None or len(ids) > len(before.verses):
            store.rows(
                "INSERT INTO entries (player, reference, first, last, verses, added, changed)"
                " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
                " SET removed = 0, paused = 0, verses = excluded.verses,"
                " changed = max(excluded.changed, changed + 0.001)",
                (
                    *(player.id, str(passage), passage.first.osis, passage.last.osis),
                    *(" ".join(id.osis for id in ids), store.today().isoformat(), store.now().timestamp()),
                ),
            )
            _mark_paused(store, player, ids, paused=False)
        entry = find_entry(store, player, passage)
        assert entry is not None
        if set(tags := list(tags)) - set(entry.tags):
            entry = set_tags(store, entry, [*entry.tags, *tags])
    return entry, before is None


def reword(store: Store, player: Player, verse: Verse) -> bool:
    """Give a verse that is being learnt another wording. True if that started its schedule again."""
    with store.writing():
        before = memory_of(store, player, verse.id)
        if before is None:
            raise ByHeartError(f"{verse.id} is not on {player.name}’s list.")
        if before.verse.text == verse.text:
            return False
        happen(store, player.id, Kind.ADDED, _checked(verse))
        return before.schedule is not None and memories(store, player, [verse.id])[verse.id].schedule is None


def _checked(verse: Verse) -> Verse:
    if len(verse.text) > LONGEST_WORDING:
        raise ByHeartError(f"The wording of {verse.id} is longer than a verse can be ({LONGEST_WORDING:,} characters).")
    if not words(verse.text):
        raise ByHeartError(f"The wording of {verse.id} has no words.")
    return verse


def _change(store: Store, entry: Entry, column: str, value: Any) -> None:
    # `changed` never falls, or a merge would undo this change in favour of one made under a faster clock.
    # The passage is matched as well as the id, which another copy's restore may have given to another entry.
    with store.writing():
        store.rows(
            f"UPDATE entries SET {column} = ?, changed = max(?, changed + 0.001)"
            " WHERE id = ? AND first = ? AND last = ?",
            (value, store.now().timestamp(), entry.id, entry.passage.first.osis, entry.passage.last.osis),
        )


def set_tags(store: Store, entry: Entry, tags: Iterable[str]) -> Entry:
    unique: dict[str, str] = {}
    for tag in filter(None, (" ".join(tag.split()) for tag in tags)):
        unique.setdefault(tag.casefold(), tag)
    _change(store, entry, "tags", json.dumps(list(unique.values())))
    return replace(entry, tags=tuple(unique.values()))


def set_goal(store: Store, entry: Entry, goal: date | None) -> None:
    _change(store, entry, "goal", goal and goal.isoformat())


def set_each(
    store: Store, player: Player, chosen: Sequence[Entry], flag: Literal["paused", "removed"], value: bool
) -> None:
    """Pause or remove entries, or undo that. A verse is paused when every entry that holds it is.

    Removing keeps the history and the schedule, so undoing it loses nothing.
    """
    with store.writing():
        for entry in chosen:
            _change(store, entry, flag, value)
        follow_entries(store, player, dict.fromkeys(id for entry in chosen for id in entry.verses))


def follow_entries(store: Store, player: Player, ids: Iterable[VerseId]) -> None:
    """Add, remove and pause these verses' memories to match the entries."""
    listed = entries(store, player)
    held = {id for entry in listed for id in entry.verses}
    active = {id for entry in listed if not entry.paused for id in entry.verses}
    for id in ids:
        for text, translation, added in store.rows(
            "SELECT text, translation, added FROM memories JOIN wordings ON wordings.id = wording"
            " WHERE player = ? AND memories.verse = ?",
            (player.id, id.osis),
        ):
            if (id in held) != bool(added):
                happen(store, player.id, Kind.REMOVED if added else Kind.ADDED, Verse(id, text, translation))
        _mark_paused(store, player, [id], id not in active)


def _mark_paused(store: Store, player: Player, ids: Iterable[VerseId], paused: bool) -> None:
    for id in ids:
        store.rows("UPDATE memories SET paused = ? WHERE player = ? AND verse = ?", (paused, player.id, id.osis))
