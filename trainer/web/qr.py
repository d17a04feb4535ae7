"""The QR code, for a terminal and for a page."""

from io import BytesIO
from itertools import zip_longest

import segno


def _code(url: str) -> segno.QRCode:
    return segno.make_qr(url, error="l")


def as_lines(url: str) -> list[str]:
    """Two rows of it to a line. The blocks are its light squares, so it is drawn white on black."""
    rows = [list(row) for row in _code(url).matrix_iter()]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return ["".join("█▀▄ "[2 * top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]


def as_cells(drawn: str) -> list[tuple[str, bool]]:
    """Each cell, and whether it is reversed. A block leaves a gap above it in many terminals; a background does not."""
    return [({"█": " ", "▀": "▄"}.get(cell, cell), cell in "█▀") for cell in drawn]


def as_svg(url: str) -> bytes:
    _code(url).save(drawn := BytesIO(), kind="svg", light="#fff", omitsize=True)
    return drawn.getvalue()
