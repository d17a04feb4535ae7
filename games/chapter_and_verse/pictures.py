"""The picture on a card, and its title. They follow from the verse, so no deck or saved game stores them."""

from functools import cache

from games.chapter_and_verse.cards import read_data
from games.pictures import spare_picture
from verses.verse import VerseId


@cache
def _rows() -> dict[VerseId, dict[str, str]]:
    return {VerseId.from_osis(osis): row for osis, row in read_data("pictures").items()}


def picture_of(verse: VerseId) -> str:
    """One double-width emoji, for any verse."""
    return _rows()[verse]["picture"] if verse in _rows() else spare_picture(verse)


def title_of(verse: VerseId) -> str:
    """A name for the card of a verse in the pool."""
    return _rows()[verse]["title"]
