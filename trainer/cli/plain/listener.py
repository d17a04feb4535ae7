"""A listener at the plain console, who marks words by typing them."""

from collections.abc import Sequence

from trainer.core.recall.view import VerseToMark
from verses.errors import ByHeartError
from verses.words import plain_words


def script(verses: Sequence[VerseToMark]) -> list[str]:
    """A line for each verse."""
    return [f"{verse.number} {''.join(text for text, _ in verse.pieces)}".strip() for verse in verses]


def marked_words(verses: Sequence[VerseToMark], typed: str, stopped: bool) -> list[int]:
    """The places of the words that a line names, such as "green", or "2 green 4 rod" in a passage.

    A number alone names its whole verse. Where the learner `stopped`, the last thing named counts by its first place.
    """
    by_number = {verse.number: verse for verse in verses}
    named: list[list[int]] = []
    within, only_a_number = verses, False
    for word in plain_words(typed):
        if word in by_number:
            within, only_a_number = [by_number[word]], True
            named.append([place for _, place in by_number[word].pieces if place is not None])
            continue
        found = [places for verse in within if (places := _places(verse, word))]
        if not found:
            raise ByHeartError(f"“{word}” is not in {'the passage' if len(within) > 1 else 'that verse'}.")
        if len(found) > 1:
            raise ByHeartError(f"“{word}” is in more than one verse. Put its verse’s number before it.")
        if only_a_number:
            named.pop()
        named.append(found[0])
        only_a_number = False
    if stopped and not named:
        raise ByHeartError("Put the first word that would not come before /stop.")
    if stopped:
        named[-1] = named[-1][:1]
    return [place for places in named for place in places]


def _places(verse: VerseToMark, word: str) -> list[int]:
    return [place for text, place in verse.pieces if place is not None and plain_words(text) == [word]]
