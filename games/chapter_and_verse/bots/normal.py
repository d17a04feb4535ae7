"""The `normal` bot: rules of thumb, one card at a time."""

from collections.abc import Sequence
from random import Random

from games.chapter_and_verse.actions import Allow, Challenge, CompleteBook, EndTurn, PickOpponent, Play, Recite, Take
from games.chapter_and_verse.cards import Card
from games.chapter_and_verse.view import Step, View
from games.engine import Action


def worth(card: Card) -> float:
    return max(card.numbers) - card.cost + (1.5 if card.effect else 0)


def normal(view: View, actions: Sequence[Action], rng: Random) -> Action:
    if view.step is Step.CHALLENGE:
        player = view.seats[view.turn]
        assert view.playing
        tempting = view.playing.card.verse in player.due or player.wrong > player.right
        return Challenge() if view.me.free_challenges or (tempting and len(view.hand) > 1) else Allow()
    if view.step is Step.PICK_OPPONENT:
        return min((a for a in actions if isinstance(a, PickOpponent)), key=lambda a: view.seats[a.seat].blessings)
    if view.offered:
        return Take(max(view.offered, key=worth).id)
    if view.step not in (Step.FREE_PLAY, Step.PLAY):
        return min(zip(view.hand, actions, strict=True), key=lambda pair: worth(pair[0]))[1]
    if isinstance(actions[0], CompleteBook | Recite):
        return actions[0]

    def gain(play: Play) -> float:
        card = view.card(play.card)
        after = view.me.chapters[play.chapter].plus(card)
        return 20 * bool(view.books_after(card, play.chapter)) + max(after.totals) - 2 * view.cost(card)

    return max((action for action in actions if isinstance(action, Play)), key=gain, default=EndTurn())
