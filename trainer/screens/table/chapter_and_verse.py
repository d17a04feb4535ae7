"""Chapter and Verse on screen."""

from collections.abc import Sequence
from typing import Any

from textual.content import Content

from games.chapter_and_verse import actions, hints
from games.chapter_and_verse.books import CHAPTERS, Book, Chapter
from games.chapter_and_verse.cards import THEMES, Card, Design, Numbers
from games.chapter_and_verse.view import Step, View
from games.engine import Action
from trainer.phrasing import count
from trainer.screens.table import guides
from trainer.screens.table.board import Board, Move, one_or_choice
from trainer.screens.table.drawing import Face, Focus, beside, draw_chip, fit, framed, reference_lines, spread

# By theme: red, yellow, blue, white and black, as a card's ground and as ink.
_GROUNDS = ("#9c3030", "#86690f", "#2856a0", "#6f7178", "#08080c")
_INKS = ("#ff9a8c", "#ffd966", "#8fbcff", "#ffffff", "#b3a8c9")
_SEAT = 20
# Moves that give up or take the chosen card.
_OF_THE_CHOSEN: dict[type, tuple[str, str]] = {
    actions.Recite: ("r", "Recite it, for one sacrifice less"),
    actions.Sacrifice: ("s", "Sacrifice this card"),
    actions.Discard: ("x", "Discard this card"),
    actions.PutUnder: ("p", "Put this card under your blessings"),
    actions.Take: ("t", "Take this card"),
}
_OTHERS: dict[type, str] = {actions.Allow: "n", actions.Challenge: "q", actions.EndTurn: "e"}


def numbers(totals: Numbers) -> Content:
    """Each theme's symbol and number, highest first."""
    ranked = sorted((theme for theme in THEMES if totals[theme]), key=lambda theme: -totals[theme])
    return Content(" ").join(Content.styled(f"{theme.symbol}{totals[theme]}", _INKS[theme]) for theme in ranked)


def values(card: Design) -> Content:
    themes = Content(" ").join(Content.styled(f"{t.symbol}{n} {t.label}", _INKS[t]) for t, n in card.themes)
    return Content.assemble(themes, f". Cost {card.cost}.", (f" {card.effect}" if card.effect else "", "italic"))


class ChapterAndVerseBoard(Board[View, Card]):
    HELP = guides.CHAPTER_AND_VERSE_HELP
    TIPS = guides.CHAPTER_AND_VERSE_TIPS

    @property
    def turn(self) -> int:
        return self.view.turn

    @property
    def is_public(self) -> bool:
        return self.view.step is Step.CHALLENGE

    def heading(self) -> str:
        return f"{self.names[self.turn]}’s turn"

    def held(self) -> Sequence[Card]:
        return self.view.offered or self.view.hand

    def held_title(self) -> str:
        view = self.view
        if view.offered:
            return f"Take one of these: {count(len(view.offered), 'card')}"
        zeal = view.zeal if view.turn == view.seat else 0
        goals = " ".join(
            f"{theme.symbol}{max(goal - zeal, 1)}" for theme, goal in zip(THEMES, view.goals(view.seat), strict=True)
        )
        return f"{self.names[view.seat]}: a book needs {goals} in one chapter"

    def laid(self) -> list[Card]:
        playing = [self.view.playing.card] if self.view.playing else []
        on_table = (card for seat in self.view.seats for chapter in seat.chapters for card in chapter.cards)
        return list(dict.fromkeys([*playing, *on_table]))

    def face(self, card: Card) -> Face:
        def lines(width: int, height: int) -> list[Content | str]:
            marks = [f"{theme.symbol}{number}" for theme, number in card.themes][: max(width // 2, 1)]
            top = Content.assemble((marks[0], "bold"), *(f"{' ' * (width >= 8)}{mark}" for mark in marks[1:]))
            effect = card.effect and (card.effect.keyword or "Effect")
            book, place = reference_lines(self.visible_verse(card), width)
            if height >= 5:
                return [
                    top,
                    card.theme.label,
                    *[""] * (height - 5),
                    Content.styled(effect or "", "italic"),
                    book,
                    place,
                ]
            return [spread(top, "✦" if effect and top.cell_length < width else "", width), book, place]

        cost = self.view.cost(card) if card in self.view.hand else card.cost
        return Face(card.id, _GROUNDS[card.theme], lines, f"pay {cost}" if cost else "free")

    def values(self, card: Card) -> Content:
        return values(card)

    def draw_table(self, width: int, height: int, focus: Focus) -> list[Content]:
        boxed = 3 * len(self.names) <= height
        each = (width - _SEAT) // CHAPTERS
        in_books = {place for book in self.view.books for place in book.chapters} if self.private else set()
        lines = []
        for seat, player in enumerate(self.view.seats):
            blessings = Content.styled("♥" * min(player.blessings, 7) + "+" * (player.blessings > 7), "$text-error")
            facts: list[Content | str] = [
                spread(self.seat_name(seat), f" {player.blessings}" + blessings + " ", _SEAT)
                if not boxed
                else self.seat_name(seat),
                *([" " + blessings + f" {player.blessings} to go"] if boxed else []),
                Content.styled(f" hand {player.hand}  deck {player.deck}", "dim"),
            ]
            chapters = [
                self._chapter((seat, space), chapter, each, boxed, (seat, space) in in_books, focus)
                for space, chapter in enumerate(player.chapters)
            ]
            lines += beside([[fit(fact, _SEAT) for fact in facts], *chapters])
        return lines

    def _chapter(
        self, place: tuple[int, int], chapter: Chapter, width: int, boxed: bool, in_book: bool, focus: Focus
    ) -> list[Content]:
        chips = [self._chip(card, focus) for card in chapter.cards]
        playing = self.view.playing
        if playing and place == (playing.card.owner, playing.chapter) and playing.card not in chapter.cards:
            chips.append("←" + self._chip(playing.card, focus))
        cards = Content(" ").join(chips[-((width - 4) // 3) :])
        note = "★ book" if in_book else "sheltered" if chapter.sheltered else ""
        lit = place in focus.lit
        if boxed:
            top, totals, bottom = framed(
                [numbers(chapter.totals)], width, 3, "lit" if lit else "plain", "$text-accent" if in_book else "dim"
            )
            title = Content.styled(f" {place[1] + 1} {note and note + ' '}", "bold $text-accent" if in_book else "")
            return [top[:1] + title + top[1 + len(title) :], totals, bottom[:1] + cards + bottom[1 + len(cards) :]]
        edge = Content.styled("║", "bold $accent") if lit else Content.styled("│", "dim")
        mark = Content.styled("★", "bold $accent") if in_book else Content("⌂") if chapter.sheltered else edge
        ground = "on $panel" if lit else "on $surface" if place[0] % 2 == 0 else "on $background"
        rows = (mark + Content.styled(str(place[1] + 1), "dim") + " " + numbers(chapter.totals), edge + "  " + cards)
        return [fit(row, width).stylize_before(ground) for row in rows]

    @staticmethod
    def _chip(card: Card, focus: Focus) -> Content:
        return draw_chip(f"{card.theme.symbol}{card.numbers[card.theme]}", card.id, _GROUNDS[card.theme], focus)

    def prompt(self) -> str:
        return hints.prompt(self.view, self.names)

    def moves(self, legal: Sequence[Action], focus: Focus) -> list[Move]:
        found: list[Any] = list(legal)
        books = [self._book(action) for action in found if isinstance(action, actions.CompleteBook)]
        moves = one_or_choice("b", "★ Complete a book", books)
        playing = self.view.playing.card.id if self.view.playing else None
        moves += [self._play(a) for a in found if isinstance(a, actions.Play) and a.card == focus.card]
        for kind, (key, label) in _OF_THE_CHOSEN.items():
            moves += [Move(key, label, action) for action in found if action == kind(focus.card)]
        for kind, key in _OTHERS.items():
            card = None if kind is actions.EndTurn else playing
            moves += [Move(key, self.describe(action), action, card=card) for action in found if type(action) is kind]
        if books:
            wider = [self._book(actions.CompleteBook(book)) for book in self.view.wider_books]
            moves += [Move("c", "Book, and clear more chapters…", options=tuple(wider))] if wider else []
        picks = [action for action in found if isinstance(action, actions.PickOpponent)]
        return moves + [Move(str(n), self.describe(action), action) for n, action in enumerate(picks, 1)]

    def _book(self, action: actions.CompleteBook) -> Move:
        return Move("", f"★ Book {self._book_words(action.book)}", action, lit=frozenset(action.book.chapters))

    def _book_words(self, book: Book) -> str:
        (_, own), *borrowed = book.chapters
        parts = [f"your {own + 1}", *(f"{self.names[seat]}’s {space + 1}" for seat, space in borrowed)]
        return f"{book.theme.symbol}{book.total}: {' + '.join(parts)}"

    def _play(self, action: actions.Play) -> Move:
        view = self.view
        card = view.card(action.card)
        cost = view.cost(card)
        total = view.me.chapters[action.chapter].plus(card).totals
        place = (view.seat, action.chapter)
        book = next((book for book in view.books_after(card, action.chapter) if book.chapters[0] == place), None)
        makes = f"★ book {book.theme.symbol}{book.total}" if book else f"{card.theme.symbol}{total[card.theme]}"
        label = f"Play in chapter {action.chapter + 1}, {f'pay {cost}' if cost else 'free'} → {makes}"
        return Move(str(action.chapter + 1), label, action, lit=frozenset(book.chapters if book else [place]))

    def describe(self, action: Action) -> str:
        secret = isinstance(action, actions.Sacrifice) and self.table.is_secret(self.view.card(action.card).verse)
        return "Sacrifice this card" if secret else hints.describe(action, self.view, self.names)

    def tips(self, legal: Sequence[Action]) -> list[str]:
        return [self.view.step, *dict.fromkeys(type(action).__name__ for action in legal)]

    def sheet(self) -> Content:
        lines = [
            fit(name, 16)
            + Content.styled(f"{'♥' * seat.blessings:9}", "$text-error")
            + f" {count(seat.blessings, 'blessing')} to go; recalled {seat.right} of {seat.right + seat.wrong}"
            for name, seat in zip(self.names, self.view.seats, strict=True)
        ]
        return Content("\n").join([*lines, Content.styled("The first to take their last blessing wins.", "dim")])
