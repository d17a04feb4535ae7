"""A simulated learner, who answers a table's real steps."""

from tests.support import add, recite
from trainer.core.table.steps import BotStep, Moment, MoveStep, Occasion, RecallStep, Reply
from verses.packs import find_pack


def ten_due(store, player, clock):
    for passage in find_pack("starter").passages:
        for id in add(store, player, str(passage)).verses:
            recite(store, player, str(id))
    clock.advance(days=1)


def right_answer(question):
    return str(question.passage) if question.wants_fact else question.text


def answer(table, choice):
    step = table.step
    seat = getattr(choice, "seat", None) if isinstance(step, MoveStep) else None
    table.act(table.to_answer if seat is None else seat, step.version, choice)


def is_over(table):
    return isinstance(table.step, Moment) and table.step.occasion is Occasion.END


def play_step(table, knows=lambda question: True):
    """People take every hint and accept every offer. They never ask to read a card."""
    match step := table.step:
        case BotStep():
            answer(table, step.think())
        case MoveStep():
            answer(table, table.hint(table.to_answer).move)
        case RecallStep():
            if knows(question := step.recitation.question):
                step.recitation.submit(right_answer(question))
            else:
                step.recitation.give_up()
            answer(table, Reply.GO_ON)
        case _ if not is_over(table):
            answer(table, Reply.GO_ON)


def play_until(table, reached):
    """Gives the first step of which `reached` is true."""
    while not reached(table.step):
        assert not is_over(table), "the game ended first"
        play_step(table)
    return table.step
