"""Where every card lies and how far the game has come. The rules that change it are in `legal` and `play`."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from games.days_of_creation.cards import DAYS, Card
from games.days_of_creation.melds import Laid, Meld
from games.days_of_creation.options import Settings
from games.engine import Event
from verses.verse import VerseId

DEALT = 4
HAND_LIMIT = 10


class Phase(StrEnum):
    """What is being decided, and with which actions."""

    STEAL = "steal"  # the thief's recall, before the draw: Answer
    FORFEIT = "forfeit"  # the holder, after a miss under Option 2: TakeCard, Decline
    DRAW = "draw"  # Draw
    PLAY = "play"  # LayMeld, Dump, GoOut, PlaySpecial, DeclareSteal, Recite, and those of CLOSE
    RECITE = "recite"  # Answer
    TRADE = "trade"  # GiveCard
    CLOSE = "close"  # after a discard or the words: Discard, SayResting, EndTurn
    CATCH = "catch"  # each other seat in turn, when the words were forgotten: TakeCard, GiveCard, Decline
    SCORED = "scored"  # between rounds, decided by the seat that starts the next: NextRound
    OVER = "over"


HANDS_SHOWN = (Phase.SCORED, Phase.OVER)


class Steal(NamedTuple):
    """A declared steal. `card` is the id of the face-down card, which still lies in its meld."""

    thief: int
    holder: int
    card: int


class RoundScore(NamedTuple):
    """A line of the score sheet. `out` is the seat that went out, or None if the cards ran out."""

    out: int | None
    points: tuple[int, ...]


@dataclass(slots=True)
class Turn:
    """`trading` is the other seat in an unfinished Trade, and `reciting` the id of the card being recited."""

    seat: int
    draws: int = 1
    extra_turns: int = 0
    answered: bool = False
    recited: bool = False
    said: bool = False
    trading: int | None = None
    reciting: int | None = None


@dataclass(slots=True)
class State:
    """A card's id is its place in `cards`, and the top of a pile is its end.

    `spent` holds the specials played this round, and `closed` the cards whose steal was missed in it. `earned`
    holds the verses that have won each seat a draw. `lacks` holds the days that each seat has yet to lay.
    """

    seed: int
    settings: Settings
    cards: tuple[Card, ...]
    starter: int
    hands: list[list[Card]]
    due: list[frozenset[VerseId]]
    earned: list[frozenset[VerseId]]
    turn: Turn
    actor: int
    phase: Phase = Phase.DRAW
    round: int = 0
    draw_pile: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    spent: list[Card] = field(default_factory=list)
    melds: tuple[Meld, ...] = ()
    steal: Steal | None = None
    closed: frozenset[int] = frozenset()
    sheet: tuple[RoundScore, ...] = ()
    turns: int = 0
    reveals: int = 0
    log: list[Event] = field(default_factory=list)
    lacks: list[tuple[int, ...]] = field(init=False)

    def __post_init__(self) -> None:
        self.set_melds(self.melds)

    @property
    def to_act(self) -> int | None:
        return None if self.phase == "over" else self.actor  # naming an enum's member is slow in Python 3.11

    @property
    def secret(self) -> VerseId | None:
        """The verse of the face-down card."""
        return self.cards[self.steal.card].verse if self.steal else None

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def set_melds(self, melds: tuple[Meld, ...]) -> None:
        has = [0] * len(self.hands)
        for meld in melds:
            for _, day in meld.cards:
                has[meld.owner] |= 1 << day
        self.melds, self.lacks = melds, [_days_without(bits) for bits in has]

    def find_laid(self, card: int) -> tuple[Meld, Laid]:
        return next((meld, laid) for meld in self.melds for laid in meld.cards if laid.card.id == card)


@cache
def _days_without(bits: int) -> tuple[int, ...]:
    return tuple(day for day in DAYS if not bits >> day & 1)


def totals(sheet: tuple[RoundScore, ...], seats: int) -> tuple[int, ...]:
    return tuple(sum(line.points[seat] for line in sheet) for seat in range(seats))
