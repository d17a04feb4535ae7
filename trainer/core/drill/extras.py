"""What is worth doing beyond the day's plan. The learner asks for these, so the daily limit does not hold them."""

import random
from collections.abc import Sequence

from progress.plan.pace import queue
from progress.plan.planner import DayPlan, plan_only
from progress.plan.recitals import LONGEST_RECITAL, Ids, so_far, stretches
from progress.players import Player
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.verse_list import VerseList
from trainer.core.drill.known import to_test
from trainer.core.drill.quiz import ROUND
from trainer.core.drill.sitting import QUIZZES, Practice, Sitting
from trainer.core.verse_list.adding import add_passages
from verses.errors import ByHeartError
from verses.references import parse_passage, parse_with_parts, translation_named
from verses.verse import VerseId

HANDFUL = 5


def one_more(plan: DayPlan) -> list[VerseId]:
    """The next verse to learn: of the nearest goal, or of the passage in hand, or else of the list."""
    verses = plan.verses
    begun = [
        entry for entry in verses.passages if not entry.paused and len(verses.unstarted(entry)) < len(entry.verses)
    ]
    first = [id for goal in plan.goals for id in goal.left] + [id for entry in begun for id in verses.unstarted(entry)]
    return (first or queue(verses))[:1]


def weakest(plan: DayPlan) -> list[VerseId]:
    """Started verses whose words may be shown, since none is due."""
    return list(plan.verses.in_order(each.verse.id for each in plan.verses.weakest_first(plan.verses.ahead)[:HANDFUL]))


def recitable(verses: VerseList) -> list[Ids]:
    """Each passage, as far as it is started."""
    found = (so_far(verses, ids) for entry in verses.passages if not entry.paused for ids in stretches(entry))
    return list(dict.fromkeys(ids for ids in found if len(ids) > 1))


def _unless_named(plan: DayPlan, practice: Practice | None) -> list[VerseId]:
    if practice not in (*QUIZZES, Practice.UNIQUE_WORDS):
        return weakest(plan) if practice else []
    ahead = [memory.verse.id for memory in plan.verses.ahead]
    return random.sample(ahead, min(len(ahead), ROUND)) if practice in QUIZZES else ahead


def asked_for(
    store: Store, player: Player, plan: DayPlan, only: Sequence[VerseId] | None, practice: Practice | None
) -> Sitting | None:
    """A sitting on these verses, or of this practice, or both. None if there is nothing to do it with."""
    ids: Sequence[VerseId]
    if practice is Practice.KNOWN:
        ids = to_test(plan.verses, only)
    else:
        ids = _unless_named(plan, practice) if only is None else [id for id in only if id in plan.verses.memories]
    if not ids:
        return None
    if practice:
        return Sitting.practising(store, player, plan.verses, ids, practice)
    return Sitting.of(store, player, plan_only(plan.verses, ids))


def verses_asked(store: Store, player: Player, typed: str, whole: bool) -> list[VerseId]:
    """The verses named, added unless the player is learning them all. With `whole`, one passage to recite."""
    passages = [parse_passage(typed)] if whole else parse_with_parts(typed)
    ids = list(dict.fromkeys(id for passage in passages for id in passage.ids))
    if whole and len(ids) > LONGEST_RECITAL:
        raise ByHeartError(f"{passages[0]} has {len(ids):,} verses; the most to recite in one go is {LONGEST_RECITAL}.")
    learning = memories(store, player, ids)
    lacking = [passage for passage in passages if not all(id in learning for id in passage.ids)]
    if lacking:
        add_passages(store, player, lacking, translation_named(typed))
        learning = memories(store, player, ids)
    return [id for id in ids if id in learning]
