"""The look that both games' cards share: a frame, a picture in a window, the verse, and a back."""

from collections.abc import Sequence
from math import cos, pi, sin

from trainer.printing.inks import GOLD, shade, tint, vivid
from trainer.printing.paper import BLACK, WHITE, Box, Paper
from trainer.printing.verse_cards import write_verse
from verses.verse import Verse

_HEAD, _FOOT, _NOTE, _GAP = 39, 15, 29, 3
_LEAST_WINDOW, _MOST_WINDOW = 34, 104
_EASY_SIZE = 9.5  # the picture gives way to keep a verse as large as this
_RAYS = 14


class Face:
    """Draws the frame. The game writes in `head`, with `ink`, and `fill` does the rest."""

    def __init__(self, paper: Paper, box: Box, colour: str) -> None:
        self._paper, self._colour = paper, colour
        self._inside = box.columns(5, box.width - 10)
        self.head, self.body = self._inside.rows(0, _HEAD), self._inside.rows(_HEAD, -_FOOT)
        self.ink = WHITE if paper.colour else BLACK
        if paper.colour:
            paper.panel(box, vivid(colour), 9)
        else:
            paper.frame(box, 1.4)

    def fill(self, picture: str, verse: Verse, foot: str, note: str = "") -> None:
        """`note` says what the card does."""
        paper, body = self._paper, self.body
        if note:
            box, body = body.rows(-_NOTE, _NOTE), body.rows(0, -_NOTE - _GAP)
            paper.panel(box, "#fff3c4" if paper.colour else WHITE, edge=None if paper.colour else BLACK)
            paper.write(note, box.rows(1, -1).columns(4, box.width - 8), 8.5, bold=True, align="centre", middle=True)
        needed = paper.height_of(verse.text, body.width - 8, _EASY_SIZE) + 24
        height = min(max(body.height - _GAP - needed, _LEAST_WINDOW), _MOST_WINDOW)
        self.window(picture, body.rows(0, height))
        words = body.rows(height + _GAP, 0)
        paper.panel(words, WHITE)
        ink = self._colour if paper.colour else BLACK
        write_verse(paper, verse, words.rows(4, -2).columns(4, words.width - 8), ink=ink)
        self.foot(foot)

    def window(self, picture: str, box: Box) -> None:
        if self._paper.colour:
            _sunburst(self._paper, box, tint(self._colour, 0.82), tint(self._colour, 0.89))
        else:
            self._paper.panel(box, WHITE, edge=BLACK)
        self._paper.picture(picture, box.inset(box.height * 0.07))

    def foot(self, words: str) -> None:
        box = self._inside.rows(-_FOOT, _FOOT - 1)
        self._paper.write(words, box, 8, bold=True, align="centre", middle=True, ink=self.ink)


def draw_back(paper: Paper, box: Box, colour: str, title: str, pictures: Sequence[str], foot: str) -> None:
    """The title in a ring of pictures."""
    paper.panel(box, colour, 9)
    paper.panel(box.inset(5), GOLD, 6)
    _sunburst(paper, box.inset(6.2), colour, shade(colour, 0.07))
    paper.panel(box.square(86), colour, 43, edge=GOLD)
    paper.write(title, box.square(78), 15, bold=True, align="centre", middle=True, ink=WHITE)
    for place, picture in enumerate(pictures):
        turn = 2 * pi * (place + 0.5 * (len(pictures) % 2 == 0)) / len(pictures)
        spot = box.square(32, 59 * sin(turn), -78 * cos(turn))
        paper.panel(spot, "#fff8e1", 16, edge=GOLD)
        paper.picture(picture, spot.inset(5))
    paper.write(foot, box.inset(9).rows(-13, 13), 9, bold=True, align="centre", middle=True, ink=GOLD)


def _sunburst(paper: Paper, box: Box, ground: str, rays: str) -> None:
    paper.panel(box, ground)
    x, y, reach = box.x + box.width / 2, box.y + box.height / 2, box.width + box.height
    with paper.within(box):
        for ray in range(_RAYS):
            turns = (2 * pi * (ray + side) / _RAYS for side in (-0.25, 0.25))
            paper.shape([(x, y), *((x + reach * sin(turn), y + reach * cos(turn)) for turn in turns)], rays)
