"""Turning an edition into plain verses with the KJV's numbers."""

import re
from itertools import groupby
from math import log
from statistics import median

from verses.bible import KJV_SPLIT_WORDS, kjv
from verses.books import BY_OSIS
from verses.editions.edition import Edition, Progress
from verses.editions.markup import plain_text, titles_as_text
from verses.editions.numbering import Numbered, renumber
from verses.editions.rubrics import PSALMS, without_rubrics
from verses.editions.titles import without_titles
from verses.errors import ByHeartError
from verses.verse import VerseId

_SONG = BY_OSIS["Song"].number


def convert(edition: Edition, progress: Progress = lambda done: None) -> Numbered:
    books = [list(ids) for _, ids in groupby(sorted(edition.verses), lambda id: id.book)]
    texts: dict[VerseId, str] = {}
    for done, ids in enumerate(books, 1):
        texts |= without_rubrics(_clean_book({id: edition.verses[id] for id in ids}, edition.language.lower()))
        progress(done / (len(books) + 1))
    if edition.name == "KJV":  # eBible.org's splits the same words as the built-in one's source
        for id in KJV_SPLIT_WORDS.keys() & texts.keys():
            split = re.compile(rf"\b{KJV_SPLIT_WORDS[id]}\b", re.IGNORECASE)
            texts[id] = split.sub(lambda found: found[0].replace(" ", ""), texts[id])
    numbered = renumber(texts, {id: into for id, into in edition.linked.items() if into in texts})
    if not numbered.texts:
        raise ByHeartError(f"{edition.title} has no verses of the 66 books that By Heart can read.")
    numbered.texts |= without_titles(numbered.texts)
    progress(1.0)
    return numbered


def _clean_book(verses: dict[VerseId, str], language: str) -> dict[VerseId, str]:
    texts = {id: text for id, raw in verses.items() if any(map(str.isalpha, text := plain_text(raw, language)))}
    ours = kjv().texts
    titled = {id: plain_text(marked, language) for id, raw in verses.items() if (marked := titles_as_text(raw))}
    scale = (
        median([len(ours[id]) / len(texts[id]) for id in texts.keys() - titled if id in ours] or [1.0])
        if titled
        else 1.0
    )
    for id, whole in titled.items():
        if id not in texts:
            # Where a psalm's title has a number of its own, the psalm runs past the KJV's last verse.
            runs_past = any(other[:2] == id[:2] and other not in ours for other in verses)
            is_scripture = any(map(str.isalpha, whole)) and not (id.book == PSALMS and id.verse <= 2 and runs_past)
        elif id.book in (PSALMS, _SONG) or id not in ours or len(whole.split()) - len(texts[id].split()) < 2:
            is_scripture = False
        else:
            # Only psalms have titles in the KJV. Zechariah 12:1 and Habakkuk 3:19 have words that look like one.
            with_it, without = (abs(log(len(text) * scale / len(ours[id]))) for text in (whole, texts[id]))
            is_scripture = with_it < without
        if is_scripture:
            texts[id] = whole
    return texts
