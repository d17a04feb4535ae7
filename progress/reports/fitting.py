"""Fitting FSRS to one player: learn from their earlier reviews, and keep the result only if it predicts later ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from math import log, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from fsrs.scheduler import DEFAULT_PARAMETERS, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

from progress.players import Player
from progress.reports.trust import PROMPTED, UNPRIMED_REVIEW
from progress.schedule.attempts import COLD
from progress.schedule.mastery import chance_of_recall
from progress.schedule.recording import change_settings
from progress.schedule.scheduling import Effect
from progress.storage.store import Store
from verses.errors import ByHeartError

try:
    from fsrs_rs_python import DEFAULT_PARAMETERS as STARTING_PARAMETERS
    from fsrs_rs_python import FSRS, FSRSItem, FSRSReview
except ImportError:  # it is left out where it has no wheel: see pyproject.toml
    CAN_FIT = False
else:
    CAN_FIT = True

ENOUGH_TO_FIT = 300
_LATEST_REVIEWS = 20_000
_HELD_OUT = 0.3
_AGAIN, _HARD, _GOOD, _EASY = 1, 2, 3, 4  # FSRS's ratings
_SURE = 1e-4  # no prediction is scored as certain


class CannotFit(ByHeartError):
    def __init__(self) -> None:
        super().__init__(
            "Fitting needs the package fsrs-rs-python, which is not installed for this Python. Nothing was changed. "
            "To fit, start By Heart with `uv run --python 3.14 byheart`."
        )


class Trial(NamedTuple):
    """A fair test of a prediction. `before` has every earlier update of the verse: its rating and the days waited."""

    day: date
    before: tuple[tuple[int, int], ...]
    waited: int
    recalled: bool


class Finding(StrEnum):
    TOO_FEW = "too-few"
    TOO_FEW_FIRST = "too-few-first"  # FSRS starts from first reviews, and those were not fair
    ADOPTED = "adopted"
    KEPT = "kept"  # an earlier fit is still the best
    DEFAULTS = "defaults"


@dataclass(frozen=True)
class Fit:
    """The losses are log losses on the `tested` latest reviews, which the fit never saw. Lower is better."""

    outcome: Finding
    player: Player
    reviews: int
    tested: int = 0
    default_loss: float = 0.0
    fitted_loss: float = 0.0


def fair_reviews(store: Store, player: Player) -> list[Trial]:
    """The latest, and every verse's first, oldest first. An imported verse has none: its past is unknown."""
    steps: dict[str, list[tuple[int, int]]] = {}
    last: dict[str, tuple[date, str]] = {}
    found = []
    for osis, stamp, effect, aided, cold, since, fair in store.rows(
        f"SELECT verse, day, effect, aided, detail = ? AND NOT primed, since,"
        f" {UNPRIMED_REVIEW} AND NOT {PROMPTED} FROM effects"
        f" WHERE player = ? AND (stability IS NOT NULL OR {UNPRIMED_REVIEW}) ORDER BY day, log",
        (COLD, player.id),
    ):
        day, rating = date.fromisoformat(stamp), _AGAIN if effect == Effect.AGAIN else _HARD if aided else _GOOD
        if effect == Effect.STARTED:
            if cold and not aided:  # it was known already, which the scheduler rates Easy
                rating = _EASY
            steps[osis], last[osis] = [(rating, 0)], (day, since)
        elif osis in last and effect in (Effect.HARD, Effect.GOOD) and since != last[osis][1]:
            del last[osis]  # reworded, then imported
        elif osis in last and (waited := (day - last[osis][0]).days) > 0:
            if fair:
                found.append((day, steps[osis], len(steps[osis]), waited, effect == Effect.GOOD))
            if since is not None:
                steps[osis].append((rating, waited))
                last[osis] = (day, since)
    latest = [review for review in found[:-_LATEST_REVIEWS] if review[2] == 1] + found[-_LATEST_REVIEWS:]
    return [Trial(day, tuple(history[:known]), waited, recalled) for day, history, known, waited, recalled in latest]


def fit(store: Store, player: Player) -> Fit:
    """Fit, test, and give the player whichever parameters did best: the new ones, their own, or the defaults."""
    reviews = fair_reviews(store, player)
    if len(reviews) < ENOUGH_TO_FIT:
        return Fit(Finding.TOO_FEW, player, len(reviews))
    if not CAN_FIT:
        raise CannotFit
    cut = len(reviews) - round(len(reviews) * _HELD_OUT)
    earlier, later = reviews[:cut], reviews[cut:]
    fitted, own = _train(earlier), player.settings.parameters
    if fitted is None:
        return Fit(Finding.TOO_FEW_FIRST, player, len(reviews))
    default_losses, fitted_losses = _losses(DEFAULT_PARAMETERS, later), _losses(fitted, later)
    candidates = [(own, _losses(own, later))] if own else []
    better = [pair for pair in [*candidates, (fitted, fitted_losses)] if _beats(pair[1], default_losses)]
    best = min(better, key=lambda pair: fmean(pair[1]))[0] if better else None
    outcome = Finding.DEFAULTS if best is None else Finding.KEPT if best == own else Finding.ADOPTED
    player = change_settings(store, player, parameters=best)
    return Fit(outcome, player, len(reviews), len(later), fmean(default_losses), fmean(fitted_losses))


def _beats(losses: list[float], rival: list[float]) -> bool:
    """By more than a standard error, so that a lucky run of reviews does not change the schedule."""
    gains = [theirs - ours for ours, theirs in zip(losses, rival, strict=True)]
    return fmean(gains) > stdev(gains) / sqrt(len(gains))


def _train(reviews: Sequence[Trial]) -> tuple[float, ...] | None:
    """Parameters within the bounds that the scheduler accepts, if the reviews are enough to give any."""
    items = [
        FSRSItem(
            [FSRSReview(*step) for step in (*review.before, (_GOOD if review.recalled else _AGAIN, review.waited))]
        )
        for review in reviews
    ]
    try:
        # A verse is never updated twice in a day, so there is no short term to fit.
        found = FSRS(STARTING_PARAMETERS).compute_parameters(items, enable_short_term=False)
    except ValueError:  # "NotEnoughData"
        return None
    bounded = zip(found, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS, strict=True)
    return tuple(min(max(round(value, 4), low), high) for value, low, high in bounded)


def _losses(parameters: Sequence[float], reviews: Sequence[Trial]) -> list[float]:
    histories = [FSRSItem([FSRSReview(*step) for step in review.before]) for review in reviews]
    losses = []
    for review, state in zip(reviews, FSRS(list(parameters)).memory_state_batch(histories), strict=True):
        chance = chance_of_recall(state.stability, review.waited, parameters[20])
        losses.append(-log(max(chance if review.recalled else 1 - chance, _SURE)))
    return losses
