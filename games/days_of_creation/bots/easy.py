"""The `easy` bot."""

from collections.abc import Sequence
from random import Random

from games.days_of_creation import actions as moves
from games.days_of_creation.bots.normal import Appraisal, normal
from games.days_of_creation.view import View
from games.engine import Action

_SLIPS = 0.4  # how often `easy` makes just any move


def easy(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """Plays as `normal` does, with slips. It never slips into throwing away a day, which would drag a round out."""
    if rng.random() >= _SLIPS:
        return normal(view, actions, rng)
    judge = Appraisal(view, actions)
    if judge.can_go_out:
        return next(action for action in actions if isinstance(action, moves.GoOut))
    return rng.choice([a for a in actions if not (isinstance(a, moves.Dump) and judge.needs(view.card(a.card)))])
