"""The things a sitting does with a verse. Each makes its step when its turn comes, and says what follows from it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from progress.plan.recitals import REHEARSAL
from progress.schedule.attempts import Attempt, Task
from progress.schedule.scheduling import MOST_HELPS
from trainer.core.drill.learner import Learner, verb
from trainer.core.drill.steps import Ask, Step, Tiles, shuffled_tiles
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.word_bank import MOST_PICKED, word_bank
from verses.fading import faded
from verses.grading import Result, Verdict
from verses.phrases import phrases
from verses.prompts import Way
from verses.verse import Verse
from verses.words import words

_MOST_REPAIRS = 2  # phrases; with more at fault, the verse is gone over whole
_MOST_AGAINS = 2
_BLANKS_SHARE = 0.3


@dataclass(frozen=True)
class Exercise(ABC):
    verse: Verse

    def ready(self, learner: Learner) -> "Exercise":
        """The exercise to do, now that its turn has come."""
        return self

    @abstractmethod
    def step(self, learner: Learner) -> Step | None:
        """None if there is no longer anything to ask."""

    def then(self, learner: Learner, step: Step) -> list["Exercise"]:
        """What comes straight after this step."""
        return []

    def later(self, step: Step) -> list["Exercise"]:
        """What is to come back later in the sitting."""
        return []

    def instead(self, learner: Learner, step: Step) -> list["Exercise"]:
        """What is asked in its place, if this step is skipped."""
        return []

    @property
    def climbed(self) -> float:
        """How much of the work on this verse is behind the learner, from 0 to 1."""
        return 0


def failed(step: Step) -> list[Attempt]:
    """The verses of a finished step that were not known."""
    attempts = [each.attempt for each in step.recitation.recorded] if isinstance(step, Ask) else []
    return [attempt for attempt in attempts if attempt.verdict is Verdict.FAIL or attempt.helps > MOST_HELPS]


def ask_phrase(learner: Learner, verse: Verse, phrase: range, cue: str, **fields: Any) -> Recitation:
    """Ask for these words of the verse under a cue, which shows some of them."""
    learner.show(verse)
    if len(phrase) == len(words(verse.text)):
        return learner.ask(verse, cue=cue, **fields)
    return learner.ask(verse, cue=cue, asked=tuple(phrase), phrase=phrase, **fields)


@dataclass(frozen=True)
class Review(Exercise):
    """`again` counts the times that it has come back after a miss."""

    again: int = 0

    def step(self, learner: Learner) -> Step:
        coach = "Here it is again." if self.again else "Review."
        recitation = learner.ask(self.verse, detail="again" if self.again else "review", lead=learner.lead(self.verse))
        return Ask(recitation, coach=f"{coach} {verb(recitation)} the verse from memory.")

    def then(self, learner: Learner, step: Step) -> list[Exercise]:
        return [repair for attempt in failed(step) for repair in repairs(attempt)]

    def later(self, step: Step) -> list[Exercise]:
        return [Review(self.verse, self.again + 1)] if failed(step) and self.again < _MOST_AGAINS else []


@dataclass(frozen=True)
class Rehearsal(Review):
    """A verse that is not due, but whose goal date is near."""

    def step(self, learner: Learner) -> Step:
        recitation = learner.ask(self.verse, detail=REHEARSAL, lead=learner.lead(self.verse))
        return Ask(recitation, coach=f"A rehearsal, for its day is near. {verb(recitation)} the verse from memory.")


@dataclass(frozen=True)
class Repair(Exercise):
    """A phrase that was missed, with blanks on the words that were.

    It is `typed` where another word was typed for one of them, since their first letters may be the same.
    """

    phrase: range
    missed: frozenset[int]
    typed: bool = False
    retry: bool = False

    def step(self, learner: Learner) -> Step:
        if 0 < len(self.missed) <= (len(self.phrase) + 1) // 2:
            blanks = tuple(sorted(self.missed))
        else:
            blanks = learner.blanks(self.verse, self.phrase, 0.5)
        cue = faded(self.verse.text, self.phrase, blanks)
        what = "verse" if len(self.phrase) == len(words(self.verse.text)) else "phrase"
        way = Way.TYPED if self.typed else learner.way
        recitation = ask_phrase(
            learner, self.verse, self.phrase, cue, task=Task.PHRASE, detail="repair", or_asked=blanks, way=way
        )
        return Ask(recitation, coach=f"Let’s mend it. {verb(recitation)} this {what}, filling the gaps.")

    def then(self, learner: Learner, step: Step) -> list[Exercise]:
        return [replace(self, retry=True)] if failed(step) and not self.retry else []

    @property
    def climbed(self) -> float:
        return 0.5


def repairs(attempt: Attempt) -> list[Exercise]:
    missed, place = set(attempt.helped), 0
    for mark in attempt.marks:
        place = place if mark.index is None else mark.index
        if mark.result not in (Result.RIGHT, Result.MISSPELT) or mark.helped:
            missed.add(place)
    # At the exact level a spelling alone can fail a verse.
    missed = missed or {
        mark.index for mark in attempt.marks if mark.result is Result.MISSPELT and mark.index is not None
    }
    every = phrases(attempt.verse.text)
    faulty = [phrase for phrase in every if not missed.isdisjoint(phrase)]
    if not 0 < len(faulty) <= _MOST_REPAIRS:
        faulty = [range(every[-1].stop)]
    typed = attempt.way is Way.TYPED and any(mark.result is Result.WRONG for mark in attempt.marks)
    return [Repair(attempt.verse, phrase, frozenset(missed.intersection(phrase)), typed) for phrase in faulty]


def _ask_blanks(learner: Learner, verse: Verse, blanks: tuple[int, ...], **fields: object) -> Recitation:
    whole = range(len(words(verse.text)))
    cue = faded(verse.text, whole, blanks)
    return ask_phrase(learner, verse, whole, cue, task=Task.BLANKS, asked=blanks, or_asked=tuple(whole), **fields)


@dataclass(frozen=True)
class Blanks(Exercise):
    def step(self, learner: Learner) -> Step:
        blanks = learner.blanks(self.verse, range(len(words(self.verse.text))), _BLANKS_SHARE)
        recitation = _ask_blanks(learner, self.verse, blanks)
        return Ask(recitation, coach=f"Practice. {verb(recitation)} the missing words, in order.")


@dataclass(frozen=True)
class Picking(Exercise):
    """Blanks, with words to choose from. It needs no typing and no listener, whatever the learner's way."""

    def step(self, learner: Learner) -> Step:
        size = len(words(self.verse.text))
        blanks = learner.blanks(self.verse, range(size), min(_BLANKS_SHARE, MOST_PICKED / size))
        recitation = _ask_blanks(
            learner, self.verse, blanks, bank=word_bank(self.verse, blanks, learner.rng), way=Way.TYPED
        )
        return Ask(recitation, coach="Practice. Pick the missing words.")


@dataclass(frozen=True)
class Ordering(Exercise):
    def step(self, learner: Learner) -> Step:
        if not (tiles := shuffled_tiles(self.verse.text, learner.rng)):
            return Blanks(self.verse).step(learner)
        learner.show(self.verse)
        recitation = learner.ask(self.verse, task=Task.ORDER, way=Way.TYPED)
        return Tiles(recitation, tiles, coach="Practice. Put the phrases in order.")
