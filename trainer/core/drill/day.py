"""What is on the screen between sittings: how the last one went, how the day stands, and what could come next."""

from dataclasses import dataclass

from progress.plan.misdated import dated_ahead
from progress.plan.planner import DayPlan, plan_today
from progress.players import Player
from progress.storage.store import Store
from trainer.core.drill import summary
from trainer.core.drill.cheers import Cheer
from trainer.core.drill.offers import DrillOffer, offers
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.summary import SummaryLine
from verses.verse import VerseId


@dataclass(frozen=True)
class DayView:
    """`outcomes` and `earned` tell of the sitting that has just ended, if any. `verses` are those to picture.

    `limit_needed` is the daily limit that the goals need, if it is higher than the player's. `misdated` verses were
    last seen on a day still to come.
    """

    plan: DayPlan
    title: str
    outcomes: list[SummaryLine]
    earned: Cheer | None
    verses: list[VerseId]
    headline: str
    notes: list[str]
    offers: list[DrillOffer]
    limit_needed: int | None
    misdated: list[VerseId]


def day_view(store: Store, player: Player, ended: Sitting | None = None, plan: DayPlan | None = None) -> DayView:
    """`plan` is today's, if the caller has it already."""
    plan = plan or plan_today(store, player)
    outcomes = summary.outcomes(ended, plan.verses) if ended else []
    goals, limit = summary.goals_ahead(plan, player)
    return DayView(
        plan=plan,
        title=summary.title(ended, outcomes),
        outcomes=outcomes,
        earned=ended.earned if ended else None,
        verses=summary.gains(ended) if ended and outcomes else [*plan.reviews, *plan.new],
        headline=summary.headline(store, player, plan, again=bool(outcomes)),
        notes=[*summary.contents(plan), *goals, *summary.outlook(store, player, plan)],
        offers=list(offers(plan, limit)),
        limit_needed=limit,
        misdated=dated_ahead(store, plan.verses),
    )
