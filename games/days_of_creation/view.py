"""The table as one seat sees it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from games.days_of_creation.cards import DAYS, Card, Special
from games.days_of_creation.melds import Laid, Meld
from games.days_of_creation.options import Settings
from games.days_of_creation.state import HANDS_SHOWN, Phase, RoundScore, State, Steal, totals
from verses.verse import VerseId

# A card as the rules see it: its days, and which special it is.
Kind = tuple[tuple[int, ...], Special | None]


class Player(NamedTuple):
    """What everyone knows of a seat: how many cards it holds, which days it has laid, and its score so far."""

    holds: int
    has: tuple[int, ...]
    lacks: tuple[int, ...]
    total: int


class View(NamedTuple):
    """While a card is face down, it and every other card with its verse have `verse` None."""

    seat: int
    settings: Settings
    round: int  # from 1
    phase: Phase
    to_act: int | None
    turn: int  # whose turn it is; another seat decides in FORFEIT and CATCH
    hand: tuple[Card, ...]  # in the order they came, so the newest is last
    players: tuple[Player, ...]  # by seat
    melds: tuple[Meld, ...]  # everyone's, oldest first
    draw_pile: int  # how many cards
    discards: tuple[Card, ...]  # the top one is last
    spent: tuple[Card, ...]  # specials played this round
    steal: Steal | None
    closed: frozenset[int]  # cards that cannot be stolen again this round
    draws: int  # still to be made this turn
    extra_turns: int  # owed to the seat whose turn it is
    said: bool  # "7th day resting", this turn
    other: int | None  # whose hand TakeCard and GiveCard concern, in FORFEIT, TRADE and CATCH
    earned: frozenset[VerseId]  # verses that have already won this seat a draw
    due_for_others: frozenset[VerseId]
    sheet: tuple[RoundScore, ...]  # a line for each finished round
    scored_hands: tuple[tuple[Card, ...], ...]  # by seat, in SCORED and OVER; otherwise empty
    makeup: tuple[Kind, ...]  # of the whole deck
    due: frozenset[VerseId]  # for this seat; like `due_for_others`, empty in the As printed preset

    @property
    def points(self) -> int:
        """What the hand would score now."""
        return sum(card.points for card in self.hand)

    @property
    def missing(self) -> tuple[int, ...]:
        """The days that this seat has not laid and holds no day card of. Wilds in hand may supply some."""
        held = {card.days for card in self.hand}
        return tuple(day for day in self.players[self.seat].lacks if (day,) not in held)

    def card(self, id: int) -> Card:
        """A card in the hand or in a meld."""
        laid = (laid.card for meld in self.melds for laid in meld.cards)
        return next(card for card in (*self.hand, *laid) if card.id == id)

    def meld(self, number: int) -> Meld:
        return next(meld for meld in self.melds if meld.number == number)

    def meld_of(self, card: int) -> tuple[Meld, Laid]:
        """Where a laid card lies."""
        return next((meld, laid) for meld in self.melds for laid in meld.cards if laid.card.id == card)


class Viewer:
    """Makes the views of one game. Bots ask for one at every move, so what seldom changes is kept."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._makeup = tuple([(card.days, card.special) for card in state.cards])
        due = state.due
        self._due_for_others = [frozenset().union(*due[:seat], *due[seat + 1 :]) for seat in range(len(due))]
        self._sheet, self._totals = state.sheet, totals(state.sheet, len(state.hands))
        self._steal: Steal | None = None
        self._masks: dict[int, Card] = {}
        self._melds: tuple[Meld, ...] = ()
        self._masked: tuple[Meld, ...] = ()

    def view(self, seat: int) -> View:
        state = self._state
        turn, phase = state.turn, state.phase
        if state.sheet is not self._sheet:
            self._sheet, self._totals = state.sheet, totals(state.sheet, len(state.hands))
        hand, melds, discards, spent = state.hands[seat], state.melds, state.discards, state.spent
        if state.steal:
            if state.steal is not self._steal:
                self._steal, self._masks, self._melds = state.steal, _masks(state.cards, state.secret), ()
            masks = self._masks
            if melds is not self._melds:
                self._melds, self._masked = melds, tuple([_masked(meld, masks) for meld in melds])
            melds = self._masked
            if len(masks) > 1:
                hand, discards, spent = ([masks.get(c.id, c) for c in pile] for pile in (hand, discards, spent))
        return View(
            seat,
            state.settings,
            state.round,
            phase,
            state.to_act,
            turn.seat,
            tuple(hand),
            tuple(map(_player, map(len, state.hands), state.lacks, self._totals)),
            melds,
            len(state.draw_pile),
            tuple(discards),
            tuple(spent),
            state.steal,
            state.closed,
            turn.draws,
            turn.extra_turns,
            turn.said,
            turn.seat if phase in _OUT_OF_TURN else turn.trading,
            state.earned[seat],
            self._due_for_others[seat],
            state.sheet,
            tuple(map(tuple, state.hands)) if phase in HANDS_SHOWN else (),
            self._makeup,
            state.due[seat],
        )


_OUT_OF_TURN = (Phase.FORFEIT, Phase.CATCH)


@lru_cache(maxsize=4096)
def _player(holds: int, lacks: tuple[int, ...], total: int) -> Player:
    return Player(holds, tuple([day for day in DAYS if day not in lacks]), lacks, total)


def _masks(cards: tuple[Card, ...], secret: VerseId | None) -> dict[int, Card]:
    """Every card that carries this verse, by id, without it."""
    return {card.id: replace(card, verse=None) for card in cards if card.verse == secret}


def _masked(meld: Meld, masks: dict[int, Card]) -> Meld:
    for card, _ in meld.cards:
        if card.id in masks:
            cards = tuple(
                [Laid(masks[laid.card.id], laid.day) if laid.card.id in masks else laid for laid in meld.cards]
            )
            return Meld(meld.number, meld.owner, cards, meld.run, meld.fits)
    return meld
