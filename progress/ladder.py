"""The ladder that a new verse climbs: its rungs, how a result moves the learner, and where they left off."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from progress.attempts import DRILL, Attempt
from progress.scheduling import MOST_HELPS
from verses.grading.verdicts import Verdict
from verses.phrases import phrases
from verses.prompts import Prompt
from verses.verse import Verse
from verses.words import same_words, words

LONG_VERSE = 28  # words; a longer verse is learnt in parts
_LONGEST_PART = 18
_TINY_VERSE = 5


class Stage(StrEnum):
    """The values are stored, in `Attempt.detail`."""

    READ = "read"
    FADING = "fading"
    FAINT = "faint"
    LETTERS = "first letters"
    RECALL = "first recall"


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
        self.rungs = [rung for rung in rungs if rung.stage not in _NEEDLESS[prompt]]
        self.top = len(self.rungs) - 1

    def after(self, place: int, passed: bool) -> int:
        if not passed:
            return max(place - 1, 0)
        if self.rungs[place].net:
            return place + 1
        return next((above for above in range(place + 1, self.top + 1) if not self.rungs[above].net), self.top + 1)

    def resume(self, past: Sequence[Attempt]) -> int:
        """Where the latest of these attempts that was on this ladder left the learner."""
        places = {rung.name: place for place, rung in enumerate(self.rungs)}
        for attempt in reversed(past):
            if attempt.place == DRILL and attempt.detail in places and same_words(attempt.verse.text, self.verse.text):
                place = places[attempt.detail]
                if attempt.verdict is Verdict.CHECK:
                    return place
                return min(self.after(place, attempt.verdict is Verdict.PASS and attempt.helps <= MOST_HELPS), self.top)
        return 0
