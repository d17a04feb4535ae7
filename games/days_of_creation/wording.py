"""Moves and decisions in plain words, for hints and menus. As in an `Event`, `{0}`, `{1}`… stand for the seats."""

from games.days_of_creation import actions
from games.days_of_creation.state import HAND_LIMIT, Phase
from games.days_of_creation.view import View
from games.engine import Action, Answer

_EXPECTED = {
    Phase.STEAL: "Give the face-down card's reference and text.",
    Phase.FORFEIT: "The steal was missed: take a card from the thief's hand, or let it go.",
    Phase.DRAW: "Draw a card.",
    Phase.PLAY: "Play what you wish, then end your turn.",
    Phase.RECITE: "Recite the verse.",
    Phase.TRADE: "Give a card back to finish the trade.",
    Phase.CLOSE: "End your turn.",
    Phase.CATCH: "The words were forgotten: take a card, give one, or let it go.",
    Phase.SCORED: "The round is over. Deal the next.",
    Phase.OVER: "The game is over.",
}


def expected(view: View) -> str:
    """What the seat to act must decide, said to that seat. It names no seat."""
    if view.phase in (Phase.PLAY, Phase.CLOSE) and view.players[view.turn].holds > HAND_LIMIT:
        return f"{'Play or discard' if view.phase is Phase.PLAY else 'Discard'} down to {HAND_LIMIT} cards."
    return _EXPECTED[view.phase]


def describe(action: Action, view: View) -> str:
    """A legal action, said to the seat that may take it. It gives away no verse."""
    match action:
        case actions.Draw(actions.Pile.DISCARD):
            return f"Take {view.discards[-1].name} from the discards"
        case actions.Draw():
            return "Draw from the pile"
        case actions.LayMeld(cards):
            return f"Lay the {'set' if len({day for _, day in cards}) == 1 else 'run'} {_days(cards, view)}"
        case actions.GoOut(cards):
            return f"Go out by laying {_days(cards, view)}"
        case actions.Dump():
            return _dumping(action, view)
        case actions.PlaySpecial(card, seat):
            return f"Play {view.card(card).label}" + ("" if seat is None else f" with {{{seat}}}")
        case actions.DeclareSteal(card):
            return f"Declare a steal of {view.card(card).name} from {{{view.meld_of(card)[0].owner}}}"
        case actions.Recite(card):
            return f"Recite {view.card(card).name} for one more draw"
        case actions.Discard(card):
            return f"Discard {view.card(card).name}"
        case actions.SayResting():
            return "Say “7th day resting”"
        case actions.EndTurn():
            return "Pass the turn" if view.settings.catches else "End your turn: “7th day resting”"
        case actions.TakeCard():
            return f"Take a card, unseen, from {{{view.other}}}"
        case actions.GiveCard(card):
            return f"Give {view.card(card).name} to {{{view.other}}}"
        case actions.Decline():
            return f"Let {{{view.other}}} off"
        case actions.NextRound():
            return f"Deal round {view.round + 1}"
        case Answer(known):
            return "Give the verse" if known else "Give up on the verse"
    raise ValueError(f"{action!r} is not a move in Days of Creation")


def _days(cards: actions.Placing, view: View) -> str:
    in_order = sorted(cards, key=lambda placed: placed[1])
    return ", ".join(f"{day} (wild)" if view.card(id).wild else str(day) for id, day in in_order)


def _dumping(dump: actions.Dump, view: View) -> str:
    card, meld = view.card(dump.card), view.meld(dump.meld)
    what = f"the {card.label} as day {dump.day}" if card.wild else f"a day {dump.day}"
    mine = meld.owner == view.seat
    where = "your" if mine else f"{{{meld.owner}}}'s"
    words = f"Dump {what} on {where} {'-'.join(str(laid.day) for laid in meld.cards)}"
    if view.players[meld.owner].lacks == (dump.day,):
        words += ", and go out" if mine else ", which puts them out"
    return words
