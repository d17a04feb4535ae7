"""A passage's wording while it is edited: text to verses and back, and moving the break between two verses."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from progress.verse_list import LONGEST_WORDING
from trainer.core.verse_list.row_verses import installed_bibles
from verses.bible import kjv
from verses.errors import ByHeartError
from verses.lists.doubts import KEEP, Answers
from verses.lists.reading import read_pasted
from verses.lists.rows import Row
from verses.parts import marked
from verses.references import Passage
from verses.splitting import split_as_in, split_wording
from verses.verse import Verse, VerseId
from verses.words import plain_words, same_words, words


def number_of(id: VerseId, passage: Passage) -> str:
    return str(id.verse) if passage.first[:2] == passage.last[:2] else f"{id.chapter}:{id.verse}"


def as_text(passage: Passage, verses: Sequence[Verse]) -> str:
    """A line for each verse, with its number if there are several."""
    if passage.first == passage.last:
        return "".join(verse.text for verse in verses)
    return "\n".join(f"{number_of(verse.id, passage)} {verse.text}" for verse in verses)


class Cleaned(NamedTuple):
    """A wording without what is not the verse. `notes` quote what was left out, or say why the rest is doubted."""

    text: str
    notes: tuple[str, ...] = ()
    translation: str | None = None


def cleaned(passage: Passage, text: str, before: str = "") -> Cleaned:
    """Typed or pasted words, read as a list's are. A text with nothing to leave out stays just as it is.

    So does one that would only lose words of the wording `before`, which were kept on purpose.
    """
    _check_length(passage, text)
    found = read_pasted(Row(0, (passage,)), text, bibles=installed_bibles())
    notes = [doubt.question for doubt in found.doubts]
    if found.doubts:  # the words stay, and the one who is editing them can take them out
        kept = Answers({doubt.key: KEEP for doubt in found.doubts})
        found = read_pasted(Row(0, (passage,)), text, kept, installed_bibles())
    if not found.rows:
        return Cleaned(text, tuple(notes))
    [row] = found.rows
    with suppress(ByHeartError):
        if before and Counter() < _lost(text, row.text) <= _lost(before, cleaned(passage, before).text):
            return Cleaned(text)
    if left_out := [remark.words for remark in (*found.passed_over, *found.problems)]:
        notes.append(f"Left out: {', '.join(left_out)}")
    untouched = " ".join(text.split()).strip("“”\"'«»„") == row.text.strip("“”\"'«»„")
    exact = next(filter(None, (split_as_in(bible, passage.ids, row.text) for bible in found.bibles)), None)
    return Cleaned(text if untouched else as_text(passage, exact) if exact else row.text, tuple(notes), row.translation)


def _lost(text: str, kept: str) -> Counter[str]:
    return Counter(plain_words(text)) - Counter(plain_words(kept))


def _check_length(passage: Passage, text: str) -> None:
    if len(text) > LONGEST_WORDING * len(passage.ids):
        raise ByHeartError(f"That is too long to be {passage} ({len(text):,} characters).")


def as_verses(passage: Passage, text: str) -> list[Verse]:
    _check_length(passage, text)
    verses = _by_lines(passage, text) or split_wording(passage, text)
    for verse in verses:
        if len(verse.text) > LONGEST_WORDING:
            raise ByHeartError(f"That is too long to be {verse.id} ({len(verse.text):,} characters).")
    return verses


def _by_lines(passage: Passage, text: str) -> list[Verse] | None:
    """Text as `as_text` writes it. A number inside a verse ("for 3 days") then cannot be taken for a verse's."""
    ids = {number_of(id, passage): id for id in passage.ids}
    verses: list[Verse] = []
    for line in filter(str.strip, text.splitlines()):
        number, *rest = re.sub(r"[\x00-\x1f\x7f]", " ", line).split() or [""]
        if number not in ids or not words(" ".join(rest)) or (verses and ids[number] <= verses[-1].id):
            return None
        verses.append(Verse(ids[number], " ".join(rest)))
    # Fewer lines than this are paragraphs, with more numbers inside them.
    listed = {verse.id for verse in verses}
    unlisted = {number for number, id in ids.items() if id not in listed}
    if len(ids) == 1 or any(unlisted.intersection(re.findall(r"\d+(?::\d+)?", verse.text)) for verse in verses):
        return None
    return verses if len(verses) > 1 else None


def still_a_part(verse: Verse, before: Verse) -> Verse:
    """Other words for a part are that part too, unless they are nearer the length of the whole verse."""
    if verse.part or not before.part or same_words(verse.text, before.text):
        return verse
    size, part, whole = (len(words(text)) for text in (verse.text, before.text, kjv().texts[verse.id]))
    return marked(Passage.over([before]), [verse])[0] if abs(size - part) < abs(size - whole) else verse


def move_break(verses: Sequence[Verse], place: int, step: int) -> list[Verse]:
    """Make the verse at `place` end one word later (1) or sooner (-1). Neither it nor the next is left empty."""
    moved = list(verses)
    if 0 <= place < len(verses) - 1:
        first, second = verses[place], verses[place + 1]
        pieces = f"{first.text} {second.text}".split()
        cut = len(first.text.split()) + step
        texts = " ".join(pieces[:cut]), " ".join(pieces[cut:])
        if all(map(words, texts)):
            moved[place : place + 2] = replace(first, text=texts[0]), replace(second, text=texts[1])
    return moved


def looks_pasted(passage: Passage, text: str) -> bool:
    """Whether `cleaned` would leave any of it out, or doubt it."""
    try:
        return bool(cleaned(passage, text).notes)
    except ByHeartError:
        return True
