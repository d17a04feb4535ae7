"""The game as screens and bots meet it: whose decision it is, what is legal, and what each seat sees."""

from collections.abc import Callable, Sequence
from functools import cache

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
from games.chapter_and_verse.books import CHAPTERS, every_combined_book
from games.chapter_and_verse.cards import Card
from games.chapter_and_verse.deal import deal
from games.chapter_and_verse.moves import begin_turn, make, may_recite
from games.chapter_and_verse.saving import state_from_json, state_to_json
from games.chapter_and_verse.state import State
from games.chapter_and_verse.view import SeatView, Step, View
from games.engine import Action, Answer, Asks, Event, IllegalAction, Json, Outcome, Reason, Recall, Setup
from verses.verse import VerseId

_STEPS = {step.value: step for step in Step}
_FREE_PLAY, _PLAY, _OVER = Step.FREE_PLAY, Step.PLAY, Step.OVER
_TAKING = frozenset({Step.SEEK, Step.REMEMBER})
# A move is the same in every game, so each is made once.
_GIVING_UP: dict[Step, Callable[[int], Action]] = {
    Step.SACRIFICE: cache(Sacrifice),
    Step.DISCARD: cache(Discard),
    Step.HAND_LIMIT: cache(PutUnder),
}
_FIXED: dict[Step, tuple[Action, ...]] = {
    Step.CHALLENGE: (Challenge(), Allow()),
    Step.QUOTE: (Answer(True), Answer(False)),
    Step.RECITE: (Answer(True), Answer(False)),
}
_END_TURN = EndTurn()
_recite = cache(Recite)


class ChapterAndVerse:
    """A `games.engine.Game`. `step` is what `to_act` is deciding."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._log: list[Event] = []
        self._settle()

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
        self._log += (
            Event(kind, seat, words if seat is None else f"{{{seat}}} {words}", verse)
            for kind, seat, words, verse in self._state.log[len(self._log) :]
        )
        return self._log

    @property
    def secret_verses(self) -> frozenset[VerseId]:
        """The verse being asked for; in a challenge, from the moment that it is called."""
        state = self._state
        if state.reciting:
            return frozenset({state.reciting.verse})
        if state.playing and any(what == Step.QUOTE for what, _, _ in state.agenda):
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
        return self._legal

    def apply(self, action: Action) -> None:
        if self.to_act is None:
            raise IllegalAction("The game is over.")
        # Nearly always it is one of the listed objects, which saves comparing it with the others.
        for legal in self._legal:
            if legal is action:
                break
        else:
            if action not in self._legal and not self._is_combined_book(action):
                raise IllegalAction(f"That move is not open at the {self.step.replace('-', ' ')} step.")
        make(self._state, self.to_act, action)
        self._settle()

    def _is_combined_book(self, action: Action) -> bool:
        state = self._state
        if state.agenda or not isinstance(action, CompleteBook):
            return False
        table = [player.chapters for player in state.players]
        return action.book in every_combined_book(state.turn, table, state.settings.combined, state.zeal)

    def view(self, seat: int) -> View:
        state, step = self._state, self.step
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
                player.deck_list,
            )
            for player in state.players
        ]
        return View(
            seat,
            state.turn,
            self.to_act,
            step,
            state.agenda[0][2] if step in _GIVING_UP else 0,
            tuple(state.players[seat].hand),
            tuple(seats),
            state.playing,
            offered(state) if step in _TAKING and self.to_act == seat else (),
            state.free_play,
            may_recite(state),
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
            hidden -= {card.id for card in offered(state)}
        return hidden

    def _settle(self) -> None:
        """Works out whose decision it is, and what they may do."""
        state = self._state
        self.to_act: int | None
        if state.outcome:
            self.to_act, self.step = None, _OVER
            self._legal: tuple[Action, ...] = ()
        elif state.agenda:
            what, seat, _ = state.agenda[0]
            self.to_act, self.step = seat, _STEPS[what]
            self._legal = _FIXED.get(self.step) or self._choices(seat)
        else:
            self.to_act, self.step = state.turn, _FREE_PLAY if state.free_play else _PLAY
            self._legal = self._turn_actions(state.turn)

    def _choices(self, seat: int) -> tuple[Action, ...]:
        state = self._state
        if give_up := _GIVING_UP.get(self.step):
            return tuple([give_up(card.id) for card in state.players[seat].hand])
        if self.step in _TAKING:
            return tuple([Take(card.id) for card in offered(state)])
        return tuple([PickOpponent(other) for other in targets(state, seat)])

    def _turn_actions(self, seat: int) -> tuple[Action, ...]:
        state = self._state
        player = state.players[seat]
        actions: list[Action] = [*map(CompleteBook, state.books())]
        if player.hand and may_recite(state):
            actions += [_recite(card.id) for card in player.hand if card.verse not in player.recited]
        means = len(player.hand) - 1 + state.discount
        for card in player.hand:
            if state.free_play or card.cost <= means:
                actions += _plays(card.id)
        return (*actions, _END_TURN)


@cache
def _plays(id: int) -> tuple[Play, ...]:
    return tuple(Play(id, chapter) for chapter in range(CHAPTERS))


def _cue(card: Card) -> str:
    keyword = f" with {card.effect.keyword}" if card.effect and card.effect.keyword else ""
    return f"the {card.theme.label} {max(card.numbers)} card{keyword}"
