"""For quizzers: from a word that is in the list only once, to its verse. It is practice, and moves no date."""

from collections.abc import Collection
from dataclasses import dataclass

from progress.schedule.attempts import Task
from trainer.core.drill.exercises import Exercise
from trainer.core.drill.learner import Learner
from trainer.core.drill.quiz import ROUND
from trainer.core.drill.steps import Ask, Step
from verses.grading import Verdict
from verses.unique_words import unique_words
from verses.verse import VerseId


@dataclass(frozen=True)
class Finding(Exercise):
    word: str

    def step(self, learner: Learner) -> Step | None:
        if learner.veil.spoils(self.verse):  # the verdict shows its words
            return None
        recitation = learner.ask_fact(self.verse, Task.UNIQUE_WORD, detail=self.word, cue=f"“{self.word}”")
        return Ask(recitation, coach="This word is in your list only once. Name its verse.")


def round_of(learner: Learner, ids: Collection[VerseId]) -> list[Finding]:
    """From these verses: the words last missed, then those never asked, then those asked longest ago.

    A verse gives a second word only when there are too few verses, since its first has shown it.
    """
    rows = learner.store.rows(
        "SELECT verse, detail, verdict FROM effects WHERE player = ? AND task = ? ORDER BY day, log",
        (learner.player.id, Task.UNIQUE_WORD),
    )
    turns = {
        (osis, word): -1 if verdict == Verdict.FAIL else turn for turn, (osis, word, verdict) in enumerate(rows, 1)
    }
    found = [each for each in unique_words(m.verse for m in learner.verses.memories.values()) if each.verse.id in ids]
    learner.rng.shuffle(found)
    found.sort(key=lambda each: turns.get((each.verse.id.osis, each.word), 0))
    first_of_each = {each.verse.id: each for each in reversed(found)}
    found.sort(key=lambda each: first_of_each[each.verse.id] is not each)
    return [Finding(each.verse, each.word) for each in found[:ROUND]]
