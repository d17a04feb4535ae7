"""A question answered by first letters: which words it takes, when a typed line is such an answer, and its grade."""

from progress.schedule.attempts import COMMAND_LINE
from trainer.core.recall.question import Question
from verses import grading
from verses.grading import Grade, Level, Mark, Result, Verdict
from verses.grading.keys import key, word_texts
from verses.grading.letters import LiveLetters
from verses.grading.levels import refuse_if_too_long
from verses.grading.skips import left_out
from verses.prompts import Way
from verses.words import words

_FEWEST_BLANKS = 3  # for their letters to do in the typing box; fewer could be guessed


def letters_for(question: Question, typed: str = "") -> LiveLetters:
    """A run of words may be led into from earlier in the verse."""
    refuse_if_too_long(typed)
    asked = question.places
    routes = [asked, *filter(None, [question.or_asked])]
    if len(asked) == asked[-1] + 1 - asked[0]:
        routes += [range(start, asked[-1] + 1) for start in reversed(range(asked[0]))]
    live = LiveLetters([word.text for word in words(question.text)], routes, question.level, question.verse_ends)
    live.press(typed and f"{typed} ")
    return live


def as_letters(question: Question, typed: str) -> LiveLetters | None:
    """A line taken key by key; None if it is better read as words.

    Where words were asked for, most of it must be letters: a few among the words stand for words forgotten.
    """
    if question.wants_fact or question.bank or question.place == COMMAND_LINE:
        return None
    wanted = question.way is Way.LETTERS
    if not wanted and (0 < len(question.asked or ()) < _FEWEST_BLANKS or _mostly_words(question.text, typed)):
        return None
    live = letters_for(question, typed)
    given = sum(place < live.reached for place in question.places)
    if not wanted:
        return live if 2 * live.bare > given else None
    a_key_a_word = sum(map(str.isalnum, typed)) <= given + 1
    return live if a_key_a_word or live.bare >= max(len(live.wrong), 1) else None


def _mostly_words(text: str, typed: str) -> bool:
    """A quick test, which spares a typed verdict the walk through every key."""
    known, given = set(word_texts(text.lower())), word_texts(typed.lower())
    others = [word for word in given if len(word) == 1 or word not in known]
    return sum(map(len, others)) <= len(given) - len(others)


def grade_of(question: Question, live: LiveLetters) -> Grade:
    """Whole words are graded as words. A wrong key is a help, which is counted apart."""
    if live.in_words and question.asked is None and not question.or_asked:
        return question.graded(live.keys)
    return grade_so_far(question, live)


def grade_so_far(question: Question, live: LiveLetters) -> Grade:
    """Of the question's words, though the keys may have gone on beyond them."""
    if any(key(typed) != key(live.words[place]) for place, typed in live.whole.items() if place in question.places):
        given = (place for place in question.places if place < live.reached)
        return question.graded(" ".join(live.whole.get(place, live.words[place]) for place in given))
    marks = []
    for index, place in enumerate(question.places):
        word = live.words[place]
        if place in live.near:
            marks.append(Mark(word, live.near[place], Result.MISSPELT, index))
        elif live.next is None or place < live.reached:
            marks.append(Mark(word, word, Result.RIGHT, index))
        else:
            marks.append(left_out(word, index))
    finished = all(mark.result is not Result.MISSING for mark in marks)
    return Grade(Verdict.PASS if finished else Verdict.FAIL, tuple(marks), question.level)


def faults(question: Question, typed: str) -> int:
    """In whichever way of reading it has fewer."""
    as_words = question.faults(typed)
    if (live := as_letters(question, typed)) is None:
        return as_words
    missing = sum(mark.result is Result.MISSING for mark in grade_of(question, live).marks)
    return min(as_words, len(live.wrong) + len(live.near) + missing)


def words_reached(question: Question, typed: str) -> int:
    """How many of the answer's words `typed` has got through. A word still being typed does not count."""
    if live := as_letters(question, typed):
        return sum(place < live.reached for place in question.places)
    answer, given = words(question.answer), words(typed)
    if not given:
        return 0
    opening = question.answer[: answer[min(len(given) + 1, len(answer) - 1)].end]
    marks = [mark for mark in grading.grade(opening, typed, Level.GENTLE).marks if mark.index is not None]
    reached = max((n for n, mark in enumerate(marks, 1) if mark.result is Result.RIGHT), default=0)
    loose = len(given) - reached if reached < len(given) else 0
    return reached + max(loose - (given[-1].end == len(typed)), 0)
