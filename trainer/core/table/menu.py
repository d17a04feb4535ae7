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

    def puts_a_card_on(self, place: object) -> bool:
        return any(move.by_card and place in move.uses for move in self.moves)

    def opened(self) -> list["MenuLine"]:
        return [replace(_line(move), key=str(n) if n < 10 else "") for n, move in enumerate(self.moves, 1)]


def _line(move: Move) -> MenuLine:
    return MenuLine(move.key, move.brief or move.label, (move,))


def menu(moves: Sequence[Move], card: int | None, hinted: Move | None = None) -> list[MenuLine]:
    """A `hinted` move that is one of several has a line of its own too, so that Enter makes it."""
    lines = []
    for _, ways in groupby((move for move in moves if not move.by_card or move.card == card), lambda move: move.key):
        first, *rest = group = tuple(ways)
        if rest and hinted and hinted in group:
            lines.append(replace(_line(hinted), key=""))
        lines.append(MenuLine(first.key, f"{first.group}…", group) if rest else _line(first))
    return lines
