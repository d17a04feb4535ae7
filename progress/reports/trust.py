"""How far the predictions can be trusted: predicted recall against what happened.

Its interval treats reviews as independent, so it is too narrow for a player with few verses.
"""

from bisect import bisect
from dataclasses import dataclass
from math import sqrt

from progress.players import Player
from progress.storage.store import Store

ENOUGH_REVIEWS = 50
ENOUGH_IN_A_BAND = 10
LATEST_REVIEWS = 2000
_BAND_EDGES = (0.0, 0.8, 0.9, 0.94, 0.97, 1.0)
_WORTH_SAYING = 0.02  # a smaller gap may be real, but changes nothing for a learner
_Z = 1.96

# Which rows of `effects` test a prediction. Nothing that decides this may depend on how the attempt went:
# - A primed pass is practice and a primed fail is an update, so keeping the updates would keep only the fails.
# - Help is asked for when memory fails, so a helped attempt stays in as a miss, even if it was then abandoned.
# - A prompt is chosen beforehand, so prompted attempts are left out, passed or not. Only the log knows of prompts.
UNPRIMED_REVIEW = (
    "(NOT primed AND NOT overruled AND task = 'verse' AND (effect IN ('again', 'hard', 'good')"
    " OR (effect = 'practice' AND verdict = 'check' AND aided AND chance < 1)))"
)
PROMPTED = "(aided AND (SELECT json_extract(data, '$.prompt') FROM log WHERE log.id = effects.log) != 'none')"


@dataclass(frozen=True)
class Band:
    """Reviews whose predicted chance lay from `low` up to `high`. `expected` is the sum of those chances."""

    low: float
    high: float
    reviews: int
    expected: float
    recalled: int

    @property
    def predicted(self) -> float:
        return self.expected / self.reviews

    @property
    def actual(self) -> float:
        return self.recalled / self.reviews

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `actual`."""
        middle = self.recalled + _Z**2 / 2
        spread = _Z * sqrt(self.recalled * (1 - self.actual) + _Z**2 / 4)
        return (middle - spread) / (self.reviews + _Z**2), (middle + spread) / (self.reviews + _Z**2)


@dataclass(frozen=True)
class Trust:
    """`helped` counts the misses in `overall` that passed with a help or two; `prompted` the reviews left out."""

    overall: Band
    bands: tuple[Band, ...]
    helped: int
    prompted: int

    @property
    def enough(self) -> bool:
        return self.overall.reviews >= ENOUGH_REVIEWS

    @property
    def floor(self) -> float:
        """Where a chart of the bands should start its scale."""
        return min([0.8, *(int(10 * min(band.interval[0], band.predicted)) / 10 for band in self.bands)])

    @property
    def lean(self) -> int:
        """1 if the predictions are too hopeful, -1 if too cautious, and 0 if no gap has been shown."""
        if not self.enough:
            return 0
        (low, high), gap = self.overall.interval, self.overall.predicted - self.overall.actual
        if low <= self.overall.predicted <= high or abs(gap) < _WORTH_SAYING:
            return 0
        return 1 if gap > 0 else -1


def trust(store: Store, player: Player) -> Trust:
    """From the latest reviews, so that it describes the learner, and the parameters, of today."""
    rows = store.rows(
        f"SELECT chance, effect, {PROMPTED} FROM effects WHERE player = ? AND {UNPRIMED_REVIEW}"
        " ORDER BY day DESC, log DESC LIMIT ?",
        (player.id, LATEST_REVIEWS),
    )
    fair = [(chance, effect) for chance, effect, prompted in rows if not prompted]
    banded: dict[int, list[tuple[float, str]]] = {}
    for review in fair:
        banded.setdefault(bisect(_BAND_EDGES[1:-1], review[0]), []).append(review)
    return Trust(
        overall=_band(0, 1, fair),
        bands=tuple(
            _band(_BAND_EDGES[place], _BAND_EDGES[place + 1], reviews)
            for place, reviews in sorted(banded.items())
            if len(reviews) >= ENOUGH_IN_A_BAND
        ),
        helped=sum(effect == "hard" for _, effect in fair),
        prompted=len(rows) - len(fair),
    )


def _band(low: float, high: float, reviews: list[tuple[float, str]]) -> Band:
    recalled = sum(effect == "good" for _, effect in reviews)
    return Band(low, high, len(reviews), sum(chance for chance, _ in reviews), recalled)
