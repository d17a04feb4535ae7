"""Turning a module into plain verses with the KJV's numbers."""

import re
from collections.abc import Callable, Collection

from verses.bible import KJV_SPLIT_WORDS
from verses.controls import without_controls
from verses.errors import ByHeartError
from verses.sword.markup import plain_text, split_overflow
from verses.sword.modules import Module
from verses.sword.numbering import Numbered, renumber
from verses.sword.reading import Reader
from verses.sword.rubrics import without_rubrics
from verses.verse import VerseId

_LONGEST_STORED = 100_000  # characters of markup in one verse; the WEB's last holds a whole glossary in 21,000


def convert(
    module: Module, progress: Callable[[float], object] = lambda done: None, books: Collection[int] | None = None
) -> Numbered:
    """`progress` is told the share that is done after each book. It may raise, to stop."""
    reader = Reader(module)
    wanted = [book for book in reader.books if books is None or book in books]
    texts: dict[VerseId, str] = {}
    linked: dict[VerseId, VerseId] = {}
    for done, book in enumerate(wanted, 1):
        texts |= without_rubrics(_read_book(reader, book, module.language, linked))
        progress(done / (len(wanted) + 1))
    if sum("\ufffd" in text for text in texts.values()) > len(texts) / 2:
        raise reader.damaged()
    if module.names[0] == "KJV":  # eBible.org's splits the same words as the built-in one's source
        for id in KJV_SPLIT_WORDS.keys() & texts.keys():
            split = re.compile(rf"\b{KJV_SPLIT_WORDS[id]}\b", re.IGNORECASE)
            texts[id] = split.sub(lambda found: found[0].replace(" ", ""), texts[id])
    numbered = renumber(texts, linked)
    if not numbered.texts:
        raise ByHeartError(f"{module.title} has no verses of the 66 books that By Heart can read.")
    progress(1.0)
    return numbered


def _read_book(reader: Reader, book: int, language: str, linked: dict[VerseId, VerseId]) -> dict[VerseId, str]:
    stored = dict(reader.verses(book))
    texts: dict[VerseId, str] = {}
    for id, raw in stored.items():
        if len(raw) > _LONGEST_STORED:
            raise reader.damaged()
        before, after = (id._replace(verse=id.verse + step) for step in (-1, 1))
        if raw == stored.get(before) and (before in texts or before in linked):
            linked[id] = linked.get(before, before)
            continue
        parts = {id: raw} if after in stored else dict(zip((id, after), split_overflow(raw), strict=True))
        for place, part in parts.items():
            if any(map(str.isalpha, text := without_controls(plain_text(part, language)))):
                texts[place] = text
    return texts
