"""What was recited in games, whether or not the verse is on the player's list."""

from datetime import date
from typing import NamedTuple

from progress.players import Player
from progress.reports.standings import VerseStanding
from progress.schedule.attempts import CLASS, COMMAND_LINE, DRILL, Task
from progress.schedule.mastery import Mastery
from progress.schedule.memories import Memory
from progress.storage.store import Store
from verses.grading.verdicts import Verdict
from verses.verse import Verse, VerseId

LATEST_RECALLS = 100

# The last attempt gives the wording. A verse that was removed stays out until a game meets it again.
_MET = """
SELECT memories.verse, text, translation, attempts, shown_at FROM memories
JOIN log ON log.id = (
    SELECT id FROM log WHERE player = ?1 AND verse = memories.verse AND kind IN ('attempt', 'removed')
    ORDER BY seq DESC LIMIT 1)
JOIN wordings ON wordings.id = log.wording
WHERE memories.player = ?1 AND NOT added AND kind = 'attempt' AND json_extract(data, '$.place') IS NOT ?2
"""


class GameRecall(NamedTuple):
    """`detail` says what it was for, such as a steal. `verdict` is the grader's, even if it was `overruled`."""

    day: date
    verse: VerseId
    game: str
    task: Task
    detail: str
    verdict: Verdict
    overruled: bool


def met_in_games(store: Store, player: Player) -> list[VerseStanding]:
    """The verses that have attempts and are not on the list, in Bible order. They are in no entry."""
    found = (
        Memory(Verse(VerseId.from_osis(osis), text, translation), None, False, attempts, shown_at)
        for osis, text, translation, attempts, shown_at in store.rows(_MET, (player.id, CLASS))
    )
    return sorted((VerseStanding(memory, (), Mastery.NEW, 0.0, False, 0) for memory in found), key=lambda v: v.id)


def latest_recalls(store: Store, player: Player) -> list[GameRecall]:
    """The latest first. A match or a found word is left out: a single puzzle makes a dozen."""
    rows = store.rows(
        "SELECT day, verse, place, task, detail, verdict, overruled FROM effects WHERE player = ?"
        " AND place NOT IN (?, ?, ?) AND (task != 'puzzle' OR detail = 'quote') ORDER BY day DESC, log DESC LIMIT ?",
        (player.id, DRILL, COMMAND_LINE, CLASS, LATEST_RECALLS),
    )
    return [
        GameRecall(
            date.fromisoformat(day), VerseId.from_osis(osis), game, Task(task), why, Verdict(verdict), bool(over)
        )
        for day, osis, game, task, why, verdict, over in rows
    ]
