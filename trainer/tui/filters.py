"""The last things done to each line before a terminal gets it."""

from functools import cache, lru_cache
from math import dist, hypot

from rich.color import Color as RichColor
from rich.color import ColorType
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from verses.controls import CONTROL

_WRONG_HUE = 3  # how much worse a change of hue is than as large a change of lightness or strength


class NoControls(LineFilter):
    """Whatever a stored verse, tag or name holds, the terminal does not obey it."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [s if s.text.isprintable() else Segment(CONTROL.sub("", s.text), s.style) for s in segments]


class NearestOf256(LineFilter):
    """Rich rounds red, green and blue one by one, which turns cream pink and slate teal. This goes by the eye."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _in_256(style), control) for text, style, control in segments]


@lru_cache(4096)
def _in_256(style: Style) -> Style:
    colours = (
        nearest_of_256(colour.get_truecolor()) if colour and colour.type is ColorType.TRUECOLOR else None
        for colour in (style.color, style.bgcolor)
    )
    return style + Style.from_color(*colours)


@lru_cache(4096)
def nearest_of_256(colour: ColorTriplet) -> RichColor:
    light, a, b = _oklab(colour)
    strength = hypot(a, b)

    def distance(number: int) -> float:
        other_light, other_a, other_b = _palette()[number]
        weaker = strength - hypot(other_a, other_b)
        hue = dist((a, b), (other_a, other_b)) ** 2 - weaker**2
        return (light - other_light) ** 2 + weaker**2 + _WRONG_HUE**2 * hue

    return RichColor.from_ansi(min(_palette(), key=distance))


@cache
def _palette() -> dict[int, tuple[float, ...]]:
    """Without the first sixteen, which each terminal's theme sets."""
    return {number: _oklab(RichColor.from_ansi(number).get_truecolor()) for number in range(16, 256)}


def _oklab(colour: ColorTriplet) -> tuple[float, ...]:
    """Björn Ottosson's colour space, in which equal distances look about equal."""
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized)
    long = (0.41222147 * r + 0.53633254 * g + 0.05144599 * b) ** (1 / 3)
    medium = (0.21190350 * r + 0.68069955 * g + 0.10739696 * b) ** (1 / 3)
    short = (0.08830246 * r + 0.28171884 * g + 0.62997870 * b) ** (1 / 3)
    return (
        0.21045426 * long + 0.79361779 * medium - 0.00407205 * short,
        1.97799850 * long - 2.42859221 * medium + 0.45059371 * short,
        0.02590404 * long + 0.78277177 * medium - 0.80867577 * short,
    )
