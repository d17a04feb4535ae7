"""The cards' colours as inks. They are chosen for a dark screen, and would print muddy as they are."""

from colorsys import hls_to_rgb, rgb_to_hls

GOLD = "#ffd24a"
_GREY_BELOW = 0.25  # saturation


def vivid(colour: str) -> str:
    """Brighter, but still dark enough to carry white writing."""
    hue, lightness, saturation = _hls(colour)
    if saturation < _GREY_BELOW:
        return _hex(hue, max(lightness, 0.16), saturation)
    return _hex(hue, lightness + 0.05, min(saturation + 0.28, 1))


def tint(colour: str, lightness: float) -> str:
    hue, _, saturation = _hls(colour)
    return _hex(hue, lightness, saturation if saturation < _GREY_BELOW else 0.85)


def shade(colour: str, lighter: float) -> str:
    hue, lightness, saturation = _hls(colour)
    return _hex(hue, lightness + lighter, saturation)


def dim(colour: str, ground: str) -> str:
    """As if it were seen through `ground`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes((2 * own + 3 * other) // 5 for own, other in pairs).hex()


def _hls(colour: str) -> tuple[float, float, float]:
    return rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))


def _hex(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(part * 255) for part in hls_to_rgb(hue, lightness, saturation)).hex()
