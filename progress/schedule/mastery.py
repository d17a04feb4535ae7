"""The levels of mastery, and the forgetting curve."""

from enum import StrEnum

from progress.settings import DEFAULT_DECAY

SLIPPING_BELOW = 0.8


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
