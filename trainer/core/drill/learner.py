"""What every exercise of a sitting works with: the learner and their record."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from progress.players import Player
from progress.schedule.attempts import Task
from progress.schedule.history import attempts_at, word_records
from progress.schedule.memories import is_primed, memories, memory_of
from progress.schedule.proofs import to_prove
from progress.storage.store import Store
from progress.verse_list import VerseList
from trainer.core.recall import cues
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.veil import Veil
from verses.fading import choose_blanks
from verses.prompts import Way
from verses.verse import Verse, VerseId

_RECENT = 12  # attempts; a word that was mastered since is no longer weak
_VERBS = {Way.TYPED: "Type", Way.LETTERS: "Type the first letters of", Way.ALOUD: "Say", Way.SELF: "Say"}


class Lead(NamedTuple):
    """What is shown above a question, and how many of the answer's own first words are in it."""

    text: str = ""
    gives: int = 0


def verb(recitation: Recitation) -> str:
    """For answering in the way that it asks. A proof may be typed or said."""
    return "Give" if recitation.in_full else _VERBS[recitation.question.way]


@dataclass
class Learner:
    """`player` carries the way to answer in this sitting."""

    store: Store
    player: Player
    verses: VerseList
    rng: Random

    @property
    def way(self) -> Way:
        return self.player.settings.way

    @property
    def way_for_facts(self) -> Way:
        """For a question that first letters cannot answer."""
        return self.way if self.way.spoken else Way.TYPED

    @property
    def only_book(self) -> str:
        """The one that all their verses are in, if there is one."""
        first, *others = self.verses.memories
        return first.book_name if all(id.book == first.book for id in others) else ""

    def ask_fact(self, verse: Verse, task: Task, **fields: Any) -> Recitation:
        return self.ask(verse, task=task, way=self.way_for_facts, book=self.only_book, **fields)

    def ask(self, *verses: Verse, lead: Lead | None = None, **fields: Any) -> Recitation:
        """At the player's level and in their way; the whole verse, with their standing prompt."""
        settings = self.player.settings
        usual: dict[str, Any] = {"level": settings.level, "way": settings.way}
        if lead:
            usual |= {"lead": lead.text, "lead_gives": lead.gives}
        if "task" not in fields:
            usual["prompt"] = settings.prompt
        return Recitation(self.store, self.player, Question(verses, **usual | fields))

    @property
    def veil(self) -> Veil:
        return Veil(self.store, [self.player])

    def show(self, verse: Verse) -> None:
        """Words that are being taught are not hidden."""
        self.veil.seen([verse])

    def fresh_in_mind(self, verse: Verse) -> bool:
        memory = memory_of(self.store, self.player, verse.id)
        return memory is not None and is_primed(memory.shown_at, self.store.now().timestamp())

    def started(self, *verses: Verse) -> bool:
        return all(each.schedule for each in memories(self.store, self.player, [v.id for v in verses]).values())

    def to_prove(self, ids: Iterable[VerseId]) -> list[VerseId]:
        """Those that are to be asked in full, where that is not the learner's own way."""
        return to_prove((self.verses.memories[id] for id in ids), self.player.settings, self.store.now())

    def worded(self, ids: Iterable[VerseId]) -> tuple[Verse, ...]:
        return tuple(self.verses.memories[id].verse for id in ids)

    def lead(self, verse: Verse, *more: Verse) -> Lead:
        """How the verse before ends, in a passage; `more` are asked after this one.

        That counts as a showing. So if it is due, or would give the answer away, the cue is how this one begins.
        A quizzer has none, since a quizmaster gives only the reference.
        """
        id = self.verses.before.get(verse.id)
        if id is None or id not in self.verses.memories or self.player.settings.quizzer:
            return Lead()
        before = self.verses.memories[id].verse
        ending = cues.ending(before.text, verse.text)
        if ending and not cues.twins(before, more) and self.veil.words(before) is not None:
            return Lead(f"After verse {id.verse}: {ending}")
        return Lead(f"After verse {id.verse}, it begins: {cues.beginning(verse)}", cues.words_to_begin(verse))

    def blanks(self, verse: Verse, phrase: range, share: float) -> tuple[int, ...]:
        """They fall first on the words that this learner has missed."""
        past = [each for each in attempts_at(self.store, self.player, verse.id) if each.attempt.task is not Task.ORDER]
        weakness = [record.missed / (record.asked + 1) for record in word_records(verse, past[-_RECENT:])]
        return choose_blanks(verse.text, phrase, share, weakness, self.rng)
