"""Stars, a medal and a border, drawn in lines so that they stay sharp at any size."""

from math import cos, pi, sin, tau

from trainer.printing.inks import GOLD
from trainer.printing.paper import BLACK, WHITE, Box, Paper

NAVY, BRONZE, CREAM, GREY, RULE = "#1f4e8c", "#a8740a", "#fff8e3", "#555555", "#b5b5b5"
_LEAF, _STEM = "#8cc06d", "#3f7038"
_BAND = 20  # the border's width

Points = list[tuple[float, float]]


def _ring(box: Box, corners: int, dip: float = 1) -> Points:
    """Points round a square's middle, from the top. Every other one lies only `dip` of the way out."""
    x, y, radius = box.x + box.width / 2, box.y + box.height / 2, min(box.width, box.height) / 2
    reaches = ((radius * (dip if place % 2 else 1), tau * place / corners) for place in range(corners))
    return [(x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in reaches]


def star(paper: Paper, box: Box, hollow: bool = False) -> None:
    side = min(box.width, box.height)
    points = _ring(box.square(side, down=side * 0.045), 10, 0.48)
    paper.shape(points, WHITE if hollow else paper.ink(GOLD, "#333333"), paper.ink(BRONZE), min(side / 22, 1.1))


def stars_in_rows(paper: Paper, box: Box, stars: int, side: float) -> None:
    """Centred, and as large as fits up to `side`."""
    while (across := int(box.width // side)) * int(box.height // side) < stars:
        side *= 0.95
    rows = -(-stars // across)
    across = -(-stars // max(rows, 1))
    for row in range(rows):
        here = min(across, stars - row * across)
        left, top = box.x + (box.width - here * side) / 2, box.y + (box.height - rows * side) / 2 + row * side
        for place in range(here):
            star(paper, Box(left + place * side, top, side, side).inset(side * 0.07))


def medal(paper: Paper, box: Box, colour: str) -> Box:
    """A rosette in a laurel wreath. Gives the square within it that is left for a picture."""
    side = min(box.width, box.height)
    _laurel(paper, box.square(side))
    paper.shape(_ring(box.square(side * 0.72), 56, 0.91), paper.ink(GOLD, "#e4e4e4"), paper.ink(BRONZE))
    paper.shape(_ring(box.square(side * 0.58), 72), WHITE, paper.ink(colour), 1.6)
    return box.square(side * 0.38)


def _laurel(paper: Paper, box: Box) -> None:
    x, y, radius = box.x + box.width / 2, box.y + box.height / 2, box.width * 0.46
    length, steps = box.width * 0.145, 9
    for hand in (-1, 1):
        angles = [0.06 + 2.2 * step / steps for step in range(steps + 1)]  # from the foot, up one side
        stem = [(x + hand * radius * sin(angle), y + radius * cos(angle)) for angle in angles]
        paper.shape(stem + stem[::-1], None, paper.ink(_STEM), 1)
        for place, (angle, (from_x, from_y)) in enumerate(zip(angles, stem, strict=True)):
            for lean in (0.1,) if place == steps else (-0.55, 0.6):
                reach = (hand * length * cos(angle + lean), -length * sin(angle + lean))
                paper.shape(_leaf(from_x, from_y, *reach), paper.ink(_LEAF, WHITE), paper.ink(_STEM), 0.6)


def _leaf(x: float, y: float, right: float, down: float) -> Points:
    edge = [(step / 8, 0.17 * sin(pi * step / 8)) for step in range(9)]
    outline = edge + [(along, -out) for along, out in reversed(edge)]
    return [(x + along * right - out * down, y + along * down + out * right) for along, out in outline]


def border(paper: Paper, box: Box, colour: str) -> None:
    """A band of woven waves, as on a banknote, with a star at each corner."""
    line, inner = paper.ink(colour), box.inset(_BAND)
    paper.shape(_corners(box), paper.ink(colour, WHITE), line, 2)
    paper.shape(_corners(inner), WHITE, line, 1.2)
    paper.shape(_corners(inner.inset(4)), None, paper.ink(BRONZE), 0.5)
    corners = _corners(box.inset(_BAND / 2))
    for (x, y), (to_x, to_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        length = abs(to_x - x) + abs(to_y - y)
        right, down, steps = (to_x - x) / length, (to_y - y) / length, round(length / 44) * 24
        for strand in range(4):
            wave = [(length * n / steps, _BAND * 0.34 * sin(tau * (n / 24 + strand / 4))) for n in range(steps + 1)]
            points = [(x + along * right - out * down, y + along * down + out * right) for along, out in wave]
            paper.shape(points + points[::-1], None, paper.ink(GOLD, BLACK), 0.55)
    for x, y in corners:
        boss = Box(x, y, 0, 0).square(_BAND * 1.7)
        paper.shape(_ring(boss, 48), WHITE, line, 1.6)
        star(paper, boss.inset(5))


def _corners(box: Box) -> Points:
    right, bottom = box.x + box.width, box.y + box.height
    return [(box.x, box.y), (right, box.y), (right, bottom), (box.x, bottom)]
