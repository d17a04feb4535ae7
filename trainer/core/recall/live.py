"""A question answered by first letters: which words it takes, when a typed line is such an answer, and its grade."""

from itertools import accumulate

from progress.schedule.attempts import COMMAND_LINE
from trainer.core.recall.question import Question
from verses.grading import Grade, Mark, Result, Verdict
from verses.grading.keys import word_texts
from verses.grading.letters import LiveLetters
from verses.grading.levels import refuse_if_too_long
from verses.grading.skips import left_out
from verses.phrases import excerpt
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
    ends = list(accumulate(len(words(verse.text)) for verse in question.verses))
    live = LiveLetters([word.text for word in words(question.text)], routes, question.level, ends)
    live.press(typed)
    return live


def as_letters(question: Question, typed: str) -> LiveLetters | None:
    """A line taken key by key; None if it is better read as words.

    Where words were asked for, most of it must be letters: a few among the words stand for words forgotten.
    """
    if question.wants_reference or question.bank or question.place == COMMAND_LINE:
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
    """A wrong key is a help, which is counted apart, so only words that were never reached fail it."""
    marks = []
    for index, place in enumerate(question.places):
        word = live.words[place]
        if place in live.near:
            marks.append(Mark(word, live.near[place], Result.MISSPELT, index))
        elif live.done or place < live.reached:
            marks.append(Mark(word, word, Result.RIGHT, index))
        else:
            marks.append(left_out(word, index))
    return Grade(Verdict.PASS if live.done else Verdict.FAIL, tuple(marks), question.level)


def faults(question: Question, typed: str) -> int:
    """In whichever way of reading it has fewer."""
    as_words = question.faults(typed)
    if (live := as_letters(question, typed)) is None:
        return as_words
    missing = sum(mark.result is Result.MISSING for mark in grade_of(question, live).marks)
    return min(as_words, len(live.wrong) + len(live.near) + missing)


def outline(question: Question) -> tuple[range, frozenset[int] | None]:
    """The words to draw as keys come. If the cue is just those, with gaps to fill, also the places of the gaps."""
    cue = question.shown_cue.strip()
    for span in filter(None, (question.phrase, range(len(words(question.text))))) if cue else ():
        text = excerpt(question.text, span)
        if len(cue) == len(text) and all(shown in (real, "_") for shown, real in zip(cue, text, strict=True)):
            return span, frozenset(at for at, word in zip(span, words(text), strict=True) if cue[word.start] == "_")
    return range(question.places[0], question.places[-1] + 1), None
