"""What both the home screen and the drill say of a day, beside its verses."""

from progress.plan.planner import DayPlan
from trainer.core.phrasing import count

DAY_OF_REST = "Today is your day of rest. Nothing is due."


def small_work(plan: DayPlan) -> list[str]:
    """As in "2 references"."""
    kinds = ((plan.troubles, "tricky spot"), (plan.references, "reference"))
    return [count(len(each), noun) for each, noun in kinds if each]
