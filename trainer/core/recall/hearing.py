"""What the voice reads of a recitation. It is never more than the screen shows, so it gives no answer away."""

import re

from trainer.core.recall import feedback
from trainer.core.recall.recitation import Awaiting, Recitation
from trainer.core.recall.veil import Veil
from verses.prompts import Way
from verses.words import words


def _holds_back(recitation: Recitation) -> bool:
    """Whether the verse's words are still being asked for."""
    return not recitation.question.wants_fact and recitation.awaiting not in (Awaiting.NOTHING, Awaiting.MARKS)


def note(recitation: Recitation) -> str:
    """Why the voice has stopped short, if it has."""
    return "You can hear the rest once you have answered, or given up." if _holds_back(recitation) else ""


def translation(recitation: Recitation) -> str:
    """The one whose language it is read in."""
    return recitation.question.verses[0].translation


def hear(recitation: Recitation) -> str:
    """The question, until it is answered. Then the verse, which primes it for everyone there."""
    question = recitation.question
    if _holds_back(recitation) or (question.wants_fact and not recitation.done):
        return _question(recitation)
    if question.wants_fact:
        return f"{question.text_with_fact} {question.fact_answer}"
    there = [*filter(None, [recitation.player]), *recitation.onlookers]
    Veil(recitation.store, there).seen(question.verses[: recitation.verses_reached or None])
    return recitation.marked[0]


def unasked(recitation: Recitation) -> str:
    """What a child who cannot read is told: what to do and the question, the verdict, and the verse after a miss."""
    if not recitation.reads_aloud:
        return ""
    if recitation.done:
        return feedback.verdict(recitation) + ("" if recitation.passed else f" {hear(recitation)}")
    to_a_listener = recitation.question.way is Way.ALOUD
    match recitation.awaiting:
        case Awaiting.LISTENER if to_a_listener:
            return f"Your turn! Ask a grown-up to listen. {hear(recitation)}"
        case Awaiting.MARKS if to_a_listener:
            return "Say it now. The next button is for your grown-up."
        case Awaiting.MARKS:
            return f"{hear(recitation)} {feedback.instruction(recitation)}"
        case Awaiting.LISTENER | Awaiting.ANSWER:
            return f"{feedback.instruction(recitation).rstrip('.')}. {hear(recitation)}"
    return ""


def _question(recitation: Recitation) -> str:
    """A cue that ends in gaps trails off, for the learner to go on from."""
    question = recitation.question
    cue = "" if question.shows_letters or not words(question.shown_cue) else question.shown_cue
    cue = re.sub("_+", "blank", cue[: words(cue)[-1].end] if cue and not question.bank else cue)
    bank = (f"{number}, {word}" for number, word in enumerate(question.bank, 1))
    return ". ".join(filter(None, (question.heading, question.lead, cue, *bank)))
