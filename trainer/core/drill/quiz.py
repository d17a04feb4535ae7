"""For quizzers: finish a verse from its opening words, against the clock or not. It is practice, and moves no date."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from math import ceil

from progress.plan.estimate import seconds_a_word
from progress.schedule.attempts import Task
from trainer.core.drill.exercises import Exercise
from trainer.core.drill.learner import Learner, verb
from trainer.core.drill.steps import Ask, Step
from trainer.core.phrasing import count
from verses.phrases import excerpt
from verses.verse import Verse
from verses.words import plain_words

QUIZ = "quiz"  # stored, in `Attempt.detail`
ROUND = 10  # verses
RIGHT, MOST_FOR_SPEED, HELP_COSTS = 20, 10, 5  # points
_FEWEST_GIVEN = 3  # words, or half of a short verse
_TO_THINK = 6  # seconds
_LEEWAY = 1.25  # times the learner's usual time


def opening(verse: Verse, others: Iterable[Verse]) -> int | None:
    """How many words tell it from the others. None if that would leave nothing to finish."""
    wanted, shared = plain_words(verse.text), 0
    for said in (plain_words(other.text) for other in others):
        if said != wanted:
            same = next((n for n, (a, b) in enumerate(zip(wanted, said, strict=False)) if a != b), None)
            shared = max(shared, min(len(wanted), len(said)) if same is None else same)
    given = max(shared + 1, _fewest(len(wanted)))
    return given if given < len(wanted) else None


def _fewest(length: int) -> int:
    return min(_FEWEST_GIVEN, length // 2)


@dataclass(frozen=True)
class QuizQuestion(Ask):
    """There are `allowed` seconds from when it `began`, or with 0 there is no clock.

    An answer may still be finished late, for no points.
    """

    began: datetime
    allowed: int

    @property
    def left(self) -> float:
        """Seconds. The clock stops with the verdict."""
        recitation = self.recitation
        if recitation.done:
            spent = recitation.recorded[0].attempt.seconds
        else:
            spent = (recitation.store.now() - self.began).total_seconds()
        return min(max(self.allowed - spent, 0), self.allowed)

    @property
    def points(self) -> int:
        if not self.recitation.passed or (self.allowed and not self.left):
            return 0
        return (
            RIGHT
            + (self.allowed and ceil(MOST_FOR_SPEED * self.left / self.allowed))
            - HELP_COSTS * self.recitation.helps
        )

    @property
    def result(self) -> str:
        """Once it is done. It names the verse, which the question did not."""
        where = self.recitation.question.passage
        if self.points and not self.allowed:
            return f"+{self.points} for {where}!"
        if self.points:
            return f"+{self.points} for {where}, with {count(ceil(self.left), 'second')} to spare!"
        return f"That was {where}. {'Right, but out of time.' if self.recitation.passed else 'No points this time.'}"


@dataclass
class Round:
    """The questions that have been put."""

    timed: bool = True
    asked: dict[Verse, QuizQuestion] = field(default_factory=dict)

    @property
    def answered(self) -> list[QuizQuestion]:
        return [step for step in self.asked.values() if step.recitation.done]

    @property
    def score(self) -> int:
        return sum(step.points for step in self.answered)

    @property
    def in_a_row(self) -> int:
        steps = self.answered
        return next((n for n, step in enumerate(reversed(steps)) if not step.points), len(steps))

    @property
    def standing(self) -> str:
        return f"Score {self.score:,}" + (f", {self.in_a_row} in a row!" if self.in_a_row > 1 else ".")

    @property
    def total(self) -> str:
        won = sum(bool(step.points) for step in self.answered)
        return (
            f"Quiz: {count(self.score, 'point')}, with {won} of {len(self.answered)} finished{' in time' * self.timed}"
        )


@dataclass(frozen=True)
class Finishing(Exercise):
    """A verse that its opening cannot tell from the others is given its reference too."""

    round: Round

    def step(self, learner: Learner) -> Step | None:
        verse, length = self.verse, len(plain_words(self.verse.text))
        if length < 2 or learner.veil.spoils(verse):
            return None
        telling = opening(verse, (memory.verse for memory in learner.verses.memories.values()))
        rest = range(telling or _fewest(length), length)
        learner.show(verse)
        allowed = _TO_THINK + ceil(_LEEWAY * len(rest) * seconds_a_word(learner.store, learner.player))
        recitation = learner.ask(
            verse,
            task=Task.PHRASE,
            detail=QUIZ,
            title="Finish the verse" if telling else f"Finish {verse.reference}",
            cue=f"{excerpt(verse.text, range(rest.start))} …",
            asked=tuple(rest),
            or_asked=tuple(range(length)),
            phrase=rest,
        )
        coach = f"{'Beat the clock!' if self.round.timed else 'Take your time.'} {verb(recitation)} the rest of it."
        self.round.asked[verse] = QuizQuestion(recitation, learner.store.now(), allowed * self.round.timed, coach=coach)
        return self.round.asked[verse]
