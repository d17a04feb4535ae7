"""A learner who types whatever the drill asks."""

from random import Random

from progress.plan.planner import plan_today
from progress.schedule.attempts import Task
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.steps import Compare, Read


def begun(store, player):
    sitting = Sitting.of(store, player, plan_today(store, player), Random(1))
    sitting.begin()
    return sitting


def answer(sitting, typed=None):
    """Rightly, unless `typed` is given, and go on. Gives the question."""
    if isinstance(sitting.step, Read):
        sitting.know_it()
    if isinstance(sitting.step, Compare):
        sitting.advance()
    recitation = sitting.step.recitation
    question = recitation.question
    recitation.submit(typed or (str(question.passage) if question.wants_fact else question.answer))
    sitting.advance()
    return question


def finish(sitting):
    """Gives what was asked from memory: each question's detail and reference."""
    asked = []
    while sitting.step:
        if (question := answer(sitting)).task is Task.VERSE:
            asked.append((question.detail, str(question.passage)))
    return asked
