"""Someone who plays the card games through the real screens, by keys."""

import asyncio

from textual import events

from games.engine import Asks
from tests.support import put, screen_text
from trainer.tui.dialogs import Confirm
from trainer.tui.table.dialogs import RecallScreen
from trainer.tui.table.ending import EndScreen
from trainer.tui.table.screen import TableScreen
from trainer.tui.widgets.recall import RecallBox


class Sitter:
    """Plays as the normal bot would. `prefer(legal)` may name another action, and `knows(question)` may be False."""

    def __init__(self, pilot, prefer=lambda legal: None, knows=lambda question: True, watch=lambda sitter: None):
        self.app, self.prefer, self.knows, self.watch = pilot.app, prefer, knows, watch

    @property
    def table_screen(self):
        return next(screen for screen in reversed(self.app.screen_stack) if isinstance(screen, TableScreen))

    @property
    def table(self):
        return self.table_screen.table

    async def until(self, condition):
        """Pilot's own waiting takes 70 ms a key, which is too slow for whole games."""
        async with asyncio.timeout(20):
            while not condition():
                assert self.app._exception is None and self.app.failure is None
                await asyncio.sleep(0.002)

    async def press(self, key, until):
        self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.until(until)

    async def drawn(self):
        done = asyncio.Event()
        self.app.screen.call_after_refresh(done.set)
        await self.until(done.is_set)
        return screen_text(self.app)

    def _ready(self):
        screen = self.app.screen
        return screen.waiting if isinstance(screen, TableScreen) else screen.focused is not None

    async def play(self, stop=lambda sitter: False):
        """Until the game's last screen, or until `stop`."""
        await self.until(lambda: any(isinstance(screen, TableScreen) for screen in self.app.screen_stack))
        while True:
            await self.until(self._ready)
            screen = self.app.screen
            if isinstance(screen, EndScreen) or stop(self):
                return
            if asyncio.iscoroutine(watching := self.watch(self)):
                await watching
            if isinstance(screen, TableScreen):
                await self._move(screen)
            elif isinstance(screen, RecallScreen):
                await self.answer()
                await self.close("enter")
            else:
                await self.close("y" if isinstance(screen, Confirm) else "enter")

    async def close(self, key):
        screen = self.app.screen
        await self.press(key, lambda: self.app.screen is not screen)

    async def answer(self):
        box = self.app.screen.query_one(RecallBox)
        await self.until(lambda: box.recitation is not None)
        question = box.recitation.question
        right = str(question.passage) if question.task == Asks.REFERENCE else question.text
        put(self.app.focused, right if self.knows(question) else f"not {right}")
        await self.press("enter", lambda: box.recitation.done)

    async def _move(self, screen):
        table, step = screen.table, screen.deciding
        if screen.animator.banner:
            await self.press("space", lambda: not screen.animator.banner)
        action = self.prefer(table.game.legal_actions())
        move = next((move for move in step.moves if move.action == action), None) or table.hint(table.to_answer).move
        while move.by_card and screen.focused_cards.card != move.card:
            before = screen.focused_cards.card
            await self.press("right", lambda before=before: screen.focused_cards.card != before)

        line = next(line for line in screen.lines if move in line.moves and line.key)
        if len(line.moves) > 1:
            await self.press(line.key, lambda: line not in screen.lines)
            screen.action_highlight(line.moves.index(move))
        await self.press("enter" if len(line.moves) > 1 else line.key, lambda: table.step is not step)
