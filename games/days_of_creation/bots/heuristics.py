"""The bots that play by rules of thumb."""

from collections.abc import Sequence
from random import Random

from games.days_of_creation import actions as moves
from games.days_of_creation.cards import Card
from games.days_of_creation.view import View
from games.engine import Action


def at_random(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice(actions)


def easy(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return rng.choice(actions) if rng.random() < 0.4 else normal(view, actions, rng)


def normal(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return max(actions, key=lambda action: _worth(action, view))


def _needed(card: Card, view: View) -> bool:
    lacks = view.players[view.seat].lacks
    return any(day in lacks for day in card.days) and (card.wild or [c.days for c in view.hand].count(card.days) == 1)


def _worth(action: Action, view: View) -> float:
    match action:
        case moves.Draw(moves.Pile.DISCARD):
            return 1 if set(view.discards[-1].days) & set(view.missing) else -1
        case moves.PlaySpecial():
            return 90
        case moves.Recite(card):
            return 80 + (view.card(card).verse in view.due_for_others)
        case moves.LayMeld(cards):
            return 60 + len(cards) - 3 * sum(view.card(id).wild for id, _ in cards)
        case moves.Dump(card, day, number):
            owner = view.meld(number).owner
            if owner == view.seat and day in view.players[owner].lacks:
                return 50
            return -1 if _needed(view.card(card), view) or view.players[owner].lacks == (day,) else 40
        case moves.GoOut():
            return 30
        case moves.DeclareSteal(card):
            return 20 if view.meld_of(card)[1].day in view.missing else -1
        case moves.Discard(card) | moves.GiveCard(card):
            return view.card(card).points / 10 - _needed(view.card(card), view)
        case moves.SayResting():
            return 1
    return 0
