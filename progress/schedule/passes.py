"""Which verses a player has tried, and which they have ever recited, whether on their list or not."""

import json
from collections.abc import Iterable

from progress.players import Player
from progress.storage.store import Store
from verses.verse import VerseId

# What `scheduling.effect_of` takes to start a verse, in the log's own frozen words: the home screen asks this, and
# importing `scheduling` would load the grader.
_WOULD_START = (
    "task = 'verse' AND verdict = 'pass' AND NOT overruled AND json_extract(data, '$.helps') <= 2"
    " AND NOT (json_extract(data, '$.way') = 'letters' AND json_extract(data, '$.prompt') = 'first-letters')"
)


def ever_recited(store: Store, player: Player, ids: Iterable[VerseId]) -> dict[VerseId, bool]:
    """For each of `ids` that has had an attempt, whether one was a pass that would start a verse."""
    rows = store.rows(
        "SELECT verse, EXISTS (SELECT 1 FROM log CROSS JOIN effects"
        " ON effects.player = log.player AND effects.day = log.day AND effects.log = log.id"
        f" WHERE log.player = memories.player AND log.verse = memories.verse AND {_WOULD_START})"
        " FROM memories WHERE player = ? AND attempts AND verse IN (SELECT value FROM json_each(?))",
        (player.id, json.dumps([id.osis for id in ids])),
    )
    return {VerseId.from_osis(osis): bool(recited) for osis, recited in rows}
