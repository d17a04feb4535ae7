"""The `gentle` bot: a first opponent."""

from collections.abc import Sequence
from random import Random

from games.chapter_and_verse.actions import Allow, Challenge, Recite
from games.chapter_and_verse.bots.normal import is_due, normal
from games.chapter_and_verse.view import Phase, View
from games.engine import Action

_RECITES = 0.75  # the share of its turns
_SPARE_FROM = 4  # cards in hand


def gentle(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """Plays soundly, but recites only now and then, and challenges only a person's study verses.

    With a card to spare it challenges one that they have begun, which gives them another rung.
    """
    if view.phase is Phase.CHALLENGE and view.playing:
        player, verse = view.seats[view.turn], view.playing.card.verse
        if is_due(player, verse):
            return Challenge()
        if verse not in (player.study or ()) or verse == player.last_asked:
            return Allow()
        tutoring = verse in player.quoted | player.missed and len(view.hand) >= _SPARE_FROM
        return Challenge() if tutoring else normal(view, actions, rng)
    reciting = view.free_play and rng.random() < _RECITES
    return normal(view, [action for action in actions if reciting or not isinstance(action, Recite)], rng)
