"""A verse on a card: on a game's cards, and on two-sided cards to learn from."""

from collections.abc import Callable, Sequence

from trainer.printing.paper import Box, Paper
from trainer.printing.sheets import lay_out
from verses.prompts import first_letters
from verses.verse import OWN_WORDING, Verse, VerseId

# Gives a card's verse in the player's words.
Wording = Callable[[VerseId], Verse]


def citation(verse: Verse) -> str:
    """The reference and its translation, so that a card that fell back on the KJV says so."""
    return str(verse.id) if verse.translation == OWN_WORDING else f"{verse.id} ({verse.translation})"


def write_verse(paper: Paper, verse: Verse, box: Box, size: float = 11.5) -> None:
    paper.write(verse.text, box.rows(0, -17), size, align="centre", middle=True)
    paper.write(citation(verse), box.rows(-14, 14), 10, bold=True, align="centre")


def print_verse_cards(paper: Paper, verses: Sequence[Verse]) -> None:
    """The reference and first letters on the front, the words on the back."""

    def front(paper: Paper, verse: Verse, box: Box) -> None:
        paper.write(str(verse.id), box.rows(4, 26), 19, bold=True, align="centre")
        spaced = first_letters(verse.text).replace(" ", "\N{NO-BREAK SPACE} ")
        paper.write(spaced, box.rows(34, 0), 15, align="centre", middle=True)

    lay_out(paper, verses, front, lambda paper, verse, box: write_verse(paper, verse, box, 13), wide=True)
