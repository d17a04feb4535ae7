"""The bots by name."""

from collections.abc import Sequence
from random import Random

from games.chapter_and_verse.bots.normal import normal
from games.chapter_and_verse.view import View
from games.engine import Action, Bot


def at_random(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice(actions)


def easy(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return at_random(view, actions, rng) if rng.random() < 0.3 else normal(view, actions, rng)


BOTS: dict[str, Bot] = {"random": at_random, "easy": easy, "normal": normal, "hard": normal}
