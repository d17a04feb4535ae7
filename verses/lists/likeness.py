"""How far some words are like a passage, as the installed translations have it."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from verses.bible import Translation, kjv
from verses.verse import VerseId
from verses.words import plain_words

MOST_WORDS = 60_000  # in one wording; the Psalms have 43,000
RESEMBLES = 0.3
_SMALL = """the and that this with for you your they them their his him her she our are not from have has had which
who shall unto thou thee thy ye were but all to it by my one a an as at be he i in is me of on or so we us was will
there these those do did hath what when then"""
_SMALL_WORDS = frozenset(_SMALL.split())


def stems(text: str) -> list[str]:
    """Each word's first letters, so that "loveth" is "loves". A small word or a number gives an empty stem."""
    return ["" if word in _SMALL_WORDS or word.isdigit() else word.rstrip("s")[:4] for word in plain_words(text)]


@lru_cache(maxsize=20_000)
def _verse_stems(bible: Translation, id: VerseId) -> list[str]:
    return stems(bible.texts.get(id, ""))


def is_english(text: str) -> bool:
    """Whether most of its words are somewhere in the KJV."""
    given = plain_words(text[:2000])
    return sum(word in _kjv_words() for word in given) > 0.6 * len(given)


@cache
def _kjv_words() -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+", " ".join(kjv().texts.values()).lower()))


class Known:
    """A passage's stems: in order for each translation, and all of them together."""

    def __init__(self, ids: Sequence[VerseId], bibles: Sequence[Translation]) -> None:
        self.ids = ids
        self.wordings = [[stem for id in ids for stem in _verse_stems(bible, id)] for bible in bibles]
        self.stems = {stem for wording in self.wordings for stem in wording if stem}
        self.size = sum(len(_verse_stems(kjv(), id)) for id in ids)

    def share(self, text: str) -> float:
        """How much of the text is in the passage, from 0 to 1."""
        given = set(stems(text[:20_000])) - {""}
        return len(given & self.stems) / max(len(given), 1)

    def match(self, given: set[str]) -> float:
        """How near these stems come to being just those of one translation, from 0 to 1."""
        return max(2 * len(given.intersection(each) - {""}) / (len(given) + len({*each}) + 1) for each in self.wordings)

    def length(self, text: str) -> float:
        """The text's length, where the passage's is 1."""
        return len(plain_words(text)) / self.size


def ends_a_sentence(text: str) -> bool:
    return re.search(r"[.!?…。][”’\"')»\]]*$", text[-12:]) is not None


def ends_a_clause(text: str) -> bool:
    return re.search(r"[.,;:!?—–…。，；][”’\"')»\]]*$", text[-12:]) is not None


def is_title(text: str) -> bool:
    """Short, with Capitals on Its Long Words, and no mark at its end but perhaps a question mark."""
    if len(text) > 90 or not text[:1].isupper() or ends_a_clause(text.removesuffix("?")) or text.startswith("Selah"):
        return False
    return not any(word[0].islower() and len(word) > 3 and word not in _SMALL_WORDS for word in text.split())
