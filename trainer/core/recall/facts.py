"""Questions that ask for a fact about a verse, such as its reference, rather than for its words.

Each is given on one line, with no helps, and shows the verse unless it has a cue. Every front end draws them alike.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from progress.schedule.attempts import Task
from verses import grading
from verses.grading import Grade
from verses.references import Passage


@dataclass(frozen=True)
class Fact:
    """`answer` words the right answer for a passage, and `grade` judges what was typed against it.

    `unclear` says why an answer cannot be judged, if it cannot. One that `reveals` shows the verse with its verdict.
    """

    heading: str
    instruction: str
    answer: Callable[[Passage], str]
    grade: Callable[[Passage, str], Grade]
    unclear: Callable[[Passage, str], str]
    reveals: bool = False

    def graded(self, passages: Sequence[Passage], typed: str) -> Grade:
        """Against whichever of these it is right for, or else the first."""
        grades = [self.grade(passage, typed) for passage in passages]
        return next((each for each in grades if each.verdict is grading.Verdict.PASS), grades[0])


_A_REFERENCE = ("The book, chapter and verse", str, grading.grade_reference, grading.unclear_reference)
FACTS = {
    Task.REFERENCE: Fact("Where is this verse?", *_A_REFERENCE),
    Task.UNIQUE_WORD: Fact("Where is this word?", *_A_REFERENCE, reveals=True),
}
