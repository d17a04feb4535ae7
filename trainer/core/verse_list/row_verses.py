"""The verses that a row of a list stands for, in their words."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from progress import verse_list
from trainer.core.phrasing import count
from trainer.core.translations.bibles import open_translation, translation_titles, verse_notes
from verses.bible import Translation, kjv
from verses.errors import ByHeartError
from verses.lists.likeness import MOST_WORDS
from verses.lists.rows import Row
from verses.parts import cut_to, marked, placed_in, without_ellipses
from verses.references import Passage
from verses.splitting import split_among, split_as_in
from verses.verse import OWN_WORDING, Verse, VerseId
from verses.words import plain_words, words

LACKING = "By Heart does not have"


def installed_bibles() -> list[Translation]:
    """Those that a list's words are lined up with. A damaged one is left out."""
    return list(filter(None, map(_try_open, translation_titles())))


def _try_open(name: str) -> Translation | None:
    with suppress(ByHeartError):
        return open_translation(name)
    return None


class RowVerses:
    """Finds a row's verses: in its own text, or else in a translation."""

    def __init__(self, usual: str) -> None:
        self._usual = usual
        self._names = list(dict.fromkeys([usual, *translation_titles()]))
        self._open = cache(_try_open)

    def of(self, row: Row) -> tuple[dict[VerseId, Verse], list[str]]:
        notes = list(row.notes)
        verses = row.verses or (self._from_text(row, notes) if row.text else self._from_translation(row, notes))
        for verse in verses:
            if len(verse.text) > verse_list.LONGEST_WORDING or not words(verse.text):
                raise ByHeartError(f"The text of {verse.id} {'is too long' if words(verse.text) else 'has no words'}.")
            if "\ufffd" in verse.text and not row.verses:
                raise ByHeartError(f"The text of {verse.id} has a damaged character (\ufffd). Save the file as UTF-8.")
        return {verse.id: verse for verse in verses}, notes

    def _from_translation(self, row: Row, notes: list[str]) -> list[Verse]:
        wanted = row.translation or self._usual
        bible = self._open(wanted) or self._open(self._usual) or kjv()
        if bible is not self._open(wanted):
            notes.append(f"{LACKING} the {wanted}, so this is in the {bible.name}.")
        verses = cut_to(row.passages, bible.verses(ids := row.ids))
        notes += verse_notes(bible, ids)
        return verses

    def _from_text(self, row: Row, notes: list[str]) -> list[Verse]:
        ids, size = row.ids, len(plain_words(row.text[: 20 * MOST_WORDS]))
        if size > MOST_WORDS or len(row.text) > verse_list.LONGEST_WORDING * len(ids):
            raise ByHeartError(f"Its text is too long to be that of {row.passages[0]}.")
        bibles = [bible for name in filter(None, [row.translation, *self._names]) if (bible := self._open(name))]
        first, last = row.passages[0], row.passages[-1]
        ends, text = without_ellipses(Passage(first.first, last.last, first.start, last.end), row.text)
        verses = next(filter(None, (split_as_in(bible, ids, text) for bible in bibles)), None)
        named = row.translation if row.translation and not self._open(row.translation) else OWN_WORDING
        if verses is None:
            verses = marked(ends, split_among(ids, text, named))
            if ends.start or ends.end:
                verses = next(filter(None, (_as_part_of(bible, verses) for bible in bibles)), verses)
            if len(verses) < len(ids):  # the verses that it does have may still be a translation's
                had, text = [verse.id for verse in verses], " ".join(verse.text for verse in verses)
                verses = next(filter(None, (split_as_in(bible, had, text) for bible in bibles)), verses)
            if len(verses) > 2 and size < sum(len(kjv().texts[verse.id].split()) for verse in verses) / 4:
                raise ByHeartError(
                    f"Its text has {count(size, 'word')}, too few for the {len(verses)} verses it names."
                )
        if named != OWN_WORDING:  # two translations may agree on a verse, and the list has said which this is
            verses = [replace(verse, translation=named) for verse in verses]
        if left := sorted(set(ids) - {verse.id for verse in verses}):
            more = f" and {count(len(left) - 1, 'more verse')}" if len(left) > 1 else ""
            notes.append(f"Its text leaves out {left[0]}{more}.")
        return verses


def _as_part_of(bible: Translation, verses: list[Verse]) -> list[Verse] | None:
    placed = [placed_in(bible.verse(verse.id), verse) if verse.id in bible.texts else None for verse in verses]
    return None if None in placed else list(filter(None, placed))
