"""One typed word against the word that belongs there: a slip, another word, or too garbled to tell?"""

from collections.abc import Iterable
from functools import cached_property

from verses.grading.english import CONTRACTIONS, NEGATIONS, SMALL_WORDS, differ_in_ending, keeps_its_y, same_word
from verses.grading.keys import unaccented
from verses.grading.lexicon import lexicon
from verses.grading.negations import hides_negation
from verses.grading.numerals import in_digits
from verses.grading.rivals import another_form, by_chance, in_doubt, meant_otherwise, spells_another
from verses.grading.shorthand import ABBREVIATIONS
from verses.grading.slips import NEIGHBOURS, edits, mechanical, undoubled
from verses.grading.sounds import MISQUOTED, sound_alike, spelling_slip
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
        if ABBREVIATIONS.get(word) == typed or keeps_its_y(word, typed):
            return Result.MISSPELT
        return self._other_word(word, typed) if self.is_word(typed) else self._no_word(word, typed)

    def _other_word(self, word: str, typed: str) -> Result:
        """A real word passes only if a listener could not tell it from the right one, or a slip made it by chance."""
        if sound_alike(word, typed):
            return Result.UNCLEAR if (word, typed) in MISQUOTED else Result.MISSPELT
        gentle = self.level is Level.GENTLE
        if CONTRACTIONS.get(typed, "").startswith(word + "'"):
            return Result.WRONG
        if differ_in_ending(word, typed) and not mechanical(word, typed):
            return Result.WRONG
        if typed in NEGATIONS:
            # A child writes "wont" for "want", and is asked rather than failed.
            lenient = gentle or typed in CONTRACTIONS
            by_ear = lenient and word not in NEGATIONS and spelling_slip(word, typed) <= 0.4
            return Result.UNCLEAR if by_ear else Result.WRONG
        biblical = typed in lexicon().bible
        if (biblical and typed in lexicon().commonest) or typed in self.words:
            # Two small words are a slip of memory, which `gentle` asks about.
            if typed in SMALL_WORDS and (word in SMALL_WORDS or word in NEGATIONS):
                return Result.WRONG
            fumbled = min(len(word), len(typed)) > 3 and mechanical(word, typed)
            near = fumbled or (gentle and (edits(word, typed) == 1 or spelling_slip(word, typed) <= 1))
            return Result.UNCLEAR if near else Result.WRONG
        if not biblical and word not in NEGATIONS and by_chance(word, typed):
            return Result.MISSPELT
        reach = 1 if biblical else 1.2 + 0.25 * len(word)
        near = edits(word, typed) <= 2 * reach and spelling_slip(word, typed) <= reach
        return Result.UNCLEAR if near else Result.WRONG

    def _no_word(self, word: str, typed: str) -> Result:
        """Not a word that anyone would mean, so the question is which word was meant."""
        distance = edits(word, typed)
        if typed in lexicon().english and sound_alike(word, typed):
            return Result.MISSPELT
        if another_form(word, typed) or hides_negation(word, typed):
            return Result.UNCLEAR
        if distance == 1:
            return Result.UNCLEAR if meant_otherwise(word, typed) else Result.MISSPELT
        size = spelling_slip(word, typed)
        plain = (0.25 if self.level is Level.GENTLE else 0.2) * len(word) + 0.8
        two_edits = distance == 2 and word[0] == typed[0] and max(len(word), len(typed)) > 3
        if two_edits or (size <= plain and len(typed) > 1):  # a lone letter is too little to tell a word by
            return Result.UNCLEAR if in_doubt(word, typed, size) else Result.MISSPELT
        if size <= 1.5 + 0.3 * len(word):
            return Result.UNCLEAR
        hopeless = size > 3 + 0.4 * len(word)
        return Result.WRONG if hopeless or spells_another(word, typed, 0.8) else Result.UNCLEAR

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
        if self.is_word(typed) or another_form(word, typed) or hides_negation(word, typed):
            return False
        size = spelling_slip(word, typed)
        return size <= 0.6 * len(word) and not spells_another(word, typed, size - _CLEARLY)
