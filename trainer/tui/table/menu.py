"""A step's moves as a short menu: those for the chosen card, and one line for several ways to do a thing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from games.labels import Move


@dataclass(frozen=True)
class MenuLine:
    """One move, or several to choose among. With none, it is the line for looking at one's hand."""

    key: str
    label: str
    moves: tuple[Move, ...] = ()

    @property
    def card(self) -> int | None:
        return self.moves[0].card if len(self.moves) == 1 else None

    @property
    def lit(self) -> frozenset[object]:
        """What to point out on the table."""
        if len(self.moves) == 1:
            return self.moves[0].uses
        return frozenset().union(*(move.uses if move.card is None else {move.card} for move in self.moves))

    def opened(self) -> list["MenuLine"]:
        return [replace(_line(move), key=str(n) if n < 10 else "") for n, move in enumerate(self.moves, 1)]


def _line(move: Move) -> MenuLine:
    return MenuLine(move.key, move.brief or move.label, (move,))


def menu(moves: Sequence[Move], card: int | None) -> list[MenuLine]:
    listed = (move for move in moves if not move.by_card or move.card == card)
    groups = (tuple(ways) for _, ways in groupby(listed, lambda move: move.key))
    return [MenuLine(first.key, f"{first.group}…", (first, *rest)) if rest else _line(first) for first, *rest in groups]
