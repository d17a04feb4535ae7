"""The course of a game on screen: who decides next, who may look, and which recalls come first."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, TypeVar

from textual.content import Content
from textual.screen import Screen

from games.engine import Asks, Reason, Recall
from trainer.screens.dialogs import Confirm
from trainer.screens.table.board import Move
from trainer.screens.table.ending import EndScreen
from trainer.screens.table.interludes import Handover, Notice, RecallScreen
from trainer.table import recalls, veils
from trainer.table.choices import PACES
from verses.verse import VerseId

if TYPE_CHECKING:
    from trainer.screens.table.screen import TableScreen

Request = Literal["read", "hint", "undo", "look"]
T = TypeVar("T")
_SECONDS_A_WORD = 0.25  # to read a verse that a bot recites, at the normal pace
_NEWS = 10  # lines of the log on the pass-the-keyboard screen
_STAKES = {
    Reason.STEAL: ("Steal!", "Give the face-down card’s reference and then its words, and it is yours."),
    Reason.QUOTE_IT: ("Quote it!", "{} challenges you! Get it right, or your card is discarded."),
    Reason.RECITE: ("Recite", "Get it right and earn your reward. A miss costs nothing."),
}


class _Left(Exception):
    """Someone pressed Escape where the game cannot go on without them. It is saved, and resumes there."""


class Flow:
    """`holder` is the person who has the keyboard, and whose hand may be on screen."""

    def __init__(self, screen: "TableScreen") -> None:
        self.screen, self.table = screen, screen.table
        self.shared = len(self.table.people) > 1
        self.holder: int | None = None if self.shared else min(self.table.people)
        self.hurry = asyncio.Event()
        self._waiting: asyncio.Future[Move | Request] | None = None

    @property
    def waiting(self) -> bool:
        """Whether it is waiting for a person's move."""
        return self._waiting is not None and not self._waiting.done()

    def request(self, what: Move | Request) -> None:
        if self._waiting and self.waiting:
            self._waiting.set_result(what)

    async def play(self) -> None:
        table, again = self.table, None
        with suppress(_Left):
            self._show()
            await self._tips(["goal"])
            while (seat := table.game.to_act) is not None:
                await self.screen.on_top.wait()
                self._show()
                if self.screen.board.between_rounds:
                    self._hide_hand()
                    await self._ask(Notice("The round is over", self._round_result(), "deal the next"))
                    table.apply(table.game.legal_actions()[0])
                elif recall := table.game.recall:
                    await (self._person_recalls(recall) if seat in table.people else self._bot_recalls(recall))
                else:
                    await (self._person_moves(seat) if seat in table.people else self._bot_moves())
            self._show()
            again = await self._ask(EndScreen(table, self.screen.board.sheet()))
        await self.screen.on_top.wait()
        self.screen.finish(again)

    def _show(self, recital: Content | None = None) -> None:
        """The holder's hand stays up only while it is their turn, or they are deciding, and no other person is."""
        game = self.table.game
        theirs = game.to_act == self.holder or (
            game.to_act not in self.table.people and game.view(0).turn == self.holder
        )
        if self.shared and not theirs:
            self.holder = None
        self.screen.show(self.holder, recital=recital)

    def _hide_hand(self) -> None:
        """The others are about to look at the screen, so no hand may come back without passing the keyboard."""
        if self.shared:
            self.holder = None
            self.screen.show(None)

    async def _ask(self, screen: Screen[T]) -> T:
        await self.screen.on_top.wait()
        return await self.screen.app.push_screen_wait(screen)

    async def _hand_over(self, seat: int) -> None:
        if self.holder == seat:
            return
        self._hide_hand()
        news = [self.table.line(event) for event in self.table.game.log[-_NEWS:]]
        if not await self._ask(Handover(self.table.names[seat], news)):
            raise _Left
        self.holder = seat

    def _round_result(self) -> Content:
        ending = next(event for event in reversed(self.table.game.log) if event.kind in ("went-out", "stalled"))
        return Content.assemble((self.table.line(ending), "bold $text-accent"), "\n\n", self.screen.board.sheet())

    async def _person_moves(self, seat: int) -> None:
        table, screen = self.table, self.screen
        if not screen.board.is_public:
            await self._hand_over(seat)
        decisions = table.decisions
        screen.show(self.holder, deciding=True)
        await self._tips(screen.board.tips(table.game.legal_actions()))
        if table.choices.guided and self.holder == seat:
            screen.point_out(await asyncio.to_thread(table.thinking("normal")))
        while table.decisions == decisions:
            self._waiting = asyncio.get_running_loop().create_future()
            match await self._waiting:
                case Move() as move:
                    card = screen.board.card(move.card)
                    if not (move.study and card and card.verse) or await self._read(seat, card.verse, move.label):
                        table.apply(move.action)
                case "look":
                    await self._hand_over(seat)
                    screen.show(seat, deciding=True)
                case "read" if screen.described and (verse := screen.board.visible_verse(screen.described)):
                    await self._read(seat, verse)
                case "hint" if self.holder == seat:
                    screen.point_out(await asyncio.to_thread(table.thinking("normal")))
                case "hint":
                    screen.say("A hint depends on your hand. Look at it first.")
                case "undo" if table.can_undo:
                    table.undo()
                case "undo":
                    screen.say("Nothing to undo: a move stands once something hidden has been shown.")

    async def _tips(self, keys: list[str]) -> None:
        """In a guided game, a tip the first time that each thing comes up."""
        table, tips = self.table, self.screen.board.TIPS
        fresh = [key for key in keys if table.choices.guided and key in tips and key not in table.tips]
        for key in fresh[:2]:
            await self._ask(Notice("How to play", Content(tips[key])))
            table.tips.add(key)

    async def _read(self, seat: int, verse: VerseId, then: str = "") -> bool:
        """Show a card's whole verse, once its veil is lifted. True if the reader goes on to `then`."""
        card, was = self.screen.described, self.holder
        unveiled = await self._offer(verse)
        if was is not None:
            await self._hand_over(seat)
        self.screen.show(self.holder, deciding=True, chosen=card.id if card else None)
        if not unveiled:
            return False
        words = self.screen.verse_words(verse)
        if not then:
            return bool(await self._ask(Notice("The card says", words)))
        warning = "\n\nLearn its reference and its words. Both will be hidden until you are asked for them."
        return bool(await self._ask(Notice("Study the card", words + Content.styled(warning, "dim"), then)))

    async def _offer(self, verse: VerseId, but: int | None = None) -> bool:
        """Before a verse's text is shown, offer its recall to each person for whom it is due.

        False if one of them pressed Escape, which is not a choice to skip it: the text must stay veiled.
        """
        table = self.table
        for seat in veils.waiting_for(table, verse):
            if seat == but:
                continue
            if self.holder != seat:
                self._hide_hand()
            stakes = "A miss costs nothing in the game."
            if veils.would_count(table, seat, verse):
                stakes = f"It counts as your review. {stakes}"
            which = verse if recalls.owes_reference(table) is None else "the card just played"
            question = (
                f"{table.names[seat]}, the words of {which} are about to be shown, and it is due for you. "
                f"Try it from memory first? {stakes}"
            )
            wanted = await self._ask(Confirm("A due verse", question, "Try it", "Skip"))
            if wanted is None:
                return False
            if wanted:
                await self._hand_over(seat)
                recitation = recalls.offer_for(table, seat, verse)
                await self._ask(RecallScreen("A due verse", stakes, recitation, can_overrule=False))
                if seat != table.game.to_act:
                    self._hide_hand()
                if not recitation.done:
                    return False
            table.offered.add((seat, verse))
        return True

    async def _person_recalls(self, recall: Recall) -> None:
        table = self.table
        while part := recalls.next_part(table, recall):
            if recalls.shows_text(recall, part):
                # Giving the text is itself the reciter's review; giving the reference from the text is not.
                if not await self._offer(recall.verse, but=recall.seat if part is Asks.TEXT else None):
                    raise _Left
                if part is Asks.REFERENCE:
                    veils.lift(table, recall.seat, recall.verse)
            self._hide_hand()
            recitation = recalls.recitation_for(table, recall, part)
            await self._ask(RecallScreen(*self._stakes(recall), recitation, self.shared))
            if not recitation.done:
                raise _Left
        recalls.settle(table)

    def _stakes(self, recall: Recall) -> tuple[str, Content]:
        """It comes with no pass-the-keyboard screen, so it says whose recall it is."""
        names = self.table.names
        title, stakes = _STAKES[recall.reason]
        challenger = next((e.seat for e in reversed(self.table.game.log) if e.kind == "challenge"), None)
        whose = Content.styled(f"{names[recall.seat]}: " if self.shared else "", "bold $text-accent")
        return title, whose + stakes.format(names[challenger or 0])

    async def _bot_recalls(self, recall: Recall) -> None:
        table, answer = self.table, self.table.bot_answer()
        name, recital, seconds = table.names[recall.seat], None, 2 * PACES[table.choices.pace]
        if answer.known:
            if not await self._offer(recall.verse):
                raise _Left
            verse = veils.lift(table, self.holder, recall.verse)
            recital = Content.assemble((f"{name} recites {verse.id}\n", "bold $text-accent"), verse.text)
            seconds += len(verse.text.split()) * _SECONDS_A_WORD * PACES[table.choices.pace] / PACES["normal"]
        table.apply(answer)
        self._show(recital or Content.styled(f"{name} cannot remember {recall.verse}.", "bold"))
        await self._pause(seconds)

    async def _bot_moves(self) -> None:
        table = self.table
        told = len(table.game.log)
        table.apply(await asyncio.to_thread(table.thinking()))
        if len(table.game.log) > told and table.game.to_act not in table.people:
            self._show()
            await self._pause(PACES[table.choices.pace])

    async def _pause(self, seconds: float) -> None:
        self.hurry.clear()
        if seconds:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.hurry.wait(), seconds)
