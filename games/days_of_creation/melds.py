"""Runs and sets: what is a meld, what fits one, and what a hand can lay."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from games.days_of_creation.actions import Dump, GoOut, LayMeld, Placing
from games.days_of_creation.cards import DAYS, Card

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

    def holding(self, cards: Iterable[Laid]) -> "Meld":
        """This meld with other cards in it."""
        return make_meld(self.number, self.owner, cards, self.run)


def make_meld(number: int, owner: int, cards: Iterable[Laid], run: bool) -> Meld:
    ordered = tuple(sorted(cards, key=lambda laid: laid.day))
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
    """One meld of each shape that `hand` can lay: each day's set and each run, with as few wilds as will do."""
    if len(hand) < SMALLEST_MELD:
        return []
    plain, wilds = _sort_out(hand)
    melds = []
    for day in DAYS:
        ids = plain[day]
        if wilds and len(ids) < SMALLEST_MELD:
            ids = (ids + [wild.id for wild in wilds if day in wild.days])[:SMALLEST_MELD]
        if len(ids) >= SMALLEST_MELD:
            melds.append(LayMeld(tuple([(id, day) for id in ids])))
    for run in _runs(tuple([day for day in DAYS if plain[day]]), tuple([wild.days for wild in wilds])):
        melds.append(LayMeld(tuple([(plain[day][0] if wild is None else wilds[wild].id, day) for day, wild in run])))
    return melds


def open_dumps(hand: Sequence[Card], melds: Sequence[Meld]) -> list[Dump]:
    """Every card of `hand` that fits a meld, as each day that it could be."""
    return [
        _dump(card.id, day, meld.number) for meld in melds for card in hand for day in card.days if day in meld.fits
    ]


def way_out(hand: Sequence[Card], lacks: Sequence[int]) -> GoOut | None:
    """The single cards that supply every lacking day and shed the most points, if `hand` has them."""
    if len(hand) < len(lacks):
        return None
    plain, wilds = _sort_out(hand)
    if len([day for day in lacks if not plain[day]]) > len(wilds):
        return None

    def best(days: Sequence[int], spare: list[Card]) -> tuple[int, Placing] | None:
        if not days:
            return 0, ()
        day = days[0]
        choices = [(day, plain[day][0], spare)] if plain[day] else []
        choices += [(w.points, w.id, [other for other in spare if other is not w]) for w in spare if day in w.days]
        ways = [
            (points + rest[0], ((id, day), *rest[1])) for points, id, left in choices if (rest := best(days[1:], left))
        ]
        return max(ways, key=lambda way: way[0], default=None)

    found = best(lacks, wilds)
    return GoOut(found[1]) if found else None


_dump = cache(Dump)  # looking one up is several times quicker than making a frozen dataclass


def _sort_out(hand: Sequence[Card]) -> tuple[list[list[int]], list[Card]]:
    """The day cards' ids by day, and the wilds, narrowest first."""
    plain: list[list[int]] = [[], [], [], [], [], [], [], []]
    wilds = []
    for card in hand:
        if len(card.days) == 1:
            plain[card.days[0]].append(card.id)
        elif card.days:
            wilds.append(card)
    if len(wilds) > 1:
        wilds.sort(key=lambda wild: (len(wild.days), wild.days))
    return plain, wilds


@cache
def _runs(held: tuple[int, ...], wilds: tuple[tuple[int, ...], ...]) -> list[list[tuple[int, int | None]]]:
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
            if (used := fill(gaps, ())) is None:
                break
            standing = dict(zip(gaps, used, strict=True))
            runs.append([(day, standing.get(day)) for day in DAYS[start:end]])
    return runs
