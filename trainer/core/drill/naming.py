"""From the words to the reference. The reviews go the other way."""

from dataclasses import dataclass, replace
from typing import Any

from progress.plan.references import Reference, beginning_at
from progress.schedule.attempts import UNSEEN, Task
from trainer.core.drill.exercises import Exercise, failed
from trainer.core.drill.learner import Learner
from trainer.core.drill.steps import Ask, Step
from trainer.core.recall import cues
from verses.references import Passage
from verses.verse import Verse


@dataclass(frozen=True)
class Naming(Exercise):
    """`verse` is the first of the `reference`. It is `unseen` if nothing had shown the words lately when its turn came.

    After a miss it comes back once, `again`.
    """

    reference: Reference
    just_learnt: bool = False
    again: bool = False
    unseen: bool | None = None

    @classmethod
    def alone(cls, verse: Verse) -> "Naming":
        return cls(verse, Reference((verse.id,)))

    @classmethod
    def after_learning(cls, learner: Learner, verse: Verse) -> list[Exercise]:
        """The last step with a new verse; in a passage, only with its first."""
        reference = beginning_at(learner.verses, learner.player.settings, verse.id)
        return [cls(verse, reference, just_learnt=True)] if reference else []

    def _shown(self, learner: Learner) -> tuple[Verse, ...]:
        return learner.worded(self.reference.shown(learner.verses))

    def ready(self, learner: Learner) -> Exercise:
        if self.unseen is not None:  # the question itself has shown them since
            return self
        return replace(self, unseen=not any(map(learner.fresh_in_mind, self._shown(learner))))

    def step(self, learner: Learner) -> Step | None:
        shown = self._shown(learner)
        if learner.veil.spoils(*shown):
            return None
        learner.veil.seen(shown)
        size = len(self.reference.verses)
        fields = self._of_a_passage(shown) if size > 1 else {"accepts": self._twins(learner)}
        recitation = learner.ask_fact(self.verse, Task.REFERENCE, detail=UNSEEN if self.unseen else "", **fields)
        opening = "Here it is again. " if self.again else "And where is it found? " if self.just_learnt else ""
        if size == 1:
            return Ask(recitation, coach=f"{opening}Name the book, chapter and verse.")
        which = "the passage that begins so" if len(shown) == 1 else f"the whole passage, of {size:,} verses"
        return Ask(recitation, coach=f"{opening}Name {which}.")

    def _twins(self, learner: Learner) -> tuple[Passage, ...]:
        return cues.references_of(self.verse, (memory.verse for memory in learner.verses.memories.values()))

    def _of_a_passage(self, shown: tuple[Verse, ...]) -> dict[str, Any]:
        """Where only its first verse is shown, that verse's reference is right too."""
        whole = len(shown) == len(self.reference.verses)
        cue = (" " if whole else " … ").join(verse.text for verse in shown)
        opening = (Passage.over(shown),) if len(shown) == 1 else ()
        return {
            "title": "Where is this passage?",
            "through": self.reference.verses[-1],
            "cue": f"{cue} …" if opening else cue,
            "accepts": opening,
        }

    def later(self, step: Step) -> list[Exercise]:
        if self.again or not failed(step):
            return []
        return [replace(self, just_learnt=False, again=True, unseen=False)]
