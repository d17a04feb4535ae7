"""Runs and sets: what is a meld, what fits one, and what a hand can lay."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter, itemgetter
from typing import NamedTuple

from games.days_of_creation.actions import Dump, GoOut, LayMeld
from games.days_of_creation.cards import DAYS, WILD_POINTS, Card

SMALLEST_MELD = 3


class Laid(NamedTuple):
    """A card on the table, and the day it was laid as."""

    card: Card
    day: int


class Meld(NamedTuple):
    """`cards` are in day order. `fits` are the days that can be dumped on it.

    A run stays a run when a steal shortens or breaks it. The single cards laid to go out lie together as a
    last meld that nothing fits.
    """

    number: int
    owner: int
    cards: tuple[Laid, ...]
    run: bool
    fits: tuple[int, ...]


def make_meld(number: int, owner: int, cards: Iterable[Laid], run: bool) -> Meld:
    ordered = tuple(sorted(cards, key=itemgetter(1)))
    low, high = ordered[0].day, ordered[-1].day
    return Meld(number, owner, ordered, run, DAYS[max(low - 2, 0) : high + 1] if run else (low,))


def is_meld(days: Sequence[int]) -> bool:
    """Three or more of one day, or three or more days in sequence with any of them repeated."""
    distinct = set(days)
    if len(distinct) == 1:
        return len(days) >= SMALLEST_MELD
    return len(distinct) >= SMALLEST_MELD and max(distinct) - min(distinct) == len(distinct) - 1


def ways_to_meld(cards: Sequence[Card]) -> list[LayMeld]:
    """Each way to lay exactly these cards as one meld: none if they are not one, several if wilds leave a choice."""
    namings: list[tuple[int, ...]] = [()]
    for card in cards:
        longer = ((*days, day) for days in namings for day in card.days)
        namings = list({tuple(sorted(days)): days for days in longer}.values())
    ids = [card.id for card in cards]
    return [
        LayMeld(tuple(sorted(zip(ids, days, strict=True), key=lambda placed: placed[1])))
        for days in namings
        if is_meld(days)
    ]


def open_melds(hand: Sequence[Card]) -> list[LayMeld]:
    """Each set and each run that `hand` can lay, with all its day cards of those days and as few wilds as will do."""
    if len(hand) < SMALLEST_MELD:
        return []
    cards = sorted(hand, key=_days_of)
    shapes = _meld_shapes(tuple(map(_days_of, cards)))
    return [LayMeld(tuple([(cards[place].id, day) for place, day in shape])) for shape in shapes]


def open_dumps(hand: Sequence[Card], melds: Sequence[Meld]) -> list[Dump]:
    """Every card of `hand` that fits a meld, as each day that it could be."""
    return [
        _dump(card.id, day, meld.number) for meld in melds for card in hand for day in card.days if day in meld.fits
    ]


def way_out(hand: Sequence[Card], lacks: Sequence[int]) -> GoOut | None:
    """The single cards that supply every lacking day and shed the most points, if `hand` has them."""
    if len(hand) < len(lacks) or not set(chain.from_iterable(map(_days_of, hand))).issuperset(lacks):
        return None
    cards = sorted(hand, key=_days_of)
    shape = _way_out_shape(tuple(map(_days_of, cards)), tuple(lacks))
    return GoOut(tuple([(cards[place].id, day) for place, day in shape])) if shape else None


# What a hand can lay depends only on its cards' days, and the same hands come up again and again. A `Hand` is
# those days, sorted, and a `Shape` says which of its places to lay as which days.
Hand = tuple[tuple[int, ...], ...]
Shape = tuple[tuple[int, int], ...]

_days_of = attrgetter("days")
_dump = cache(Dump)  # looking one up is several times quicker than making a frozen dataclass


def _sort_out(hand: Hand) -> tuple[list[list[int]], list[int]]:
    """The places of the day cards, by day, and of the wilds, narrowest first."""
    plain: list[list[int]] = [[], [], [], [], [], [], [], []]
    wilds = []
    for place, days in enumerate(hand):
        if len(days) == 1:
            plain[days[0]].append(place)
        elif days:
            wilds.append(place)
    return plain, sorted(wilds, key=lambda place: len(hand[place]))


@lru_cache(maxsize=8192)
def _meld_shapes(hand: Hand) -> list[Shape]:
    plain, wilds = _sort_out(hand)
    shapes = []
    for day in DAYS:
        places = plain[day]
        if wilds and len(places) < SMALLEST_MELD:
            places = (places + [wild for wild in wilds if day in hand[wild]])[:SMALLEST_MELD]
        if len(places) >= SMALLEST_MELD:
            shapes.append(tuple([(place, day) for place in places]))
    for run in _runs(tuple([day for day in DAYS if plain[day]]), tuple([hand[wild] for wild in wilds])):
        shapes.append(tuple([(at, day) for day, wild in run for at in (plain[day] if wild is None else [wilds[wild]])]))
    return shapes


@lru_cache(maxsize=2048)
def _runs(held: tuple[int, ...], wilds: Hand) -> list[list[tuple[int, int | None]]]:
    """Each run, as its days, each with the index of the wild that stands for it, if one does."""

    def fill(gaps: list[int], used: tuple[int, ...]) -> tuple[int, ...] | None:
        if len(used) == len(gaps):
            return used
        able = (index for index, days in enumerate(wilds) if index not in used and gaps[len(used)] in days)
        return next((found for index in able if (found := fill(gaps, (*used, index)))), None)

    runs = []
    for start in range(len(DAYS)):
        for end in range(start + SMALLEST_MELD, len(DAYS) + 1):
            gaps = [day for day in DAYS[start:end] if day not in held]
            if len(gaps) > len(wilds) or (used := fill(gaps, ())) is None:
                break
            standing = dict(zip(gaps, used, strict=True))
            runs.append([(day, standing.get(day)) for day in DAYS[start:end]])
    return runs


@lru_cache(maxsize=2048)
def _way_out_shape(hand: Hand, lacks: tuple[int, ...]) -> Shape | None:
    plain, wilds = _sort_out(hand)

    def best(days: tuple[int, ...], spare: tuple[int, ...]) -> tuple[int, Shape] | None:
        if not days:
            return 0, ()
        day = days[0]
        choices = [(day, plain[day][0], spare)] if plain[day] else []
        choices += [(WILD_POINTS, at, tuple(w for w in spare if w != at)) for at in spare if day in hand[at]]
        ways = [(gain + rest[0], ((at, day), *rest[1])) for gain, at, left in choices if (rest := best(days[1:], left))]
        return max(ways, default=None)

    found = best(lacks, tuple(wilds))
    return found[1] if found else None
