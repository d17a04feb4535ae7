"""The one way to record what a learner did or chose."""

import json
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from progress.players import Player, current_settings
from progress.schedule.attempts import Attempt
from progress.schedule.mastery import Mastery, days_until
from progress.schedule.replay import happen, reschedule
from progress.schedule.scheduling import LONGEST_INTERVAL, Effect
from progress.storage import log
from progress.storage.log import Kind
from progress.storage.store import Store
from verses.verse import Verse, VerseId


@dataclass(frozen=True)
class Recorded:
    """An attempt that is safely stored, and what it did. Its verse is now `due`, and at `level` if that may be new."""

    uid: str
    attempt: Attempt
    effect: Effect
    primed: bool
    due: date | None
    level: Mastery | None


def record(store: Store, player: Player, attempt: Attempt, replaces: str | None = None) -> Recorded:
    """Store an attempt and update its verse's schedule.

    `replaces` is the uid of an earlier state of the same attempt: one stored while a check or a help was open,
    or one whose verdict is now overruled. That one stays in the log and no longer counts.
    """
    with store.writing():
        data = attempt.to_json() | ({"replaces": replaces} if replaces else {})
        event = happen(store, player.id, Kind.ATTEMPT, attempt.verse, data)
        [(effect, primed, due, level)] = store.rows(
            "SELECT effect, primed, iif(added, due, NULL), effects.level"
            " FROM effects JOIN memories USING (player, verse) WHERE player = ? AND day = ? AND log = ?",
            (player.id, event.moment.day.isoformat(), event.id),
        )
    return Recorded(
        event.uid, attempt, Effect(effect), bool(primed), due and date.fromisoformat(due), level and Mastery(level)
    )


def withdraw(store: Store, player: Player, id: VerseId, uid: str) -> None:
    """Take back an attempt that never happened, as when a listener pressed the wrong key. It counts for nothing."""
    with store.writing():
        for event in list(log.events(store, player.id, id)):
            if event.wording and event.uid == uid:
                happen(store, player.id, Kind.WITHDRAWN, event.wording.verse, {"replaces": uid})


def import_schedule(store: Store, player: Player, verse: Verse, due: date, interval: int) -> bool:
    """Start a verse from another app's schedule: due on `due`, `interval` days after its last review.

    A verse that is already started keeps its schedule, and the answer is False.
    """
    with store.writing():
        if not store.rows(
            "SELECT 1 FROM memories WHERE player = ? AND verse = ? AND added AND stability IS NULL",
            (player.id, verse.id.osis),
        ):
            return False
        settings = current_settings(store, player.id)
        reviewed = min(due - timedelta(days=min(max(interval, 1), LONGEST_INTERVAL)), store.today())
        stability = (due - reviewed).days / days_until(settings.retention, 1, settings.decay)
        happen(store, player.id, Kind.IMPORTED, verse, {"reviewed": reviewed.isoformat(), "stability": stability})
    return True


def change_settings(store: Store, player: Player, **changes: Any) -> Player:
    with store.writing():
        before = current_settings(store, player.id)
        settings = replace(before, **changes)
        if settings != before:
            data = settings.to_json() | {"changed": settings.changes_from(before)}
            log.append(store, player.id, log.Kind.SETTINGS, None, data)
            store.rows("UPDATE players SET settings = ? WHERE id = ?", (json.dumps(settings.to_json()), player.id))
        if log.SCHEDULING.intersection(settings.changes_from(before)):
            reschedule(store, player.id, settings)
    return replace(player, settings=settings)
