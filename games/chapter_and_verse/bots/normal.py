"""The `normal` bot: rules of thumb, one card at a time."""

from collections.abc import Sequence
from operator import add, ge
from random import Random

from games.chapter_and_verse.actions import Allow, Challenge, CompleteBook, EndTurn, PickOpponent, Play, Recite, Take
from games.chapter_and_verse.books import Book
from games.chapter_and_verse.cards import THEMES, Card, Deed, Numbers, Values
from games.chapter_and_verse.play import HAND_LIMIT
from games.chapter_and_verse.view import Phase, SeatView, View
from games.engine import Action
from verses.verse import VerseId

# Values are in points of a theme. This is what each deed is worth, for each of its number.
_DEEDS = {
    Deed.DRAW: 2.0,
    Deed.DRAW_UP_TO: 1.5,
    Deed.DRAW_IF_BEHIND: 1.0,
    Deed.OTHERS_DRAW: -1.5,
    Deed.SEEK: 0.8,
    Deed.REMEMBER: 2.2,
    Deed.DISCARD: -1.5,
    Deed.OPPONENT_DISCARDS: 1.5,
    Deed.OTHERS_DISCARD: 1.5,
    Deed.DISCOUNT: 1.0,
    Deed.ZEAL: 0.5,
    Deed.SHELTER: 1.0,
    Deed.FREE_CHALLENGE: 0.7,
}
_SACRIFICE = 2.0
_A_BOOK = 20.0
_OUT_OF_REACH = (99,) * len(THEMES)
_ONE_CARD = 6  # a book that lacks no more than this is within an opponent's easy reach


def normal(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """Completes what it can, pays only to finish a book, and challenges the card that would finish another's."""
    if view.phase is Phase.CHALLENGE:
        return Challenge() if _should_challenge(view) else Allow()
    if view.phase is Phase.PICK_OPPONENT:
        picks = [action for action in actions if isinstance(action, PickOpponent)]
        return min(picks, key=lambda pick: view.seats[pick.seat].blessings)
    if view.offered:
        return Take(max(view.offered, key=lambda card: use(view, card)).id)
    if view.phase not in (Phase.FREE_PLAY, Phase.PLAY):
        return min(zip(view.hand, actions, strict=True), key=lambda pair: use(view, pair[0]))[1]
    if books := [action for action in actions if isinstance(action, CompleteBook)]:
        return max(books, key=lambda action: _thrift(view, action.book))
    goals = view.goals(view.seat) if view.may_book else _OUT_OF_REACH
    gains = {action: _gain(view, action, goals) for action in actions if isinstance(action, Play)}
    best = max(gains, key=gains.__getitem__, default=None)
    return recital(view, actions, best) or (best if best and gains[best] > 0 else EndTurn())


def effect_worth(face: Values) -> float:
    return sum(_DEEDS[deed] * n for deed, n in face.effect.deeds) if face.effect else 0.0


def worth(face: Values) -> float:
    """What a card is worth in hand, whatever is on the table."""
    return max(face.numbers) + effect_worth(face) - face.cost


def recital(view: View, actions: Sequence[Action], play: Play | None) -> Recite | None:
    """The card to recite, if any: as a tutor one that is due for somebody, else the one about to be played."""

    def preference(recite: Recite) -> tuple[bool, bool]:
        verse = view.card(recite.card).verse
        return any(is_due(seat, verse) for seat in view.seats), play is not None and play.card == recite.card

    recitals = [action for action in actions if isinstance(action, Recite)]
    if view.settings.teaching and view.me.study is None:  # a bot that has missed a verse does not know it
        recitals = [recite for recite in recitals if view.card(recite.card).verse not in view.me.missed]
    return max(recitals, key=preference, default=None)


def is_due(seat: SeatView, verse: VerseId) -> bool:
    """Whether the verse is due for that seat, and has not yet been asked of it in this game."""
    return verse in seat.due and verse not in seat.quoted and verse not in seat.missed


def chance_to_miss(seat: SeatView, verse: VerseId) -> float:
    """The chance that a seat misses a quote, from its record in this game. It starts at three in ten."""
    chance = (seat.wrong + 0.9) / (seat.right + seat.wrong + 3)
    return chance / 2 if verse in seat.quoted else chance


def _should_challenge(view: View) -> bool:
    """A sacrifice is worth risking to stop a book. Any other card is as much use to the challenger as to its player."""
    assert view.playing
    card, player = view.playing.card, view.seats[view.turn]
    if is_due(player, card.verse) or len(view.hand) > HAND_LIMIT:
        return True
    if view.settings.teaching and player.study is None and card.verse in player.missed:
        return True  # a bot that has just missed a verse will miss it again
    if not view.books_after(*view.playing):
        return False
    if view.me.free_challenges or player.blessings == 1:
        return True
    return chance_to_miss(player, card.verse) > (0.15 if len(view.hand) > 3 else 0.25)


def use(view: View, card: Card) -> float:
    """`worth`, and more for a card whose theme is already on the table."""
    theme = card.theme
    return worth(card) + sum(max(chapter.totals[theme] for chapter in seat.chapters) for seat in view.seats) / 2


def _thrift(view: View, book: Book) -> int:
    """The best book spends most of the opponents' cards and fewest of its own."""
    own, *borrowed = (len(view.seats[seat].chapters[space].cards) for seat, space in book.chapters)
    return sum(borrowed) - own


def _gain(view: View, play: Play, goals: Numbers) -> float:
    """Above zero if the play is worth making. A half-built book is open to opponents too, so it pays only to finish."""
    card = view.card(play.card)
    cost = view.cost(card)
    chapter = view.me.chapters[play.chapter]
    totals = list(map(add, chapter.totals, card.numbers))
    lacks = [goal - total - view.zeal - card.does(Deed.ZEAL) for goal, total in zip(goals, totals, strict=True)]
    gain = effect_worth(card) - _SACRIFICE * cost + (card.cost if view.free_play else 0)
    if min(lacks) <= 0:
        return gain + 4 * _A_BOOK - len(chapter.cards)
    means = len(view.hand) - 2 - cost + card.does(Deed.DRAW)
    discount = card.does(Deed.DISCOUNT) + (view.discount if view.free_play else 0)
    for second in view.hand:
        if second is not card and max(0, second.cost - discount) <= means and any(map(ge, second.numbers, lacks)):
            return gain + 3 * _A_BOOK - second.cost
    if not view.free_play and len(view.hand) <= HAND_LIMIT:
        return 0
    exposed = min(lacks) <= _ONE_CARD and not card.does(Deed.SHELTER)
    return gain + _A_BOOK - _A_BOOK / 2 * exposed
