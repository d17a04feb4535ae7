"""A simulated learner at a table, with no screen."""

from games.engine import Asks
from tests.support import add, recite
from trainer.table import recalls, veils
from verses.packs import find_pack


def ten_due(store, player, clock):
    for passage in find_pack("starter").passages:
        for id in add(store, player, str(passage)).verses:
            recite(store, player, str(id))
    clock.advance(days=1)


def _say(recitation):
    question = recitation.question
    recitation.submit(str(question.passage) if question.wants_reference else question.text)


def _offer(table, verse, but=None):
    for seat in veils.waiting_for(table, verse):
        if seat != but:
            _say(recalls.offer_for(table, seat, verse))


def play_step(table):
    """One decision. People move as the normal bot would, know every verse, and take every recall that is offered.

    They never ask to read a veiled card, which would clear more reviews still.
    """
    recall = table.game.recall
    if recall is None:
        table.apply(table.thinking()())
    elif recall.seat in table.people:
        while part := recalls.next_part(table, recall):
            if recalls.shows_text(recall, part):
                _offer(table, recall.verse, but=recall.seat if part is Asks.TEXT else None)
            _say(recalls.recitation_for(table, recall, part))
        recalls.settle(table)
    else:
        answer = table.bot_answer()
        if answer.known:
            _offer(table, recall.verse)
            veils.lift(table, None, recall.verse)
        table.apply(answer)
