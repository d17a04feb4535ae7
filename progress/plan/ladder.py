"""The ladder that a new verse climbs: its rungs, how a result moves the learner, and where they left off."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from progress.schedule.attempts import AT_STAKE, DRILL, Attempt, Task
from progress.schedule.scheduling import MOST_HELPS
from verses.grading.verdicts import Verdict
from verses.phrases import phrases
from verses.prompts import Prompt
from verses.verse import Verse
from verses.words import same_words, words

LONG_VERSE = 28  # words; a longer verse is learnt in parts
_LONGEST_PART = 18
_TINY_VERSE = 5  # words; such a verse has no faint rung
_TWO_WORDS = 2  # and this has no outline either, since one fading word leaves nothing more to take away


class Stage(StrEnum):
    """The values are stored, in `Attempt.detail`."""

    READ = "read"
    FADING = "fading"
    FAINT = "faint"
    LETTERS = "first letters"
    RECALL = "first recall"


class GameRung(IntEnum):
    """The ladder as a game asks it, a whole verse at a time."""

    PICK = 0  # the missing words, from a few
    GAPS = 1
    LETTERS = 2
    MEMORY = 3


# A game's attempt has what it was for as its `detail`, and tells its rung by its task.
GAME_TASKS = dict(zip(GameRung, (Task.PUZZLE, Task.BLANKS, Task.LADDER, Task.VERSE), strict=True))
_IN_A_GAME = ("recite", *AT_STAKE)
_GAME_RUNGS = dict(zip(Stage, map(GameRung, (0, 1, 1, 2, 3)), strict=True))

# A rung that gives no more than the standing prompt would be harder than the top of the ladder.
_NEEDLESS = {
    Prompt.NONE: (),
    Prompt.FIRST_LETTERS: (Stage.LETTERS,),
    Prompt.HALF_WORDS: (Stage.FAINT, Stage.LETTERS),
}


@dataclass(frozen=True)
class Rung:
    """`part` counts from 1, and is 0 for the whole verse. A `net` is reached only by dropping onto it."""

    stage: Stage
    words: range
    part: int = 0
    net: bool = False

    @property
    def name(self) -> str:
        return f"{self.stage}, words {self.words.start + 1}-{self.words.stop}" if self.part else str(self.stage)


class Ladder:
    """A place on the ladder is an index into `rungs`. Passing the last rung leads off the top."""

    def __init__(self, verse: Verse, prompt: Prompt) -> None:
        self.verse = verse
        whole = range(len(words(verse.text)))
        parts = phrases(verse.text, _LONGEST_PART) if len(whole) > LONG_VERSE else []
        rungs = [
            Rung(stage, part, number)
            for number, part in enumerate(parts, 1)
            for stage in (Stage.READ, Stage.FADING, Stage.LETTERS)
        ]
        rungs += [
            Rung(stage, whole, net=bool(parts) and stage in (Stage.READ, Stage.FADING))
            for stage in Stage
            if stage is not Stage.FAINT or _TINY_VERSE < len(whole) <= LONG_VERSE
        ]
        self.parts = len(parts)
        needless = _NEEDLESS[prompt] + ((Stage.LETTERS,) if len(whole) <= _TWO_WORDS else ())
        self.rungs = [rung for rung in rungs if rung.stage not in needless]
        self.top = len(self.rungs) - 1

    def after(self, place: int, passed: bool) -> int:
        if not passed:
            return max(place - 1, 0)
        if self.rungs[place].net:
            return place + 1
        return next((above for above in range(place + 1, self.top + 1) if not self.rungs[above].net), self.top + 1)

    def game_rung(self, place: int) -> GameRung:
        """Someone who is part-way through the parts of a long verse is asked its gaps."""
        rung = self.rungs[place]
        return GameRung(min(place, GameRung.GAPS)) if rung.part else _GAME_RUNGS[rung.stage]

    def _after_a_game(self, place: int, asked: GameRung, passed: bool) -> int:
        """A pass climbs from the rung that was asked. A fall drops only someone who had reached that rung."""
        on_it = [each for each in range(self.top + 1) if self.game_rung(each) == asked]
        if not on_it or place > on_it[-1] or (place < on_it[0] and not passed):
            return place
        return min(on_it[-1] + 1, self.top) if passed else max(on_it[0] - 1, 0)

    def resume(self, past: Sequence[Attempt]) -> int:
        """Where these attempts, in the drill and in the games, have left the learner.

        A game shows the right words after a miss and asks again, so there it takes two running to fall.
        """
        places, place = {rung.name: place for place, rung in enumerate(self.rungs)}, 0
        slipped, asked = False, {task: rung for rung, task in GAME_TASKS.items()}
        for attempt in (each for each in past if same_words(each.verse.text, self.verse.text)):
            open_still = attempt.verdict is Verdict.CHECK
            passed = (attempt.verdict is Verdict.PASS and attempt.helps <= MOST_HELPS) != attempt.overruled
            if attempt.place == DRILL and attempt.detail in places:
                place = places[attempt.detail]
                place = place if open_still else min(self.after(place, passed), self.top)
            elif attempt.detail in _IN_A_GAME and attempt.task in asked and not open_still:
                slipped = not (passed or slipped)
                place = place if slipped else self._after_a_game(place, asked[attempt.task], passed)
        return place
