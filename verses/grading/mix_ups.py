"""Whether an answer was another verse, or borrowed from one. Each sentence says only what the answer shows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel, Levenshtein

from verses import canon
from verses.bible import Translation, kjv
from verses.grading import recitation
from verses.grading.causes import LONGEST_VERSE, likeness
from verses.grading.concordance import verses_like
from verses.grading.differences import alike, differences, spelt
from verses.grading.keys import unaccented, word_texts
from verses.grading.verdicts import Mark, Result
from verses.verse import Verse

_WORTH_GRADING = 70  # out of 100, by `likeness`
_MOST_GRADED = 3  # of the nearest wordings
_MOST_NAMED = 3
_FEWEST_LETTERS, _MOST_KEYS = 6, 10_000
_FEWEST_TELLING = 2  # letters that fit only the other verse, unless every one fits it


class MixUp(NamedTuple):
    other: Verse
    sentence: str


def faults_in(marks: Iterable[Mark]) -> int:
    """A word that was asked for again is one too, unless it was only garbled."""
    return sum(mark.helped or mark.result not in (Result.RIGHT, Result.MISSPELT) for mark in marks)


def far_off(typed: str, faults: int) -> bool:
    """Whether it is so wrong that it may be any verse at all, and not just one like the verse that was asked."""
    return 4 * faults >= len(typed.split())


def in_words(
    own: Verse, typed: str, faults: int, listed: Sequence[Verse], bibles: Sequence[Translation]
) -> MixUp | None:
    """Among the `listed` verses, the neighbours in these `bibles`, and all the KJV."""
    if not faults or len(typed) > LONGEST_VERSE:
        return None
    others = [*listed, *(kjv().verse(id) for id in dict.fromkeys(verses_like(typed)) if id != own.id)]
    if far_off(typed, faults):
        near = filter(None, (canon.neighbour(own.id, step) for step in (1, -1, 2, -2, 3, -3)))
        others += [bible.verse(id) for id in near for bible in bibles if id in bible.texts]
    found = _nearer(own, typed, faults, others, listed) or _borrowed(own, typed, listed)
    if found is None:
        return None
    for text in {bible.texts.get(own.id, own.text) for bible in bibles} - {own.text}:
        fewest = _faults_against(text, typed) if likeness(text, typed) >= _WORTH_GRADING else faults
        if fewest < faults and fewest <= _faults_against(found.other.text, typed):
            return None  # it is this verse, in another translation
    return found


def _faults_against(text: str, typed: str) -> int:
    return faults_in(recitation.grade(text, typed).marks)


def _nearer(own: Verse, typed: str, faults: int, others: Sequence[Verse], listed: Sequence[Verse]) -> MixUp | None:
    floor = max(likeness(own.text, typed) - 2, _WORTH_GRADING)
    scores = {verse.text: likeness(verse.text, typed) for verse in others if verse.id != own.id}
    nearest = sorted((text for text in scores if scores[text] >= floor), key=lambda text: -scores[text])
    graded = [(_faults_against(text, typed), text) for text in nearest[:_MOST_GRADED]]
    off, text = min(graded, key=lambda pair: pair[0], default=(faults, ""))
    # Leaving words out can bring an answer nearer a shorter verse, with no thought of it.
    if off >= faults or 5 * off > len(text.split()) or (off and not _added(spelt(own.text), spelt(typed))):
        return None
    same = [verse for verse in others if verse.id != own.id and spelt(verse.text) == spelt(text)]
    same = [verse for verse in same if verse in listed] or same
    names = list(dict.fromkeys(verse.reference for verse in same))
    named = " or ".join(names) if len(names) <= _MOST_NAMED else f"{names[0]}, among others"
    return MixUp(same[0], f"That is {'nearer ' if off else ''}{named}.")


def _added(text: list[str], given: list[str]) -> set[int]:
    """The places of the words given that the text does not have there."""
    return {edit.dest_pos for edit in Indel.editops(text, given) if edit.tag == "insert"}


def _borrowed(own: Verse, typed: str, listed: Sequence[Verse]) -> MixUp | None:
    """Partly this verse, and partly one like it that is on the list."""
    if not listed:
        return None
    wanted, given, found = spelt(own.text), spelt(typed), []
    for verse in listed:
        theirs = spelt(verse.text)
        borrowed = sorted(_added(wanted, given) - _added(theirs, given))
        closer = Indel.distance(wanted, theirs) - Indel.distance(given, theirs)
        run = [place for step, place in enumerate(borrowed) if place == borrowed[0] + step]
        if run and closer > 0 and _stands_in(theirs, given, run) and alike(own.text, verse.text):
            found.append((closer, verse, run))
    if not found:
        return None
    _, verse, run = max(found, key=lambda each: each[0])
    said = " ".join(word_texts(typed)[run[0] : run[-1] + 1])
    return MixUp(verse, f"It is {verse.reference} that has “{said}” there.")


def _stands_in(text: list[str], given: list[str], run: list[int]) -> bool:
    """Whether the text has these words between the same neighbours. A stray word may be in it by chance."""
    with_neighbours = " ".join(["^", *given, "$"][run[0] : run[-1] + 3])
    return f" {with_neighbours} " in f" ^ {' '.join(text)} $ "


@lru_cache(maxsize=8192)
def _initials(text: str) -> str:
    return "".join(unaccented(word)[:1] for word in spelt(text))


def _pressed(keys: str) -> str:
    return _initials(" ".join(keys[:_MOST_KEYS]))


def _letters_off(initials: str, keys: str, alone: bool) -> int:
    """The keys may stop short, where the verse that was asked ended. Unless it was `alone`, they hold others too."""
    if not alone and len(keys) > len(initials) and (found := fuzz.partial_ratio_alignment(initials, keys)):
        keys = keys[found.dest_start : found.dest_end]
    return Levenshtein.distance(initials[: len(keys)], keys)


def letters_far_off(own: Verse, typed: str) -> bool:
    keys = _pressed(typed)
    return len(keys) >= _FEWEST_LETTERS and 4 * _letters_off(_initials(own.text), keys, True) >= len(keys)


def in_letters(own: Verse, typed: str, listed: Iterable[Verse], alone: bool) -> MixUp | None:
    """Letters say little, so only the `listed` verses are tried, and the keys must fit one far better."""
    keys, length, found = _pressed(typed), len(spelt(own.text)), []
    own_off = _letters_off(_initials(own.text), keys, alone)
    for verse in listed if own_off else ():
        initials = _initials(verse.text)
        compared = min(len(initials), len(keys))
        if compared >= max(_FEWEST_LETTERS, min(len(keys), length) // 2) and verse.id != own.id:
            off = _letters_off(initials, keys, alone)
            if initials == keys or off <= min(own_off - _FEWEST_TELLING, compared // 8):
                found.append((off, abs(len(initials) - len(keys)), verse))
    if not found:
        return None
    off, _, verse = min(found, key=lambda each: each[:2])
    return MixUp(verse, f"Those are {'nearer ' if off else ''}the first letters of {verse.reference}.")


def in_wrong_keys(own: Verse, wrong: Mapping[int, str], alike_verses: Iterable[Verse]) -> MixUp | None:
    """A wrong key, by its word's place, that begins the very word at which one of these verses goes another way."""
    for verse in alike_verses:
        theirs = word_texts(verse.text)
        for fork in differences(own.text, verse.text):
            word = theirs[fork.other.start]
            if (key := wrong.get(fork.one.start)) and key == _initials(word):
                return MixUp(verse, f"You pressed “{key}”, and it is {verse.reference} that has “{word}” there.")
    return None
