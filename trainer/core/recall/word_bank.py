"""The words to pick a verse's missing ones from."""

from random import Random

from games.puzzles.key_words import key_words, spelling
from trainer.core.translations.bibles import verse_or_kjv
from verses import canon
from verses.verse import Verse
from verses.words import plain_words, words

MOST_PICKED = 3
_DECOYS = 3


def word_bank(verse: Verse, blanks: tuple[int, ...], rng: Random) -> tuple[str, ...]:
    """The missing words, among others from the verses near it."""
    id, every = verse.id, words(verse.text)
    near = range(max(id.verse - 3, 1), min(id.verse + 3, canon.verse_count(id.book, id.chapter)) + 1)
    texts = (verse_or_kjv(id._replace(verse=number), verse.translation).text for number in near)
    used = set(map(spelling, plain_words(verse.text)))
    others = {spelling(word.text): word.text for text in texts for word in key_words(text)}
    decoys = [word for key, word in others.items() if key not in used]
    missing = {spelling(every[place].text): every[place].text for place in blanks}
    bank = [*missing.values(), *rng.sample(decoys, min(_DECOYS, len(decoys)))]
    return tuple(rng.sample(bank, len(bank)))
