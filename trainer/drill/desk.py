"""What every exercise of a sitting works with: the learner, their record, and the rules on what may be shown."""

from dataclasses import dataclass
from random import Random
from typing import Any

from progress.attempts import Task
from progress.history import attempts_at, word_records
from progress.memories import memories, memory_of
from progress.memory import is_primed
from progress.players import Player
from progress.recording import note_shown
from progress.store import Store
from progress.verse_list import VerseList
from trainer.drill import cues
from trainer.recitation import Question, Recitation
from verses.fading import choose_blanks
from verses.prompts import Way
from verses.verse import Verse

_RECENT = 12  # attempts; a word that was mastered since is no longer weak
_VERBS = {Way.TYPED: "Type", Way.LETTERS: "Type the first letters of", Way.ALOUD: "Say"}


@dataclass
class Desk:
    """`player` carries the way to answer that was chosen for this sitting."""

    store: Store
    player: Player
    verses: VerseList
    rng: Random

    @property
    def way(self) -> Way:
        return self.player.settings.way

    @property
    def give(self) -> str:
        """The verb for answering in this way."""
        return _VERBS[self.way]

    def ask(self, *verses: Verse, **fields: Any) -> Recitation:
        """At the player's level and in their way; the whole verse, with their standing prompt."""
        settings = self.player.settings
        usual: dict[str, Any] = {"level": settings.level, "way": settings.way}
        if "task" not in fields:
            usual["prompt"] = settings.prompt
        return Recitation(self.store, self.player, Question(verses, **usual | fields))

    def show(self, verse: Verse) -> None:
        note_shown(self.store, self.player, [verse])

    def fresh_in_mind(self, verse: Verse) -> bool:
        memory = memory_of(self.store, self.player, verse.id)
        return memory is not None and is_primed(memory.shown_at, self.store.now().timestamp())

    def started(self, *verses: Verse) -> bool:
        return all(each.schedule for each in memories(self.store, self.player, [v.id for v in verses]).values())

    def is_due(self, verse: Verse) -> bool:
        """Whether showing these words would spoil a review: this verse's, or that of one with the same words."""
        alike = [twin.id for twin in cues.twins(verse, (memory.verse for memory in self.verses.due))]
        today = self.store.today()
        return any(memory.is_due(today) for memory in memories(self.store, self.player, [verse.id, *alike]).values())

    def lead(self, verse: Verse) -> str:
        """How the verse before ends, in a passage. It counts as a showing, so a verse that is due is only named."""
        id = self.verses.before.get(verse.id)
        if id is None or id not in self.verses.memories:
            return ""
        before = self.verses.memories[id].verse
        if self.is_due(before) or not (ending := cues.ending(before.text, verse.text)):
            return f"After {id}"
        self.show(before)
        return f"After verse {id.verse}: {ending}"

    def blanks(self, verse: Verse, phrase: range, share: float) -> tuple[int, ...]:
        """They fall first on the words that this learner has missed."""
        past = [each for each in attempts_at(self.store, self.player, verse.id) if each.attempt.task is not Task.ORDER]
        weakness = [record.missed / (record.asked + 1) for record in word_records(verse, past[-_RECENT:])]
        return choose_blanks(verse.text, phrase, share, weakness, self.rng)
