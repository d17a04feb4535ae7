"""Misspellings that may turn a verse into its opposite."""

from verses.grading.english import CONTRACTIONS, NEGATIONS
from verses.grading.slips import edits, undoubled

_PLAINEST = ("no", "not", "nor", "never", "cannot", "without", "neither", "nothing")
_WITHOUT_THEIRS = ("can", "ever", "with", "either", "les")
_PREFIXES = ("un", "in", "im", "dis", "no", "non", "not")
_SUFFIXES = ("no", "not", "nt", "less")


def hides_negation(word: str, typed: str) -> bool:
    """Whether `typed` may be a negation where the text has none, or the word that is left without one."""
    if _negates(word, typed) or _negates(typed, word):
        return True
    if word in NEGATIONS:
        return undoubled(typed) in _WITHOUT_THEIRS
    if "n" not in typed and not typed.startswith("with"):
        return False
    if CONTRACTIONS.get(typed + "t", "").endswith("n't"):
        return True
    letters = sorted(undoubled(typed))
    return any(
        letters == sorted(negation) if len(negation) <= 3 else edits(negation, typed) == 1 for negation in _PLAINEST
    )


def _negates(plain: str, negated: str) -> bool:
    """Whether `negated` is `plain`, however spelt, with a negation joined on: unforgiven, notbelieveth, wouldnt."""
    if len(negated) <= len(plain) or not (negated.startswith(_PREFIXES) or negated.endswith(_SUFFIXES)):
        return False
    rests = [negated.removeprefix(prefix) for prefix in _PREFIXES if not plain.startswith(prefix)]
    rests += [negated.removesuffix(suffix) for suffix in _SUFFIXES if not plain.endswith(suffix)]
    distance = edits(plain, negated)
    return any(edits(plain, rest) <= min(distance - 2, len(plain) // 3) for rest in rests)
