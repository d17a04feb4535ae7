"""The drill."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult

from progress.memories import memories
from trainer.recitation import Question, Recitation
from trainer.screens.base import Page
from trainer.widgets.recall import RECALL_HELP, RecallBox
from verses.verse import Verse, VerseId


class DrillScreen(Page[None]):
    """Today's plan; or, with `only`, exactly those verses of the player's list, due or not."""

    TITLE = "Drill"
    HELP = RECALL_HELP

    def __init__(self, only: Sequence[VerseId] | None = None) -> None:
        super().__init__()
        self._only = only
        self._waiting: list[Verse] = []

    def body(self) -> ComposeResult:
        yield RecallBox()

    def on_mount(self) -> None:
        self._waiting = [
            memory.verse
            for memory in memories(self.store, self.player, self._only).values()
            if self._only is not None or memory.schedule is None or memory.is_due(self.store.today())
        ]
        self.call_after_refresh(self._next)

    @on(RecallBox.Finished)
    def _next(self) -> None:
        if not self._waiting:
            self.finish()
            return
        settings = self.player.settings
        question = Question((self._waiting.pop(0),), prompt=settings.prompt, way=settings.way, level=settings.level)
        self.query_one(RecallBox).ask(Recitation(self.store, self.player, question))
