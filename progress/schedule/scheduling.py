"""What an attempt does to a schedule. Pure: the same code serves a live attempt and a replay of the log."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone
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
    if not _is_a_later_day(moment, schedule):
        return Effect.PRACTICE
    if not passed:
        return Effect.AGAIN
    # A weekly recital by first letters must not put off for ever the review at which a verse is to be proved.
    early = attempt.detail == RECITAL and schedule.due > moment.day
    if primed or (early and not attempt.can_raise and schedule.may_need_proof(moment.day)):
        return Effect.PRACTICE
    return Effect.HARD if attempt.aided else Effect.GOOD


def _is_a_later_day(moment: Stamp, schedule: Schedule) -> bool:
    """Later both here and where the last update was made, so that flying east does not buy a second update."""
    there = datetime.fromtimestamp(moment.at, timezone(timedelta(minutes=schedule.zone)))
    return min(moment.day, day_of(there)) > schedule.reviewed


def updated(
    schedule: Schedule | None, effect: Effect, attempt: Attempt, primed: bool, moment: Stamp, settings: Settings
) -> Schedule:
    """The schedule after an effect that updates it."""
    if schedule is None:
        card = Card(card_id=1)
    else:
        card = Card(1, State.Review, None, schedule.stability, schedule.difficulty, None, _noon(schedule.reviewed))
    failed = effect is Effect.AGAIN
    known_already = schedule is None and attempt.detail == COLD and not primed
    rating = Rating.Again if failed else Rating.Hard if attempt.aided else Rating.Easy if known_already else Rating.Good
    card, _ = _scheduler(settings.parameters).review_card(card, rating, _noon(moment.day))
    assert card.stability is not None and card.difficulty is not None
    if schedule is None and attempt.detail == COLD:
        card.stability += _stagger(attempt.verse.id, 7 if rating is Rating.Easy else 3, settings)
    prompted, unprompted = _passes(schedule, attempt, failed)
    after = Schedule(
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed=moment.day,
        zone=moment.zone,
        since=moment.day if schedule is None or failed else schedule.since,
        due=due_date(moment.day, card.stability, settings),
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
    before: tuple[float, float] | None, elapsed: timedelta, passed: bool, settings: Settings
) -> tuple[float, float]:
    """Stability and difficulty after a review that is only foreseen; or, from None, after a start."""
    then = _noon(date.min)
    card = Card(1, State.Review, None, *before, None, then) if before else Card(card_id=1)
    card, _ = _scheduler(settings.parameters).review_card(card, Rating.Good if passed else Rating.Again, then + elapsed)
    assert card.stability is not None and card.difficulty is not None
    return card.stability, card.difficulty


def imported(reviewed: date, stability: float, moment: Stamp, settings: Settings) -> Schedule:
    """A schedule from another app. Its level is earned here: the days towards it count from the import."""
    due = due_date(reviewed, stability, settings)
    return Schedule(stability, _MIDDLING_DIFFICULTY, reviewed, moment.zone, moment.day, due)


def rescheduled(schedule: Schedule, settings: Settings) -> Schedule:
    return replace(schedule, due=due_date(schedule.reviewed, schedule.stability, settings))


def due_date(reviewed: date, stability: float, settings: Settings) -> date:
    interval = round(days_until(settings.retention, stability, settings.decay))
    return reviewed + timedelta(days=min(max(interval, 1), LONGEST_INTERVAL))


def _noon(day: date) -> datetime:
    """FSRS floors elapsed time, so it is given whole days: 9 p.m. to 8 p.m. is then one day, not none."""
    return datetime.combine(day, time(12), UTC)


@lru_cache(maxsize=8)
def _scheduler(parameters: tuple[float, ...] | None) -> Scheduler:
    return Scheduler(parameters or DEFAULT_PARAMETERS, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
