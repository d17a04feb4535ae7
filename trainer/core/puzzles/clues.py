"""What a clue of the challenge board asks, and which answers it takes."""

from dataclasses import dataclass

from games.challenge_board.clues import Clue, ClueKind
from games.puzzles.pool import length
from progress.schedule.attempts import Task
from progress.settings import Settings
from trainer.core.puzzles.choices import CHALLENGE_BOARD
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from verses.grading.verdicts import Mark
from verses.prompts import Prompt, Way
from verses.references import Passage

_TASKS = {
    ClueKind.WORD: Task.BLANKS,
    ClueKind.BLANKS: Task.BLANKS,
    ClueKind.PHRASE: Task.PHRASE,
    ClueKind.REFERENCE: Task.REFERENCE,
}


@dataclass
class ClueAnswer:
    """One go at a clue. It is answered by a `recitation`, or a choice is `picked`, or it is `judged` by a teacher."""

    clue: Clue
    recitation: Recitation | None = None
    picked: str | None = None
    judged: bool | None = None

    @property
    def right(self) -> bool | None:
        """None until it is answered."""
        if self.recitation:
            return self.recitation.passed if self.recitation.done else None
        return self.judged if self.picked is None else self.picked in self.clue.right


def question_for(clue: Clue, usual: Settings, aloud: bool) -> Question:
    """A whole verse is a review only if it is recalled unaided: not with a player's standing prompt.

    Where only some words are asked for, the whole verse is right too.
    """
    whole = clue.kind is ClueKind.QUOTE
    prompt = usual.prompt if whole else Prompt.NONE
    way = Way.ALOUD if aloud else usual.way
    if way is Way.LETTERS and clue.kind in (ClueKind.WORD, ClueKind.BLANKS, ClueKind.REFERENCE):
        way = Way.TYPED
    return Question(
        (clue.verse,),
        place=CHALLENGE_BOARD,
        task=_TASKS.get(clue.kind, Task.VERSE if prompt is Prompt.NONE else Task.PUZZLE),
        detail=clue.kind,
        prompt=prompt,
        way=way,
        level=usual.level,
        title=clue.question,
        cue=clue.cue,
        asked=clue.asked,
        or_asked=tuple(range(length(clue.verse))) if clue.asked else (),
        accepts=tuple(map(Passage.of, clue.accepts)),
        can_help=False,
    )


class ClueRecitation(Recitation):
    @property
    def marked(self) -> tuple[str, tuple[Mark, ...]]:
        """After giving up on some blanks, they are marked, or the answer would be lost among the other words."""
        return (self.question.text, self.marks) if self.question.asked else super().marked
