"""Small drawings for the days and the themes, which tell them apart without colour."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import cos, radians, sin

from reportlab.pdfgen.canvas import Canvas

from trainer.printing.paper import Box, Paper

Point = tuple[float, float]


@contextmanager
def _square(paper: Paper, box: Box) -> Iterator[Canvas]:
    """A canvas on which the box's middle square runs from -10 to 10, upwards."""
    canvas = paper.canvas
    canvas.saveState()
    canvas.translate(box.x + box.width / 2, paper.height - box.y - box.height / 2)
    scale = min(box.width, box.height) / 20
    canvas.scale(scale, scale)
    canvas.setLineWidth(0.8)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    yield canvas
    canvas.restoreState()


def _shape(canvas: Canvas, points: Sequence[Point], fill: bool = True) -> None:
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    canvas.drawPath(path, fill=fill, stroke=not fill)


def _around(degrees: float, reach: float, x: float = 0, y: float = 0) -> Point:
    return x + reach * cos(radians(degrees)), y + reach * sin(radians(degrees))


def _star(canvas: Canvas, x: float, y: float, reach: float) -> None:
    _shape(canvas, [_around(90 + 36 * n, reach * (0.42 if n % 2 else 1), x, y) for n in range(10)])


def _wave(canvas: Canvas, y: float) -> None:
    _shape(canvas, [(x / 4, y + 0.9 * sin(x / 3.2)) for x in range(-38, 39)], fill=False)


def day_emblem(paper: Paper, day: int | None, box: Box) -> None:
    """Light, sky and water, a tree, the moon and stars, a fish, a paw, the sun at rest; a star for no one day."""
    with _square(paper, box) as canvas:
        match day:
            case 1:
                canvas.circle(0, 0, 5)
                canvas.wedge(-5, -5, 5, 5, 270, 180, fill=1)
                for degrees in range(90, 271, 30):
                    canvas.line(*_around(degrees, 6.8), *_around(degrees, 9.4))
            case 2:
                for x, y, reach in ((-4.5, 3.6, 2.6), (-0.5, 5.4, 3.8), (4, 4, 3)):
                    canvas.circle(x, y, reach, fill=1, stroke=0)
                canvas.rect(-4.5, 1, 8.5, 3, fill=1, stroke=0)
                _wave(canvas, -3.5)
                _wave(canvas, -7.5)
            case 3:
                for y, reach in ((3, 4), (-1, 5.5), (-5, 7)):
                    _shape(canvas, [(-reach, y), (reach, y), (0, y + 7)])
                canvas.rect(-1, -9, 2, 4.5, fill=1, stroke=0)
                canvas.line(-9, -9, 9, -9)
            case 4:
                outer = [_around(degrees, 8, -1) for degrees in range(60, 301, 6)]
                _shape(canvas, outer + [_around(degrees, 6.93, 3) for degrees in range(270, 89, -6)])
                _star(canvas, 3, 1.5, 3.2)
                _star(canvas, 7.5, -3, 2.2)
            case 5:
                canvas.ellipse(-9, -4.5, 5, 4.5)
                canvas.circle(-5.5, 1, 0.9, fill=1, stroke=0)
                canvas.arc(-9, -4.5, -2.5, 4.5, -55, 110)
                _shape(canvas, [(4.5, 0), (9.5, 4.5), (8, 0), (9.5, -4.5)])
            case 6:
                canvas.ellipse(-5, -8.5, 5, 0, fill=1, stroke=0)
                for x, y in ((-7, 1), (-2.7, 5), (2.7, 5), (7, 1)):
                    canvas.ellipse(x - 2, y - 2.9, x + 2, y + 2.9, fill=1, stroke=0)
            case 7:
                canvas.wedge(-5.5, -8.5, 5.5, 2.5, 0, 180, fill=1)
                canvas.line(-9.5, -3, 9.5, -3)
                canvas.line(-5, -6, 5, -6)
                for degrees in range(30, 151, 30):
                    canvas.line(*_around(degrees, 7.4, 0, -3), *_around(degrees, 10, 0, -3))
            case _:
                _star(canvas, 0, -0.8, 10)


def theme_emblem(paper: Paper, symbol: str, box: Box) -> None:
    """A theme's symbol, as on screen."""
    with _square(paper, box) as canvas:
        match symbol:
            case "▲":
                _shape(canvas, [(-10, -9), (10, -9), (0, 9)])
            case "■":
                canvas.rect(-8, -8, 16, 16, fill=1, stroke=0)
            case "●":
                canvas.circle(0, 0, 9, fill=1, stroke=0)
            case "◆":
                _shape(canvas, [(-9, 0), (0, 10), (9, 0), (0, -10)])
            case _:
                canvas.rect(-9, -3, 18, 6, fill=1, stroke=0)
                canvas.rect(-3, -9, 6, 18, fill=1, stroke=0)
