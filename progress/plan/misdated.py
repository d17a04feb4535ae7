"""Work done while the computer's clock ran ahead, which would hold its verses until that day came.

The log cannot tell that from a clock that is behind now, so nothing is moved until the learner says which it is.
"""

from collections.abc import Iterable
from datetime import timedelta

from progress.players import Player
from progress.schedule.replay import rebuild
from progress.storage import log
from progress.storage.log import Kind
from progress.storage.store import Store
from progress.verse_list import VerseList
from verses.verse import VerseId

_SLACK = timedelta(days=2)  # more than any change of time zone


def dated_ahead(store: Store, verses: VerseList) -> list[VerseId]:
    """Started verses that were last reviewed or shown on a day still to come."""
    day, moment = verses.today + _SLACK, (store.now() + _SLACK).timestamp()
    return [
        id
        for id, memory in verses.memories.items()
        if memory.schedule and (memory.schedule.reviewed > day or (memory.shown_at or 0) > moment)
    ]


def redate(store: Store, player: Player, ids: Iterable[VerseId]) -> None:
    """Count these verses' attempts and showings from days still to come as made now."""
    ids, today, now = list(ids), store.today(), store.now().timestamp()
    with store.writing():
        for id in ids:
            for event in log.standing(list(log.events(store, player.id, id))):
                ahead = event.moment.day > today and event.moment.at > now
                if ahead and event.kind in (Kind.ATTEMPT, Kind.SHOWN) and event.wording:
                    log.append(store, player.id, event.kind, event.wording.verse, event.data | {"replaces": event.uid})
        rebuild(store, player.id, ids)
