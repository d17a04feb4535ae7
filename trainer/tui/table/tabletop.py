"""How one game's table is drawn. Each card game has a `Tabletop`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from games.faces import CardFace
from games.labels import AnyCard
from trainer.core.table.visible import CardWords, VisibleTable
from trainer.tui.drawing.surface import Ink, cut, first_that_fits
from trainer.tui.table.table_surface import GOOD, NEAR_FELT, PILL, STRONG, TEXT, TableSurface
from verses.verse import VerseId

ViewT = TypeVar("ViewT")
CardT = TypeVar("CardT", bound=AnyCard)


class Tabletop(ABC, Generic[ViewT, CardT]):
    """`KEYS` says which keys do what a tip tells of, by its topic. With `MARKS_CARDS`, Space marks cards."""

    HELP: ClassVar[str]
    KEYS: ClassVar[dict[str, str]]
    MARKS_CARDS: ClassVar[bool] = False

    def __init__(self, visible: VisibleTable, turn: int) -> None:
        self.visible, self.names, self.turn = visible, visible.names, turn
        self.view: ViewT = visible.view
        self._faces: dict[tuple[CardT, bool], CardFace] = {}
        self._measures: dict[CardT, CardFace] = {}

    def printed(self, card: CardT) -> CardFace:
        return self.visible.labels.face(card)

    @abstractmethod
    def picture(self, verse: VerseId) -> str: ...

    @abstractmethod
    def draw_table(self, surface: TableSurface, region: Region) -> None: ...

    @abstractmethod
    def sheet(self) -> Content:
        """The score sheet."""

    @property
    def set_aside(self) -> Sequence[CardT]:
        """The viewer's hand, while they choose among other cards."""
        return ()

    def measure(self, card: CardT) -> CardFace:
        """A face that takes the room that its words would, without showing them."""
        if card not in self._measures:
            self._measures[card] = self._with(card, self.visible.shape(card))
        return self._measures[card]

    def face(self, card: CardT, worded: bool = False) -> CardFace:
        """The card as the viewer sees it. `worded` adds its words and records a showing, so they must fit."""
        if (card, worded) not in self._faces:
            self._faces[card, worded] = (
                self._with(card, self.visible.words(card)) if worded else self.visible.face(card)
            )
        return self._faces[card, worded]

    def _with(self, card: CardT, words: CardWords) -> CardFace:
        reference, text, note, veiled = words
        note = "Due! Press V to try it." if veiled and len(self.visible.viewers) == 1 else note
        return replace(self.face(card), words=text, note=note, rungs_passed=self.visible.rungs_passed(reference))

    @property
    def seats(self) -> list[int]:
        """The seats in turn order, ending with the viewer's own."""
        last = min(self.visible.viewers)
        return [(last + 1 + step) % len(self.names) for step in range(len(self.names))]

    def draw_plate(
        self, surface: TableSurface, region: Region, seat: int, facts: Sequence[tuple[str, Ink]], holds: int
    ) -> None:
        """A seat's name, with a row for each of `facts`; in a single row, with the first alone."""
        surface.plates[seat] = region
        surface.fill(region.shrink((0, 0, int(region.height > 3), 0)), NEAR_FELT)
        beside = facts[0][0] if region.height == 1 else ""
        room, crown = region.width - cell_len(beside), "👑" if seat == self.visible.leader else ""
        mark, ink = ("▶", PILL) if seat == self.turn else (" ", STRONG)
        name = first_that_fits(room - 1 - cell_len(crown), self.names[seat], self.names[seat].removesuffix(" bot"))
        name = name or cut(self.names[seat], room - 1 - cell_len(crown))
        crown = first_that_fits(room - 3 - cell_len(name), f" {crown} ahead ", f" {crown} ") or crown if crown else ""
        pill = Region(region.x, region.y, room - cell_len(crown), 1)
        surface.fill(pill, ink.ground or NEAR_FELT)
        surface.write(pill.x, pill.y, first_that_fits(pill.width, f"{mark} {name}", mark + name), ink)
        surface.write(pill.right, pill.y, crown, GOOD)
        surface.write(region.x + room, region.y, beside, facts[0][1])
        for row, (fact, ink) in enumerate(facts[: region.height - 1], 1):
            surface.write(region.x + 1, region.y + row, cut(fact, region.width - 1), ink)
        spare = region.shrink((1 + len(facts), 1, int(region.height > 3), 1))
        if holds and spare.height >= 3:
            self.draw_backs(surface, spare, holds)
        elif spare.height >= 1:
            surface.write(spare.x, spare.y, f"{holds} in hand", TEXT)

    @staticmethod
    def draw_backs(surface: TableSurface, region: Region, holds: int) -> None:
        height = min(region.height, 5)
        shown = min(holds, region.width - height - 1)
        step = 2 if 2 * shown + height <= region.width else 1
        for place in range(shown):
            surface.draw(CardFace(number=str(holds)), Region(region.x + step * place, region.y, height + 2, height))
