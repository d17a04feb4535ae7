"""The `easy` bot."""

from collections.abc import Sequence
from random import Random

from games.chapter_and_verse.actions import Allow, Challenge, Play
from games.chapter_and_verse.bots.normal import is_due, normal
from games.chapter_and_verse.view import Phase, View
from games.engine import Action


def easy(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """Like `normal`, but half the time it plays any card anywhere, and it challenges little except as a tutor."""
    choice = normal(view, actions, rng)
    if rng.random() < 0.5:
        return choice
    if view.phase is Phase.CHALLENGE and view.playing:
        return Challenge() if is_due(view.seats[view.turn], view.playing.card.verse) else Allow()
    if isinstance(choice, Play):
        return rng.choice([action for action in actions if isinstance(action, Play)])
    return choice
