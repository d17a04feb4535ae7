"""An attempt: one try at one verse. The values of these enums, and the JSON form, are stored."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from verses.grading.verdicts import Level, Mark, Result, Verdict
from verses.prompts import Prompt, Way
from verses.references import Passage
from verses.verse import Verse, VerseId
from verses.words import words

DRILL = "drill"
COMMAND_LINE = "command-line"
REFEREE = "referee"
CLASS = "class"
COLD = "known already"  # the detail of a test at a verse that was never taught here
RECITAL = "whole passage"  # the detail of a verse that was asked along with the rest of its passage
VEIL = "veil"  # the detail of a recall that was offered before a game showed a due verse
AT_STAKE = ("steal", "quote-it")  # the details of recalls on which a card depends
UNSEEN = "unseen"  # the detail of a reference whose words nothing had shown lately, until the question did


class Task(StrEnum):
    """What was asked. Only `VERSE`, the whole verse from memory, can change a verse's schedule."""

    VERSE = "verse"
    LADDER = "ladder"
    PHRASE = "phrase"
    BLANKS = "blanks"
    ORDER = "order"
    REFERENCE = "reference"
    PUZZLE = "puzzle"
    CONTRAST = "contrast"  # just the words that keep going wrong
    UNIQUE_WORD = "unique-word"  # where a word stands that is in the list only once


@dataclass(frozen=True)
class Attempt:
    """`place` is `DRILL`, a game's name, `REFEREE`, `CLASS` or `COMMAND_LINE`; `detail` says what for (a rung).

    `marks` index the verse's words; words that were not asked have none. `helped` holds the words that Help
    revealed, which `helps` includes. The verdict `CHECK` is an attempt left unfinished. `shown` says that the
    learner saw the text with the verdict. `overruled` says that the table reversed the verdict.
    `rules` is 1 for an attempt that format 1 or 2 stored, when any way of answering could start or raise a verse.
    `through` is the last verse of a passage whose reference was asked. `rival` is a verse much like this one, which
    was given in its place, or from which it was to be told.
    """

    verse: Verse
    verdict: Verdict
    place: str = DRILL
    task: Task = Task.VERSE
    detail: str = ""
    prompt: Prompt = Prompt.NONE
    way: Way = Way.TYPED
    level: Level = Level.STANDARD
    typed: str = ""
    marks: tuple[Mark, ...] = ()
    helps: int = 0
    helped: tuple[int, ...] = ()
    seconds: float = 0.0
    shown: bool = True
    overruled: bool = False
    rules: int = 2
    through: VerseId | None = None
    rival: VerseId | None = None

    @property
    def passage(self) -> Passage:
        """The verse, or the passage whose reference was asked."""
        return Passage(self.verse.id, self.through or self.verse.id)

    @property
    def can_raise(self) -> bool:
        """Whether a pass given in this way may start a verse, or raise its level."""
        return self.way.proves or self.rules == 1

    @property
    def aided(self) -> bool:
        return self.task is not Task.VERSE or self.prompt is not Prompt.NONE or self.helps > 0

    def to_json(self) -> dict[str, Any]:
        """All but the verse. `words` has a letter for each word's result, and `slips` what was typed instead."""
        letters = {mark.index: _letter(mark) for mark in self.marks if mark.index is not None}
        slips, place = [], 0
        for mark in self.marks:
            place = place if mark.index is None else mark.index + 1
            if mark.typed is not None and mark.result is not Result.RIGHT:
                if mark.index is not None:
                    slips.append([mark.index, mark.typed])
                elif mark.result is Result.EXTRA:
                    slips.append([place, mark.typed, "extra"])
        return {
            **{name: getattr(self, name) for name in _PLAIN_FIELDS},
            "rules": self.rules,
            **{name: id.osis for name in _OTHER_VERSES if (id := getattr(self, name))},
            "words": "".join(letters.get(index, "-") for index in range(max(letters, default=-1) + 1)),
            "slips": slips,
        }

    @classmethod
    def from_json(cls, verse: Verse, data: dict[str, Any], *, with_marks: bool = True) -> "Attempt":
        fields = {name: kind(data[name]) for name, kind in _PLAIN_FIELDS.items()}
        fields |= {name: VerseId.from_osis(data[name]) for name in _OTHER_VERSES if name in data}
        return cls(verse, marks=_marks(verse, data) if with_marks else (), rules=int(data.get("rules", 1)), **fields)


_PLAIN_FIELDS: dict[str, Any] = {
    "verdict": Verdict,
    "place": str,
    "task": Task,
    "detail": str,
    "prompt": Prompt,
    "way": Way,
    "level": Level,
    "typed": str,
    "helps": int,
    "helped": tuple,
    "seconds": float,
    "shown": bool,
    "overruled": bool,
}
_LETTERS = {Result.RIGHT: "r", Result.MISSPELT: "s", Result.UNCLEAR: "u", Result.WRONG: "w", Result.MISSING: "m"}
_SECOND_TRY = "h"  # a word that came right only when it was asked for again, at the cost of a help
_RESULTS = {letter: result for result, letter in _LETTERS.items()} | {_SECOND_TRY: Result.MISSPELT}
_OTHER_VERSES = ("through", "rival")
_MISSED = re.compile(f"[wm{_SECOND_TRY}]")


def _letter(mark: Mark) -> str:
    return _SECOND_TRY if mark.helped and mark.result is Result.MISSPELT else _LETTERS[mark.result]


def missed_words(data: dict[str, Any]) -> set[int]:
    """The places of those that a stored attempt did not give by itself. It spares a replay the making of marks."""
    return {*data["helped"], *(found.start() for found in _MISSED.finditer(data["words"]))}


def _marks(verse: Verse, data: dict[str, Any]) -> tuple[Mark, ...]:
    instead = {slip[0]: slip[1] for slip in data["slips"] if len(slip) == 2}
    placed = [(slip[0], Mark(None, slip[1], Result.EXTRA, None)) for slip in data["slips"] if len(slip) == 3]
    for index, (word, letter) in enumerate(zip(words(verse.text), data["words"], strict=False)):
        if letter in _RESULTS:
            typed = word.text if letter == "r" else instead.get(index)
            placed.append((index, Mark(word.text, typed, _RESULTS[letter], index, letter == _SECOND_TRY)))
    return tuple(mark for _, mark in sorted(placed, key=lambda pair: pair[0]))
