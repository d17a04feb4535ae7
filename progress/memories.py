"""Reading what a player is learning, verse by verse."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from progress.memory import Memory
from progress.players import Player
from progress.replay import SCHEDULE_COLUMNS, schedule_from
from progress.store import Store
from verses.verse import Verse, VerseId


def memories(store: Store, player: Player, ids: Iterable[VerseId] | None = None) -> dict[VerseId, Memory]:
    """The verses that the player is learning: all of them, or those among `ids`."""
    sql = (
        f"SELECT memories.verse, text, translation, paused, attempts, shown_at, {SCHEDULE_COLUMNS}"
        " FROM memories JOIN wordings ON wordings.id = wording WHERE player = ? AND added"
    )
    if ids is None:
        rows = store.rows(sql, (player.id,))
    else:
        wanted = json.dumps([id.osis for id in ids])
        rows = store.rows(f"{sql} AND memories.verse IN (SELECT value FROM json_each(?))", (player.id, wanted))
    found = {}
    for osis, text, translation, paused, attempts, shown_at, *schedule in rows:
        verse = Verse(VerseId.from_osis(osis), text, translation)
        found[verse.id] = Memory(
            verse, schedule_from(schedule), bool(paused), attempts, shown_at, player.settings.decay
        )
    return found


def memory_of(store: Store, player: Player, id: VerseId) -> Memory | None:
    return memories(store, player, [id]).get(id)


class Counts(NamedTuple):
    """Verses being learnt; of those not paused, how many are due and how many not yet started."""

    verses: int
    due: int
    new: int


def counts(store: Store, player: Player) -> Counts:
    return Counts(
        *store.rows(
            "SELECT count(*), count(*) FILTER (WHERE NOT paused AND due <= ?),"
            " count(*) FILTER (WHERE NOT paused AND due IS NULL) FROM memories WHERE player = ? AND added",
            (store.today().isoformat(), player.id),
        )[0]
    )
