"""Pictures and large letters, at two pixels to a cell."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw, ImageEnhance, ImageFont

from trainer.printing.pictures import drawn
from trainer.tui.drawing.surface import Ink, Surface

LEAST_ART = 6  # rows; a smaller picture is clearer as an emoji
LEAST_GHOST = 5  # rows; a smaller shadow cannot be made out
LETTER_WIDTH, LETTER_HEIGHT = 7, 4
Tone = Callable[[Image.Image], Image.Image]


def _in_cells(image: Image.Image) -> Surface:
    pixels, width = image.tobytes().hex(), image.width
    colours = [f"#{pixels[at : at + 6]}" for at in range(0, len(pixels), 6)]
    surface = Surface(width, image.height // 2, "")
    for y, row in enumerate(surface.rows):
        pairs = zip(colours[2 * y * width : (2 * y + 1) * width], colours[(2 * y + 1) * width :], strict=False)
        row[:] = [(" " if upper == lower else "▄", Ink(lower, upper)) for upper, lower in pairs]
    return surface


def ghostly(picture: Image.Image) -> Image.Image:
    """A `Tone`: pale, and half seen through."""
    ghost = picture.convert("LA").convert("RGBA")
    ghost.putalpha(picture.getchannel("A").point(lambda alpha: alpha * 2 // 5))
    return ghost


@lru_cache(maxsize=256)
def art(emoji: str, width: int, height: int, ground: str, tone: Tone | None = None) -> Surface:
    """The emoji, as large as fits. `tone` recolours it."""
    side = min(width, 2 * height) * 15 // 16
    picture = drawn(emoji, side)
    window = Image.new("RGB", (width, 2 * height), ground)
    corner = (width - side) // 2, height - side // 2 - side % 2
    toned = tone(picture) if tone else picture
    window.paste(toned.convert("RGB"), corner, (toned if toned.mode == "RGBA" else picture).getchannel("A"))
    return _in_cells(ImageEnhance.Sharpness(window).enhance(1.8))


@lru_cache(maxsize=16)
def large_letters(text: str, colour: str, ground: str) -> Surface:
    """In capitals. The font has only ASCII."""
    image = Image.new("RGB", (LETTER_WIDTH * len(text), 2 * LETTER_HEIGHT), ground)
    for place, letter in enumerate(text.upper()):
        ImageDraw.Draw(image).text((LETTER_WIDTH * place, -3), letter, colour, ImageFont.load_default_imagefont())
    return _in_cells(image)
