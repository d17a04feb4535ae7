"""A game of matching being played. Nothing here waits: a pair that missed stays in view until the next pick."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from games.matching.pairs import Pair

MATCH_POINTS, STREAK_POINTS = 100, 25


class CardLayout(StrEnum):
    COLUMNS = "columns"
    FACE_DOWN = "face-down"


class PairCard(NamedTuple):
    """`side` says which of the pair's two faces this is."""

    pair: Pair
    side: int

    @property
    def face(self) -> str:
        return self.pair.faces[self.side]


class PickResult(Enum):
    NOTHING = auto()
    FIRST = auto()
    MATCH = auto()
    MISS = auto()


class Spread:
    """In columns, the first half of `cards` is the left column. A match earns another go; a miss passes the turn."""

    def __init__(self, pairs: Sequence[Pair], layout: CardLayout, contestants: int, rng: Random) -> None:
        self.pairs, self.layout = pairs, layout
        self.cards = _deal(pairs, layout, rng)
        self.scores = [0] * contestants
        self.turn = self.streak = self.misses = 0
        self.held: int | None = None
        self.missed: tuple[int, ...] = ()
        self.won: dict[Pair, int] = {}  # and the contestant that won it

    @property
    def over(self) -> bool:
        return len(self.won) == len(self.pairs)

    @property
    def points(self) -> int:
        """What the latest match earned."""
        return MATCH_POINTS + STREAK_POINTS * (self.streak - 1)

    @property
    def share(self) -> float:
        """1 for no needless miss. Face down, even a perfect memory misses about once a pair, to see the cards."""
        allowed = len(self.pairs) if self.layout is CardLayout.FACE_DOWN else 0
        return min((len(self.pairs) + allowed) / (len(self.pairs) + self.misses), 1)

    def face_up(self, place: int) -> bool:
        return (
            self.layout is CardLayout.COLUMNS
            or place in (self.held, *self.missed)
            or self.cards[place].pair in self.won
        )

    def pick(self, place: int) -> PickResult:
        card = self.cards[place]
        if card.pair in self.won or place == self.held:
            return PickResult.NOTHING
        held, self.held, self.missed = self.held, None, ()
        # A second pick in the same column is a change of mind.
        if held is None or (self.layout is CardLayout.COLUMNS and self.cards[held].side == card.side):
            self.held = place
            return PickResult.FIRST
        if self.cards[held].pair == card.pair:
            self.won[card.pair] = self.turn
            self.streak += 1
            self.scores[self.turn] += self.points
            return PickResult.MATCH
        self.missed, self.streak = (held, place), 0
        self.misses += 1
        self.turn = (self.turn + 1) % len(self.scores)
        return PickResult.MISS


def _deal(pairs: Sequence[Pair], layout: CardLayout, rng: Random) -> list[PairCard]:
    right = list(pairs)
    # At most one pair lies side by side. With none, the last few could be had by ruling rows out.
    while sum(one == other for one, other in zip(pairs, right, strict=True)) > 1:
        rng.shuffle(right)
    cards = [PairCard(pair, side) for side, column in enumerate((pairs, right)) for pair in column]
    if layout is CardLayout.FACE_DOWN:
        rng.shuffle(cards)
    return cards
