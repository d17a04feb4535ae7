"""When a verse is to be proved: given whole and from memory, to the grader or a listener.

First letters keep a verse fresh between proofs, but only a proof starts it or raises its level.
"""

from collections.abc import Iterable
from datetime import datetime

from progress.schedule.attempts import Attempt
from progress.schedule.mastery import Mastery
from progress.schedule.memories import Memory, is_primed
from progress.schedule.scheduling import effect_of, updated
from progress.settings import Settings
from progress.storage.clock import Stamp
from verses.grading.verdicts import Verdict
from verses.prompts import Prompt
from verses.verse import VerseId


def level_to_prove(memory: Memory | None, prompt: Prompt, settings: Settings, now: datetime) -> Mastery | None:
    """The level that a proof would now earn, or confirm if none stands behind it. None if a proof would add nothing.

    It is learning for a verse that is not started.
    """
    if memory is None or (before := memory.schedule) is None:
        return Mastery.LEARNING
    moment, primed = Stamp.of(now), is_primed(memory.shown_at, now.timestamp())
    if not before.may_need_proof(moment.day):
        return None  # which spares most verses the scheduler
    proof = Attempt(memory.verse, Verdict.PASS, prompt=prompt)
    if not (effect := effect_of(proof, before, primed, moment)).updates:
        return None
    level = updated(before, effect, proof, primed, moment, settings).level
    return level if level is not before.level or not before.proved else None


def to_prove(learning: Iterable[Memory], settings: Settings, now: datetime) -> list[VerseId]:
    """The started verses among these that are to be proved in another way than the player's own."""
    if settings.way.proves:
        return []
    return [
        each.verse.id for each in learning if each.schedule and level_to_prove(each, settings.prompt, settings, now)
    ]
