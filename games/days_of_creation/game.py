"""A game of Days of Creation, as screens, bots and `simulate` drive it."""

from collections.abc import Sequence

from games.days_of_creation import saving
from games.days_of_creation.actions import GoOut, LayMeld
from games.days_of_creation.cards import deck, with_verses
from games.days_of_creation.legal import fault_in_laying, legal_actions
from games.days_of_creation.options import SEATS, settings_of
from games.days_of_creation.play import EFFECTS, deal
from games.days_of_creation.state import HANDS_SHOWN, Phase, State, Turn, totals
from games.days_of_creation.view import View, Viewer
from games.days_of_creation.wording import expected
from games.engine import Action, Asks, Event, IllegalAction, Json, Outcome, Preset, Reason, Recall, Setup, seeded
from verses.errors import ByHeartError
from verses.verse import VerseId


class DaysOfCreation:
    """See `games.engine.Game`."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._viewer = Viewer(state)
        self._legal: tuple[Action, ...] | None = None

    @classmethod
    def new(cls, setup: Setup) -> "DaysOfCreation":
        if setup.seats not in SEATS:
            raise ByHeartError(f"Days of Creation is for {SEATS[0]} to {SEATS[-1]} players, not {setup.seats}.")
        if setup.decks:
            raise ByHeartError("Days of Creation has one deck, which everyone shares.")
        seats = range(setup.seats)
        first = seeded(setup.seed, "lots").choice(seats) if setup.first is None else setup.first
        if first not in seats:
            raise ByHeartError(f"There is no seat {first} to start the game.")
        cards = deck(short_verses=setup.preset == Preset.YOUNG)
        tutored = () if setup.preset == Preset.PRINTED else setup.due
        state = State(
            seed=setup.seed,
            settings=settings_of(setup),
            cards=with_verses(cards, setup.verses, seeded(setup.seed, "verses")) if setup.verses else cards,
            starter=first,
            hands=[[] for _ in seats],
            due=[frozenset(tutored[seat] if seat < len(tutored) else ()) for seat in seats],
            earned=[frozenset() for _ in seats],
            turn=Turn(first),
            actor=first,
        )
        deal(state)
        return cls(state)

    @classmethod
    def load(cls, saved: Json) -> "DaysOfCreation":
        game = cls(saving.from_json(saved))
        if sorted(game.all_cards()) != list(range(len(saved["cards"]))):
            raise ByHeartError("The saved game is damaged (a card is missing, or in two places).")
        return game

    def to_json(self) -> Json:
        return saving.to_json(self._state)

    @property
    def to_act(self) -> int | None:
        return self._state.to_act

    @property
    def recall(self) -> Recall | None:
        state = self._state
        if state.turn.reciting is not None and (verse := state.cards[state.turn.reciting].verse):
            return Recall(state.actor, verse, Asks.TEXT, Reason.RECITE, "a card in hand")
        if state.steal and state.phase is Phase.STEAL and (verse := state.secret):
            return Recall(state.actor, verse, Asks.BOTH, Reason.STEAL, state.cards[state.steal.card].name)
        return None

    @property
    def outcome(self) -> Outcome | None:
        state = self._state
        if state.phase is not Phase.OVER:
            return None
        scores = totals(state.sheet, len(state.hands))
        return Outcome(
            winners=tuple(seat for seat, score in enumerate(scores) if score == min(scores)),
            scores=scores,
            reason=f"the lowest total after {state.round} round{'s' if state.round > 1 else ''}",
            stalled=any(line.out is None for line in state.sheet),
        )

    @property
    def log(self) -> Sequence[Event]:
        return self._state.log

    @property
    def secret_verses(self) -> frozenset[VerseId]:
        """The face-down card's verse, and one that is being recited."""
        asked = self.recall
        return frozenset(verse for verse in (self._state.secret, asked and asked.verse) if verse)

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
            self._legal = legal_actions(self._state)
        return self._legal

    def apply(self, action: Action) -> None:
        if isinstance(action, (LayMeld, GoOut)):
            if fault := fault_in_laying(self._state, action):
                raise IllegalAction(fault)
        elif id(action) not in map(id, legal := self.legal_actions()) and action not in legal:  # the first is quicker
            raise IllegalAction(f"That is not allowed now. {expected(self.view(self._state.actor))}")
        self._legal = None
        EFFECTS[type(action)](self._state, action)

    def view(self, seat: int) -> View:
        return self._viewer.view(seat)

    def all_cards(self) -> list[int]:
        """The id of every card, wherever it lies."""
        state = self._state
        laid = [laid.card for meld in state.melds for laid in meld.cards]
        return [card.id for pile in (*state.hands, state.draw_pile, state.discards, state.spent, laid) for card in pile]

    def hidden_from(self, seat: int) -> set[int]:
        """The ids of the cards that `seat` may not see."""
        state = self._state
        others = [] if state.phase in HANDS_SHOWN else state.hands[:seat] + state.hands[seat + 1 :]
        return {card.id for pile in (state.draw_pile, *others) for card in pile}
