"""Work done while the computer's clock ran ahead, which would hold its verses until that day came.

The log cannot tell that from a clock that is behind now, so nothing is moved until the learner says which it is.

In a merge, a change made under a clock that ran ahead counts as the later one. Fixing dates ends that for verses and
settings, but not for goals, pauses and tags.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import timedelta

from progress.players import Player, settings_history
from progress.schedule.replay import rebuild
from progress.storage import log
from progress.storage.clock import Stamp
from progress.storage.log import Event, Kind
from progress.storage.store import Store
from progress.verse_list import VerseList
from verses.verse import VerseId

_SLACK = timedelta(seconds=log.FAR_AHEAD)


def dated_ahead(store: Store, verses: VerseList) -> list[VerseId]:
    """Started verses that were last reviewed or shown on a day still to come."""
    day, moment = verses.today + _SLACK, (store.now() + _SLACK).timestamp()
    return [
        id
        for id, memory in verses.memories.items()
        if memory.schedule and (memory.schedule.reviewed > day or (memory.shown_at or 0) > moment)
    ]


def redate(store: Store, player: Player, ids: Iterable[VerseId]) -> None:
    """Count these verses' attempts and showings from days still to come as made now.

    Whatever else lies far ahead in the log comes back too, so that it wins no merge against a later change.
    """
    now = Stamp.of(store.now())
    with store.writing():
        far = store.rows(
            "SELECT DISTINCT verse FROM log WHERE player = ? AND seq > ? AND verse IS NOT NULL",
            (player.id, now.at + log.FAR_AHEAD),
        )
        settings = [event for event in log.events(store, player.id, None) if event.kind is Kind.SETTINGS]
        reordered = _bring_back(store, player, log.standing(settings), now)
        ids = list({*ids, *(VerseId.from_osis(osis) for (osis,) in far)})
        for id in ids:
            events = log.standing(list(log.events(store, player.id, id)))
            misdated = [
                event
                for event in events
                if event.kind in (Kind.ATTEMPT, Kind.SHOWN) and event.moment.day > now.day and event.moment.at > now.at
            ]
            _bring_back(store, player, [event for event in events if event not in misdated], now, misdated)
        if reordered:
            latest = json.dumps(settings_history(store, player.id)[1][-1].to_json())
            store.rows("UPDATE players SET settings = ? WHERE id = ?", (latest, player.id))
        rebuild(store, player.id, None if reordered else ids)


def _bring_back(store: Store, player: Player, events: list[Event], now: Stamp, last: Sequence[Event] = ()) -> bool:
    """Replace those of `events` that lie far ahead, in the same order, and then all of `last`. True if any was."""
    seq, moved = 0.0, False
    for event in [*events, *last]:
        if event.seq <= now.at + log.FAR_AHEAD and event not in last:
            seq = event.seq
            continue
        moment = min(event.moment, now, key=lambda each: each.at)
        seq, moved = max(moment.at, seq + 0.001), True
        verse = event.wording.verse if event.wording else None
        log.insert(store, player.id, event.kind, verse, event.data | {"replaces": event.uid}, moment, seq)
    return moved
