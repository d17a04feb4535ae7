"""Cards and lines, drawn as text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from textual import events
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widget import Widget

from verses.books import BOOKS
from verses.verse import VerseId

INK = "#ffffff"
BACK = "#39425c"
_FRAMES = {"plain": "╭─╮│╰╯", "lit": "╔═╗║╚╝", "chosen": "┏━┓┃┗┛"}


@dataclass(frozen=True)
class Focus:
    """`card` is the chosen card. `lit` holds what the highlighted move would use: card ids, or places."""

    card: int | None = None
    lit: frozenset[object] = frozenset()
    marked: frozenset[int] = frozenset()

    def frame(self, thing: object) -> str:
        return "chosen" if thing == self.card else "lit" if thing in self.lit else "plain"


@dataclass(frozen=True)
class Face:
    """What is printed on a card. `lines` are given the room inside the frame; `foot` is set into its bottom edge."""

    id: int | None
    colour: str
    lines: Callable[[int, int], Sequence[Content | str]]
    foot: str = ""


def fit(line: Content | str, width: int) -> Content:
    return (Content(line) if isinstance(line, str) else line).truncate(max(width, 0), ellipsis=width > 8, pad=True)


def spread(left: Content | str, right: Content | str, width: int) -> Content:
    right = Content(right) if isinstance(right, str) else right
    return fit(left, width) if right.cell_length >= width else fit(left, width - right.cell_length) + right


def beside(blocks: Sequence[Sequence[Content]], gap: int = 0) -> list[Content]:
    """Blocks of equal height, side by side."""
    return [Content(" " * gap).join(row) for row in zip(*blocks, strict=True)]


def clickable(content: Content, id: int | None) -> Content:
    return content if id is None else content.stylize(Style.from_meta({"card": id}))


def framed(
    lines: Sequence[Content | str], width: int, height: int, frame: str, style: str, foot: str = ""
) -> list[Content]:
    top_left, across, top_right, side, bottom_left, bottom_right = tuple(_FRAMES[frame])
    edge = {"plain": style, "lit": f"bold {INK}", "chosen": "bold $background on $accent"}[frame]
    inside = [*lines, *[""] * height][: height - 2]
    bottom = foot[: width - 2].center(width - 2, across)
    return [
        Content.styled(top_left + across * (width - 2) + top_right, edge),
        *(Content.assemble((side, edge), fit(line, width - 2), (side, edge)) for line in inside),
        Content.styled(bottom_left + bottom + bottom_right, edge),
    ]


def draw_card(face: Face, width: int, height: int, focus: Focus) -> list[Content]:
    frame = "plain" if face.id is None else focus.frame(face.id)
    foot = "✓" if face.id in focus.marked else face.foot
    lines = framed(face.lines(width - 2, height - 2), width, height, frame, f"{INK} 60%", foot)
    return [clickable(line.stylize_before(f"{INK} on {face.colour}"), face.id) for line in lines]


def draw_chip(text: str, id: int, colour: str, focus: Focus) -> Content:
    """A card one line high."""
    style = {"plain": "", "lit": "bold underline ", "chosen": "bold reverse "}[focus.frame(id)]
    return clickable(Content.styled(text, f"{style}{INK} on {colour}"), id)


def draw_fan(faces: Sequence[Face], width: int, height: int, focus: Focus) -> list[Content]:
    """A hand of cards, as wide as there is room for. One too big to fit slides to keep the chosen card in sight."""
    if not faces:
        return [Content("")] * height
    each = max(min(width // len(faces), 13 if height < 7 else 15), 6)
    room = width // each
    if len(faces) > room:
        chosen = next((place for place, face in enumerate(faces) if face.id == focus.card), 0)
        first = min(max(chosen - room // 2, 0), len(faces) - room)
        after = len(faces) - first - room
        faces = list(faces[first : first + room])
        for end, beyond, foot in ((0, first, f"‹+{first}"), (-1, after, f"+{after}›")):
            if beyond:
                faces[end] = replace(faces[end], foot=foot)
    gap = int((each + 1) * len(faces) <= width)
    return beside([draw_card(face, each, height, focus) for face in faces], gap)


def card_back(label: str = "") -> Face:
    def lines(width: int, height: int) -> list[str]:
        return [label.center(width, "░") if row == height // 2 else "░" * width for row in range(height)]

    return Face(None, BACK, lines)


def reference_lines(verse: VerseId | None, width: int) -> list[str]:
    """The book, abbreviated if need be, over the chapter and verse."""
    if verse is None:
        return ["?", "?"]
    book = verse.book_name if len(verse.book_name) <= width else BOOKS[verse.book - 1].osis
    numbers = f"{verse.chapter}:{verse.verse}"
    return [book, numbers if len(numbers) <= width else f"{verse.chapter}:…"]


class Canvas(Widget):
    """Draws lines to fit its size, and tells when a card is clicked."""

    class CardClicked(Message):
        def __init__(self, card: int) -> None:
            super().__init__()
            self.card = card

    def __init__(self, draw: Callable[[int, int], Sequence[Content]], id: str) -> None:
        super().__init__(id=id)
        self._draw = draw

    def render(self) -> Content:
        width, height = self.size
        if width < 30 or height < 3:
            return Content("")
        return Content("\n").join(fit(line, width) for line in self._draw(width, height)[:height])

    def on_click(self, event: events.Click) -> None:
        if "card" in event.style.meta:
            self.post_message(self.CardClicked(event.style.meta["card"]))
