"""What moves at the table: flying cards, and a banner that says what has happened. Keys never wait for it."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from textual.geometry import Region

from games.faces import CardFace
from trainer.printing.inks import GOLD
from trainer.tui.drawing.cards import WHITE
from trainer.tui.drawing.pixels import LEAST_ART, LETTER_HEIGHT, LETTER_WIDTH, art, large_letters
from trainer.tui.drawing.surface import Ink, Surface, wrapped
from trainer.tui.table.table_surface import HAND, Spot, TableSurface

NEWS, GOOD_NEWS, BAD_NEWS = "#2856a0", "#62309e", "#a32a2a"
FLIGHT, _SLIDE = 0.4, 0.25  # seconds


@dataclass(frozen=True)
class Banner:
    """`title` is drawn large if it fits."""

    title: str
    words: str
    picture: str
    colour: str


def draw_banner(banner: Banner, width: int, height: int) -> Surface:
    ribbon, title = Surface(width, height, banner.colour), banner.title
    for row in (0, height - 1):
        ribbon.write(0, row, ("✦ · " * width)[:width], Ink(GOLD))
    inside = ribbon.region.shrink((1, 2, 1, 2))
    if inside.height >= LEAST_ART and width >= 110:
        side = 2 * min(inside.height, 10)
        ribbon.paste(inside.x, inside.y, art(banner.picture, side, inside.height, banner.colour))
        inside = inside.shrink((0, 0, 0, side + 2))
    lines = len(wrapped(banner.words, inside.width))
    large = title.isascii() and LETTER_WIDTH * len(title) <= inside.width and LETTER_HEIGHT + lines <= inside.height
    tall = LETTER_HEIGHT if large else 1 + (0 < lines < inside.height - 1)
    inside = inside.shrink((max(inside.height - tall - lines, 0) // 2, 0, 0, 0))
    if large:
        letters = large_letters(title, GOLD, banner.colour)
        ribbon.paste(inside.x + (inside.width - letters.region.width) // 2, inside.y, letters)
    else:
        ribbon.centre(inside, 0, f"{banner.picture} {title} {banner.picture}", Ink(GOLD, manner="bold"))
    ribbon.paragraph(inside.shrink((tall, 0, 0, 0)), banner.words, Ink(WHITE, manner="bold"), centred=True)
    return ribbon


class _Flight(NamedTuple):
    face: CardFace
    start: Region
    end: Region
    began: float


class Animator:
    """Without `motion`, cards are at once where they belong, and a banner does not slide."""

    def __init__(self, motion: bool, clock: Callable[[], float] = monotonic) -> None:
        self._motion, self._clock = motion, clock
        self.flights: dict[int, _Flight] = {}
        self.banner: Banner | None = None
        self._raised = self._until = 0.0
        self._spots: dict[int, Spot] | None = None
        self._viewer: int | None = None

    def announce(self, banner: Banner, seconds: float) -> None:
        self.banner, self._raised = banner, self._clock()
        self._until = self._raised + seconds

    @property
    def busy(self) -> bool:
        return bool(self.banner or self.flights)

    def clear(self) -> None:
        self.banner, self.flights = None, {}

    def advance(self) -> bool:
        """Whether there is anything new to draw."""
        now, moving = self._clock(), bool(self.flights)
        self.flights = {card: flight for card, flight in self.flights.items() if now < flight.began + FLIGHT}
        if self.banner and now >= self._until:
            self.banner, moving = None, True
        return moving or bool(self.banner and now < self._raised + 2 * _SLIDE)

    def follow(self, surface: TableSurface, viewer: int | None, actor: int) -> bool:
        """Start the cards that have moved since the last scene, and say whether any have. `actor` moved them."""
        before, self._spots = self._spots, surface.spots
        passed_on, self._viewer = viewer != self._viewer, viewer
        if before is None or not self._motion:
            return False
        now, plate, flights = self._clock(), surface.plates[actor], {}
        for card, (region, face, zone) in surface.spots.items():
            if (was := before.get(card)) and was.zone != zone:
                flights[card] = _Flight(face, was.region, region, now)
            elif not was and not (zone == HAND and passed_on):
                flights[card] = _Flight(face, surface.pile or plate if zone == HAND else plate, region, now)
        for card, (region, face, zone) in before.items():
            if card not in surface.spots and zone != HAND:
                flights[card] = _Flight(face, region, plate, now)
        self.flights |= flights
        return bool(flights)

    def perform(self, surface: TableSurface, ribbon: Region) -> None:
        """A card flies with the face that it has now, so that it shows no words that have since been hidden."""
        now = self._clock()
        for card, (face, start, end, began) in self.flights.items():
            if spot := surface.spots.get(card):
                end, face = spot.region, spot.face
            elif face.words:
                continue
            way = 1 - (1 - min((now - began) / FLIGHT, 1)) ** 2
            width, height = (end if spot else start).size
            x, y = (int(a + (b - a) * way) for a, b in zip(start.center, end.center, strict=True))
            surface.draw(face, Region(x - width // 2, y - height // 2, width, height))
        if self.banner:
            way = min((now - self._raised) / _SLIDE, 1) if self._motion else 1
            surface.paste(round(ribbon.width * (1 - way) ** 2), ribbon.y, draw_banner(self.banner, *ribbon.size))
