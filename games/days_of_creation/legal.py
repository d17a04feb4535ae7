"""What may be done now."""

from functools import cache

from games.days_of_creation import actions
from games.days_of_creation.cards import Special
from games.days_of_creation.melds import is_meld, open_dumps, open_melds, way_out
from games.days_of_creation.state import HAND_LIMIT, Phase, State
from games.engine import Action, RecallResult, but_the_last

_EITHER_PILE = (actions.Draw(actions.Pile.DRAW), actions.Draw(actions.Pile.DISCARD))
_END = (actions.EndTurn(),)
_FIXED: dict[Phase, tuple[Action, ...]] = {
    Phase.STEAL: (RecallResult(True), RecallResult(False)),
    Phase.RECITE: (RecallResult(True), RecallResult(False)),
    Phase.FORFEIT: (actions.TakeCard(), actions.Decline()),
    Phase.SCORED: (actions.NextRound(),),
    Phase.OVER: (),
}
# Looking an action up is several times quicker than making a frozen dataclass.
_recite, _declare, _special, _discard = (
    cache(actions.Recite),
    cache(actions.DeclareSteal),
    cache(actions.PlaySpecial),
    cache(actions.Discard),
)


def legal_actions(state: State) -> tuple[Action, ...]:
    phase = state.phase
    if phase is Phase.PLAY:
        return _plays(state)
    if phase is Phase.DRAW:
        return _draws(state)
    if phase is Phase.KEEP:
        return tuple(actions.Keep(card.id) for card in state.offered)
    if phase in _FIXED:
        return _FIXED[phase]
    if phase is Phase.CLOSE:
        return _closings(state)
    gifts = tuple(actions.GiveCard(card.id) for card in state.hands[state.actor])
    if phase is Phase.TRADE:
        return gifts
    assert state.other is not None
    return (actions.TakeCard(), *gifts, actions.Decline()) if state.hands[state.other] else (*gifts, actions.Decline())


def fault_in_laying(state: State, action: actions.LayMeld | actions.GoOut) -> str | None:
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
    if isinstance(action, actions.LayMeld):
        return None if is_meld(days) else "A meld is three or more days in sequence, or three or more of one day."
    lacks = list(state.lacks[state.actor])
    return None if days == lacks else f"To go out, lay one card for each day you lack: {', '.join(map(str, lacks))}."


def _draws(state: State) -> tuple[Action, ...]:
    found: list[Action] = [*(_EITHER_PILE if state.discards else _EITHER_PILE[:1])]
    if state.settings.teaching and not state.turn.drawn:
        found += _recitals(state)
    if not (state.turn.drawn or state.actor in state.mistaken):
        found += map(actions.Catch, sorted(state.ended))
    return tuple(found)


def _recitals(state: State) -> list[Action]:
    """A person's are of the study verses in their hand, laid, or beside them. A bot's are of any card in its hand."""
    seat, turn, settings = state.actor, state.turn, state.settings
    enough = len(state.draw_pile) + len(state.discards) > settings.teaching
    if not (settings.recite and enough) or turn.recited or turn.answered >= settings.recalls:
        return []
    cards, study, barred = state.hands[seat], state.study[seat], {*state.earned[seat], state.secret}
    if study is not None:
        laid = (laid.card for meld in state.melds for laid in meld.cards)
        cards = [card for card in (*cards, *laid, *state.beside(seat)) if card.verse in study]
    verses = {card.id: card.verse for card in cards if card.verse not in barred}
    return [_recite(id) for id in (but_the_last(verses, state.last_asked[seat]) if settings.teaching else verses)]


def _plays(state: State) -> tuple[Action, ...]:
    seat, turn, settings = state.actor, state.turn, state.settings
    hand = state.hands[seat]
    out = way_out(hand, state.lacks[seat])
    found: list[Action] = [out] if out else []
    found += open_melds(hand)
    found += open_dumps(hand, state.melds)
    for card in hand:
        if not card.special:
            continue
        if card.special is Special.TRADE:
            found += [_special(card.id, other) for other, held in enumerate(state.hands) if other != seat and held]
        else:
            found.append(_special(card.id))
    if not settings.teaching:
        found += _recitals(state)
    if settings.steal and not state.steal and not (turn.answered and settings.steal_pause):
        laid = [laid.card.id for meld in state.melds if meld.owner != seat for laid in meld.cards]
        found += [_declare(id) for id in laid if id not in state.closed]
    return (*found, *_closings(state))


def _closings(state: State) -> tuple[Action, ...]:
    hand = state.hands[state.actor]
    if len(hand) > HAND_LIMIT:
        return tuple([_discard(card.id) for card in hand])
    return (actions.SayResting(), *_END) if state.settings.catches and not state.turn.said else _END
