"""What a listener would hear."""

import re

from verses.grading.english import SMALL_WORDS
from verses.grading.lexicon import lexicon
from verses.grading.slips import edits, slip, undoubled

# Pairs that share a pronunciation in the dictionary and in no listener's ear: a model read through all its pairs
# that have a Bible word.
_MISHEARD = """
    heal:hell heel:hell said:side said:sighed ate:eighty eaten:wheaten martyr:mortar riches:reaches alive:ally
    kept:capped midst:mist midst:missed not:nought cause:cars last:lass free:freelance garden:gordon samuel:samoa
    sodom:saddam device:devise horseman:horsemen wherein:erin male:molly male:mali barak:baruch barrel:beryl
"""
_NOT_ALIKE = {frozenset(pair.split(":")) for pair in _MISHEARD.split()}
# These do sound the same, but are well-known misquotes of Zechariah 11:17 and Matthew 7:14.
MISQUOTED = {("idol", "idle"), ("strait", "straight")}
# How someone who spells by ear writes each sound. Other symbols are their own letters.
_BY_EAR = """
    ɑɪ:i aʊ:ow oʊ:o ei:a ɔi:oy tʃ:ch dʒ:j l̩:ul n̩:un m̩:um ɪ:i i:ee ɛ:e æ:a ɑ:o ɔɹ:or ɔ:or ʌ:u ə:u ʊ:u u:oo
    ɚ:er ɹ:r ɾ:t ŋ:ng ʃ:sh ʒ:sh ɵ:th ð:th j:y
"""
_LETTERS = dict(pair.split(":") for pair in _BY_EAR.split())
_SOUND = re.compile("|".join(_LETTERS))
_SILENT = re.compile(r"([^aeiou])(?=\1)|e$|c(?=k)|(?<=^w)h|^k(?=n)|^w(?=r)|(?<=ou)gh$")
_VOWEL = re.compile("[aeiouy]")


def sound_alike(word: str, typed: str) -> bool:
    """Whether two real words are said the same."""
    if edits(word, typed) > 5 or {word, typed} in _NOT_ALIKE:
        return False
    # Only a word from outside the Bible may stand for an unstressed one: that is spelling by ear, not misquoting.
    stressed = typed in lexicon().bible or typed in lexicon().commonest
    sounds = lexicon().pronunciations(typed, stressed=stressed)
    others = lexicon().pronunciations(word, stressed=stressed) if sounds else set()
    if sounds.isdisjoint(others):
        return False
    # Some accent runs nearly any two vowels together (last and lost), so there every way of saying them must agree.
    one_vowel = edits(word, typed) == 1 and _VOWEL.sub("a", word) == _VOWEL.sub("a", typed)
    return sounds == others or not one_vowel or (word in SMALL_WORDS and not stressed)


def first_vowel(word: str) -> str:
    return found[0] if (found := _VOWEL.search(word)) else ""


def silent_letters_apart(word: str, typed: str) -> bool:
    """Whether two spellings differ only by a doubled consonant, a last e, or the like."""
    return _SILENT.sub("", word) == _SILENT.sub("", typed)


def spelling_slip(word: str, typed: str) -> float:
    """The slip from `word` as it is spelt or as it sounds, whichever is the smaller."""
    size = slip(word, typed)
    for letter in "fv" if "th" in word else "":  # as many children say it
        if letter in typed:
            size = min(size, 0.4 + slip(word.replace("th", letter), typed))
    if size > 0.6:
        for sound in lexicon().pronunciations(word):
            by_ear = undoubled(_SOUND.sub(lambda found: _LETTERS[found[0]], sound))
            size = min(size, 0.3 + slip(by_ear, typed))
    return size
