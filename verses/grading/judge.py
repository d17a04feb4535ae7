"""One typed word against the word that belongs there: a slip, another word, or too garbled to tell?"""

from collections.abc import Iterable
from functools import cached_property

from verses.grading.english import CONTRACTIONS, NEGATIONS, SMALL_WORDS, differ_in_ending, usual_spelling
from verses.grading.keys import unaccented
from verses.grading.lexicon import lexicon
from verses.grading.numerals import in_digits
from verses.grading.slips import NEIGHBOURS, slip, undoubled
from verses.grading.verdicts import Level, Result

LONGEST_WORD = 48
# A word that the KJV and ASV together use no more often than this is not one that a learner reaches for.
_SELDOM = 6


def edits(one: str, other: str) -> int:
    """Letters added, dropped, changed or transposed."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


class Judge:
    """Judges the words of one text. Words are given as keys."""

    def __init__(self, text: Iterable[str], level: Level) -> None:
        self.words = frozenset(text)
        self.level = level
        self._results: dict[tuple[str, str], Result] = {}

    @cached_property
    def english(self) -> bool:
        return lexicon().is_english(self.words)

    def is_word(self, typed: str) -> bool:
        return typed in self.words or in_digits(typed) or (self.english and lexicon().is_word(typed))

    def __call__(self, word: str, typed: str) -> Result:
        if word == typed:
            return Result.RIGHT
        if (word, typed) not in self._results:
            result = self._result(word, typed)
            # Where spelling counts, a garble is a failure whichever word was meant.
            exact = self.level is Level.EXACT and result is Result.UNCLEAR
            self._results[word, typed] = Result.WRONG if exact else result
        return self._results[word, typed]

    def _result(self, word: str, typed: str) -> Result:
        if max(len(word), len(typed)) > LONGEST_WORD or word.isdigit() or in_digits(word) or in_digits(typed):
            return Result.WRONG
        word, typed = unaccented(word), unaccented(typed)
        if word == typed:
            return Result.MISSPELT
        if not self.english or not word.isascii():
            return self._in_any_language(word, typed)
        if edits(word, typed) <= 4 and usual_spelling(word) == usual_spelling(typed):
            return Result.MISSPELT if self.level is Level.EXACT else Result.RIGHT
        return self._other_word(word, typed) if self.is_word(typed) else self._no_word(word, typed)

    def _other_word(self, word: str, typed: str) -> Result:
        """A real word passes only if a listener could not tell it from the right one."""
        if _sound_alike(word, typed):
            return Result.MISSPELT
        if typed in NEGATIONS or typed in CONTRACTIONS or differ_in_ending(word, typed):
            return Result.WRONG
        uses = lexicon().bible.get(typed, 0)
        if uses > _SELDOM or typed in self.words:
            childlike = self.level is Level.GENTLE and word not in NEGATIONS and slip(word, typed) <= 0.8
            # Two small words are a slip of memory, which this level has its own allowance for.
            return Result.UNCLEAR if childlike and not {word, typed} <= SMALL_WORDS else Result.WRONG
        if uses:
            return Result.UNCLEAR if slip(word, typed) <= 1 else Result.WRONG
        return Result.UNCLEAR if slip(word, typed) <= 1.2 + 0.25 * len(word) else Result.WRONG

    def _no_word(self, word: str, typed: str) -> Result:
        """Not a word that anyone would mean, so the question is which word was meant."""
        distance = edits(word, typed)
        if typed in lexicon().rare and _sound_alike(word, typed):
            return Result.MISSPELT
        if _another_form(word, typed):
            return Result.UNCLEAR
        if distance == 1:
            return Result.UNCLEAR if _hides_negation(word, typed) else Result.MISSPELT
        size = slip(word, typed)
        if size <= self._forgiven(word):
            return Result.MISSPELT if _nearest_rival(word, typed) > size - 0.3 else Result.UNCLEAR
        if size <= 1.5 + 0.3 * len(word):
            return Result.UNCLEAR
        hopeless = size > 3 + 0.4 * len(word)
        return Result.WRONG if hopeless or _nearest_rival(word, typed) <= 0.8 else Result.UNCLEAR

    def _forgiven(self, word: str) -> float:
        """The largest slip that still plainly spells `word`."""
        return (0.25 if self.level is Level.GENTLE else 0.2) * len(word) + 0.3

    def _in_any_language(self, word: str, typed: str) -> Result:
        """With no word list, one changed letter may make another word, above all in a short word or an ending."""
        distance = edits(word, typed)
        if len(word) == 1 or distance > max(len(word) // 2, 1) or typed in map(unaccented, self.words):
            return Result.WRONG
        if distance == 1:
            mechanical = sorted(word) == sorted(typed) or undoubled(word) == undoubled(typed)
            inside = word[0] == typed[0] and word[-2:] == typed[-2:]
            if (mechanical and len(word) >= 4) or (inside and len(word) >= (5 if self.level is Level.GENTLE else 7)):
                return Result.MISSPELT
        return Result.UNCLEAR

    def aimed_at(self, word: str, typed: str) -> bool:
        """Whether a garble was a try at `word`, rather than another word or a try at one."""
        word, typed = unaccented(word), unaccented(typed)
        if not self.english or not word.isascii():
            changed = [one + other for one, other in zip(word, typed, strict=False) if one != other]
            one_key = len(word) == len(typed) and len(changed) == 1 and changed[0] in NEIGHBOURS
            return one_key or sorted(undoubled(word)) == sorted(undoubled(typed))
        if self.is_word(typed) or _another_form(word, typed) or _hides_negation(word, typed):
            return False
        size = slip(word, typed)
        return size <= 0.6 * len(word) and _nearest_rival(word, typed) > size - 0.3


def _sound_alike(word: str, typed: str) -> bool:
    if edits(word, typed) > 5:
        return False
    sounds = lexicon().pronunciations(typed)
    return bool(sounds) and not sounds.isdisjoint(lexicon().pronunciations(word))


def _another_form(word: str, typed: str) -> bool:
    """Whether a word that is in no list, or seldom used, may be `word` with another ending."""
    if typed in lexicon().rare:
        return differ_in_ending(word, typed)
    if len(word) > 3 and typed + "s" == word:
        return not word.endswith(("ss", "us"))
    if len(word) > 4 and word + "s" == typed:
        return not word.endswith("s")
    return (
        typed.endswith(("eth", "est")) and len(typed) > 5 and typed[-3:] != word[-3:] and differ_in_ending(word, typed)
    )


def _hides_negation(word: str, typed: str) -> bool:
    """Whether `typed` is a negation with its letters out of order or doubled, where the text has none."""
    letters = sorted(undoubled(typed))
    return word not in NEGATIONS and any(letters == sorted(negation) for negation in ("no", "not", "nor", "never"))


def _nearest_rival(word: str, typed: str) -> float:
    """The smallest slip that makes `typed` from another word."""
    rivals = lexicon().near(typed, min(edits(word, typed), 2), word[:1] + typed[:1])
    same = usual_spelling(word)
    return min((slip(rival, typed) for rival in rivals if usual_spelling(rival) != same), default=float("inf"))
