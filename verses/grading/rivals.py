"""Whether what was typed for an English word may have been meant as another."""

from collections.abc import Iterable

from verses.grading.english import differ_in_ending, same_word
from verses.grading.lexicon import COMMONEST, FAMILIAR, KNOWN, SHORT, lexicon
from verses.grading.slips import NEIGHBOURS, edits, jumbled, likely_slip, mechanical, slip
from verses.grading.sounds import first_vowel, silent_letters_apart, sound_alike, spelling_slip

# How much better another word may explain a misspelling before the learner is asked. People misquote with a word like
# the right one far more often than with any other, and the further the spelling is from the right word, the less
# benefit of the doubt it gets.
_DOUBT_ALIKE, _DOUBT_UNLIKE, _DOUBT_FAR = 0.45, 1.05, 0.15
# A slip no larger than this is the right word, written as it sounds.
_BY_EAR = 0.65


def by_chance(word: str, typed: str) -> bool:
    """Whether a word from outside the Bible is only what a slip in `word` happens to spell."""
    if typed in lexicon().commonest:
        return False
    if silent_letters_apart(word, typed):
        return True
    if not 2 < len(typed) <= min(SHORT, len(word)) or lexicon().rarity(typed) < FAMILIAR:
        return False
    if typed.endswith("s") and typed[:-1] in lexicon().commonest:  # as a modern translation has it: sees, dies
        return False
    if mechanical(word, typed) or (len(typed) < len(word) and edits(word, typed) == 1):
        return True
    return first_vowel(word) == first_vowel(typed) and spelling_slip(word, typed) <= _BY_EAR


def meant_otherwise(word: str, typed: str) -> bool:
    """Whether a spelling one edit from `word` is better explained as a name, or as a slip in another word."""
    if len(word) == len(typed) == 1:
        return word + typed not in NEIGHBOURS
    if likely_slip(word, typed):
        return False
    if lexicon().rarity(typed) < KNOWN:
        return True
    if _another_compound(word, typed) or (edits("not", typed) == 1 and word != "not" and likely_slip("not", typed)):
        return True
    common = (rival for rival in _rivals(word, typed) if lexicon().rarity(rival) < COMMONEST)
    return _nearer(word, typed, (rival for rival in common if mechanical(rival, typed)), 0.8)


def in_doubt(word: str, typed: str, size: float) -> bool:
    """Whether another word explains `typed` so much better than `word`, a slip of `size` away, that we must ask."""
    if size <= _BY_EAR or (jumbled(word, typed) and edits(word, typed) == 2):
        return False
    if _another_compound(word, typed):
        return True
    if edits(word, typed) > 2:
        return spells_another(word, typed, size - _DOUBT_FAR)
    for rival in _rivals(word, typed):
        alike = differ_in_ending(word, rival)
        if alike or rival in lexicon().commonest:
            likely = alike or edits(word, rival) == 1 or jumbled(rival, typed)
            doubt = _DOUBT_ALIKE if likely else _DOUBT_UNLIKE
            if size > doubt and _nearer(word, typed, [rival], size - doubt):
                return True
    return False


def another_form(word: str, typed: str) -> bool:
    """Whether a word that is in no list, or seldom used, may be `word` with another ending."""
    if len(typed) > 4 and typed in lexicon().english:
        return differ_in_ending(word, typed)
    if len(word) > 3 and typed + "s" == word:
        return not word.endswith(("ss", "us"))
    if len(word) > 4 and word + "s" == typed:
        return not word.endswith("s")
    archaic = typed.endswith(("eth", "est")) and len(typed) > 5 and typed[-2:] != word[-2:]
    return archaic and differ_in_ending(word, typed)


def spells_another(word: str, typed: str, size: float) -> bool:
    """Whether a slip within `size` makes `typed` from another word."""
    return _nearer(word, typed, _rivals(word, typed), size)


def _another_compound(word: str, typed: str) -> bool:
    """Whether `word` is two words, and `typed` has another word for one of them: placemakers for peacemakers."""
    for cut in range(SHORT, len(word) - SHORT + 1):
        first, second = word[:cut], word[cut:]
        if lexicon().rarity(first) < KNOWN and lexicon().rarity(second) < KNOWN:
            for half, given in ((first, typed.removesuffix(second)), (second, typed.removeprefix(first))):
                if given != typed and len(given) >= SHORT and lexicon().rarity(given) < KNOWN:
                    return slip(half, given) > _BY_EAR
    return False


def _rivals(word: str, typed: str) -> list[str]:
    """The other words that `typed` is near."""
    near = lexicon().near(typed, min(edits(word, typed), 2), word[:1] + typed[:1])
    return [rival for rival in near if rival not in (word, typed)]


def _nearer(word: str, typed: str, rivals: Iterable[str], size: float) -> bool:
    """Whether a slip within `size` makes `typed` from one of `rivals` that would not itself pass for `word`."""
    return any(
        slip(rival, typed) <= size and not same_word(word, rival) and not sound_alike(word, rival) for rival in rivals
    )
