"""The table as one seat sees it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from games.days_of_creation.cards import DAYS, Card, Special
from games.days_of_creation.melds import Laid, Meld
from games.days_of_creation.options import Settings
from games.days_of_creation.state import Phase, RoundScore, State, Steal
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


def view_of(state: State, seat: int, makeup: tuple[Kind, ...]) -> View:
    secret, turn = state.secret, state.turn

    def mask(card: Card) -> Card:
        return replace(card, verse=None) if card.verse == secret else card

    def shown(cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(map(mask, cards) if secret else cards)

    melds = state.melds
    if secret:
        melds = [
            meld._replace(cards=tuple([Laid(mask(card), day) for card, day in meld.cards]))
            if secret in [laid.card.verse for laid in meld.cards]
            else meld
            for meld in melds
        ]
    players = []
    for other, total in enumerate(state.totals()):
        lacks = state.lacks(other)
        players.append(Player(len(state.hands[other]), tuple([day for day in DAYS if day not in lacks]), lacks, total))
    return View(
        seat=seat,
        settings=state.settings,
        round=state.round,
        phase=state.phase,
        to_act=None if state.phase is Phase.OVER else state.actor,
        turn=turn.seat,
        hand=shown(state.hands[seat]),
        players=tuple(players),
        melds=tuple(melds),
        draw_pile=len(state.draw_pile),
        discards=shown(state.discards),
        spent=shown(state.spent),
        steal=state.steal,
        closed=state.closed,
        draws=turn.draws,
        extra_turns=turn.extra_turns,
        said=turn.said,
        other=turn.seat if state.phase in (Phase.FORFEIT, Phase.CATCH) else turn.trading,
        earned=frozenset(state.earned[seat]),
        due_for_others=frozenset().union(*state.due[:seat], *state.due[seat + 1 :]),
        sheet=tuple(state.sheet),
        scored_hands=tuple(map(tuple, state.hands)) if state.hands_shown else (),
        makeup=makeup,
    )
