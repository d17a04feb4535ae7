"""The one way to record what a learner did or saw."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from progress.attempts import Attempt
from progress.log import Kind
from progress.memory import days_until
from progress.players import Player
from progress.replay import current_settings, happen
from progress.scheduling import LONGEST_INTERVAL, Effect
from progress.store import Store
from verses.verse import Verse

_SAME_SHOWING = 60  # seconds; a redrawn screen is not a new showing


@dataclass(frozen=True)
class Recorded:
    """An attempt that is safely stored, and what it did. `due` is the verse's date after it."""

    uid: str
    attempt: Attempt
    effect: Effect
    primed: bool
    due: date | None


def record(store: Store, player: Player, attempt: Attempt, replaces: str | None = None) -> Recorded:
    """Store an attempt and update its verse's schedule.

    `replaces` is the uid of an earlier state of the same attempt: one stored while a check or a help was open,
    or one whose verdict is now overruled. That one stays in the log and no longer counts.
    """
    with store.writing():
        data = attempt.to_json() | ({"replaces": replaces} if replaces else {})
        event = happen(store, player.id, Kind.ATTEMPT, attempt.verse, data)
        [(effect, primed, due)] = store.rows(
            "SELECT effect, primed, iif(added, due, NULL) FROM effects JOIN memories USING (player, verse)"
            " WHERE player = ? AND day = ? AND log = ?",
            (player.id, event.moment.day.isoformat(), event.id),
        )
    return Recorded(event.uid, attempt, Effect(effect), bool(primed), due and date.fromisoformat(due))


def note_shown(store: Store, player: Player, verses: Iterable[Verse]) -> None:
    """Call this whenever a screen shows a player a verse's text, so that a recall soon after is known to be primed.

    Only verses that the player is learning, or that would bring back a schedule if added again, are logged:
    no other can be primed for a review.
    """
    now = store.now().timestamp()
    fresh = [
        verse
        for verse in verses
        if store.rows(
            "SELECT 1 FROM memories WHERE player = ? AND verse = ? AND (added OR stability IS NOT NULL)"
            " AND (shown_at IS NULL OR shown_at NOT BETWEEN ? AND ?)",
            (player.id, verse.id.osis, now - _SAME_SHOWING, now),
        )
    ]
    if fresh:
        with store.writing():
            for verse in fresh:
                happen(store, player.id, Kind.SHOWN, verse)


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
