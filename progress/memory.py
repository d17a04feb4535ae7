"""What is known of one player's memory of one verse."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from verses.verse import Verse

SLIPPING_BELOW = 0.8
PRIMED_FOR = 2 * 60 * 60  # seconds
DEFAULT_DECAY = 0.1542  # FSRS's; a test holds it to the package's, which is too slow to import for this


class Mastery(StrEnum):
    """The levels, weakest first."""

    NEW = "new"
    LEARNING = "learning"
    FAMILIAR = "familiar"
    KNOWN = "known"
    BY_HEART = "by-heart"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {level: rank for rank, level in enumerate(Mastery)}
# Both the stability and the days since the verse was started or last failed must reach these.
LEVEL_DAYS = {Mastery.BY_HEART: 90, Mastery.KNOWN: 30, Mastery.FAMILIAR: 7}


def mastery(stability: float, days_since: int, with_prompts: bool) -> Mastery:
    """The level of a verse that has been started."""
    reached = next((level for level, days in LEVEL_DAYS.items() if min(stability, days_since) >= days), None)
    if reached is None:
        return Mastery.LEARNING
    return Mastery.FAMILIAR if with_prompts else reached


def chance_of_recall(stability: float, days: float, decay: float = DEFAULT_DECAY) -> float:
    """FSRS's forgetting curve."""
    return float((1 + (0.9 ** (-1 / decay) - 1) * max(days, 0) / stability) ** -decay)


def days_until(chance: float, stability: float, decay: float = DEFAULT_DECAY) -> float:
    """How long the forgetting curve takes to fall to `chance`."""
    return float(stability * (chance ** (-1 / decay) - 1) / (0.9 ** (-1 / decay) - 1))


@dataclass(frozen=True, slots=True)
class Schedule:
    """`reviewed` is the day of the last update, made in `zone`; `since` the day it was started or last failed.

    `prompted` and `unprompted` say whether a pass with a prompt or a help, and one with neither, has ever counted.
    """

    stability: float
    difficulty: float
    reviewed: date
    zone: int
    since: date
    due: date
    prompted: bool = False
    unprompted: bool = False

    @property
    def with_prompts(self) -> bool:
        return self.prompted and not self.unprompted


@dataclass(frozen=True, slots=True)
class Memory:
    """A verse that a player is learning. It has a schedule once it is started."""

    verse: Verse
    schedule: Schedule | None
    paused: bool
    attempts: int
    shown_at: float | None
    decay: float = DEFAULT_DECAY

    @property
    def due(self) -> date | None:
        return None if self.schedule is None or self.paused else self.schedule.due

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    def level(self, today: date) -> Mastery:
        if self.schedule is None:
            return Mastery.NEW
        return mastery(self.schedule.stability, (today - self.schedule.since).days, self.schedule.with_prompts)

    def chance(self, today: date) -> float:
        """The chance of reciting it today."""
        if self.schedule is None:
            return 0.0
        return chance_of_recall(self.schedule.stability, (today - self.schedule.reviewed).days, self.decay)

    def slipping(self, today: date) -> bool:
        return self.schedule is not None and self.chance(today) < SLIPPING_BELOW


def is_primed(shown_at: float | None, at: float) -> bool:
    """A showing that seems to lie ahead, because the clock was set back, primes too."""
    return shown_at is not None and at - shown_at < PRIMED_FOR
