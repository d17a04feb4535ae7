"""“I know these already”: a cold test of verses that are not started, with no showing first."""

from collections.abc import Iterable
from dataclasses import dataclass

from progress.schedule.attempts import COLD
from progress.verse_list import Entry, VerseList
from trainer.core.drill.exercises import Exercise
from trainer.core.drill.learner import Learner, verb
from trainer.core.drill.steps import Ask, Step
from verses.verse import VerseId

NOTHING_TO_TEST = "There is no verse to test: that is for verses on your list that are not yet started."


def untested(verses: VerseList) -> list[Entry]:
    """The entries with a verse to test."""
    return [entry for entry in verses.entries if not entry.paused and verses.unstarted(entry)]


def to_test(verses: VerseList, only: Iterable[VerseId] | None) -> tuple[VerseId, ...]:
    """In order, so that no cue shows a verse that is still to be asked."""
    ids = (id for entry in untested(verses) for id in entry.verses) if only is None else only
    return verses.in_order(id for id in ids if id in verses.memories and not verses.is_started(id))


@dataclass(frozen=True)
class ColdTest(Exercise):
    """A pass starts the verse. A miss leaves it to be learnt, so nothing is mended."""

    def step(self, learner: Learner) -> Step | None:
        if learner.started(self.verse):
            return None
        if learner.fresh_in_mind(self.verse):
            after = "Just seen, so it will come back sooner."
        else:
            after = "A miss only leaves it to be learnt."
        recitation = learner.ask(self.verse, detail=COLD, lead=learner.lead(self.verse))
        return Ask(recitation, coach=f"{verb(recitation)} the verse. {after}")
