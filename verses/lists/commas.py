"""A list in German, French or Portuguese: its names of books show that its "Psalm 23,1" is one verse."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import islice

from verses.books import BOOKS, languages_of
from verses.lists.citations import book_called
from verses.other_names import CLASHES
from verses.references import with_colons

_NAME = re.compile(r"(?<!\w)((?:[1-5]\.? ?)?[^\W\d_]{2,20})\.? ?\d{1,3}(?:(, ?)|[:.])\d")
_ENGLISH = frozenset(book.name for book in BOOKS) - {
    "Genesis",
    "Exodus",
    "Daniel",
    "Joel",
    "Amos",
    "Ruth",
    "Job",
    "Jude",
}
_languages = lru_cache(maxsize=4096)(languages_of)


def in_our_style(texts: Iterable[str]) -> Callable[[str], str]:
    """What rewrites the references of a list with these texts, so that each can be read without the others."""
    commas, english = False, False
    shown: Counter[str] = Counter()
    for found in islice((found for text in texts for found in _NAME.finditer(text)), 2000):
        languages = _languages(found[1]) or _languages(found[1].lstrip("12345. "))
        commas = commas or bool(languages and found[2])
        english = english or found[1] in _ENGLISH
        shown.update(languages if len(languages) == 1 and found[1] != "At" else ())
    clashes = CLASHES[next(iter(shown))] if len(shown) == 1 and not english else {}
    return partial(_rewritten, commas, clashes)


def _rewritten(commas: bool, clashes: dict[str, str], text: str) -> str:
    if clashes:
        short = rf"(?<!\w)(?<!\b[123] )(?<!\b[123]\. )({'|'.join(clashes)})(?=\.? ?\d)"
        text = re.sub(short, lambda found: clashes[found[1]], text)
    return with_colons(text, lambda name: _languages(name) or book_called(name)) if commas else text
