"""The cards, and the deck that a game is played with."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import Any, NamedTuple

from verses.verse import VerseId

DAYS = (1, 2, 3, 4, 5, 6, 7)
WILD_POINTS = 10
MOST_COPIES = 8  # of one study verse


class Special(StrEnum):
    EXTRA_TURN = "extra-turn"
    TRADE = "trade"
    DRAW_TWO = "draw-two"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def text(self) -> str:
        """What the card says."""
        return {
            Special.EXTRA_TURN: "Take another turn after this one.",
            Special.TRADE: "Take a card, unseen, from any hand; then give one back.",
            Special.DRAW_TWO: "Draw two more cards.",
        }[self]


@dataclass(frozen=True, slots=True)
class Card:
    """A day card has one of `days`, a wild several and a special none.

    `verse` is None only in a view, while a steal keeps that verse secret. `subject` reads after "with"
    ("the whales"), and `picture` is one double-width emoji.
    """

    id: int
    days: tuple[int, ...]
    special: Special | None
    verse: VerseId | None
    subject: str
    picture: str

    @property
    def wild(self) -> bool:
        return len(self.days) > 1

    @property
    def points(self) -> int:
        """What it costs if it is in hand when the round ends."""
        return self.days[0] if len(self.days) == 1 else WILD_POINTS

    @property
    def label(self) -> str:
        """One of "day 5", "wild 2/5", "any-day wild" and a special's name."""
        if self.special:
            return self.special.label
        if self.days == DAYS:
            return "any-day wild"
        return f"wild {'/'.join(map(str, self.days))}" if self.wild else f"day {self.days[0]}"

    @property
    def name(self) -> str:
        """The card in words that give away no verse: "the day 5 card with the whales"."""
        return f"the {self.label} card with {self.subject}"


# A card as the rules see it: its days, and which special it is.
CardKind = tuple[tuple[int, ...], Special | None]


class CreationDay(NamedTuple):
    """A place on the timeline."""

    day: int
    made: str
    picture: str


@cache
def _deck_file() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("data", "cards.toml").read_text(encoding="utf-8"))


def timeline() -> tuple[CreationDay, ...]:
    """What was made on each of the seven days."""
    return tuple(CreationDay(day["day"], day["made"], day["picture"]) for day in _deck_file()["days"])


def word_for(day: int) -> str:
    """One word for what was made on this day."""
    return str(_deck_file()["days"][day - 1]["word"])


@cache
def deck(short_verses: bool = False) -> tuple[Card, ...]:
    """The cards with their own verses; a card's id is its place here.

    With `short_verses`, each card with a long verse gives way to a second copy of a short one of its day.
    """
    data = _deck_file()
    rows = []
    for day in data["days"]:
        short = cycle(row for row in day["cards"] if not row.get("long"))
        rows += [
            (next(short) if short_verses and row.get("long") else row) | {"days": [day["day"]]} for row in day["cards"]
        ]
    return tuple(
        Card(
            id,
            tuple(row.get("days", ())),
            Special(row["special"]) if "special" in row else None,
            VerseId.from_osis(row["verse"]),
            row["subject"],
            row["picture"],
        )
        for id, row in enumerate(rows + data["wilds"] + data["specials"])
    )
