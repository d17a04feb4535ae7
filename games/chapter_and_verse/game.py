"""The game as screens and bots meet it: whose decision it is, what is legal, and what each seat sees."""

from collections.abc import Sequence
from functools import cache
from operator import is_

from games.chapter_and_verse.actions import (
    Allow,
    Challenge,
    CompleteBook,
    Discard,
    EndTurn,
    PickOpponent,
    Play,
    PutUnder,
    Recite,
    Sacrifice,
    Take,
)
from games.chapter_and_verse.agenda import advance, offered, targets
from games.chapter_and_verse.books import CHAPTERS, Book, Chapter, books_for
from games.chapter_and_verse.cards import Card, Face
from games.chapter_and_verse.deal import deal
from games.chapter_and_verse.moves import begin_turn, make, may_be_asked
from games.chapter_and_verse.saving import state_from_json, state_to_json
from games.chapter_and_verse.state import State
from games.chapter_and_verse.view import SeatView, Step, View
from games.engine import Action, Answer, Asks, Event, IllegalAction, Json, Outcome, Reason, Recall, Setup
from verses.verse import VerseId

_GIVING_UP = {Step.SACRIFICE: Sacrifice, Step.DISCARD: Discard, Step.HAND_LIMIT: PutUnder}
_STEPS = {step.value: step for step in Step}


class ChapterAndVerse:
    """A `games.engine.Game`."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._legal: tuple[Action, ...] | None = None
        self._books: dict[int, tuple[list[tuple[Chapter, ...]], int, tuple[Book, ...]]] = {}
        cards = sorted(
            state.cards(), key=lambda card: (card.numbers, card.cost, card.effect.key if card.effect else "")
        )
        self._deck_lists = [
            tuple(Face(card.numbers, card.cost, card.effect) for card in cards if card.owner == seat)
            for seat in range(len(state.players))
        ]

    @classmethod
    def new(cls, setup: Setup) -> "ChapterAndVerse":
        state = deal(setup)
        begin_turn(state, state.starter)
        advance(state)
        return cls(state)

    @classmethod
    def load(cls, data: Json) -> "ChapterAndVerse":
        return cls(state_from_json(data))

    def to_json(self) -> Json:
        return state_to_json(self._state)

    @property
    def to_act(self) -> int | None:
        state = self._state
        if state.outcome:
            return None
        return state.agenda[0].seat if state.agenda else state.turn

    @property
    def step(self) -> Step:
        state = self._state
        if state.outcome:
            return Step.OVER
        if state.agenda:
            return _STEPS[state.agenda[0].what]
        return Step.FREE_PLAY if state.free_play else Step.PLAY

    @property
    def recall(self) -> Recall | None:
        state = self._state
        if state.reciting:
            return Recall(state.turn, state.reciting.verse, Asks.TEXT, Reason.RECITE, _cue(state.reciting))
        if state.playing and self.step is Step.QUOTE:
            card = state.playing.card
            return Recall(state.turn, card.verse, state.settings.quote, Reason.QUOTE_IT, _cue(card))
        return None

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def log(self) -> Sequence[Event]:
        return self._state.log

    @property
    def secret_verses(self) -> frozenset[VerseId]:
        """The verse being asked for; in a challenge, from the moment that it is called."""
        state = self._state
        if state.reciting:
            return frozenset({state.reciting.verse})
        if state.playing and any(task.what == Step.QUOTE for task in state.agenda):
            return frozenset({state.playing.card.verse})
        return frozenset()

    @property
    def reveals(self) -> int:
        return self._state.reveals

    @property
    def turns(self) -> int:
        return self._state.turns

    @property
    def starter(self) -> int:
        return self._state.starter

    def legal_actions(self) -> Sequence[Action]:
        if self._legal is None:
            self._legal = tuple(self._list_actions())
        return self._legal

    def apply(self, action: Action) -> None:
        seat = self.to_act
        if seat is None:
            raise IllegalAction("The game is over.")
        if action not in self.legal_actions():
            raise IllegalAction(f"That move is not open at the {self.step.replace('-', ' ')} step.")
        self._legal = None
        make(self._state, seat, action)

    def view(self, seat: int) -> View:
        state = self._state
        task = state.agenda[0] if state.agenda else None
        step = self.step
        seats = [
            SeatView(
                len(player.hand),
                len(player.deck),
                len(player.blessings),
                player.chapters,
                player.discards,
                player.free_challenges,
                player.right,
                player.wrong,
                player.recited,
                player.quoted,
                player.missed,
                player.due,
                deck_list,
            )
            for player, deck_list in zip(state.players, self._deck_lists, strict=True)
        ]
        return View(
            seat,
            state.turn,
            self.to_act,
            step,
            task.n if task and step in _GIVING_UP else 0,
            tuple(state.players[seat].hand),
            tuple(seats),
            state.playing,
            offered(state, task) if task and task.seat == seat else (),
            self._books_for(seat),
            state.free_play,
            self._may_recite(),
            state.discount,
            state.zeal,
            state.safe,
            state.settings,
        )

    def all_cards(self) -> list[int]:
        """The id of every card, wherever it lies."""
        return [card.id for card in self._state.cards()]

    def hidden_from(self, seat: int) -> set[int]:
        """The ids that this seat's view must not hold."""
        state = self._state
        hidden = {card.id for player in state.players for card in (*player.deck, *player.blessings)}
        hidden |= {card.id for other in state.opponents(seat) for card in state.players[other].hand}
        if self.step is Step.SEEK and self.to_act == seat:
            hidden -= {card.id for card in state.players[seat].deck[-state.agenda[0].n :]}
        return hidden

    def _may_recite(self) -> bool:
        state = self._state
        return state.settings.recite and not state.tried_reciting and may_be_asked(state)

    def _books_for(self, seat: int) -> tuple[Book, ...]:
        """Most moves leave the chapters alone, so the last answer is kept."""
        state = self._state
        table = [player.chapters for player in state.players]
        zeal = state.zeal if seat == state.turn else 0
        known = self._books.get(seat)
        if known is None or known[1] != zeal or not all(map(is_, known[0], table)):
            known = self._books[seat] = table, zeal, books_for(seat, table, state.settings.combined, zeal)
        return known[2]

    def _list_actions(self) -> Sequence[Action]:
        state, seat, step = self._state, self.to_act, self.step
        if seat is None:
            return ()
        if not state.agenda:
            return self._turn_actions(seat)
        if step in _GIVING_UP:
            return [_GIVING_UP[step](card.id) for card in state.players[seat].hand]
        if step is Step.CHALLENGE:
            return Challenge(), Allow()
        if step is Step.PICK_OPPONENT:
            return [PickOpponent(other) for other in targets(state, seat)]
        if step in (Step.SEEK, Step.REMEMBER):
            return [Take(card.id) for card in offered(state, state.agenda[0])]
        return Answer(True), Answer(False)

    def _turn_actions(self, seat: int) -> list[Action]:
        state = self._state
        player = state.players[seat]
        actions: list[Action] = [CompleteBook(book) for book in self._books_for(seat)]
        if self._may_recite():
            actions += [Recite(card.id) for card in player.hand if card.verse not in player.recited]
        means = len(player.hand) - 1 + state.discount
        for card in player.hand:
            if state.free_play or card.cost <= means:
                actions += _plays(card.id)
        actions.append(EndTurn())
        return actions


@cache
def _plays(id: int) -> tuple[Play, ...]:
    return tuple(Play(id, chapter) for chapter in range(CHAPTERS))


def _cue(card: Card) -> str:
    keyword = f" with {card.effect.keyword}" if card.effect and card.effect.keyword else ""
    return f"the {card.theme.label} {max(card.numbers)} card{keyword}"
