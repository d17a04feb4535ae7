"""What keeps going wrong in a verse: another verse is given for it, or one word is missed again and again."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date

from progress.players import Player
from progress.schedule.attempts import Attempt, Task
from progress.storage.store import Store
from verses.grading.verdicts import Verdict
from verses.verse import VerseId

TRICKY_AFTER = 3  # misses of one word; a proof of it clears them, and a pass by first letters takes one away
WAITS = (1, 3)  # days to each asking after it went wrong; it is over once it has come right at them all
_MOST_SLIPS = 3  # in one attempt; with more, it is the verse that was forgotten, and no one word


@dataclass(frozen=True)
class Trouble:
    """`misses` counts those of each word, by its place. `rival` is the verse that this one is mixed up with.

    While there is something to drill, `day` is when it last went wrong or was drilled. It is `explained` once the
    learner has been shown it, and has come right on `clean` days since it last went wrong.
    """

    misses: dict[int, int] = field(default_factory=dict)
    rival: VerseId | None = None
    day: date | None = None
    explained: bool = False
    clean: int = 0

    @property
    def tricky(self) -> tuple[int, ...]:
        return tuple(sorted(place for place, times in self.misses.items() if times >= TRICKY_AFTER))

    def verses(self, own: VerseId) -> frozenset[VerseId]:
        """Those that it is about. A pair has the same ones from either side."""
        return frozenset((own, self.rival or own))

    def is_due(self, today: date) -> bool:
        return self.day is not None and (not self.explained or (today - self.day).days >= WAITS[self.clean])

    def after(self, attempt: Attempt, missed: Collection[int], primed: bool, day: date) -> "Trouble":
        """`missed` are the places of the words that the attempt did not give."""
        if attempt.overruled or attempt.verdict is Verdict.CHECK:
            return self
        if attempt.task is Task.CONTRAST:
            return self._drilled(attempt, day)
        if attempt.rival:
            return Trouble(self.misses, attempt.rival, day)
        if attempt.task is not Task.VERSE or not (missed or self.misses):
            return self
        misses = dict(self.misses)
        if not primed and not self.explained and (missed or attempt.verdict is Verdict.PASS):
            for place in misses.keys() - missed:
                misses[place] = 0 if attempt.way.proves else misses[place] - 1
        for place in missed if len(missed) <= _MOST_SLIPS else ():
            misses[place] = misses.get(place, 0) + 1
        now = replace(self, misses={place: times for place, times in misses.items() if times})
        return now if self.rival or self.explained else replace(now, day=(self.day or day) if now.tricky else None)

    def _drilled(self, attempt: Attempt, day: date) -> "Trouble":
        if attempt.verdict is not Verdict.PASS or attempt.helps:
            return Trouble(self.misses, attempt.rival, day, explained=True)
        if self.day is None or attempt.rival != self.rival:  # it was asked only as the other of a pair
            return self
        clean = self.clean + (self.explained and self.is_due(day))
        if clean < len(WAITS):
            return replace(self, day=day, explained=True, clean=clean)
        return Trouble({place: n for place, n in self.misses.items() if n < TRICKY_AFTER})

    def to_cell(self) -> str | None:
        """For the column `trouble`, which is empty for most verses."""
        if not (self.misses or self.day):
            return None
        rival, day = self.rival and self.rival.osis, self.day and self.day.isoformat()
        return json.dumps(vars(self) | {"rival": rival, "day": day})

    @classmethod
    def from_cell(cls, cell: str | None) -> "Trouble":
        if cell is None:
            return cls()
        data = json.loads(cell)
        misses = {int(place): int(times) for place, times in data["misses"].items()}
        rival, day = data["rival"] and VerseId.from_osis(data["rival"]), data["day"] and date.fromisoformat(data["day"])
        return cls(misses, rival, day, bool(data["explained"]), int(data["clean"]))


def open_troubles(store: Store, player: Player, id: VerseId | None = None) -> dict[VerseId, Trouble]:
    """Those that are to be drilled, of all the player's list or of this one verse."""
    rows = store.rows(
        "SELECT verse, trouble FROM memories WHERE player = ? AND added AND NOT paused"
        f" AND json_extract(trouble, '$.day') IS NOT NULL{' AND verse = ?' if id else ''}",
        (player.id, id.osis) if id else (player.id,),
    )
    return {VerseId.from_osis(osis): Trouble.from_cell(cell) for osis, cell in rows}
