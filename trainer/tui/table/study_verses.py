"""Beside the hand: how far the viewer has come with each of their study verses."""

from typing import Any

from textual.geometry import Region

from trainer.core.table import rungs
from trainer.tui.drawing.cards import Edge, reference_lines, rung_dots
from trainer.tui.drawing.pixels import art, ghostly
from trainer.tui.table.table_surface import FAINT, GOOD, NEAR_FELT, STRONG, TEXT, TableSurface, columns, shares
from trainer.tui.table.tabletop import Tabletop
from verses.verse import VerseId

_NEXT: dict[int | None, str] = {None: "review it", **dict(enumerate([*rungs.NAMES.values(), "learnt!"]))}
_TILE = 11  # the least columns, and rows, for a verse with its picture
_LONG_LINE = 44  # columns for a verse and its next rung


def standing(verse: VerseId, part: str, passed: int | None) -> str:
    return f"{_dots(passed)} {verse}{part}"


def _dots(passed: int | None) -> str:
    return "due!" if passed is None else rung_dots(passed)


def draw_study_verses(surface: TableSurface, region: Region, tabletop: Tabletop[Any, Any]) -> None:
    surface.frame(region, Edge.PLAIN, FAINT)
    surface.centre(region, 0, " Your verses ", STRONG)
    inside, verses = region.shrink((1, 2, 1, 2)), tabletop.visible.learning
    if inside.width >= _TILE * len(verses) and inside.height >= _TILE - 1:
        for (verse, passed), tile in zip(
            verses.items(), columns(inside, shares(inside.width, len(verses))), strict=True
        ):
            _draw_tile(surface, tile, tabletop, verse, passed)
        return
    rows = inside.line_range[:: 2 if 2 * len(verses) <= inside.height + 1 else 1]
    for y, (verse, passed) in zip(rows, verses.items(), strict=False):
        named = " ".join(reference_lines(verse, inside.width - len(_dots(passed)) - 1, tabletop.visible.part(verse)))
        surface.write(inside.x, y, f"{_dots(passed)} {named}", TEXT if passed == 0 else GOOD)
        if inside.width >= _LONG_LINE:
            surface.write(inside.right - len(_NEXT[passed]), y, _NEXT[passed], FAINT)
    if len(verses) > len(rows):
        surface.centre(region, region.height - 1, f" and {len(verses) - len(rows)} more ", FAINT)


def _draw_tile(
    surface: TableSurface, tile: Region, tabletop: Tabletop[Any, Any], verse: VerseId, passed: int | None
) -> None:
    """Its picture is a shadow until it is begun."""
    side, ink = min(tile.height - 5, (tile.width - 1) // 2), TEXT if passed == 0 else GOOD
    window, foot = tile.shrink(((tile.height - side - 5) // 2, 0, 0, 0)).split_horizontal(side)
    surface.paste(
        window.x, window.y, art(tabletop.picture(verse), *window.size, NEAR_FELT, ghostly if passed == 0 else None)
    )
    surface.centre(foot, 0, _dots(passed), ink)
    named = reference_lines(verse, foot.width - 1, tabletop.visible.part(verse))
    for row, line in enumerate(named, 1):
        surface.centre(foot, row, line, ink)
    surface.paragraph(foot.shrink((1 + len(named), 1, 0, 0)), _NEXT[passed], FAINT, centred=True)
