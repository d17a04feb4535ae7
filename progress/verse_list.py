"""A player's list of verses and passages. A verse that is in two entries is one memory."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from progress.players import Player
from progress.schedule.memories import Memory, memories, memory_of
from progress.schedule.replay import happen
from progress.storage import log
from progress.storage.log import FAR_AHEAD, Adding, Kind
from progress.storage.store import Row, Store
from verses.controls import one_line
from verses.errors import ByHeartError
from verses.references import Passage
from verses.verse import ELLIPSIS, Verse, VerseId
from verses.words import words

LONGEST_WORDING = 5000  # characters in one verse; the KJV's longest has about 530
LONGEST_NOTE = 500  # characters
EARLIER_TAGS = "tags"  # in an entry's `chosen`, the time of any tag that has none of its own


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


def _parts(store: Store, player: Player, rows: Sequence[Row]) -> dict[str, Verse]:
    """The wordings at these entries' ends that are only a part of their verse."""
    found = store.rows(
        "SELECT memories.verse, text FROM memories JOIN wordings ON wordings.id = wording WHERE player = ?"
        " AND memories.verse IN (SELECT value FROM json_each(?)) AND instr(text, ?)",
        (player.id, json.dumps([row[end] for row in rows for end in ("first", "last")]), ELLIPSIS),
    )
    return {osis: Verse(VerseId.from_osis(osis), text) for osis, text in found}


def _entries(store: Store, player: Player, where: str, *values: str) -> list[Entry]:
    rows = list(store.select("entries", f"player = ? AND NOT removed{where}", player.id, *values, order_by="id"))
    parts = _parts(store, player, rows)
    return [_entry(row, [parts[row[end]] for end in ("first", "last") if row[end] in parts]) for row in rows]


def _entry(row: Row, parts: Sequence[Verse]) -> Entry:
    passage = Passage(VerseId.from_osis(row["first"]), VerseId.from_osis(row["last"]))
    return Entry(
        id=row["id"],
        reference=str(passage.worded(parts)) if parts else row["reference"],
        passage=passage,
        verses=tuple(map(VerseId.from_osis, row["verses"].split())),
        added=date.fromisoformat(row["added"]),
        tags=tuple(json.loads(row["tags"])),
        goal=row["goal"] and date.fromisoformat(row["goal"]),
        paused=bool(row["paused"]),
    )


def entries(store: Store, player: Player) -> list[Entry]:
    """In the order they were added."""
    return _entries(store, player, "")


def entries_holding(store: Store, player: Player, id: VerseId) -> list[Entry]:
    return _entries(store, player, " AND instr(' ' || verses || ' ', ?)", f" {id.osis} ")


def find_entry(store: Store, player: Player, passage: Passage) -> Entry | None:
    return next(
        iter(_entries(store, player, " AND first = ? AND last = ?", passage.first.osis, passage.last.osis)), None
    )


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
                _take_on(store, player, _checked(verse))
        before = find_entry(store, player, passage)
        ids = sorted({*(before.verses if before else ()), *(verse.id for verse in verses)})
        if before is None or len(ids) > len(before.verses):
            place = (player.id, passage.first.osis, passage.last.osis)
            was_paused = store.rows("SELECT 1 FROM entries WHERE (player, first, last) = (?, ?, ?) AND paused", place)
            [(row,)] = store.rows(
                "INSERT INTO entries (player, first, last, reference, verses, added, changed)"
                " VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO UPDATE"
                " SET removed = 0, paused = 0, verses = excluded.verses RETURNING id",
                (*place, str(passage.whole), " ".join(id.osis for id in ids), store.today().isoformat()),
            )
            _note_chosen(store, row, ["removed", "paused"] if was_paused else ["removed"])
            _mark_paused(store, player, ids, paused=False)
        entry = find_entry(store, player, passage)
        assert entry is not None
        if set(tags := list(tags)) - set(entry.tags):
            entry = set_tags(store, entry, [*entry.tags, *tags])
    return entry, before is None


def _take_on(store: Store, player: Player, verse: Verse) -> None:
    """A verse that is not being learnt. To bring one back in other words is to reword it."""
    had = store.rows(
        "SELECT text, translation FROM memories JOIN wordings ON wordings.id = wording"
        " WHERE player = ? AND memories.verse = ?",
        (player.id, verse.id.osis),
    )
    adding = Adding.FIRST if not had else Adding.AGAIN if had == [(verse.text, verse.translation)] else None
    happen(store, player.id, Kind.ADDED, verse, {"adding": adding} if adding else {})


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


def tag_key(tag: str) -> str:
    """Its key in an entry's `chosen`."""
    return f"tag:{tag.casefold()}"


def _note_chosen(store: Store, entry: int, keys: Iterable[str]) -> None:
    """Keep the time of these choices, which is what a merge goes by."""
    [(changed, stored)] = store.rows("SELECT changed, chosen FROM entries WHERE id = ?", (entry,))
    chosen, now = json.loads(stored), store.now().timestamp()
    for key in keys:
        # It never falls, or a merge would undo this change in favour of one made under a faster clock.
        # Another choice's time is followed only if it is near, so that one wrong clock does not spread.
        own = chosen.get(key, chosen.get(EARLIER_TAGS, 0) if key.startswith("tag:") else 0)
        chosen[key] = max(now, max([own, *(at for at in chosen.values() if at <= now + FAR_AHEAD)]) + 0.001)
        changed = max(changed, chosen[key])
    values = (changed, json.dumps(chosen, sort_keys=True), entry)
    store.rows("UPDATE entries SET changed = ?, chosen = ? WHERE id = ?", values)


def _change(store: Store, entry: Entry, column: str, value: Any) -> None:
    # The passage is matched as well as the id, which another copy's restore may have given to another entry.
    place = (entry.id, entry.passage.first.osis, entry.passage.last.osis)
    with store.writing():
        for (before,) in store.rows(f"SELECT {column} FROM entries WHERE (id, first, last) = (?, ?, ?)", place):
            store.rows(f"UPDATE entries SET {column} = ? WHERE id = ?", (value, entry.id))
            keys = [column]
            if column == "tags":
                old, new = json.loads(before), json.loads(value)
                keys = [tag_key(tag) for tag in (*old, *new) if (tag in old) != (tag in new)]
            _note_chosen(store, entry.id, keys)


def set_tags(store: Store, entry: Entry, tags: Iterable[str]) -> Entry:
    unique: dict[str, str] = {}
    for tag in filter(None, (" ".join(tag.split()) for tag in tags)):
        unique.setdefault(tag.casefold(), tag)
    _change(store, entry, "tags", json.dumps(list(unique.values())))
    return replace(entry, tags=tuple(unique.values()))


def set_goal(store: Store, entry: Entry, goal: date | None) -> None:
    _change(store, entry, "goal", goal and goal.isoformat())


def checked_note(text: str) -> str:
    note = one_line(text).strip()
    if len(note) > LONGEST_NOTE:
        raise ByHeartError(f"A note has at most {LONGEST_NOTE} characters, and this has {len(note):,}.")
    return note


def notes(store: Store, player: Player) -> dict[Passage, str]:
    """The player's own, by what each is on. Of two from different computers, the later stands."""
    rows = store.rows(
        "SELECT data FROM log WHERE player = ? AND verse IS NULL AND kind = ? ORDER BY seq, uid", (player.id, Kind.NOTE)
    )
    latest = {}
    for note in (json.loads(data) for (data,) in rows):
        latest[Passage(VerseId.from_osis(note["first"]), VerseId.from_osis(note["last"]))] = note["text"]
    return {passage: text for passage, text in latest.items() if text}


def set_note(store: Store, player: Player, passage: Passage, text: str) -> None:
    """An empty one removes it."""
    data = {"first": passage.first.osis, "last": passage.last.osis, "text": checked_note(text)}
    with store.writing():
        log.append(store, player.id, Kind.NOTE, None, data)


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
            if added and id not in held:
                happen(store, player.id, Kind.REMOVED, Verse(id, text, translation))
            elif id in held and not added:
                _take_on(store, player, Verse(id, text, translation))
        _mark_paused(store, player, [id], id not in active)


def _mark_paused(store: Store, player: Player, ids: Iterable[VerseId], paused: bool) -> None:
    for id in ids:
        store.rows("UPDATE memories SET paused = ? WHERE player = ? AND verse = ?", (paused, player.id, id.osis))


class VerseList:
    """`passages` are the entries of more than one verse."""

    def __init__(self, store: Store, player: Player) -> None:
        self.today = store.today()
        self.memories = memories(store, player)
        self.entries = entries(store, player)
        self.passages = [entry for entry in self.entries if len(entry.verses) > 1]

    @cached_property
    def due(self) -> list[Memory]:
        """Most at risk first."""
        return self.weakest_first(memory for memory in self.memories.values() if memory.is_due(self.today))

    @cached_property
    def ahead(self) -> list[Memory]:
        """Started, not paused, and not yet due."""
        return [memory for memory in self.memories.values() if memory.due and memory.due > self.today]

    @cached_property
    def only_heard(self) -> list[Memory]:
        """Said in class and nowhere else, long enough ago to be gone over. Weakest first."""
        heard = (each for each in self.memories.values() if each.only_heard and not each.paused)
        return self.weakest_first(each for each in heard if each.schedule and each.schedule.due <= self.today)

    def weakest_first(self, some: Iterable[Memory]) -> list[Memory]:
        return sorted(
            some,
            key=lambda each: (
                each.predicted(self.today),
                each.schedule.stability if each.schedule else 0,
                each.verse.id,
            ),
        )

    def is_started(self, id: VerseId) -> bool:
        return id in self.memories and self.memories[id].schedule is not None

    def passage(self, ids: Sequence[VerseId]) -> Passage:
        """From the first of these verses to the last, named with the parts that are being learnt."""
        ends = [self.memories[id].verse for id in (ids[0], ids[-1]) if id in self.memories]
        return Passage(ids[0], ids[-1]).worded(ends)

    def unstarted(self, entry: Entry) -> list[VerseId]:
        return [id for id in entry.verses if id in self.memories and self.memories[id].schedule is None]

    def begun_by(self, ids: Sequence[VerseId]) -> Entry | None:
        """The passage still being learnt of which these are the opening verses, if they are not the whole of one."""
        begun = [entry for entry in self.passages if entry.verses[: len(ids)] == tuple(ids)]
        if any(len(entry.verses) == len(ids) for entry in begun):
            return None
        return next((entry for entry in begun if self.unstarted(entry)), None)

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

    def _by_passage(self, ids: Iterable[VerseId]) -> list[list[VerseId]]:
        """`ids`, once each, with a passage's verses brought together and put in order where the first of them stood."""
        runs: dict[VerseId, set[VerseId]] = {}
        for id in ids:
            runs.setdefault(self._openings.get(id, id), set()).add(id)
        return [sorted(run) for run in runs.values()]

    def in_order(self, ids: Iterable[VerseId]) -> tuple[VerseId, ...]:
        return tuple(id for run in self._by_passage(ids) for id in run)

    def neighbours(self, ids: Iterable[VerseId], most: int | None = None) -> list[tuple[VerseId, ...]]:
        """`ids` in order, as runs of at most so many that follow one another in a passage."""
        runs: list[list[VerseId]] = []
        for id in self.in_order(ids):
            if runs and runs[-1][-1] == self.before.get(id) and len(runs[-1]) != most:
                runs[-1].append(id)
            else:
                runs.append([id])
        return [tuple(run) for run in runs]
