"""The hand, as a fan of cards. The one that is being looked at opens wide enough to be read."""

from dataclasses import replace
from typing import Any

from textual.geometry import Region

from games.labels import AnyCard
from trainer.core.table.seats import in_person
from trainer.core.table.sight import Sight
from trainer.tui.drawing.cards import Edge, Face, has_room_for_words, rung_dots, width_to_read
from trainer.tui.drawing.surface import cut, first_that_fits
from trainer.tui.table.scene import FAINT, GOOD, HAND, NEAR_FELT, STRONG, TEXT, Scene, columns
from trainer.tui.table.tabletop import Tabletop
from verses.verse import VerseId

_BACKS = 5  # stand for a hand that nobody may see
_NARROWEST = 4  # that still has a frame
_OPEN, _LIST = 40, 28  # columns for an open card, and for the study verses


def draw_hand(scene: Scene, region: Region, top: Tabletop[Any, Any], described: AnyCard | None) -> None:
    """A `described` card from the table is shown at the right. Room to spare there is for the study verses."""
    scene.fill(region, NEAR_FELT)
    sight, (caption, region) = top.sight, region.split_horizontal(1)
    held = sight.held
    guest = described if described and described not in held else None
    slots: list[AnyCard | None] = [*held] if sight.seat is not None else [None] * _BACKS
    usual = region.height * 3 // 2
    listed = bool(sight.learning) and not guest and (usual + 1) * (len(slots) - 1) + _OPEN + _LIST <= region.width
    _draw_caption(scene, caption, sight, with_verses=not listed)
    if listed:
        region, side = region.split_vertical(-_LIST)
        _draw_study_verses(scene, side, sight)
    if not (slots or guest):
        scene.outline(region.shrink((0, (region.width - usual) // 2, 0, (region.width - usual) // 2)), "no cards")
    others = len(slots) - (described in held)
    room = region.width - 2 * bool(guest)
    wide = 0
    if described:
        most = max(room - _NARROWEST * others, region.width // 2 - 2)
        wide = width_to_read(top.face(described, worded=True), region.height, max(region.width // 6, 30), most)
    each = max(min((room - wide) // max(others, 1), usual), 1)
    widths = [wide if card and card is described else each for card in slots]
    gap = int(sum(widths) + len(widths) + wide * bool(guest) <= room)
    spare = room - sum(widths) - gap * (len(widths) - 1) - wide * bool(guest)
    for card, place in zip(slots, columns(region.translate((spare // 2, 0)), widths, gap), strict=True):
        if card is None:
            scene.draw(Face(), place)
            continue
        face = top.face(card, has_room_for_words(*place.size))
        if card.id in scene.focus.marked:
            face = replace(face, tag="✓", number=face.number if place.width >= 4 else f"✓{face.number}")
        scene.lay(card.id, face, place, HAND)
    if guest:
        place = Region(region.right - wide - spare // 2, region.y, wide, region.height)
        scene.draw(top.face(guest, worded=True), place, Edge.LIT)


def _standing(verse: VerseId, passed: int | None) -> str:
    return f"{'due!' if passed is None else rung_dots(passed)} {verse}"


def _draw_study_verses(scene: Scene, region: Region, sight: Sight) -> None:
    scene.frame(region, Edge.PLAIN, FAINT)
    scene.centre(region, 0, " Your verses ", STRONG)
    inside, verses = region.shrink((1, 1, 1, 2)), sight.learning
    rows = inside.line_range[:: 2 if 2 * len(verses) <= inside.height + 1 else 1]
    for y, (verse, passed) in zip(rows, verses.items(), strict=False):
        scene.write(inside.x, y, cut(_standing(verse, passed), inside.width), TEXT if passed == 0 else GOOD)
    if len(verses) > len(rows):
        scene.centre(region, region.height - 1, f" and {len(verses) - len(rows)} more ", FAINT)


def _draw_caption(scene: Scene, region: Region, sight: Sight, with_verses: bool) -> None:
    """Whose hand it is and how it stands; and as many as fit of the verses that are due or begun."""
    if sight.seat is None:
        scene.write(region.x + 1, region.y, "Hands are hidden while everyone is looking.", TEXT)
        return
    x = scene.write(region.x + 1, region.y, in_person(f"{sight.names[sight.seat]}’s hand", sight.names), STRONG)
    x = scene.write(x, region.y, cut(f": {sight.labels.held_title(sight.view)}", region.right - x), TEXT)
    begun = [_standing(*each) for each in sight.learning.items() if with_verses and each[1] != 0]
    words = first_that_fits(region.right - x - 3, *("  ".join(begun[:n]) for n in range(len(begun), 0, -1)))
    scene.write(region.right - 1 - len(words), region.y, words, GOOD)
