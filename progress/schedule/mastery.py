"""The levels of mastery, and the forgetting curve."""

from enum import IntEnum, StrEnum

from progress.settings import DEFAULT_DECAY

SLIPPING_BELOW = 0.8


class Mastery(StrEnum):
    """The levels, weakest first. The values are stored."""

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


class Cap(IntEnum):
    """What holds a verse below the top level. The values are stored, in `effects.with_prompts`."""

    NONE = 0
    WITH_PROMPTS = 1
    SELF_MARKED = 2


def mastery(stability: float, days_since: int, cap: Cap = Cap.NONE) -> Mastery:
    """The level that a proof earns, so many days after the verse was started or last failed."""
    reached = next((level for level, days in LEVEL_DAYS.items() if min(stability, days_since) >= days), None)
    if reached is None:
        return Mastery.LEARNING
    if cap == Cap.WITH_PROMPTS:
        return Mastery.FAMILIAR
    return Mastery.KNOWN if cap == Cap.SELF_MARKED and reached is Mastery.BY_HEART else reached


def chance_of_recall(stability: float, days: float, decay: float = DEFAULT_DECAY) -> float:
    """FSRS's forgetting curve."""
    return float((1 + (0.9 ** (-1 / decay) - 1) * max(days, 0) / stability) ** -decay)


def days_until(chance: float, stability: float, decay: float = DEFAULT_DECAY) -> float:
    """How long the forgetting curve takes to fall to `chance`."""
    return float(stability * (chance ** (-1 / decay) - 1) / (0.9 ** (-1 / decay) - 1))
