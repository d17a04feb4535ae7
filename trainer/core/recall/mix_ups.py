"""Which other verse a learner gave, if they did: the verses to try come from their list."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from progress.players import Player
from progress.schedule.attempts import Attempt, Task
from progress.schedule.memories import memories, sharing_words
from progress.storage.store import Store
from trainer.core.recall.question import Question
from trainer.core.translations.bibles import open_translation, verse_or_kjv
from verses.bible import BUILT_IN
from verses.errors import ByHeartError
from verses.grading import Mark, Result, Verdict, mix_ups
from verses.grading.differences import alike
from verses.grading.keys import word_texts
from verses.grading.letters import LiveLetters
from verses.grading.mix_ups import MixUp
from verses.references import parse_passage
from verses.verse import Verse, VerseId


@dataclass
class MixUpFinder:
    """A guest has no list, so only the Bible is tried."""

    store: Store
    player: Player | None
    _alike: dict[Verse, list[Verse]] = field(default_factory=dict)

    def _sharing(self, text: str) -> list[Verse]:
        return sharing_words(self.store, self.player, text) if self.player else []

    def alike(self, verse: Verse) -> list[Verse]:
        """Those on the list. Asking for them before the answer spares the verdict a look through a long list."""
        if verse not in self._alike:
            found = self._sharing(verse.text)
            self._alike[verse] = [each for each in found if each.id != verse.id and alike(verse.text, each.text)]
        return self._alike[verse]

    def find(
        self, question: Question, attempts: Sequence[Attempt], typed: str, live: LiveLetters | None
    ) -> dict[VerseId, MixUp]:
        """For each of the attempts that one answer made. Nothing is known of what was said aloud."""
        if not typed.strip() or question.way.spoken or question.through:
            return {}
        flawed = [each for each in attempts if each.helps or each.verdict is not Verdict.PASS]
        found = {each.verse.id: self._in(question, each, typed, live) for each in flawed}
        if len(flawed) > 1 and not live and not any(found.values()):  # one other verse, for a whole passage
            marks = [mark for each in attempts for mark in each.marks]
            found = {flawed[0].verse.id: self._in_words(flawed[0].verse, typed, marks)}
        asked = {verse.id for verse in question.verses}  # to give one of them too soon is to skip
        return {id: each for id, each in found.items() if each and each.other.id not in asked}

    def _in(self, question: Question, attempt: Attempt, typed: str, live: LiveLetters | None) -> MixUp | None:
        if question.wants_fact:
            return self._in_reference(attempt.verse, attempt.typed) if question.task is Task.REFERENCE else None
        verse, alone = attempt.verse, len(question.verses) == 1
        if live and not live.in_words:
            if question.asked:
                return None
            start = [0, *question.verse_ends][question.verses.index(verse)]
            wrong = {place - start: key for place, key in live.wrong.items()}
            return self._in_letters(verse, typed, alone) or mix_ups.in_wrong_keys(verse, wrong, self.alike(verse))
        if question.asked:
            return self._in_blanks(verse, attempt.marks)
        found = self._in_words(verse, attempt.typed, attempt.marks)
        return found or (self._in_letters(verse, typed, alone) if _is_letters(typed) else None)

    def _in_words(self, verse: Verse, typed: str, marks: Sequence[Mark]) -> MixUp | None:
        if not (faults := mix_ups.faults_in(marks)) or not typed.strip():
            return None
        listed = self.alike(verse) + (self._sharing(typed) if mix_ups.far_off(typed, faults) else [])
        return mix_ups.in_words(verse, typed, faults, listed, [open_translation(name) for name in BUILT_IN])

    def _in_blanks(self, verse: Verse, marks: Sequence[Mark]) -> MixUp | None:
        """The words that were given are read in their places in the verse."""
        if not any(mark.typed and mark.result is not Result.RIGHT for mark in marks):
            return None
        every, said = word_texts(verse.text), list[str]()
        done = 0
        for place, mark in enumerate(marks):
            if mark.index is not None or not place:
                upto = next((each.index for each in marks[place:] if each.index is not None), done)
                said += every[done:upto]
                done = upto + (mark.index is not None)
            said += filter(None, [mark.typed])
        return self._in_words(verse, " ".join(said + every[done:]), marks)

    def _in_letters(self, verse: Verse, keys: str, alone: bool) -> MixUp | None:
        """A verse that was asked `alone`, and largely got wrong, may have been taken for any on the list."""
        found = mix_ups.in_letters(verse, keys, listed, alone) if (listed := self.alike(verse)) else None
        if found or not (alone and self.player and mix_ups.letters_far_off(verse, keys)):
            return found
        every = (each.verse for each in memories(self.store, self.player).values())
        return mix_ups.in_letters(verse, keys, every, alone)

    def _in_reference(self, verse: Verse, typed: str) -> MixUp | None:
        """Whether a wrong reference is that of a verse much like this one."""
        try:
            named = parse_passage(typed)
        except ByHeartError:
            return None
        if named.first != named.last or named.first == verse.id:
            return None
        listed = (each for each in self.alike(verse) if each.id == named.first)
        other = next(listed, None) or verse_or_kjv(named.first, verse.translation)
        return MixUp(other, f"{other.reference} is much like it.") if alike(verse.text, other.text) else None


def _is_letters(typed: str) -> bool:
    """A line of first letters that are far from the verse's is graded as words, though it holds none."""
    return len(said := typed.split()) == 1 or all(len(each) == 1 for each in said)
