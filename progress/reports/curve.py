"""One verse's forgetting curve, through its reviews and a little way into the future."""

from bisect import bisect
from dataclasses import dataclass
from datetime import date, timedelta

from progress.schedule.history import PastAttempt
from progress.schedule.mastery import chance_of_recall
from progress.schedule.memories import Memory

_LEAST_AHEAD = 7  # days


@dataclass(frozen=True)
class Curve:
    """`updates` holds the stability after each update, by its day, oldest first."""

    updates: dict[date, float]
    last: date
    decay: float

    @property
    def first(self) -> date:
        return next(iter(self.updates))

    def sample(self, points: int) -> list[float]:
        """The chance of recall at evenly spaced moments from `first` to `last`."""
        days, stabilities = [(day - self.first).days for day in self.updates], list(self.updates.values())
        chances = []
        for point in range(points):
            moment = (self.last - self.first).days * point / max(points - 1, 1)
            latest = bisect(days, moment) - 1
            chances.append(chance_of_recall(stabilities[latest], moment - days[latest], self.decay))
        return chances


def forgetting_curve(memory: Memory, past: list[PastAttempt], today: date) -> Curve | None:
    """None for a verse that is not started."""
    schedule = memory.schedule
    if schedule is None:
        return None
    updates = {each.day: each.stability for each in past if each.stability and each.day < schedule.reviewed}
    updates[schedule.reviewed] = schedule.stability  # an imported schedule has no attempt behind it
    end = max(schedule.due, today)
    ahead = timedelta(days=max((end - min(updates)).days // 8, _LEAST_AHEAD))
    return Curve(dict(sorted(updates.items())), end + ahead, memory.decay)
