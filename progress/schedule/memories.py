"""What a player is learning, verse by verse."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import Any, NamedTuple

from progress.players import Player
from progress.schedule.mastery import LEVEL_DAYS, SLIPPING_BELOW, Cap, Mastery, chance_of_recall
from progress.settings import DEFAULT_DECAY
from progress.storage.store import Store
from verses.verse import Verse, VerseId
from verses.words import plain_words

PRIMED_FOR = 2 * 60 * 60  # seconds
_LONGEST_SOUGHT, _WORDS_SOUGHT, _MOST_FOUND = 1000, 8, 12


class Passed(IntEnum):
    """Whether a pass of some kind has ever counted, and on whose word. The values are stored."""

    NEVER = 0
    JUDGED = 1  # by the app or a listener
    SELF_MARKED = 2
    IN_CLASS = 3  # by a listener, of a verse that has been reviewed nowhere else

    def again(self, self_marked: bool) -> "Passed":
        return Passed.SELF_MARKED if self_marked and self in (Passed.NEVER, Passed.SELF_MARKED) else Passed.JUDGED

    def anywhere(self) -> "Passed":
        return Passed.JUDGED if self is Passed.IN_CLASS else self


_PASSED = tuple(Passed)
_LEVELS = {level.value: level for level in Mastery}


@dataclass(frozen=True, slots=True)
class Schedule:
    """`reviewed` is the day of the last update, made in `zone`; `since` the day it was started or last failed.

    `prompted` is of passes with a prompt or a help, and `unprompted` of those with neither.
    `proved` says that a proof stands behind the `level`, and `missed` that the last review was failed.
    """

    stability: float
    difficulty: float
    reviewed: date
    zone: int
    since: date
    due: date
    prompted: Passed = Passed.NEVER
    unprompted: Passed = Passed.NEVER
    level: Mastery = Mastery.LEARNING
    proved: bool = False
    missed: bool = False

    @property
    def with_prompts(self) -> bool:
        return bool(self.prompted and not self.unprompted)

    @property
    def self_marked(self) -> bool:
        """Whether every pass so far was on the learner's own word."""
        passes = self.prompted, self.unprompted
        return Passed.SELF_MARKED in passes and Passed.JUDGED not in passes

    @property
    def only_heard(self) -> bool:
        """Whether it was started in class, and no drill or game has reviewed it since."""
        return Passed.IN_CLASS in (self.prompted, self.unprompted)

    def may_need_proof(self, day: date) -> bool:
        """Whether no proof backs its level, or it has gone long enough without a miss for a higher one."""
        days = (day - self.since).days
        return not self.proved or any(each.rank > self.level.rank and days >= n for each, n in LEVEL_DAYS.items())

    @property
    def cap(self) -> Cap:
        return Cap.WITH_PROMPTS if self.with_prompts else Cap.SELF_MARKED if self.self_marked else Cap.NONE


@dataclass(frozen=True, slots=True)
class Memory:
    """A verse that a player is learning. It has a schedule once it is started, and is due no sooner than `earliest`."""

    verse: Verse
    schedule: Schedule | None
    paused: bool
    attempts: int
    shown_at: float | None
    decay: float = DEFAULT_DECAY
    earliest: date = date.min

    @property
    def only_heard(self) -> bool:
        """Such a verse is never due or slipping: a child who only says a verse on Sundays has no debt to the drill."""
        return self.schedule is not None and self.schedule.only_heard

    @property
    def due(self) -> date | None:
        if self.schedule is None or self.paused or self.schedule.only_heard:
            return None
        return max(self.schedule.due, self.earliest)

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    @property
    def level(self) -> Mastery:
        return self.schedule.level if self.schedule else Mastery.NEW

    def predicted(self, today: date) -> float:
        """The scheduler's chance that it is recalled today, which starts again at 1 after any review."""
        if self.schedule is None:
            return 0.0
        return chance_of_recall(self.schedule.stability, (today - self.schedule.reviewed).days, self.decay)

    def chance(self, today: date) -> float:
        """The chance to report. A verse that was missed has none until a review is passed."""
        return 0.0 if self.schedule and self.schedule.missed else self.predicted(today)

    def slipping(self, today: date) -> bool:
        return self.schedule is not None and not self.only_heard and self.chance(today) < SLIPPING_BELOW


def is_primed(shown_at: float | None, at: float) -> bool:
    """A showing that seems to lie ahead, because the clock was set back, primes too."""
    return shown_at is not None and at - shown_at < PRIMED_FOR


SCHEDULE_COLUMNS = "stability, difficulty, reviewed, zone, since, due, prompted, unprompted, level, proved, missed"


def schedule_from(row: Any) -> Schedule | None:
    """From the values of `SCHEDULE_COLUMNS`."""
    stability, difficulty, reviewed, zone, since, due, prompted, unprompted, level, proved, missed = row
    if stability is None:
        return None
    day = date.fromisoformat
    passes = _PASSED[prompted], _PASSED[unprompted]
    dates = day(reviewed), zone, day(since), day(due)
    return Schedule(stability, difficulty, *dates, *passes, _LEVELS[level], bool(proved), bool(missed))


def memories(store: Store, player: Player, ids: Iterable[VerseId] | None = None) -> dict[VerseId, Memory]:
    """The verses that the player is learning: all of them, or those among `ids`."""
    sql = (
        f"SELECT memories.verse, text, translation, paused, attempts, shown_at, {SCHEDULE_COLUMNS}"
        " FROM memories JOIN wordings ON wordings.id = wording WHERE player = ? AND added"
    )
    if ids is None:
        rows = store.rows(sql, (player.id,))
    else:
        wanted = json.dumps([id.osis for id in ids])
        rows = store.rows(f"{sql} AND memories.verse IN (SELECT value FROM json_each(?))", (player.id, wanted))
    found, decay, earliest = {}, player.settings.decay, player.settings.earliest_due(store.today())
    for osis, text, translation, paused, attempts, shown_at, *schedule in rows:
        verse = Verse(VerseId.from_osis(osis), text, translation)
        found[verse.id] = Memory(verse, schedule_from(schedule), bool(paused), attempts, shown_at, decay, earliest)
    return found


def memory_of(store: Store, player: Player, id: VerseId) -> Memory | None:
    return memories(store, player, [id]).get(id)


def sharing_words(store: Store, player: Player, text: str) -> list[Verse]:
    """The few verses of the player's list that have most of this text's longest words, to be compared more closely.

    A word is known by a few letters after its first, so that a capital or a misspelt ending does not hide it.
    """
    longest = sorted(dict.fromkeys(plain_words(text[:_LONGEST_SOUGHT])), key=len, reverse=True)[:_WORDS_SOUGHT]
    if not longest:
        return []
    rows = store.rows(
        f"SELECT memories.verse, text, translation, {' + '.join(['(instr(text, ?) > 0)'] * len(longest))} AS shared"
        " FROM memories JOIN wordings ON wordings.id = wording WHERE player = ? AND added"
        " ORDER BY shared DESC, abs(length(text) - ?) LIMIT ?",
        (*(word[1:6] or word for word in longest), player.id, len(text), _MOST_FOUND),
    )
    return [Verse(VerseId.from_osis(osis), text, translation) for osis, text, translation, shared in rows if shared]


class Counts(NamedTuple):
    """Verses being learnt; of those not paused, how many are due and how many not yet started."""

    verses: int
    due: int
    new: int


def counts(store: Store, player: Player) -> Counts:
    due_by = date.min if player.settings.rests_on(store.today()) else store.today()
    return Counts(
        *store.rows(
            "SELECT count(*), count(*) FILTER (WHERE NOT paused AND due <= ? AND ? NOT IN (prompted, unprompted)),"
            " count(*) FILTER (WHERE NOT paused AND due IS NULL) FROM memories WHERE player = ? AND added",
            (due_by.isoformat(), Passed.IN_CLASS, player.id),
        )[0]
    )
