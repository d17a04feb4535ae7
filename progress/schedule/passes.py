"""Which verses a player has tried, and which they have ever recited, whether on their list or not."""

import json
from collections.abc import Iterable
from datetime import date

from progress.players import Player
from progress.storage.store import Store
from verses.verse import VerseId

# What `scheduling.effect_of` takes to start a verse, in the log's own frozen words: the home screen asks this, and
# importing `scheduling` would load the grader.
_WOULD_START = (
    "task = 'verse' AND verdict = 'pass' AND NOT overruled AND json_extract(data, '$.helps') <= 2"
    " AND NOT (json_extract(data, '$.way') = 'letters' AND json_extract(data, '$.prompt') = 'first-letters')"
    " AND (json_extract(data, '$.way') IN ('typed', 'aloud') OR coalesce(json_extract(data, '$.rules'), 1) = 1)"
)

_ATTEMPTS = (
    "FROM log CROSS JOIN effects ON effects.player = log.player AND effects.day = log.day AND effects.log = log.id"
    " WHERE log.player = memories.player AND log.verse = memories.verse"
)


def ever_recited(store: Store, player: Player, ids: Iterable[VerseId]) -> dict[VerseId, bool]:
    """For each of `ids` that has had an attempt, whether one was a pass that would start a verse."""
    rows = store.rows(
        f"SELECT verse, EXISTS (SELECT 1 {_ATTEMPTS} AND {_WOULD_START})"
        " FROM memories WHERE player = ? AND attempts AND verse IN (SELECT value FROM json_each(?))",
        (player.id, json.dumps([id.osis for id in ids])),
    )
    return {VerseId.from_osis(osis): bool(recited) for osis, recited in rows}


def _first(store: Store, player: Player, condition: str) -> dict[VerseId, date]:
    """Each verse's events are read only as far as the first attempt that meets it."""
    rows = store.rows(
        "SELECT first.verse, first.day FROM memories CROSS JOIN log AS first"
        f" ON first.id = (SELECT log.id {_ATTEMPTS} AND {condition} ORDER BY log.seq LIMIT 1)"
        " WHERE memories.player = ? ORDER BY first.seq",
        (player.id,),
    )
    return {VerseId.from_osis(osis): date.fromisoformat(day) for osis, day in rows}


def first_recited(store: Store, player: Player) -> dict[VerseId, date]:
    """The day of each verse's first pass that would start it, oldest first."""
    return _first(store, player, _WOULD_START)


def first_counted(store: Store, player: Player) -> dict[VerseId, date]:
    """The day of each verse's first pass that changed its schedule, oldest first."""
    return _first(store, player, "effect IN ('started', 'hard', 'good')")
