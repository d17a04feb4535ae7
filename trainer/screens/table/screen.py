"""The table: the cards, the chosen card's verse, and the moves that are open. `flow` decides what happens next."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList, Static

from games.engine import Action
from trainer.phrasing import listed
from trainer.screens.base import STYLES, Page
from trainer.screens.table.board import AnyCard, Board, Move
from trainer.screens.table.drawing import Canvas, Focus, card_back, draw_fan
from trainer.screens.table.flow import Flow, Request
from trainer.screens.table.interludes import Notice
from trainer.table import veils
from trainer.table.choices import PACES
from trainer.table.table import Table
from verses.verse import VerseId


def board_class(game: str) -> type[Board[Any, Any]]:
    if game == "days-of-creation":
        from trainer.screens.table.days_of_creation import DaysOfCreationBoard

        return DaysOfCreationBoard
    from trainer.screens.table.chapter_and_verse import ChapterAndVerseBoard

    return ChapterAndVerseBoard


class MoveList(OptionList):
    BINDINGS = [
        Binding("left", "screen.choose(-1)", "Card", key_display="←→"),
        Binding("right", "screen.choose(1)", "Card", show=False),
    ]


class TableScreen(Page[bool]):
    """Closes with True when the game is over and its players want another."""

    CSS_PATH = STYLES / "table.tcss"
    BINDINGS = [
        Binding("tab", "other_cards", "Table", key_display="Tab"),
        Binding("v", "request('read')", "Read"),
        Binding("h", "request('hint')", "Hint"),
        Binding("u", "request('undo')", "Undo"),
        Binding("l", "log", "Log"),
        Binding("k", "sheet", "Score"),
        Binding("space", "space", "Mark a card", show=False),
        Binding("plus,equals_sign", "pace(1)", "Faster", show=False),
        Binding("minus", "pace(-1)", "Slower", show=False),
    ]

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.title = table, table.rules.title
        self._board_class = board_class(table.choices.game)
        self.flow = Flow(self)
        self.on_top = asyncio.Event()
        self.board = self._board_class(table, table.game.view(0), private=False)
        self.moves: list[Move] = []
        self._viewer: int | None = None
        self._legal: Sequence[Action] = ()
        self._choice: Move | None = None  # the move whose options are listed
        self.focused_cards = Focus()
        self._recital: Content | None = None
        self._detail = Content("")
        self._hinted: Action | None = None
        self.described: AnyCard | None = None

    def body(self) -> ComposeResult:
        yield Canvas(self._draw_table, "felt")
        yield Canvas(self._draw_hand, "hand")
        yield Static(id="prompt")
        with Horizontal(id="desk"):
            yield Canvas(self._draw_news, "news")
            yield MoveList(id="moves", compact=True)
            yield Canvas(self._draw_detail, "detail")

    def help_text(self) -> str:
        return self._board_class.HELP

    def on_mount(self) -> None:
        self.run_worker(self.flow.play())

    def on_screen_resume(self) -> None:
        self.on_top.set()

    def on_screen_suspend(self) -> None:
        self.on_top.clear()

    def show(
        self, viewer: int | None, deciding: bool = False, recital: Content | None = None, chosen: int | None = None
    ) -> None:
        """Draw the game as `viewer` may see it, or with no hand for None; with `deciding`, offer the open moves."""
        game = self.table.game
        before = self.held_ids() if viewer == self._viewer else None
        seat = viewer if viewer is not None else game.to_act or 0
        self.board = board = self._board_class(self.table, game.view(seat), private=viewer is not None)
        self._viewer, self._choice, self._recital = viewer, None, recital
        self._legal, self._hinted = game.legal_actions() if deciding else (), None
        self.query_one("#desk").set_classes("-recital" if recital else "" if deciding else "-watching")
        held = self.held_ids()
        drawn = [id for id in held if before is not None and id not in before]
        likely = [*drawn, *(id for id in held if id == self.focused_cards.card), *held]
        self.focused_cards = Focus(chosen if chosen in held else next(iter(likely), None))
        self.set_heading(self.table.rules.title, board.heading())
        if game.to_act is None:
            self.say("The game is over.")
        elif deciding:
            name = f"{self.table.names[game.to_act]}: " if len(self.table.people) > 1 else ""
            self.say(name + board.prompt())
        elif game.to_act in self.table.people:
            self.say("")
        else:
            self.say(f"{self.table.names[game.to_act]} is playing… (Space hurries)", "dim")
        self._list_moves()

    def say(self, words: str, style: str = "bold") -> None:
        self.query_one("#prompt", Static).update(Content.styled(words, style), layout=False)

    def point_out(self, action: Action) -> None:
        """Choose the card, and highlight the line, of a hinted move."""
        card = getattr(action, "card", None)
        if card in self.held_ids():
            self.focused_cards = Focus(card)
        self._choice, self._hinted = None, action
        self._list_moves()
        self.say(f"Hint: {self.board.describe(action)}.", "bold $text-accent")

    def _list_moves(self, keep: bool = False) -> None:
        menu = self.query_one(OptionList)
        was = self.highlighted_move if keep else None
        if self._choice:
            self.moves = [
                replace(option, key=str(n) if n < 10 else "") for n, option in enumerate(self._choice.options, 1)
            ]
        else:
            self.moves = self.board.moves(self._legal, self.focused_cards) if self._legal else []
        if self._legal and not self.board.private:
            self.moves.append(Move("y", "Look at your hand first"))
        menu.set_options(Content.assemble((f"{move.key.upper():2}", "bold"), move.label) for move in self.moves)
        if self.moves:
            wanted = (move.key == was.key if was else move.leads_to(self._hinted) for move in self.moves)
            with menu.prevent(OptionList.OptionHighlighted):  # it would come late, and describe the move's card
                menu.highlighted = next((n for n, is_wanted in enumerate(wanted) if is_wanted), 0)
        self._redraw()

    @property
    def highlighted_move(self) -> Move | None:
        place = self.query_one(OptionList).highlighted
        return self.moves[place] if place is not None and place < len(self.moves) else None

    @on(OptionList.OptionHighlighted)
    def _redraw(self) -> None:
        move = self.highlighted_move
        self.focused_cards = replace(self.focused_cards, lit=move.lit if move else frozenset())
        self._describe(move.card if move and move.card is not None else self.focused_cards.card)
        self.query_one("#hand").border_title = Content(self.board.held_title() if self.board.private else "")
        for canvas in self.query(Canvas):
            canvas.refresh()

    def _describe(self, id: int | None) -> None:
        """Put a card's values and verse beside the menu."""
        self.described = card = self.board.card(id)
        words = self._recital or Content("")
        if card and not self._recital:
            verse = self.board.visible_verse(card)
            words = Content.assemble(self.board.values(card), "\n", self.verse_words(verse))
        self._detail = words
        self.query_one("#detail").refresh()

    def _draw_detail(self, width: int, height: int) -> list[Content]:
        lines = self._detail.wrap(width)
        if len(lines) > height:
            lines[height - 1] = Content.styled("… press V to read it all" if self._legal else "…", "dim")
        return lines

    def _draw_news(self, width: int, height: int) -> list[Content]:
        """What has just happened, in place of the menu while others play. A full table leaves the log one line."""
        events = self.table.game.log[-height:]
        lines = [
            line
            for place, event in enumerate(events, 1)
            for line in Content.styled(self.table.line(event), "bold" if place == len(events) else "dim").wrap(width)
        ]
        return lines[-height:]

    def verse_words(self, id: VerseId | None) -> Content:
        if id is None:
            return Content.styled("Its verse is hidden until it has been asked.", "dim")
        heading = Content.styled(f"{id} ", "bold $text-accent")
        if verse := veils.show(self.table, self._viewer, id):
            return (
                heading + verse.text + Content.styled(f" {veils.source_note(self.table, self._viewer, verse)}", "dim")
            )
        due_for = listed([self.table.names[seat] for seat in veils.waiting_for(self.table, id)])
        return heading + f"░░░ is veiled: it is due for {due_for}. Press V to try it, and then read it."

    def _draw_table(self, width: int, height: int) -> list[Content]:
        lines = self.board.draw_table(width, height - 1, self.focused_cards)
        room = height - len(lines)
        events = self.table.game.log[-room:] if room > 0 else ()
        log = [Content.styled(f" {self.table.line(event)}", "dim") for event in events]
        if log:
            log[-1] = Content(f"»{log[-1].plain[1:]}")
        return [*lines, *[Content("")] * (room - len(log)), *log]

    def _draw_hand(self, width: int, height: int) -> list[Content]:
        faces = [self.board.face(card) for card in self.board.held()] if self.board.private else [card_back()] * 5
        return draw_fan(faces, width, height, self.focused_cards)

    def _choose_card(self, id: int) -> None:
        self.focused_cards, self._choice = replace(self.focused_cards, card=id), None
        self._list_moves(keep=True)
        self._describe(id)

    def held_ids(self) -> list[int]:
        return [card.id for card in self.board.held()] if self.board.private else []

    def _rows_of_cards(self) -> tuple[list[int], list[int]]:
        """The row that the chosen card is in, and the other one."""
        held = self.held_ids()
        laid = [card.id for card in self.board.laid()]
        return (held, laid) if self.focused_cards.card in held else (laid, held)

    def action_choose(self, step: int) -> None:
        if row := self._rows_of_cards()[0]:
            place = row.index(self.focused_cards.card) + step if self.focused_cards.card in row else 0
            self._choose_card(row[place % len(row)])

    def action_other_cards(self) -> None:
        row, other = self._rows_of_cards()
        if other or row:
            self._choose_card((other or row)[0])

    @on(Canvas.CardClicked)
    def _clicked(self, event: Canvas.CardClicked) -> None:
        self._choose_card(event.card)

    def action_space(self) -> None:
        if not self._legal:
            self.flow.hurry.set()
        elif self.board.MARKS_CARDS and (card := self.focused_cards.card) is not None and card in self.held_ids():
            self.focused_cards = replace(self.focused_cards, marked=self.focused_cards.marked ^ {card})
            self.say("Space marks and unmarks. When the marked cards make a meld, M lays it.")
            self._choose_card(card)

    def on_key(self, event: events.Key) -> None:
        for move in self.moves:
            if move.key == event.key.lower():
                event.stop()
                self._make(move)
                return

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self.moves):
            self._make(self.moves[event.option_index])

    def _make(self, move: Move) -> None:
        if move.options:
            self._choice = move
            self.say("Choose one, or press Escape to go back.")
            self._list_moves()
        else:
            self.flow.request(move if move.action else "look")

    def action_request(self, request: Request) -> None:
        self.flow.request(request)

    def action_back(self) -> None:
        if self._choice:
            self.show(self._viewer, deciding=True)
        else:
            self.finish()

    def action_log(self) -> None:
        lines = "\n".join(map(self.table.line, self.table.game.log))
        self.app.push_screen(Notice("What has happened", Content(lines), from_end=True))

    def action_sheet(self) -> None:
        self.app.push_screen(Notice("Score sheet", self.board.sheet()))

    def action_pace(self, step: int) -> None:
        paces = list(PACES)
        pace = paces[min(max(paces.index(self.table.choices.pace) + step, 0), len(paces) - 1)]
        self.table.choices = replace(self.table.choices, pace=pace)
        self.notify(f"The bots’ pace: {pace}.", timeout=2)
