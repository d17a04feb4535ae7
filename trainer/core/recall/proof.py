"""Whether a question is a proof: one whose verses can be started, or raised a level, only by their words in full."""

from dataclasses import dataclass

from progress.players import Player
from progress.schedule.attempts import Task
from progress.schedule.mastery import Mastery
from progress.schedule.memories import memories
from progress.schedule.proofs import level_to_prove
from progress.storage.store import Store
from trainer.core.recall.question import Question
from verses.verse import VerseId


@dataclass(frozen=True)
class Proof:
    """Each verse's level as it is asked, and after a pass. They are `listed` if all are on the player's list."""

    levels_before: dict[VerseId, Mastery]
    levels_after: dict[VerseId, Mastery]
    listed: bool

    @property
    def starts(self) -> bool:
        return all(level is Mastery.NEW for level in self.levels_before.values())

    @property
    def raises_to(self) -> Mastery | None:
        """The least of the levels that started verses would rise to. None if a pass would only confirm theirs."""
        risen = (after for id, after in self.levels_after.items() if self.levels_before[id] not in (after, Mastery.NEW))
        return min(risen, key=lambda level: level.rank, default=None)


def proof_for(store: Store, player: Player, question: Question) -> Proof | None:
    """A passage is a proof only if each of its verses is: the drill asks for the others apart."""
    if question.task is not Task.VERSE or question.asked is not None:
        return None
    learning, now = memories(store, player, [verse.id for verse in question.verses]), store.now()
    before, after = {}, {}
    for verse in question.verses:
        memory = learning.get(verse.id)
        if (level := level_to_prove(memory, question.prompt, player.settings, now)) is None:
            return None
        before[verse.id], after[verse.id] = memory.level if memory else Mastery.NEW, level
    return Proof(before, after, len(learning) == len(after))
