"""One drawing of the table, which knows where each card lies."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Region

from games.faces import CardFace
from trainer.tui.drawing.cards import Edge, draw_card
from trainer.tui.drawing.surface import Ink, Surface

FELT, NEAR_FELT, PANEL, ACCENT = "#0a5422", "#0b3319", "#1f2533", "#f2b84b"
TEXT, STRONG, FAINT = Ink("#ece6d8"), Ink("#ffffff", manner="bold"), Ink("#a3cbb0")
PARCHMENT, ON_PARCHMENT = "#efe2c0", Ink("#3a2f17")
GOOD, PILL = Ink("#ffe27a", manner="bold"), Ink("#1c1c1c", ACCENT, "bold")
EMPTY_PLACE = "┌╌┐ ╎╎ └╌┘"
HAND = "hand"


@dataclass(frozen=True)
class Focus:
    """`card` is the chosen card. `lit` holds what the highlighted move would use: card ids, or places."""

    card: int | None = None
    lit: frozenset[object] = frozenset()
    marked: frozenset[int] = frozenset()

    def edge(self, thing: object) -> Edge:
        return Edge.CHOSEN if thing == self.card else Edge.LIT if thing in self.lit else Edge.PLAIN


class Spot(NamedTuple):
    """A card that changes its `zone` is seen to move."""

    region: Region
    face: CardFace
    zone: object


class TableSurface(Surface):
    """Cards that are `away` are still moving, so they are not drawn at their spots.

    A new card flies in from the `pile`, or from one of the `plates`, which are the seats' names.
    """

    def __init__(self, width: int, height: int, focus: Focus, away: Collection[int] = ()) -> None:
        super().__init__(width, height, FELT)
        self.focus, self._away = focus, away
        self.spots: dict[int, Spot] = {}
        self.plates: dict[int, Region] = {}
        self.pile: Region | None = None

    def draw(self, face: CardFace, region: Region, edge: Edge = Edge.PLAIN) -> None:
        self.paste(region.x, region.y, draw_card(face, region.width, region.height, edge))

    def lay(self, card: int, face: CardFace, region: Region, zone: object) -> None:
        self.spots[card] = Spot(region, face, zone)
        self.targets.append((region, card))
        if card not in self._away:
            self.draw(face, region, self.focus.edge(card))

    def outline(self, region: Region, label: str, ink: Ink = FAINT, lines: str = EMPTY_PLACE) -> None:
        """A place with no card on it."""
        if region.height >= 3:
            self.frame(region, lines, ink)
        self.centre(region, (region.height - 1) // 2, label, ink)


def shares(total: int, parts: int) -> list[int]:
    """Split `total` into parts that are as equal as can be, with the larger ones last."""
    return [(total + part) // parts for part in range(parts)]


def columns(region: Region, widths: Sequence[int], gap: int = 0) -> list[Region]:
    starts = accumulate((width + gap for width in widths), initial=region.x)
    return [Region(x, region.y, width, region.height) for x, width in zip(starts, widths, strict=False)]


def bands(region: Region, heights: Sequence[int]) -> list[Region]:
    starts = accumulate(heights, initial=region.y)
    return [Region(region.x, y, region.width, height) for y, height in zip(starts, heights, strict=False)]
