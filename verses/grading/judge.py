"""One typed word against the word that belongs there: a slip, another word, or too garbled to tell?"""

from collections.abc import Iterable
from functools import cached_property

from verses.grading.english import CONTRACTIONS, NEGATIONS, SMALL_WORDS, differ_in_ending, same_word
from verses.grading.keys import unaccented
from verses.grading.lexicon import lexicon
from verses.grading.numerals import in_digits
from verses.grading.slips import NEIGHBOURS, consonants, edits, mechanical, slip, undoubled
from verses.grading.sounds import silent_letters_apart, sound_alike, spelling_slip
from verses.grading.verdicts import Level, Result

LONGEST_WORD = 48
# Another word is clearly the one aimed at when the slip from it is smaller by this much.
_CLEARLY = 0.35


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
        if not word or not typed:
            return Result.WRONG
        if not self.english or not word.isascii():
            return self._in_any_language(word, typed)
        if same_word(word, typed):
            return Result.MISSPELT if self.level is Level.EXACT else Result.RIGHT
        return self._other_word(word, typed) if self.is_word(typed) else self._no_word(word, typed)

    def _other_word(self, word: str, typed: str) -> Result:
        """A real word passes only if a listener could not tell it from the right one."""
        if sound_alike(word, typed):
            return Result.MISSPELT
        if typed in NEGATIONS or CONTRACTIONS.get(typed, "").startswith(word + "'") or differ_in_ending(word, typed):
            return Result.WRONG
        if typed in lexicon().commonest or typed in self.words:
            # Two small words are a slip of memory, which `gentle` has its own allowance for.
            if word in NEGATIONS or {word, typed} <= SMALL_WORDS:
                return Result.WRONG
            fumbled = min(len(word), len(typed)) > 3 and mechanical(word, typed)
            near = fumbled or (self.level is Level.GENTLE and spelling_slip(word, typed) <= 0.8)
            return Result.UNCLEAR if near else Result.WRONG
        if typed not in lexicon().bible and silent_letters_apart(word, typed):
            return Result.MISSPELT
        reach = 1 if typed in lexicon().bible else 1.2 + 0.25 * len(word)
        near = edits(word, typed) <= 2 * reach and spelling_slip(word, typed) <= reach
        return Result.UNCLEAR if near else Result.WRONG

    def _no_word(self, word: str, typed: str) -> Result:
        """Not a word that anyone would mean, so the question is which word was meant."""
        distance = edits(word, typed)
        if typed in lexicon().english and sound_alike(word, typed):
            return Result.MISSPELT
        if _another_form(word, typed) or _hides_negation(word, typed):
            return Result.UNCLEAR
        if distance == 1:
            any_letter = len(word) == len(typed) == 1 and word + typed not in NEIGHBOURS
            return Result.UNCLEAR if any_letter else Result.MISSPELT
        size = spelling_slip(word, typed)
        plain = (0.25 if self.level is Level.GENTLE else 0.2) * len(word) + 0.3
        if distance == 2 and (size <= plain + 0.5 or (word[0] == typed[0] and max(len(word), len(typed)) > 3)):
            # So near, it gives way only to a word that the learner might well have had in mind.
            likely = (rival for rival in _rivals(word, typed) if _in_mind(rival, word, typed, size - plain))
            return Result.UNCLEAR if _nearer(word, typed, likely, min(size - 0.25, 0.8)) else Result.MISSPELT
        if size <= plain + 0.5:
            by_ear = size <= 0.65
            return Result.MISSPELT if by_ear or not _nearer(word, typed, _rivals(word, typed), size) else Result.UNCLEAR
        if size <= 1.5 + 0.3 * len(word):
            return Result.UNCLEAR
        hopeless = size > 3 + 0.4 * len(word)
        return Result.WRONG if hopeless or _nearer(word, typed, _rivals(word, typed), 0.8) else Result.UNCLEAR

    def _in_any_language(self, word: str, typed: str) -> Result:
        """With no word list, one changed letter may make another word, above all in a short word or an ending."""
        distance = edits(word, typed)
        if len(word) == 1 or distance > max(len(word) // 2, 1) or typed in map(unaccented, self.words):
            return Result.WRONG
        if distance == 1:
            inside = word[0] == typed[0] and word[-2:] == typed[-2:]
            if (mechanical(word, typed) and len(word) >= 4) or (
                inside and len(word) >= (5 if self.level is Level.GENTLE else 7)
            ):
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
        size = spelling_slip(word, typed)
        return size <= 0.6 * len(word) and not _nearer(word, typed, _rivals(word, typed), size - _CLEARLY)


def _another_form(word: str, typed: str) -> bool:
    """Whether a word that is in no list, or seldom used, may be `word` with another ending."""
    if len(typed) > 4 and typed in lexicon().english:
        return differ_in_ending(word, typed)
    if len(word) > 3 and typed + "s" == word:
        return not word.endswith(("ss", "us"))
    if len(word) > 4 and word + "s" == typed:
        return not word.endswith("s")
    archaic = typed.endswith(("eth", "est")) and len(typed) > 5 and typed[-2:] != word[-2:]
    return archaic and differ_in_ending(word, typed)


def _hides_negation(word: str, typed: str) -> bool:
    """Whether `typed` may be a negation where the text has none, or the word that is left without one."""
    letters = undoubled(typed)
    if word in NEGATIONS:
        return letters in ("can", "ever", "with", "either", "les")
    if "n" not in typed and not typed.startswith("with"):
        return False
    return any(
        sorted(letters) == sorted(negation) if len(negation) <= 3 else edits(negation, typed) == 1
        for negation in ("no", "not", "nor", "never", "cannot", "without", "neither", "nothing")
    )


def _rivals(word: str, typed: str) -> list[str]:
    """The other words that `typed` is near."""
    near = lexicon().near(typed, min(edits(word, typed), 2), word[:1] + typed[:1])
    return [rival for rival in near if rival not in (word, typed)]


def _in_mind(rival: str, word: str, typed: str, excess: float) -> bool:
    """Whether `rival` is a likely misquote that `typed` spells.

    `excess` is how far the slip from `word` goes beyond a plain one. The less it is, the more a rival must have.
    """
    if differ_in_ending(word, rival):
        return True
    if rival not in lexicon().commonest or edits(rival, typed) > 1:
        return False
    spells_it = mechanical(rival, typed) or consonants(word) != consonants(typed) == consonants(rival)
    if edits(word, rival) == 1 or {word, rival} <= SMALL_WORDS:
        return spells_it or excess > 0
    return spells_it and excess > 0.5


def _nearer(word: str, typed: str, rivals: Iterable[str], size: float) -> bool:
    """Whether a slip within `size` makes `typed` from one of `rivals` that would not itself pass for `word`."""
    return any(
        slip(rival, typed) <= size and not same_word(word, rival) and not sound_alike(word, rival) for rival in rivals
    )
