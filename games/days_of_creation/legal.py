"""What may be done now."""

from functools import cache

from games.days_of_creation.actions import (
    DeclareSteal,
    Decline,
    Discard,
    Draw,
    EndTurn,
    GiveCard,
    GoOut,
    LayMeld,
    NextRound,
    Pile,
    PlaySpecial,
    Recite,
    SayResting,
    TakeCard,
)
from games.days_of_creation.cards import Special
from games.days_of_creation.melds import is_meld, open_dumps, open_melds, way_out
from games.days_of_creation.state import HAND_LIMIT, Phase, State
from games.engine import Action, Answer

_EITHER_PILE = (Draw(Pile.DRAW), Draw(Pile.DISCARD))
_END = (EndTurn(),)
_PLAY, _DRAW = Phase.PLAY, Phase.DRAW  # naming an enum's member is slow in Python 3.11
_FIXED: dict[Phase, tuple[Action, ...]] = {
    Phase.STEAL: (Answer(True), Answer(False)),
    Phase.RECITE: (Answer(True), Answer(False)),
    Phase.FORFEIT: (TakeCard(), Decline()),
    Phase.SCORED: (NextRound(),),
    Phase.OVER: (),
}
# Looking an action up is several times quicker than making a frozen dataclass.
_recite, _declare, _special, _discard = cache(Recite), cache(DeclareSteal), cache(PlaySpecial), cache(Discard)


def legal_actions(state: State) -> tuple[Action, ...]:
    phase = state.phase
    if phase is _PLAY:
        return _plays(state)
    if phase is _DRAW:
        return _EITHER_PILE if state.discards else _EITHER_PILE[:1]
    if phase in _FIXED:
        return _FIXED[phase]
    if phase is Phase.CLOSE:
        return _closings(state)
    gifts = tuple(GiveCard(card.id) for card in state.hands[state.actor])
    if phase is Phase.TRADE:
        return gifts
    return (TakeCard(), *gifts, Decline()) if state.hands[state.turn.seat] else (*gifts, Decline())


def fault_in_laying(state: State, action: LayMeld | GoOut) -> str | None:
    """Why these cards cannot be laid, if they cannot."""
    if state.phase is not Phase.PLAY:
        return "Cards are laid on your own turn, after drawing and before discarding."
    hand = {card.id: card for card in state.hands[state.actor]}
    for id, day in action.cards:
        if (card := hand.pop(id, None)) is None:
            return "You can lay only cards from your hand, each once."
        if day not in card.days:
            return f"You cannot lay {card.name} as day {day}."
    days = sorted(day for _, day in action.cards)
    if isinstance(action, LayMeld):
        return None if is_meld(days) else "A meld is three or more days in sequence, or three or more of one day."
    lacks = list(state.lacks[state.actor])
    return None if days == lacks else f"To go out, lay one card for each day you lack: {', '.join(map(str, lacks))}."


def _plays(state: State) -> tuple[Action, ...]:
    seat, turn, settings = state.actor, state.turn, state.settings
    hand = state.hands[seat]
    out = way_out(hand, state.lacks[seat])
    actions: list[Action] = [out] if out else []
    actions += open_melds(hand)
    actions += open_dumps(hand, state.melds)
    for card in hand:
        if not card.special:
            continue
        if card.special is Special.TRADE:
            actions += [_special(card.id, other) for other, held in enumerate(state.hands) if other != seat and held]
        else:
            actions.append(_special(card.id))
    may_recite = settings.recite and not turn.recited and turn.answered < settings.recalls
    if may_recite and (state.draw_pile or state.discards):
        earned, secret = state.earned[seat], state.secret
        actions += [_recite(card.id) for card in hand if card.verse not in earned and card.verse != secret]
    if settings.steal and not state.steal and not (turn.answered and settings.steal_pause):
        laid = [laid.card.id for meld in state.melds if meld.owner != seat for laid in meld.cards]
        actions += [_declare(id) for id in laid if id not in state.closed]
    return (*actions, *_closings(state))


def _closings(state: State) -> tuple[Action, ...]:
    hand = state.hands[state.actor]
    if len(hand) > HAND_LIMIT:
        return tuple([_discard(card.id) for card in hand])
    return (SayResting(), *_END) if state.settings.catches and not state.turn.said else _END
