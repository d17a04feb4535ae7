"""The moves. A card is named by its id, a meld by its number, and a player by their seat.

A recall is answered with `games.engine.Answer`.
"""

from dataclasses import dataclass
from enum import StrEnum

# Cards to lay, each as (card id, the day it is played as).
Placing = tuple[tuple[int, int], ...]


class Pile(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the top card of a pile."""

    pile: Pile


@dataclass(frozen=True, slots=True)
class LayMeld:
    """Lay a run, a set, or both in one. The legal actions list one of each shape; any true meld is accepted."""

    cards: Placing


@dataclass(frozen=True, slots=True)
class Dump:
    """Add a card to anyone's meld, as `day`."""

    card: int
    day: int
    meld: int


@dataclass(frozen=True, slots=True)
class GoOut:
    """Lay one card for each day you lack. The legal actions list the way that sheds most; any way is accepted."""

    cards: Placing


@dataclass(frozen=True, slots=True)
class PlaySpecial:
    """Play a special card. `seat` is the other party to a Trade, and otherwise None."""

    card: int
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class DeclareSteal:
    """Name another player's laid card, which turns face down until your next turn."""

    card: int


@dataclass(frozen=True, slots=True)
class Recite:
    """Offer to recite a card, for a reward."""

    card: int


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep one of the cards that a recital has earned. The others are discarded."""

    card: int


@dataclass(frozen=True, slots=True)
class Catch:
    """Before you draw, say that this player ended their last turn without "7th day resting"."""

    seat: int


@dataclass(frozen=True, slots=True)
class Discard:
    """Only while you hold more than ten. After it, the turn can only be ended."""

    card: int


@dataclass(frozen=True, slots=True)
class SayResting:
    """Say "7th day resting". An action of its own only when catches are on; after it, the turn can only be ended."""


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Pass the turn. With catches off, this says the words too."""


@dataclass(frozen=True, slots=True)
class TakeCard:
    """Take a card, unseen, from the hand of a player who missed a steal or forgot the words."""


@dataclass(frozen=True, slots=True)
class GiveCard:
    """Give a card to finish a Trade, or to a player who forgot the words."""

    card: int


@dataclass(frozen=True, slots=True)
class Decline:
    """Let off a player who missed a steal or forgot the words."""


@dataclass(frozen=True, slots=True)
class NextRound:
    """Put the score sheet away and deal again."""
