"""The words that a list has only once, in alphabetical order, each with its verse."""

from collections.abc import Sequence

from trainer.core.phrasing import count, listed_up_to
from trainer.printing.paper import Paper
from verses.books import BOOKS
from verses.errors import ByHeartError
from verses.references import Passage
from verses.unique_words import unique_words
from verses.verse import Verse

_COLUMNS, _GUTTER, _ROW, _HEAD = 3, 16, 14, 56  # all but the first in points


def _material(verses: Sequence[Verse]) -> str:
    """Such as "James 1-2 (KJV)", or "40 verses of Psalms and John (KJV)"."""
    ids = sorted(verse.id for verse in verses)
    whole, books = Passage(ids[0], ids[-1]), list(dict.fromkeys(BOOKS[id.book - 1].name for id in ids))
    named = str(whole) if whole.ids == ids else f"{count(len(ids), 'verse')} of {listed_up_to(books, 4)}"
    return f"{named} ({', '.join(sorted({verse.translation for verse in verses}))})"


def print_unique_words(paper: Paper, verses: Sequence[Verse]) -> None:
    if not (found := unique_words(verses)):
        raise ByHeartError("No word is in these verses only once.")
    page, about = paper.page, f"{count(len(found), 'word')} in {_material(verses)}."
    width, rows = (page.width + _GUTTER) / _COLUMNS - _GUTTER, int((page.height - _HEAD) // _ROW)
    for first in range(0, len(found), rows * _COLUMNS):
        some = found[first : first + rows * _COLUMNS]
        paper.write("Words that come only once", page, 22, bold=True)
        paper.write(about, page.rows(30, 16), 10)
        for place, (word, verse) in enumerate(some):
            column, row = divmod(place, -(-len(some) // _COLUMNS))
            box = page.rows(_HEAD + row * _ROW, _ROW).columns(column * (width + _GUTTER), width)
            paper.label(word, box.columns(0, width / 2), 9.5, bold=True, align="left")
            paper.label(verse.reference, box.columns(width / 2, width / 2), 8.5, align="right")
            paper.line(box.x, box.y + _ROW, box.x + width, box.y + _ROW, 0.2)
            paper.quote(verse.translation)
        paper.end_page()
