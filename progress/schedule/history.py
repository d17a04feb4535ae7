"""One verse's past attempts, and what they say of its words."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from progress.players import Player
from progress.schedule.attempts import Attempt
from progress.schedule.scheduling import Effect
from progress.storage import log
from progress.storage.store import Store
from verses.grading.verdicts import Result
from verses.prompts import Way
from verses.verse import Verse, VerseId
from verses.words import plain_words, words


@dataclass(frozen=True)
class PastAttempt:
    """`chance` is what was predicted before it; `stability` is the schedule's after it, if it was an update."""

    attempt: Attempt
    at: float
    day: date
    effect: Effect
    primed: bool
    chance: float | None
    stability: float | None


def attempts_at(store: Store, player: Player, id: VerseId) -> list[PastAttempt]:
    """Oldest first, in every wording that the verse has had."""
    effects = {
        row[0]: row[1:]
        for row in store.rows(
            "SELECT log, effect, primed, chance, stability FROM effects WHERE player = ?1 AND (day, log) IN"
            " (SELECT day, id FROM log WHERE player = ?1 AND verse = ?2)",
            (player.id, id.osis),
        )
    }
    past = []
    for event in log.events(store, player.id, id):
        if event.id in effects and event.wording:
            effect, primed, chance, stability = effects[event.id]
            attempt = Attempt.from_json(event.wording.verse, event.data)
            moment = event.moment
            past.append(PastAttempt(attempt, moment.at, moment.day, Effect(effect), bool(primed), chance, stability))
    return past


@dataclass
class WordRecord:
    """How often a word was asked for and missed, and what was typed in its place. A misspelling is no miss."""

    word: str
    asked: int = 0
    missed: int = 0
    instead: Counter[str] = field(default_factory=Counter)


def word_records(verse: Verse, past: list[PastAttempt]) -> list[WordRecord]:
    """One for each word of `verse`, from the attempts that were graded against this wording."""
    records = [WordRecord(word.text) for word in words(verse.text)]
    wording = plain_words(verse.text)
    for attempt in (each.attempt for each in past):
        if attempt.overruled or (attempt.verse.text != verse.text and plain_words(attempt.verse.text) != wording):
            continue
        for mark in attempt.marks:
            if mark.index is None or mark.index >= len(records):
                continue
            record = records[mark.index]
            record.asked += 1
            wrong = mark.result is Result.WRONG or mark.helped
            record.missed += wrong or mark.result is Result.MISSING or mark.index in attempt.helped
            if wrong and mark.typed and attempt.way is Way.TYPED:
                record.instead[mark.typed.lower()] += 1
    return records
