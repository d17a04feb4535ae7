"""The recalls that a game asks of a person, as questions for the one recall path."""

from dataclasses import replace
from functools import partial

from games.engine import Answer, Asks, Reason, Recall
from progress.attempts import VEIL, Task
from trainer.recitation import Question, Recitation
from trainer.table.table import Table
from trainer.table.veils import lift, wording
from verses.grading.verdicts import Level
from verses.prompts import Prompt, Way
from verses.verse import Verse, VerseId

PARTS = {Asks.TEXT: (Asks.TEXT,), Asks.REFERENCE: (Asks.REFERENCE,), Asks.BOTH: (Asks.REFERENCE, Asks.TEXT)}


def next_part(table: Table, recall: Recall) -> Asks | None:
    """What is still to be asked; None once the recall is settled. A wrong reference settles it."""
    if not all(table.answers.values()):
        return None
    return next((part for part in PARTS[recall.asks] if part not in table.answers), None)


def settle(table: Table) -> None:
    """Tell the game how the recall went."""
    table.apply(Answer(all(table.answers.values())))


def shows_text(recall: Recall, part: Asks) -> bool:
    """Whether asking this part puts the verse's text on screen, in the question or with the verdict."""
    return part is Asks.TEXT or recall.asks is Asks.REFERENCE


def recitation_for(table: Table, recall: Recall, part: Asks) -> Recitation:
    """Its verdict is saved with the game as it is given, so that quitting does not take it back."""
    cue = "" if shows_text(recall, part) else f"It is {recall.cue}."
    return _recitation(table, recall.seat, recall.verse, recall.reason, part, cue)


def offer_for(table: Table, seat: int, verse: VerseId) -> Recitation:
    """The recall that comes before a veil is lifted. It changes nothing in the game."""
    recitation = _recitation(table, seat, verse, None, Asks.TEXT, "")
    if owes_reference(table) == seat:
        recitation.question = replace(recitation.question, title="The card that you played")
    return recitation


def owes_reference(table: Table) -> int | None:
    """The person who is about to be asked for a card's reference, and so must not be told it by an offer."""
    recall = table.game.recall
    asked = recall and recall.seat in table.people and next_part(table, recall) is Asks.REFERENCE
    return recall.seat if recall and asked else None


def _recitation(table: Table, seat: int, id: VerseId, reason: Reason | None, part: Asks, cue: str) -> Recitation:
    player = table.people[seat]
    handicap = table.choices.seats[seat].handicap(player)
    question = card_question(wording(table, seat, id), table.choices.game, reason, part, cue, handicap)
    return Recitation(table.store, player, question, partial(_keep, table, seat, part if reason else None))


def card_question(
    verse: Verse, place: str, reason: Reason | None, part: Asks, cue: str, handicap: tuple[Level, Prompt, Way]
) -> Question:
    """A card's text, or its reference: from `cue` if there is one, else from the text.

    There is no next-word help when the game depends on the answer, which it does for any `reason`.
    """
    level, prompt, way = handicap
    reference = part is Asks.REFERENCE
    return Question(
        verses=(verse,),
        place=place,
        task=Task.REFERENCE if reference else Task.VERSE,
        detail=reason or VEIL,
        prompt=Prompt.NONE if reference else prompt,
        way=Way.TYPED if reference and way is Way.LETTERS else way,
        level=level,
        title="What is the card’s reference?" if cue else "",
        cue=cue,
        can_help=reason is None,
    )


def _keep(table: Table, seat: int, part: Asks | None, recitation: Recitation) -> None:
    question = recitation.question
    # Once the text is up for a listener to follow, leaving counts as a miss.
    if not (recitation.done or question.way is Way.ALOUD):
        return
    verse = question.verses[0].id
    if part:
        table.answers[part] = recitation.passed
    if part is Asks.TEXT:  # the table watches the verdict; the attempt itself tells that the reciter saw it
        lift(table, seat, verse, table.people.keys() - {seat})
    if not question.wants_reference:
        table.offered.add((seat, verse))
    if not (question.cue and recitation.passed):
        table.met[seat][verse] = "recalled" if recitation.passed else "missed"
    table.save()
