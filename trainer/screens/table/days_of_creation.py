"""Days of Creation on screen."""

import textwrap
from collections.abc import Sequence
from typing import Any

from textual.content import Content

from games.days_of_creation import actions, wording
from games.days_of_creation.cards import DAYS, Card, timeline
from games.days_of_creation.melds import ways_to_meld
from games.days_of_creation.state import Phase
from games.days_of_creation.view import View
from games.engine import Action
from trainer.phrasing import count, listed
from trainer.screens.table import guides
from trainer.screens.table.board import Board, Move, one_or_choice
from trainer.screens.table.drawing import (
    BACK,
    INK,
    Face,
    Focus,
    beside,
    card_back,
    draw_card,
    draw_chip,
    fit,
    reference_lines,
    spread,
)

_DAY_COLOURS = dict(
    zip(DAYS, ("#8a6d12", "#2a6f9e", "#2f7a3c", "#a1521a", "#14767a", "#96384a", "#62489e"), strict=True)
)
_WILD, _SPECIAL = "#8c3a86", "#56607a"
_NAME, _PILES = 12, 19
# Each kind of move, in the menu's order: its key, and its name when there are several ways.
_KINDS: dict[type, tuple[str, str]] = {
    actions.GoOut: ("g", "Go out"),
    actions.LayMeld: ("m", "Lay a meld"),
    actions.Dump: ("a", "Dump a card on a meld"),
    actions.PlaySpecial: ("p", "Play a special card"),
    actions.Recite: ("r", "Recite a card"),
    actions.DeclareSteal: ("s", "Steal a laid card"),
    actions.TakeCard: ("t", ""),
    actions.GiveCard: ("g", ""),
    actions.Discard: ("x", ""),
    actions.SayResting: ("w", ""),
    actions.Decline: ("n", ""),
    actions.EndTurn: ("e", ""),
}
# These are offered for the chosen card alone, with short labels, since the card is described beside them.
_OF_THE_CHOSEN: dict[type, str] = {
    actions.Recite: "Recite this card for one more draw",
    actions.GiveCard: "Give this card away",
    actions.Discard: "Discard this card",
}


def _colour(card: Card) -> str:
    return _SPECIAL if card.special else _WILD if card.wild else _DAY_COLOURS[card.days[0]]


def _corner(card: Card) -> str:
    return "✦" if card.special else "1-7" if card.days == DAYS else "/".join(map(str, card.days))


class DaysOfCreationBoard(Board[View, Card]):
    HELP = guides.DAYS_OF_CREATION_HELP
    TIPS = guides.DAYS_OF_CREATION_TIPS
    MARKS_CARDS = True

    @property
    def turn(self) -> int:
        return self.view.turn

    @property
    def is_public(self) -> bool:
        return self.view.phase is Phase.FORFEIT

    @property
    def between_rounds(self) -> bool:
        return self.view.phase is Phase.SCORED

    def heading(self) -> str:
        return f"Round {self.view.round} of {self.view.settings.rounds}"

    def held(self) -> list[Card]:
        return sorted(self.view.hand, key=lambda card: (len(card.days) or 8, card.days, card.id))

    def held_title(self) -> str:
        view = self.view
        missing = f"still to find: {listed([str(day) for day in view.missing])}" if view.missing else "every day found"
        return f"{self.names[view.seat]}: {count(view.points, 'point')} in hand · {missing}"

    def laid(self) -> list[Card]:
        melds = sorted(self.view.melds, key=lambda meld: meld.owner)
        return [*self.view.discards[-1:], *(laid.card for meld in melds for laid in meld.cards)]

    def face(self, card: Card) -> Face:
        def lines(width: int, height: int) -> list[Content | str]:
            top = spread(
                Content.styled(_corner(card), "bold"), card.picture if width > len(_corner(card)) + 1 else "", width
            )
            name = card.special.label if card.special else card.subject.removeprefix("the ").capitalize()
            words = [*textwrap.wrap(name, width), "", "", ""]
            reference = reference_lines(self.visible_verse(card), width)
            if height < 5:
                return [top, *(words if card.special else reference)]
            return [top, *words[: height - 3], *reference]

        return Face(card.id, _colour(card), lines, "wild" if card.wild else "")

    def values(self, card: Card) -> Content:
        if card.special:
            return Content(f"{card.picture} {card.label}: {card.special.text}")
        return Content(f"{card.picture} {card.label.capitalize()}: {card.subject}")

    def draw_table(self, width: int, height: int, focus: Focus) -> list[Content]:
        view, seats = self.view, range(len(self.names))
        room = width - _PILES
        head = self._timeline(width) if view.settings.timeline else []
        tall = len(head) + 3 * len(seats) <= height
        if not tall:
            head = head[: max(height - 1 - len(seats), 0)]
        rows = [] if tall else [Content.styled(f"{'':{_NAME}}days laid hand score  melds", "dim")]
        for seat in seats:
            rows += self._seat(seat, room, tall, focus)
        piles = self._piles(focus)
        size = max(len(rows), len(piles))
        rows, piles = ([*block, *[Content("")] * size][:size] for block in (rows, piles))
        return [*head, *(fit(row, room) + pile for row, pile in zip(rows, piles, strict=True))]

    def _timeline(self, width: int) -> list[Content]:
        """What was made on each day, with how many laid cards lie on it."""
        each = width // len(DAYS)
        on_day = [laid.day for meld in self.view.melds for laid in meld.cards]
        blocks = []
        for day, made, picture in timeline():
            top = spread(f"{day}{picture}", "▮" * min(on_day.count(day), each - 5), each - 1)
            lines = [
                top,
                *(
                    fit(line, each - 1)
                    for line in [*textwrap.wrap(made, each - 1, max_lines=2, placeholder="…"), ""][:2]
                ),
            ]
            blocks.append([line.stylize_before(f"{INK} on {_DAY_COLOURS[day]}") for line in lines])
        return beside(blocks, 1)

    def _seat(self, seat: int, width: int, tall: bool, focus: Focus) -> list[Content]:
        """Three lines if `tall`, else one; the melds are drawn as large as fits."""
        player = self.view.players[seat]
        days = Content("").join(
            Content.styled(str(day), f"bold {INK} on {_DAY_COLOURS[day]}") if day in player.has else Content("·")
            for day in DAYS
        )
        if tall:
            held = Content.styled(f" hand {player.holds} score {player.total}", "dim")
            facts = [fit(line, _NAME + 7) for line in (self.seat_name(seat), " days " + days, held)]
        else:
            facts = [fit(self.seat_name(seat), _NAME - 1) + "  " + days + f"{player.holds:6}{player.total:6}  "]
        melds = [meld for meld in self.view.melds if meld.owner == seat]
        if not melds:
            return facts
        each = (width - facts[0].cell_length - len(melds) + 1) // sum(len(meld.cards) for meld in melds)
        drawn = [beside([self._laid(*laid, each, tall, focus) for laid in meld.cards]) for meld in melds]
        return beside([facts, beside(drawn, 1)])

    def _laid(self, card: Card, day: int, room: int, tall: bool, focus: Focus) -> list[Content]:
        down = self.view.steal is not None and self.view.steal.card == card.id
        number, picture, colour = ("?", "░░", BACK) if down else (str(day), card.picture, _colour(card))
        if tall and room >= 5:
            return draw_card(Face(card.id, colour, lambda *_: [number + picture]), 5, 3, focus)
        width = min(max(room, 1), 3)
        lines = [number.center(width), picture if width > 1 else ""][: 1 + tall]
        return [draw_chip(fit(line, width).plain, card.id, colour, focus) for line in lines] + [fit("", width)] * tall

    def _piles(self, focus: Focus) -> list[Content]:
        view = self.view
        top = self.face(view.discards[-1]) if view.discards else Face(None, "$background", lambda *_: ["", " empty"])
        cards = beside([draw_card(face, 9, 5, focus) for face in (card_back(f" {view.draw_pile} "), top)], 1)
        return [Content.styled("draw pile  discards", "dim"), *cards]

    def prompt(self) -> str:
        if self.view.phase is Phase.DRAW and self.view.draws > 1:
            return f"Draw {self.view.draws} cards, one at a time."
        return wording.expected(self.view)

    def moves(self, legal: Sequence[Action], focus: Focus) -> list[Move]:
        moves = [self._draw(action) for action in legal if isinstance(action, actions.Draw)]
        if focus.marked and self.view.phase is Phase.PLAY:
            # Any meld of the player's own choosing, in place of those that are suggested.
            legal = [action for action in legal if not isinstance(action, actions.LayMeld)]
            legal += ways_to_meld([card for card in self.view.hand if card.id in focus.marked])
        for kind, (key, label) in _KINDS.items():
            found: list[Any] = [action for action in legal if type(action) is kind]
            if kind is actions.Dump:  # one's own melds first: a dump on another's counts for them
                found.sort(key=lambda dump: self.view.meld(dump.meld).owner != self.view.seat)
            if kind in _OF_THE_CHOSEN:
                moves += [Move(key, _OF_THE_CHOSEN[kind], action) for action in found if action.card == focus.card]
            else:
                moves += one_or_choice(key, label, [self._move(action) for action in found])
        return moves

    def _draw(self, action: actions.Draw) -> Move:
        if action.pile is actions.Pile.DRAW:
            return Move("d", self.describe(action), action)
        top = self.view.discards[-1]
        return Move("t", f"Take the {top.label} from the discards", action, lit=frozenset({top.id}), card=top.id)

    def _move(self, action: Action) -> Move:
        label = self.describe(action)
        match action:
            case actions.LayMeld(cards) | actions.GoOut(cards):
                return Move("", label, action, lit=frozenset(id for id, _ in cards))
            case actions.Dump(card, _, number):
                lit = frozenset({card, *(laid.card.id for laid in self.view.meld(number).cards)})
                return Move("", label, action, lit=lit, card=card)
            case actions.PlaySpecial(card):
                return Move("", label, action, lit=frozenset({card}), card=card)
            case actions.DeclareSteal(card):
                meld, laid = self.view.meld_of(card)
                need = " (you need it)" if laid.day in self.view.missing else ""
                label = f"Steal {self.names[meld.owner]}’s {laid.day}{laid.card.picture}{need}"
                return Move("", label, action, lit=frozenset({card}), card=card, study=True)
        return Move("", label, action)

    def describe(self, action: Action) -> str:
        return wording.describe(action, self.view).format(*self.names)

    def tips(self, legal: Sequence[Action]) -> list[str]:
        return [kind.__name__ for kind in _KINDS if any(type(action) is kind for action in legal)]

    def sheet(self) -> Content:
        view = self.view
        rounds = "".join(f"{number:>3} " for number in range(1, len(view.sheet) + 1))
        left = "  Left in hand" if view.scored_hands else ""
        lines = [Content.styled(f"{'Round':{_NAME}}{rounds} Total{left}", "bold")]
        for seat, player in enumerate(view.players):
            points = "".join(f"{line.points[seat]:>3}{'★' if line.out == seat else ' '}" for line in view.sheet)
            hand = sorted(view.scored_hands[seat], key=lambda card: card.points) if view.scored_hands else ()
            chips = Content(" ").join(draw_chip(_corner(card), card.id, _colour(card), Focus()) for card in hand)
            lines.append(Content.assemble(fit(self.names[seat], _NAME), points, (f"{player.total:6}  ", "bold"), chips))
        lines.append(Content.styled("★ went out. A wild or special scores 10. The lowest total wins.", "dim"))
        return Content("\n").join(lines)
