"""Setting the table (rule 1), and putting short verses or the players' own on the cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from games.chapter_and_verse.cards import Card, Design, pool, short_verses
from games.chapter_and_verse.decks import MOST_COPIES, default_deck, find_deck
from games.chapter_and_verse.options import SEATS, settings_for
from games.chapter_and_verse.state import Player, State
from games.engine import Preset, Setup, seeded
from verses.errors import ByHeartError
from verses.verse import VerseId

HAND = 5


def deal(setup: Setup) -> State:
    """The table before the first turn."""
    _check(setup)
    settings = settings_for(setup)
    rng = seeded(setup.seed, "deal")
    chosen = [*setup.decks] * (setup.seats if len(setup.decks) == 1 else 1)
    decks = [find_deck(deck) for deck in chosen] or [default_deck()] * setup.seats
    ids = list(range(sum(len(deck.cards) for deck in decks)))
    rng.shuffle(ids)
    players = []
    for seat, deck in enumerate(decks):
        designs = list(deck.cards)
        if settings.short and (not chosen or isinstance(chosen[seat], str)):
            designs = _shortened(designs)
        rng.shuffle(designs)
        due = frozenset(setup.due[seat]) if seat < len(setup.due) else frozenset()
        wanted = sorted(dict.fromkeys(setup.verses), key=lambda verse: verse not in due)
        verses = _with_my_verses([design.verse for design in designs], wanted, settings.blessings)
        cards = [
            Card(design.numbers, design.cost, design.effect, verse, ids.pop(), seat)
            for design, verse in zip(designs, verses, strict=True)
        ]
        blessings, rest = cards[: settings.blessings], cards[settings.blessings :]
        # Tutoring is a house rule, so the printed game keeps what is due from the bots.
        told = frozenset() if setup.preset is Preset.PRINTED else due
        players.append(Player(rest[HAND:][::-1], blessings[::-1], rest[:HAND], deck.faces, due=told))
    first = seeded(setup.seed, "lot").randrange(setup.seats) if setup.first is None else setup.first
    return State(setup.seed, settings, players, starter=first, turn=first)


def _check(setup: Setup) -> None:
    if setup.seats not in SEATS:
        raise ByHeartError(f"Chapter and Verse is for {SEATS[0]} to {SEATS[-1]} players, not {setup.seats}.")
    if setup.first is not None and setup.first not in range(setup.seats):
        raise ByHeartError(f"The first player must be one of the {setup.seats} at the table.")
    if len(setup.decks) not in (0, 1, setup.seats):
        raise ByHeartError(f"Name one deck for everyone, or one for each of the {setup.seats} players.")


def _shortened(designs: list[Design]) -> list[Design]:
    """Each long verse gives way to the short one of its theme that the deck has least of."""
    copies = Counter(design.verse for design in designs)
    shortened = []
    for design in designs:
        if design.verse not in short_verses():
            fitting = (card.verse for card in pool() if card.verse in short_verses() and card.theme is design.theme)
            design = replace(design, verse=min(fitting, key=copies.__getitem__))
            copies[design.verse] += 1
        shortened.append(design)
    return shortened


def _with_my_verses(own: list[VerseId], wanted: Sequence[VerseId], blessings: int) -> list[VerseId]:
    """The verses of a shuffled deck, top first, with `wanted` on the cards that will be met soonest.

    Each is met once before any is met again. Repeats take every other card from there on, because a verse can be
    recited only once and a hand of repeats would leave nothing to recite.
    """
    in_hand = range(blessings, blessings + HAND)
    drawn = range(blessings + HAND, len(own))
    # About two cards are drawn for each blessing taken.
    later = chain.from_iterable(zip_longest(drawn[::2], drawn[1::2], range(blessings)))
    order = [*in_hand, *(place for place in later if place is not None)]
    verses = list(own)
    for place, verse in zip(order, wanted, strict=False):
        verses[place] = verse
    for place, verse in zip(order[len(wanted) + 1 :: 2], [*wanted] * (MOST_COPIES - 1), strict=False):
        if verses.count(verse) < MOST_COPIES:
            verses[place] = verse
    return verses
