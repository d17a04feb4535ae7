"""A moment of celebration for a star or a milestone. It takes no key, so it is never in the way."""

from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from trainer.core.drill.cheers import Cheer

_STAR = ("    ▄█▄    ", "▀▀███████▀▀", "  ▄█████▄  ", " ▄█▀   ▀█▄ ")
BIG_CHEER = len(_STAR)  # rows
_SPARKS = "✦ ·  ✧   · ✦  ˚  ✧ ·   "
_FRAMES, _FRAME = 16, 0.15  # seconds


class CheerBanner(Static):
    """A line over the next step; after the sitting, a big star."""

    _timer: Timer | None = None

    def show(self, cheer: Cheer | None, big: bool) -> None:
        self.display = cheer is not None
        self.screen.set_class(cheer is not None, "-cheering")
        self.set_class(big, "-big")
        if self._timer:
            self._timer.stop()
        if cheer:
            self._cheer, self._big, self._frame = cheer, big, 0
            self._twinkle()
            if self.app.animation_level != "none":
                self._timer = self.set_interval(_FRAME, self._twinkle, repeat=_FRAMES)

    def _twinkle(self) -> None:
        cheer, self._frame = self._cheer, self._frame + 1
        if not self._big:
            stars = "★ ☆ ★" if self._frame % 2 else "☆ ★ ☆"
            words = " ".join(filter(None, (cheer.milestone_words, cheer.star_words)))
            self.update(Content(f"{stars}  {words}  {stars}"), layout=False)
            return
        width = min(max(len(cheer.star_words), len(cheer.milestone_words)), 54)
        said = ("", cheer.star_words, cheer.milestone_words, "")
        rows = (
            Content.assemble(star, "   ", Content(words).truncate(width, ellipsis=True, pad=True))
            if words
            else Content.assemble(star, "   ", (self._sparks(row, width), "not bold"))
            for row, (star, words) in enumerate(zip(_STAR, said, strict=True))
        )
        self.update(Content("\n").join(rows), layout=False)

    def _sparks(self, row: int, width: int) -> str:
        start = (self._frame + 7 * row) % len(_SPARKS)
        return (_SPARKS * 4)[start : start + width]
