"""What is said to the learner about a recitation, in every front end."""

from progress.schedule.attempts import Task
from progress.schedule.scheduling import Effect
from trainer.core.phrasing import count, listed, when
from trainer.core.recall.recitation import Awaiting, Recitation
from trainer.core.translations.bibles import open_translation
from verses import grading
from verses.bible import BUILT_IN
from verses.grading import Result, Verdict
from verses.prompts import Way

NO_PASTING = "No pasting here: this one is by heart."
NO_TAKING_BACK = "Nothing can be taken back. Go on with the next word."
_MOST_NAMED = 3  # words


def instruction(recitation: Recitation) -> str:
    """What to type, in a few words."""
    question = recitation.question
    if recitation.awaiting is not Awaiting.ANSWER:
        return "Just that word" if recitation.awaiting is Awaiting.RETYPE else "Nothing to type: this one is spoken."
    if question.wants_reference:
        return "The book, chapter and verse"
    if question.bank:
        return "The number of each missing word, in order"
    if question.way is Way.LETTERS:
        gaps = question.asked is not None and question.asked != tuple(question.phrase or ())
        return f"Type the first letter of each {'missing ' * gaps}word"
    if question.asked is None:
        return "Type the words"
    return f"Type {'the word' if len(question.asked) == 1 else f'the {len(question.asked)} words'}"


def retype_request(recitation: Recitation) -> str:
    assert recitation.grade and recitation.grade.unclear
    return f"I can’t make out “{recitation.grade.unclear.typed}”. Type this word again."


def helps_so_far(recitation: Recitation) -> str:
    return count(recitation.helps, "help") + (", too many to pass" if recitation.too_helped else "")


def keys_so_far(recitation: Recitation) -> str:
    """The last word that was missed among live first letters, and what that has cost. Empty if none was."""
    if not (recitation.live and recitation.helped):
        return ""
    cost = helps_so_far(recitation) if recitation.question.allows_wrong_keys else "a miss, with no helps here"
    return f"“{recitation.live.words[recitation.helped[-1]]}”: {cost}."


def verdict(recitation: Recitation) -> str:
    """The verdict as a short sentence, once it is done."""
    assert recitation.grade is not None
    if recitation.overruled:
        return f"The table says: {'right' if recitation.passed else 'wrong'}."
    if not recitation.passed and recitation.helped and not recitation.question.allows_wrong_keys:
        return f"Not yet: {count(len(recitation.helped), 'wrong key')}."
    if not recitation.passed and recitation.grade.verdict is Verdict.PASS:
        keys = sum(map(bool, recitation.live.wrong.values())) if recitation.live else 0
        costs = [count(n, noun) for n, noun in ((keys, "wrong key"), (recitation.helps - keys, "help")) if n]
        return f"Not yet: that took {listed(costs)}."
    if not recitation.passed:
        return "Not yet."
    if recitation.helps:
        return f"Right, with {count(recitation.helps, 'help')}."
    if recitation.question.way is Way.SELF:
        return "Right, by your own marking."
    perfect = all(mark.result is Result.RIGHT for mark in recitation.grade.marks)
    return "Word perfect!" if perfect and not recitation.question.wants_reference else "Right!"


def cause(recitation: Recitation) -> str:
    """A sentence on what went wrong, where there is one."""
    question, grade = recitation.question, recitation.grade
    if recitation.passed and (live := recitation.live) and live.near:  # “y” for “thou” may have been no slip
        near = list(dict.fromkeys(f"“{live.words[place]}”" for place in live.near))
        return f"You pressed the key next door for {listed(near[:_MOST_NAMED])}."
    if grade is None or grade.verdict is not Verdict.FAIL or not recitation.typed.strip():
        return ""
    if grade.note or question.wants_reference or question.asked is not None or question.way.spoken:
        return grade.note
    if (reached := recitation.verses_reached) < len(question.verses):
        return f"You stopped at {question.verses[reached - 1].id}. The verses after it are not counted."
    if question.way is Way.LETTERS:
        return ""
    return grading.explain(grade, question.verses, recitation.typed, map(open_translation, BUILT_IN))


def consequence(recitation: Recitation) -> str:
    """A sentence on what this did to the schedule, or why it did nothing."""
    if not recitation.done or not recitation.recorded or recitation.question.task is not Task.VERSE:
        return ""
    today = recitation.store.today()
    counted = [each for each in recitation.recorded if each.effect.updates and each.due]
    if not counted:
        first = recitation.recorded[0]
        if first.effect is Effect.NOT_ADDED or first.due is None:
            return ""
        if recitation.overruled:
            return "Overruled, so this is practice."
        if first.due <= today:
            seen = "the words were seen in the last two hours, so " if first.primed else ""
            return f"Practice: {seen}it is still due."
        return f"Practice. The next review is {when(first.due, today)}."
    soonest = when(min(each.due for each in counted if each.due), today)
    if len(recitation.recorded) > 1:
        others = "; the rest were practice" * (len(counted) < len(recitation.recorded))
        return f"{count(len(counted), 'verse')} counted{others}. The next review is {soonest}."
    return f"{'Started! The first' if counted[0].effect is Effect.STARTED else 'The next'} review is {soonest}."
