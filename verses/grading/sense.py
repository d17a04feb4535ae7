"""Whether a real word in place of the right one is a slip that makes no sense there, or a misquote."""

from verses.grading.english import NEGATIONS, SMALL_WORDS, differ_in_ending, forms_of_one
from verses.grading.slips import edits, mechanical
from verses.grading.sounds import silent_letters_apart
from verses.grading.usage import usage
from verses.grading.verdicts import Level

# A word's fit is how many times as often as chance it stands beside its two neighbours. A typed word makes no sense
# if its fit, multiplied by the share that this is of the right word's fit, is below a limit. The likelier the slip,
# the higher the limit.
_LIKELIEST, _LIKELY, _POSSIBLE, _UNLIKELY = 2.0, 0.1, 0.005, 0.001
# A word that fits this well makes sense, however much better the right one fits.
_FITS = 3.0


def may_be_slip(word: str, typed: str) -> bool:
    """Whether one key is near enough to another for a slip, and changes neither the grammar nor a negation."""
    distance = edits(word, typed)
    if distance > 2 or word in NEGATIONS or typed in NEGATIONS or forms_of_one(word, typed):
        return False
    if differ_in_ending(word, typed) and not {word, typed} <= SMALL_WORDS:  # "then" is no form of "the"
        return False
    return distance == 1 or (word[0] == typed[0] and max(len(word), len(typed)) > 3)


def makes_no_sense(before: str, word: str, typed: str, after: str, level: Level) -> bool:
    """Whether `typed`, which may be a slip for `word`, is out of place between its neighbours. All four are keys."""
    fit = _fit(before, typed, after)
    familiar = all(each in usage() for each in (before, word, after))
    return fit < _FITS and fit * fit / _fit(before, word, after) < _limit(word, typed, level, familiar)


def _fit(before: str, word: str, after: str) -> float:
    return usage().affinity(before, word) * usage().affinity(word, after)


def _limit(word: str, typed: str, level: Level, familiar: bool) -> float:
    """Among words that the KJV lacks there is little to judge by, so there the learner has the benefit of the doubt."""
    if silent_letters_apart(word, typed) or mechanical(word, typed):
        return _LIKELIEST
    if edits(word, typed) > 1:
        return _LIKELY if level is Level.GENTLE else _UNLIKELY
    if not familiar:
        return _LIKELIEST
    return _LIKELY if len(typed) < len(word) else _POSSIBLE
