"""A player's day at a glance: the verses waiting, the streak, and the next card to gain."""

from dataclasses import dataclass, replace

from progress.plan.estimate import minutes
from progress.plan.planner import DayPlan, plan_today
from progress.players import Player
from progress.reports.activity import Activity, activity
from progress.storage.store import Store
from trainer.core.album import AlbumCard, Finish, Tally, cards_of, next_card, next_step, tally
from trainer.core.day_words import DAY_OF_REST, small_work
from trainer.core.phrasing import count, listed, when
from trainer.core.term.words import this_week
from verses.verse import VerseId

_MOST_CARDS = 12
_LIFE_OF_A_CARD = {Finish.MET: "1 Meet it", Finish.COLOUR: "2 Say it", Finish.GOLD: "3 Keep it"}


@dataclass(frozen=True)
class HomeSummary:
    """`cards` have a caption each. They begin with the `waiting` verses, and go on to the ones that come next.

    A player with no verses is shown how a card is won instead. `minutes` is how long today's drill will take, and
    `besides` tells of a day with no verse due: its other work, or its rest. `week` and `score` tell of their terms.
    """

    cards: list[tuple[AlbumCard, str]]
    waiting: int
    minutes: int
    activity: Activity
    next_card: AlbumCard | None
    next_step: str
    tally: Tally
    besides: str
    resting: bool
    week: str
    score: str

    @property
    def streak(self) -> str:
        days, done = self.activity.streak, self.activity.today in self.activity.attempts
        if not days:
            return "Enjoy your rest!" if self.resting else "Start a streak today!"
        if self.resting and not done:
            return f"{count(days, 'day')} in a row, still safe"
        return f"{count(days, 'day')} in a row" + ("!" if done else f". Make it {days + 1:,}!")


def home_summary(store: Store, player: Player) -> HomeSummary:
    plan, card, got = plan_today(store, player), next_card(store, player), tally(store, player)
    waiting = (
        dict.fromkeys(plan.reviews, "due")
        | dict.fromkeys(plan.new, "new")
        | {id: "recite" for ids in plan.opening for id in ids if id not in plan.reviews}
        | dict.fromkeys(plan.waiting, "due")
        | dict.fromkeys(plan.resting, "later")
    )
    captions = waiting | _coming(plan)
    shown = cards_of(store, player, list(captions)[:_MOST_CARDS])
    cards = [(each, captions[each.verse]) for each in shown]
    if card and not plan.verses.memories:
        cards = [(replace(card, finish=finish), caption) for finish, caption in _LIFE_OF_A_CARD.items()]
    if card:
        step = next_step(store, player, card)
    else:
        step = "Every card is yours!" if got.gained == got.all else "The cards that are left are paused."
    running = [record for record in plan.records if not record.ended]
    said, so_far = sum(record.said for record in running), sum(record.so_far for record in running)
    score = f"★ {said} of {so_far} said" if said else ""
    days = activity(store, player, store.today())
    resting = player.settings.rests_on(store.today()) and bool(plan.verses.memories)
    return HomeSummary(
        cards,
        len(waiting),
        minutes(store, player, plan),
        days,
        card,
        step,
        got,
        DAY_OF_REST if resting else _besides(plan),
        resting,
        this_week(plan.records),
        score,
    )


def _besides(plan: DayPlan) -> str:
    if any({*plan.new}.isdisjoint(ids) for ids in plan.recitals):
        return "There is something to recite today."
    return f"For today: {listed(work)}." if (work := small_work(plan)) else ""


def _coming(plan: DayPlan) -> dict[VerseId, str]:
    """The soonest first, without any whose reference today's drill will ask for."""
    soonest = sorted((memory.due, memory.verse.id) for memory in plan.verses.ahead if memory.due)
    asked = {id for each in plan.references for id in each.verses}
    return {id: when(due, plan.verses.today) for due, id in soonest[:_MOST_CARDS] if id not in asked}
