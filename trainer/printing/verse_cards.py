"""A verse on a card: on a game's cards, and on two-sided cards to learn from."""

from collections.abc import Callable, Sequence
from functools import partial

from games.days_of_creation.cards import DAYS
from games.days_of_creation.colours import DAY_COLOURS
from progress.players import Player
from progress.storage.store import Store
from progress.verse_list import entries
from trainer.core.recall.wordings import passage_for, wording_for
from trainer.printing.inks import vivid
from trainer.printing.paper import BLACK, WHITE, Box, Paper
from trainer.printing.sheets import lay_out
from verses.errors import ByHeartError
from verses.packs import find_pack
from verses.prompts import first_letters
from verses.verse import OWN_WORDING, Verse, VerseId

# Gives a card's verse in the player's words.
Wording = Callable[[VerseId], Verse]


def wording_to_print(store: Store, player: Player) -> Wording:
    """Nobody is looking at a card yet, so nothing is veiled or recorded."""
    return partial(wording_for, store, player)


def verses_to_print(store: Store, player: Player, pack: str | None) -> list[Verse]:
    """A pack's verses, or else the player's own."""
    passages = find_pack(pack).passages if pack else [entry.passage for entry in entries(store, player)]
    if not passages:
        raise ByHeartError(f"{player.name} has no verses yet. Add some, or print a pack with --pack starter.")
    return list(dict.fromkeys(verse for passage in passages for verse in passage_for(store, player, passage)))


def citation(verse: Verse) -> str:
    """The reference and its translation, so that a card that fell back on the KJV says so."""
    return verse.reference if verse.translation == OWN_WORDING else f"{verse.reference} ({verse.translation})"


def write_verse(paper: Paper, verse: Verse, box: Box, size: float = 11.5, ink: str = BLACK) -> None:
    paper.quote(verse.translation)
    paper.write(verse.text, box.rows(0, -17), size, align="centre", middle=True)
    paper.write(citation(verse), box.rows(-14, 14), 10, bold=True, align="centre", ink=ink)


def print_verse_cards(paper: Paper, verses: Sequence[Verse]) -> None:
    """The reference and first letters on the front, the words on the back."""

    def framed(paper: Paper, verse: Verse, box: Box) -> Box:
        if paper.colour:
            paper.panel(box, vivid(DAY_COLOURS[DAYS[sum(verse.id) % len(DAYS)]]), 9)
            paper.panel(box.inset(4), WHITE, 6)
        else:
            paper.frame(box)
        return box.inset(8)

    def front(paper: Paper, verse: Verse, box: Box) -> None:
        box = framed(paper, verse, box)
        paper.write(verse.reference, box.rows(4, 26), 19, bold=True, align="centre")
        spaced = first_letters(verse.text).replace(" ", "\N{NO-BREAK SPACE} ")
        paper.write(spaced, box.rows(34, 0), 15, align="centre", middle=True)

    def back(paper: Paper, verse: Verse, box: Box) -> None:
        write_verse(paper, verse, framed(paper, verse, box), 13)

    lay_out(paper, verses, front, back, wide=True)
