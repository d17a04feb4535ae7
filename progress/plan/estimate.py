"""How long a plan will take, at this learner's own speed."""

from collections.abc import Iterable
from statistics import median

from progress.plan.ladder import Ladder, Stage
from progress.plan.planner import Plan
from progress.players import Player
from progress.schedule.attempts import Task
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


def minutes(store: Store, player: Player, plan: Plan) -> int:
    speed, memories = seconds_a_word(store, player), plan.verses.memories
    way = player.settings.way
    lower = (
        _timed(store, player, way.on_lower_rungs) or speed * _SECONDS_A_WORD[way.on_lower_rungs] / _SECONDS_A_WORD[way]
    )

    def reciting(ids: Iterable[VerseId]) -> float:
        return _BETWEEN + speed * sum(len(words(memories[id].verse.text)) for id in ids)

    seconds = sum(map(reciting, plan.recitals)) + _NAMING * len(plan.references)
    for id in plan.unrecited:
        seconds += reciting([id]) * (1 + _MISS_COSTS * (1 - memories[id].chance(plan.verses.today)))
    for id in plan.new:
        for rung in Ladder(memories[id].verse, player.settings.prompt).rungs:
            if not rung.net:
                seconds += _BETWEEN + len(rung.words) * {Stage.READ: _READING, Stage.RECALL: speed}.get(
                    rung.stage, lower
                )
    return 0 if plan.empty else max(round(seconds / 60), 1)
