"""A reference's own schedule: given the words, name the place. It is rebuilt from the log of its first verse."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from fsrs import Rating

from progress.players import Player
from progress.schedule import scheduling
from progress.schedule.attempts import AT_STAKE, UNSEEN, Attempt
from progress.settings import LOWEST_RETENTION, Settings
from progress.storage.clock import Stamp
from progress.storage.store import Store
from verses.grading.verdicts import Verdict
from verses.references import Passage
from verses.verse import VerseId

_COLUMNS = "stability, difficulty, reviewed, zone, due, standing"


class Standing(StrEnum):
    """How its last answer that counted went. The values are stored."""

    LEARNING = "learning"  # named only just after it was seen
    KNOWN = "known"
    MISSED = "missed"


@dataclass(frozen=True, slots=True)
class ReferenceMemory:
    stability: float
    difficulty: float
    reviewed: date
    zone: int
    due: date
    standing: Standing


def _memory(row: tuple[float, float, str, int, str, str], earliest: date = date.min) -> ReferenceMemory:
    stability, difficulty, reviewed, zone, due, standing = row
    day = date.fromisoformat
    return ReferenceMemory(stability, difficulty, day(reviewed), zone, max(day(due), earliest), Standing(standing))


def reference_memories(store: Store, player: Player) -> dict[Passage, ReferenceMemory]:
    """Every reference that the player has been asked, whether or not it is on their list."""
    earliest = player.settings.earliest_due(store.today())
    return {
        Passage(VerseId.from_osis(row[0]), VerseId.from_osis(row[1])): _memory(row[2:], earliest)
        for row in store.rows(f"SELECT first, last, {_COLUMNS} FROM reference_memories WHERE player = ?", (player.id,))
    }


def reference_memory(store: Store, player: int, passage: Passage) -> ReferenceMemory | None:
    rows = store.rows(
        f"SELECT {_COLUMNS} FROM reference_memories WHERE (player, first, last) = (?, ?, ?)",
        (player, passage.first.osis, passage.last.osis),
    )
    return _memory(rows[0]) if rows else None


def reference_due(reviewed: date, stability: float, settings: Settings) -> date:
    """A reference is quick to learn again, so it waits until it is twice as likely to be missed as a verse."""
    retention = max(2 * settings.retention - 1, LOWEST_RETENTION)
    return scheduling.due_after(reviewed, scheduling.interval_for(stability, retention, settings.decay), settings)


def after_naming(
    before: ReferenceMemory | None, attempt: Attempt, primed: bool, moment: Stamp, settings: Settings
) -> ReferenceMemory | None:
    """None if this answer changes nothing. As with a verse, that is so of a second in one day, and of a primed pass.

    But a card has nearly always just been seen, so a primed pass that wins a steal or a challenge counts, as a helped
    one would. Formats 1 and 2 often asked a reference just after showing it, so their answers are passed over.
    """
    if attempt.overruled or attempt.verdict is Verdict.CHECK or attempt.rules == 1:
        return None
    if before and not scheduling.is_a_later_day(moment, before.reviewed, before.zone):
        return None
    if attempt.verdict is not Verdict.PASS:
        rating, standing = Rating.Again, Standing.MISSED
    elif attempt.detail == UNSEEN or not primed:
        rating, standing = Rating.Good if before else Rating.Easy, Standing.KNOWN
    elif before is None:
        rating, standing = Rating.Good, Standing.LEARNING
    elif attempt.detail in AT_STAKE:
        rating, standing = Rating.Hard, Standing.KNOWN if before.standing is Standing.KNOWN else Standing.LEARNING
    else:
        return None
    strength = (before.stability, before.difficulty) if before else None
    elapsed = moment.day - before.reviewed if before else timedelta()
    stability, difficulty = scheduling.strength_after(strength, elapsed, rating, settings)
    due = reference_due(moment.day, stability, settings)
    return ReferenceMemory(stability, difficulty, moment.day, moment.zone, due, standing)


def apply_naming(store: Store, player: int, attempt: Attempt, primed: bool, moment: Stamp, settings: Settings) -> None:
    """For `progress.schedule.replay`, of an attempt at a reference."""
    passage = attempt.passage
    if now := after_naming(reference_memory(store, player, passage), attempt, primed, moment, settings):
        values = (now.stability, now.difficulty, now.reviewed.isoformat(), now.zone, now.due.isoformat(), now.standing)
        store.rows(
            f"INSERT INTO reference_memories (player, first, last, since, {_COLUMNS}) VALUES ({', '.join('?' * 10)})"
            f" ON CONFLICT DO UPDATE SET ({_COLUMNS}) = (?, ?, ?, ?, ?, ?)",
            (player, passage.first.osis, passage.last.osis, moment.day.isoformat(), *values, *values),
        )
