"""What may be shown before a verse without giving it away, and which verses cannot be told apart."""

from collections.abc import Iterable

from progress.schedule.scheduling import most_revealed
from trainer.core.translations.bibles import open_translation
from verses.bible import BUILT_IN, kjv
from verses.grading.concordance import verses_like
from verses.phrases import excerpt, phrases
from verses.prompts import first_letters
from verses.references import Passage
from verses.verse import Verse
from verses.words import plain_words

_LEAD_WORDS = 12
_TELLING_RUN = 3  # words in a row


def ending(before: str, answer: str) -> str:
    """The last words of `before`, less any phrase that shares a run of words with `answer`, as a refrain does."""
    wanted, said = plain_words(answer), plain_words(before)
    run = min(_TELLING_RUN, len(wanted))
    runs = {tuple(wanted[place : place + run]) for place in range(len(wanted) - run + 1)}
    telling = {place + run // 2 for place in range(len(said)) if tuple(said[place : place + run]) in runs}
    start = stop = len(said)
    for phrase in reversed(phrases(before)):
        safe = telling.isdisjoint(phrase)
        if start < stop and (not safe or stop - phrase.start > _LEAD_WORDS):
            break
        start = phrase.start
        if not safe:
            stop = start
    if start == stop:
        return ""
    return f"{'… ' if start else ''}{excerpt(before, range(start, stop))}{' …' if stop < len(said) else ''}"


def words_to_begin(verse: Verse) -> int:
    """No more than helps could give of it, but a word at least, unless it has only one."""
    length = len(plain_words(verse.text))
    return 0 if length == 1 else max(most_revealed(length), 1)


def beginning(verse: Verse) -> str:
    """Its first word or two; of a one-word verse, its first letter."""
    given = words_to_begin(verse)
    return f"{excerpt(verse.text, range(given))} …" if given else f"{first_letters(verse.text)}…"


def twins(verse: Verse, others: Iterable[Verse]) -> list[Verse]:
    """Those of `others` with the same words, itself included."""
    wanted, length = plain_words(verse.text), len(verse.text)
    # The lengths only spare thousands of verses the slower comparison.
    return [each for each in others if abs(len(each.text) - length) < 12 and plain_words(each.text) == wanted]


def references_of(verse: Verse, learning: Iterable[Verse]) -> tuple[Passage, ...]:
    """Everywhere that these words stand: on the learner's list, or in a built-in translation."""
    alike = {*verses_like(verse.text), *verses_like(kjv().texts.get(verse.id, verse.text))}
    bibles = [open_translation(name) for name in BUILT_IN if name in (verse.translation, "KJV")]
    found = [bible.verse(id) for bible in bibles for id in alike if id in bible.texts]
    return tuple(sorted({Passage.of(twin.id) for twin in twins(verse, [*found, *learning])}))
