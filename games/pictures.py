"""A picture for a verse that is not in the Chapter and Verse pool."""

from functools import cache

from games.days_of_creation.cards import deck
from verses.verse import VerseId

# They say nothing of a verse's subject, and no card of either game has one.
NEUTRAL = ("📕", "📗", "📘", "📙", "📒", "🔖", "🍁", "🍃")


@cache
def _creation_pictures() -> dict[VerseId | None, str]:
    return {card.verse: card.picture for card in deck()}


def spare_picture(verse: VerseId) -> str:
    """Its Days of Creation picture, or else a neutral one that is always the same and is not its neighbours'."""
    return _creation_pictures().get(verse) or NEUTRAL[sum(verse) % len(NEUTRAL)]
