"""Which verses a text gives away, and the record of its being shown. Only the veil uses this."""

import json
from collections.abc import Collection

from progress.players import Player
from progress.schedule.replay import happen
from progress.storage.log import Kind, digest_of
from progress.storage.store import Store
from verses.verse import Verse, VerseId

_SAME_SHOWING = 60  # seconds; a redrawn screen is not a new showing


def given_away(store: Store, player: Player, verses: Collection[Verse]) -> dict[Verse, float | None]:
    """The player's verses with these references or these words, and when each was last shown.

    One that was removed is among them if it would bring back a schedule. No other can be primed for a review.
    """
    rows = store.rows(
        "SELECT memories.verse, text, translation, shown_at FROM wordings CROSS JOIN memories ON player = ?1"
        " AND memories.verse = wordings.verse AND wording = id WHERE (added OR stability IS NOT NULL) AND"
        " (wordings.verse IN (SELECT value FROM json_each(?2)) OR words IN (SELECT value FROM json_each(?2)))",
        (player.id, json.dumps([key for verse in verses for key in (verse.id.osis, digest_of(verse))])),
    )
    return {Verse(VerseId.from_osis(osis), text, translation): shown_at for osis, text, translation, shown_at in rows}


def note_shown(store: Store, player: Player, verses: Collection[Verse], but: Collection[VerseId] = ()) -> None:
    """After this, a recall of these words is known to be primed."""
    now, shown = store.now().timestamp(), given_away(store, player, verses)
    fresh = [v for v, at in shown.items() if v.id not in but and not now - _SAME_SHOWING <= (at or 0) <= now]
    if fresh:
        with store.writing():
            for verse in fresh:
                happen(store, player.id, Kind.SHOWN, verse)
