"""What a learner may do next between sittings, and the names of the choices within one."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from progress.plan.planner import DayPlan
from progress.players import Player
from progress.storage.store import Store
from progress.verse_list import Entry, VerseList
from trainer.core.drill import extras, known, summary
from trainer.core.drill.sitting import Practice, Sitting
from trainer.core.phrasing import count
from verses.prompts import Way
from verses.verse import VerseId

WAYS = {
    Way.TYPED: "Answer by typing the words",
    Way.LETTERS: "Answer by typing each word’s first letter",
    Way.ALOUD: "Answer aloud, with someone to mark it",
    Way.SELF: "Say it, then look, and mark it yourself",
}
WAYS_INTRO = (
    "Each counts as a review, and your choice is remembered. To start a verse or raise its level, you type it in full "
    "or say it to someone."
)
PRACTICES = {
    Practice.BLANKS: "Fill the blanks",
    Practice.ORDER: "Put the phrases in order",
    Practice.PICK: "Pick the missing words",
    Practice.REFERENCE: "Name the reference",
}
_QUIZZES = {
    Practice.QUIZ: "Finish the verse, against the clock",
    Practice.UNTIMED_QUIZ: "Finish the verse, with no clock",
    Practice.UNIQUE_WORDS: "Find the words that come only once",
}
DETOURS = (Practice.BLANKS, Practice.ORDER, Practice.PICK)
KNOWN_INTRO = (
    "Give each from memory, with no look first. A pass starts it at once, and a miss only leaves it to be learnt."
)


class Next(StrEnum):
    """The values are the keys that choose them in the terminal."""

    START = "s"
    MORE = "m"
    GOAL = "g"
    LEARN = "l"
    WEAKEST = "w"
    PRACTISE = "p"
    QUIZ = "q"
    RECITE = "r"
    KNOWN = "k"


class Work(NamedTuple):
    """With neither `ids` nor `practice`, today's plan."""

    ids: Sequence[VerseId] | None = None
    practice: Practice | None = None

    def sitting(self, store: Store, player: Player, plan: DayPlan) -> Sitting:
        return extras.asked_for(store, player, plan, *self) or Sitting.of(store, player, plan)


class DrillOffer(NamedTuple):
    """`choices` are by their names. There are none for `GOAL`, which raises the limit; those of `KNOWN` add up."""

    kind: Next
    label: str
    about: str
    choices: dict[str, Work]


def offers(plan: DayPlan, limit: int | None) -> Iterator[DrillOffer]:
    """`limit` is the daily limit that the goals need, if it is higher."""
    if not plan.empty:
        yield DrillOffer(Next.START, "Start", "Today’s plan", {"": Work()})
    elif backlog := (plan.waiting or plan.resting)[: extras.HANDFUL]:
        about = f"{count(len(backlog), 'due verse')}, " + ("past today’s limit" if plan.waiting else "as practice")
        yield DrillOffer(Next.MORE, "More reviews", about, {"": Work(backlog)})
    if limit:
        yield DrillOffer(Next.GOAL, "Meet my goal", f"Raise the daily limit to {limit}", {})
    if plan.empty and (ids := extras.one_more(plan)):
        yield DrillOffer(Next.LEARN, "Learn one more", str(plan.verses.passage(ids[:1])), {"": Work(ids)})
    if weakest := extras.weakest(plan):
        if plan.empty:
            yield DrillOffer(
                Next.WEAKEST, "Weakest", f"Recite {summary.named(plan.verses, weakest)}", {"": Work(weakest)}
            )
        practices = {label: Work(weakest, kind) for kind, label in PRACTICES.items()}
        yield DrillOffer(Next.PRACTISE, "Practise", "Blanks, tiles or references", practices)
        quizzes = {label: Work(None, kind) for kind, label in _QUIZZES.items()}
        yield DrillOffer(Next.QUIZ, "Quiz", "Finish the verse, or find a word", quizzes)
    if whole := {summary.recital(plan.verses, ids): Work(ids, Practice.WHOLE) for ids in extras.recitable(plan.verses)}:
        about = next(iter(whole)) if len(whole) == 1 else f"One of your {len(whole)} passages"
        yield DrillOffer(Next.RECITE, "Recite", about, whole)
    if untested := known.untested(plan.verses):
        tests = {to_test(plan.verses, entry): Work(plan.verses.unstarted(entry), Practice.KNOWN) for entry in untested}
        yield DrillOffer(Next.KNOWN, "I know these already", "Test new verses, and skip the learning", tests)


def to_test(verses: VerseList, entry: Entry) -> str:
    return entry.reference + f" ({count(len(verses.unstarted(entry)), 'new verse')})" * (len(entry.verses) > 1)


def after_adding(plan: DayPlan, entries: Iterable[Entry]) -> Work | None:
    """What to begin straight away. None if the day's plan has no room for the new verses."""
    first = [id for entry in entries for id in plan.verses.unstarted(entry)][:1]
    if first and (plan.empty or first[0] in plan.new):
        return Work(first if plan.empty else None)
    return None
