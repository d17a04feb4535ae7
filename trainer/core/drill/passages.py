"""Verses that follow one another, asked in one go. Each is marked and scheduled by itself."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from progress.plan.recitals import LONGEST_RECITAL
from progress.schedule.attempts import RECITAL
from trainer.core.drill.exercises import Exercise, Review, failed, repairs
from trainer.core.drill.learner import Learner, verb
from trainer.core.drill.steps import Ask, Step
from verses.grading import Verdict
from verses.verse import Verse, VerseId

_MOST_MENDED = 3  # verses of a recital, beside those that were due


def reviews_of(learner: Learner, ids: Iterable[VerseId]) -> list[Exercise]:
    """With neighbours as one run, but those to be proved apart from those that first letters will do for.

    A quizzer is asked each alone, and out of order, so that none is the cue for the next.
    """
    ids = list(ids)
    if learner.player.settings.quizzer:
        return [Review(verse) for verse in learner.worded(learner.rng.sample(ids, len(ids)))]
    to_prove = set(learner.to_prove(ids))
    runs = (
        learner.worded(alike)
        for run in learner.verses.neighbours(ids, LONGEST_RECITAL)
        for _, alike in groupby(run, to_prove.__contains__)
    )
    return [Run(run[0], run) if len(run) > 1 else Review(run[0]) for run in runs]


def recital_of(
    learner: Learner, ids: Sequence[VerseId], due: Collection[VerseId], chosen: bool = False
) -> list[Exercise]:
    """A recital, led by those of its `due` verses that are to be proved, so that the rest need not be typed out."""
    to_prove = learner.to_prove(ids)
    first = [id for id in to_prove if id in due] if len(to_prove) < len(ids) else []
    verses, owed = learner.worded(ids), tuple(id for id in ids if id in due and id not in first)
    return [*reviews_of(learner, first), Recital(verses[0], verses, owed, chosen)]


@dataclass(frozen=True)
class Run(Exercise):
    """Neighbouring verses to review; `verse` is the first. Those after where the learner sticks are asked next."""

    verses: tuple[Verse, ...]

    @property
    def _owed(self) -> list[VerseId]:
        return [verse.id for verse in self.verses]

    def step(self, learner: Learner) -> Step | None:
        lead = learner.lead(self.verse, *self.verses[1:])
        recitation = learner.ask(*self.verses, detail="review", lead=lead, piecemeal=True)
        coach = f"Review. {verb(recitation)} these {len(self.verses)} verses from memory, in one go."
        return Ask(recitation, coach=coach)

    def _missed(self, step: Step) -> list[Exercise]:
        return [Review(attempt.verse, again=1) for attempt in failed(step)]

    def then(self, learner: Learner, step: Step) -> list[Exercise]:
        assert isinstance(step, Ask)
        again = {each.verse for each in self._missed(step)}
        mending = [repair for attempt in failed(step) if attempt.verse in again for repair in repairs(attempt)]
        reached = step.recitation.verses_reached
        rest = [verse for verse in self.verses[reached:] if verse.id in self._owed]
        return [*mending, *reviews_of(learner, (verse.id for verse in rest))]

    def later(self, step: Step) -> list[Exercise]:
        return self._missed(step)


@dataclass(frozen=True)
class Recital(Run):
    """A passage, or as much of it as is learnt. It serves as the review of those that are `due`.

    Unless it was `chosen`, it waits until every verse is started.
    """

    due: tuple[VerseId, ...] = ()
    chosen: bool = False

    @property
    def _owed(self) -> list[VerseId]:
        return list(self.due)

    def step(self, learner: Learner) -> Step | None:
        if not (self.chosen or learner.started(*self.verses)):
            return None
        size, lead = len(self.verses), learner.lead(self.verse, *self.verses[1:])
        recitation = learner.ask(*self.verses, detail=RECITAL, lead=lead, piecemeal=True)
        if entry := learner.verses.begun_by([verse.id for verse in self.verses]):
            coach = f"{entry.reference} so far: {size} of {len(entry.verses):,}! {verb(recitation)} them all in one go."
        else:
            which = "both" if size == 2 else f"all {size}"
            coach = f"All together! {verb(recitation)} {which} verses. Each is marked by itself."
        return Ask(recitation, coach=coach)

    def _missed(self, step: Step) -> list[Exercise]:
        missed = super()._missed(step)
        others = [each for each in missed if each.verse.id not in self.due][:_MOST_MENDED]
        return [each for each in missed if each.verse.id in self.due or each in others]

    def instead(self, learner: Learner, step: Step) -> list[Exercise]:
        assert isinstance(step, Ask)
        judged = {each.attempt.verse.id for each in step.recitation.recorded if each.attempt.verdict != Verdict.CHECK}
        left = [id for id in self.due if id not in judged]
        return reviews_of(learner, left) if len(self.due) < len(self.verses) else []
