"""What an attempt does to a schedule. Pure: the same code serves a live attempt and a replay of the log."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone
from enum import StrEnum
from functools import lru_cache
from zlib import crc32

from fsrs import Card, Rating, Scheduler, State
from fsrs.scheduler import DEFAULT_PARAMETERS

from progress.schedule.attempts import CLASS, COLD, RECITAL, Attempt, Task
from progress.schedule.mastery import Mastery, days_until, mastery
from progress.schedule.memories import Passed, Schedule
from progress.settings import Settings
from progress.storage.clock import Stamp, day_of
from verses.grading.verdicts import Verdict
from verses.prompts import Prompt, Way
from verses.verse import VerseId

MOST_HELPS = 2
_WORDS_A_HELP = 4
LONGEST_INTERVAL = 36500
_MIDDLING_DIFFICULTY = 5.0
_DAY = timedelta(days=1)
_ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)
_KEPT_TOGETHER = 3  # neighbouring verses, so that they come back as a run


class Effect(StrEnum):
    NOT_ADDED = "not-added"
    PRACTICE = "practice"
    STARTED = "started"
    AGAIN = "again"
    HARD = "hard"
    GOOD = "good"

    @property
    def updates(self) -> bool:
        return self not in (Effect.NOT_ADDED, Effect.PRACTICE)


def most_revealed(asked: int) -> int:
    """How many of so many words may be helps. It is applied as an attempt is made, so that no old one changes."""
    return min(asked // _WORDS_A_HELP, MOST_HELPS)


def effect_of(attempt: Attempt, schedule: Schedule | None, primed: bool, moment: Stamp) -> Effect:
    """For a verse that is added, in the wording that the attempt was graded against."""
    copied = attempt.way is Way.LETTERS and attempt.prompt is Prompt.FIRST_LETTERS
    if attempt.task is not Task.VERSE or attempt.overruled or attempt.verdict is Verdict.CHECK or copied:
        return Effect.PRACTICE
    passed = attempt.verdict is Verdict.PASS and attempt.helps <= MOST_HELPS
    if schedule is None:
        return Effect.STARTED if passed and attempt.can_raise else Effect.PRACTICE
    if not is_a_later_day(moment, schedule.reviewed, schedule.zone):
        return Effect.PRACTICE
    if not passed:
        return Effect.AGAIN
    # A weekly recital by first letters must not put off for ever the review at which a verse is to be proved.
    early = attempt.detail == RECITAL and schedule.due > moment.day
    if primed or (early and not attempt.can_raise and schedule.may_need_proof(moment.day)):
        return Effect.PRACTICE
    return Effect.HARD if attempt.aided else Effect.GOOD


def is_a_later_day(moment: Stamp, reviewed: date, zone: int) -> bool:
    """Later both here and where the last update was made, so that flying east does not buy a second update."""
    there = datetime.fromtimestamp(moment.at, timezone(timedelta(minutes=zone)))
    return min(moment.day, day_of(there)) > reviewed


def updated(
    schedule: Schedule | None, effect: Effect, attempt: Attempt, primed: bool, moment: Stamp, settings: Settings
) -> Schedule:
    """The schedule after an effect that updates it."""
    failed = effect is Effect.AGAIN
    known_already = schedule is None and attempt.detail == COLD and not primed
    rating = Rating.Again if failed else Rating.Hard if attempt.aided else Rating.Easy if known_already else Rating.Good
    before = (schedule.stability, schedule.difficulty) if schedule else None
    elapsed = moment.day - schedule.reviewed if schedule else timedelta()
    stability, difficulty = strength_after(before, elapsed, rating, settings)
    if schedule is None and attempt.detail == COLD:
        stability += _stagger(attempt.verse.id, 7 if rating is Rating.Easy else 3, settings)
    prompted, unprompted = _passes(schedule, attempt, failed)
    after = Schedule(
        stability=stability,
        difficulty=difficulty,
        reviewed=moment.day,
        zone=moment.zone,
        since=moment.day if schedule is None or failed else schedule.since,
        due=due_date(moment.day, stability, settings),
        prompted=prompted,
        unprompted=unprompted,
        missed=failed,
    )
    level = schedule.level if schedule and not failed else Mastery.LEARNING
    proved = schedule is not None and schedule.proved
    if attempt.can_raise and not failed:
        earned = mastery(after.stability, (moment.day - after.since).days, after.cap)
        proved = attempt.way.proves or (proved and earned.rank <= level.rank)
        level = max(level, earned, key=lambda each: each.rank)
    return replace(after, level=level, proved=proved)


def _passes(schedule: Schedule | None, attempt: Attempt, failed: bool) -> list[Passed]:
    """A schedule's `prompted` and `unprompted`, after this update."""
    only_heard = attempt.place == CLASS and (schedule is None or schedule.only_heard)
    before = (schedule.prompted, schedule.unprompted) if schedule else (Passed.NEVER, Passed.NEVER)
    passes = [each if only_heard else each.anywhere() for each in before]
    if attempt.can_raise and not failed:
        kind = not attempt.aided
        passes[kind] = Passed.IN_CLASS if only_heard else passes[kind].again(attempt.way is Way.SELF)
    return passes


def _stagger(id: VerseId, days: int, settings: Settings) -> float:
    """Stability that puts a first review off by fewer than `days`, so that verses which enter together part."""
    later = (crc32(bytes(id[:2])) + (id.verse - 1) // _KEPT_TOGETHER) % days
    return later / days_until(Settings().retention, 1, settings.decay)


def strength_after(
    before: tuple[float, float] | None, elapsed: timedelta, rating: Rating, settings: Settings
) -> tuple[float, float]:
    """Stability and difficulty after a review; or, from None, after a start.

    FSRS floors elapsed time, so it is given whole days: 9 p.m. to 8 p.m. is then one day, not none.
    """
    card = Card(1, State.Review, None, *before, None, _ANY_DAY) if before else Card(card_id=1)
    card, _ = _scheduler(settings.parameters).review_card(card, rating, _ANY_DAY + elapsed)
    assert card.stability is not None and card.difficulty is not None
    return card.stability, card.difficulty


def imported(reviewed: date, stability: float, moment: Stamp, settings: Settings) -> Schedule:
    """A schedule from another app. Its level is earned here: the days towards it count from the import."""
    due = due_date(reviewed, stability, settings)
    return Schedule(stability, _MIDDLING_DIFFICULTY, reviewed, moment.zone, moment.day, due)


def rescheduled(schedule: Schedule, settings: Settings) -> Schedule:
    return replace(schedule, due=due_date(schedule.reviewed, schedule.stability, settings))


def interval_for(stability: float, retention: float, decay: float) -> timedelta:
    days = round(days_until(retention, stability, decay))
    return timedelta(days=min(max(days, 1), LONGEST_INTERVAL))


def due_after(reviewed: date, interval: timedelta, settings: Settings) -> date:
    """A review that falls on the day of rest moves to the day before; or after, if the last was on the day before."""
    if not settings.rests_on(due := reviewed + interval):
        return due
    return due - _DAY if interval > _DAY else due + _DAY


def due_date(reviewed: date, stability: float, settings: Settings) -> date:
    return due_after(reviewed, interval_for(stability, settings.retention, settings.decay), settings)


@lru_cache(maxsize=8)
def _scheduler(parameters: tuple[float, ...] | None) -> Scheduler:
    return Scheduler(parameters or DEFAULT_PARAMETERS, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
