"""How long a plan will take, at this learner's own speed."""

from collections.abc import Iterable
from statistics import median

from progress.plan.ladder import Ladder, Stage
from progress.plan.planner import DayPlan
from progress.players import Player
from progress.schedule.attempts import Task
from progress.schedule.proofs import to_prove
from progress.storage.store import Store
from verses.grading.verdicts import Verdict
from verses.prompts import Way
from verses.verse import VerseId
from verses.words import words

# Guesses, which serve until the learner has a few passes to time.
_SECONDS_A_WORD = {Way.TYPED: 2.0, Way.LETTERS: 1.0, Way.ALOUD: 0.8, Way.SELF: 0.8}
_READING = 1.0  # seconds a word
_BETWEEN = 5  # seconds to take in a question and its verdict
_NAMING = 15  # seconds for a reference
_CONTRASTING = 40  # seconds for words that keep going wrong
_MISS_COSTS = 1.5  # recitals of the verse: its repair, and the verse again
_FEWEST_TIMED = 3


def seconds_a_word(store: Store, player: Player) -> float:
    return _timed(store, player, player.settings.way) or _SECONDS_A_WORD[player.settings.way]


def _timed(store: Store, player: Player, way: Way) -> float | None:
    """The median of the latest passes that were answered in this way, those on a ladder included."""
    timed = [
        seconds / length
        for seconds, length in store.rows(
            "SELECT json_extract(data, '$.seconds'), length(replace(json_extract(data, '$.words'), '-', '')) FROM log"
            " WHERE id IN (SELECT log FROM effects WHERE player = ? AND task IN (?, ?, ?) AND verdict = ?"
            " ORDER BY day DESC, log DESC LIMIT 60) AND json_extract(data, '$.way') = ?",
            (player.id, Task.VERSE, Task.LADDER, Task.PHRASE, Verdict.PASS, way),
        )
        if seconds and length
    ]
    return median(timed) if len(timed) >= _FEWEST_TIMED else None


def minutes(store: Store, player: Player, plan: DayPlan) -> int:
    speed, memories, way = seconds_a_word(store, player), plan.verses.memories, player.settings.way

    def speed_by(other: Way) -> float:
        return (
            speed
            if other is way
            else _timed(store, player, other) or speed * _SECONDS_A_WORD[other] / _SECONDS_A_WORD[way]
        )

    def reciting(ids: Iterable[VerseId], speed: float) -> float:
        return _BETWEEN + speed * sum(len(words(memories[id].verse.text)) for id in ids)

    lower, in_full = speed_by(way.on_lower_rungs), speed_by(way if way.proves else Way.TYPED)
    proofs = set(to_prove((memories[id] for id in plan.reviews), player.settings, store.now()))
    seconds = sum(reciting(ids, speed) for ids in plan.recitals) + _NAMING * len(plan.references)
    seconds += _CONTRASTING * len(plan.troubles)
    seconds += sum(reciting([id], in_full) for id in proofs.difference(plan.unrecited))
    for id in plan.unrecited:
        missing = 1 - memories[id].predicted(plan.verses.today)
        seconds += reciting([id], in_full if id in proofs else speed) * (1 + _MISS_COSTS * missing)
    for id in plan.new:
        for rung in Ladder(memories[id].verse, player.settings.prompt).rungs:
            if not rung.net:
                seconds += _BETWEEN + len(rung.words) * {Stage.READ: _READING, Stage.RECALL: in_full}.get(
                    rung.stage, lower
                )
    return 0 if plan.empty else max(round(seconds / 60), 1)
