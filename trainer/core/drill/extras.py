"""What is worth doing beyond the day's plan. The learner asks for these, so the daily limit does not hold them."""

from collections.abc import Sequence

from progress.plan.pace import queue
from progress.plan.planner import LONGEST_RECITAL, Plan, plan_only
from progress.players import Player
from progress.storage.store import Store
from progress.verse_list import Entry, VerseList
from trainer.core.drill.sitting import Practice, Sitting
from verses.verse import VerseId

HANDFUL = 5


def one_more(plan: Plan) -> list[VerseId]:
    """The next verse to learn: of the nearest goal, or of the passage in hand, or else of the list."""
    verses = plan.verses
    begun = [
        entry for entry in verses.passages if not entry.paused and len(verses.unstarted(entry)) < len(entry.verses)
    ]
    first = [id for entry in (*(goal.entry for goal in plan.goals), *begun) for id in verses.unstarted(entry)]
    return (first or queue(verses))[:1]


def weakest(plan: Plan) -> list[VerseId]:
    """Started verses whose words may be shown, since none is due."""
    return list(plan.verses.in_order(each.verse.id for each in plan.verses.weakest_first(plan.verses.ahead)[:HANDFUL]))


def whole_passages(verses: VerseList) -> list[Entry]:
    """Those with every verse started."""
    return [
        entry
        for entry in verses.passages
        if len(entry.verses) <= LONGEST_RECITAL and not entry.paused and not verses.unstarted(entry)
    ]


def asked_for(
    store: Store, player: Player, plan: Plan, only: Sequence[VerseId] | None, practice: Practice | None
) -> Sitting | None:
    """A sitting on these verses, or of this practice, or both. None if there is nothing to do it with."""
    ids = weakest(plan) if only is None and practice else [id for id in only or () if id in plan.verses.memories]
    if not ids:
        return None
    if practice:
        return Sitting.practising(store, player, plan.verses, ids, practice)
    return Sitting.of(store, player, plan_only(plan.verses, ids))
