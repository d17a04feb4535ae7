"""What each legal move does to the table."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from games.chapter_and_verse.actions import (
    Allow,
    Challenge,
    CompleteBook,
    Discard,
    EndTurn,
    PickOpponent,
    Play,
    PutUnder,
    Recite,
    Sacrifice,
    Take,
)
from games.chapter_and_verse.agenda import advance, offered
from games.chapter_and_verse.books import EMPTY
from games.chapter_and_verse.state import DRAW_PHASE, LAND, State
from games.chapter_and_verse.view import Playing, Step
from games.engine import Action, Answer, Outcome

HAND_LIMIT = 8
TURN_LIMIT = 150  # for each seat; only a table where nobody tries to win gets there

# Looking up a member of an enum takes as long as a tenth of a move.
_HAND_LIMIT, _SACRIFICE, _CHALLENGE = Step.HAND_LIMIT, Step.SACRIFICE, Step.CHALLENGE
_QUOTE, _RECITE = Step.QUOTE, Step.RECITE


def make(state: State, seat: int, action: Action) -> None:
    """Makes a move that is known to be legal, and goes on to the next decision."""
    _MOVES[type(action)](state, seat, action)
    advance(state)


def begin_turn(state: State, seat: int) -> None:
    """Rules 2 and 3: the hand limit, then the draw."""
    state.turn = seat
    state.turns += 1
    state.reveals += 1
    state.free_play, state.tried_reciting, state.safe = True, False, None
    state.recalls = state.discount = state.zeal = 0
    player = state.players[seat]
    for space, chapter in enumerate(player.chapters):
        if chapter.sheltered:
            state.set_chapter(seat, space, replace(chapter, sheltered=False))
    state.say("turn", seat, "begins a turn.")
    state.agenda = [(_HAND_LIMIT, seat, len(player.hand) - HAND_LIMIT), (DRAW_PHASE, seat, 1)]


def may_recite(state: State) -> bool:
    return state.settings.recite and not state.tried_reciting and not (state.recalls and state.settings.one_recall)


def _may_be_challenged(state: State) -> bool:
    settings = state.settings
    if settings.one_challenge and state.recalls > state.tried_reciting:
        return False
    return settings.challenges and not (state.recalls and settings.one_recall)


def _count_off(state: State) -> None:
    what, seat, n = state.agenda[0]
    state.agenda[0] = what, seat, n - 1


def _play(state: State, seat: int, play: Play) -> None:
    """Rules 4 and 5. The sacrifices come first, then each opponent's chance to challenge, then the card lands."""
    card, space = state.players[seat].give_up(play.card), play.chapter
    state.playing = Playing(card, space)
    if state.free_play:
        state.free_play = False
        state.say("play", seat, f"plays {{verse}} into chapter {space + 1}, free.", card.verse)
    else:
        state.agenda.append((_SACRIFICE, seat, card.cost - state.discount))
        state.discount = 0
        state.say("play", seat, f"plays {{verse}} into chapter {space + 1}.", card.verse)
    if card.verse != state.safe and _may_be_challenged(state):
        state.agenda += [(_CHALLENGE, other, 1) for other in state.opponents(seat)]
    state.agenda.append((LAND, seat, 1))


def _discard(state: State, seat: int, move: Sacrifice | Discard) -> None:
    player = state.players[seat]
    card = player.give_up(move.card)
    player.discards += (card,)
    _count_off(state)
    state.reveals += seat != state.turn
    if isinstance(move, Sacrifice):
        state.say("sacrifice", seat, "sacrifices {verse}.", card.verse)
    else:
        state.say("discard", seat, "discards {verse}.", card.verse)


def _put_under(state: State, seat: int, move: PutUnder) -> None:
    player = state.players[seat]
    player.blessings.insert(0, player.give_up(move.card))
    _count_off(state)
    state.say("hand-limit", seat, f"holds more than {HAND_LIMIT} cards, and puts one under the blessings.")


def _pick_opponent(state: State, seat: int, pick: PickOpponent) -> None:
    *_, n = state.agenda[0]
    state.agenda[0] = Step.DISCARD, pick.seat, n
    state.say("pick", seat, f"picks {{{pick.seat}}}.")


def _allow(state: State, seat: int, _: Allow) -> None:
    del state.agenda[0]


def _challenge(state: State, seat: int, _: Challenge) -> None:
    """Rule 9. The agenda is replaced, so that nobody else is offered this play."""
    assert state.playing
    player = state.players[seat]
    state.agenda = [(_QUOTE, state.turn, 1), (LAND, state.turn, 1)]
    if player.free_challenges:
        player.free_challenges -= 1
        state.reveals += 1
    else:
        state.agenda.insert(0, (_SACRIFICE, seat, 1))
    state.say("challenge", seat, f"calls “Quote it!” on {{{state.turn}}}, for {{verse}}.", state.playing.card.verse)


def _recite(state: State, seat: int, recite: Recite) -> None:
    state.reciting = next(card for card in state.players[seat].hand if card.id == recite.card)
    state.tried_reciting = True
    state.reveals += 1
    state.agenda.append((_RECITE, seat, 1))


def _answer(state: State, seat: int, answer: Answer) -> None:
    player, known = state.players[seat], answer.known
    card = state.playing.card if state.playing else state.reciting
    assert card
    verse = card.verse
    state.recalls += 1
    state.reveals += 1
    state.reciting = None
    if known:
        player.right += 1
        player.quoted, player.missed = player.quoted | {verse}, player.missed - {verse}
    else:
        player.wrong += 1
        player.quoted, player.missed = player.quoted - {verse}, player.missed | {verse}
    reciting = state.agenda.pop(0)[0] == _RECITE
    if reciting and known:
        player.recited |= {verse}
        state.discount += 1
        state.safe = verse
        state.say("recite-right", seat, "recites {verse}, for one sacrifice less.", verse)
    elif reciting:
        state.say("recite-wrong", seat, "tries to recite {verse}, and misses.", verse)
    elif known:
        state.say("quote-right", seat, "quotes {verse}, and it is played.", verse)
    else:
        player.discards += (card,)
        state.agenda.clear()
        state.say("quote-wrong", seat, "misquotes {verse}, and it is discarded.", verse)


def _take(state: State, seat: int, take: Take) -> None:
    player = state.players[seat]
    choices = offered(state)
    card = next(card for card in choices if card.id == take.card)
    player.hand.append(card)
    if state.agenda[0][0] == Step.SEEK:
        player.deck = [*(other for other in choices if other is not card), *player.deck[: -len(choices)]]
        del state.agenda[0]
        state.say("seek", seat, "takes a card from the top of the deck.")
    else:
        player.discards = tuple(other for other in player.discards if other is not card)
        _count_off(state)
        state.say("remember", seat, "takes back {verse}.", card.verse)


def _complete(state: State, seat: int, move: CompleteBook) -> None:
    """Rules 7, 8 and 10."""
    book = move.book
    for owner, space in book.chapters:
        holder = state.players[owner]
        holder.discards += holder.chapters[space].cards
        state.set_chapter(owner, space, EMPTY)
    player = state.players[seat]
    player.hand.append(player.blessings.pop())
    state.zeal = 0
    state.reveals += 1
    borrowed = " and ".join(f"chapter {space + 1} of {{{owner}}}" for owner, space in book.chapters[1:])
    state.say(
        "book",
        seat,
        f"completes a book of {book.theme.label} ({book.total}){f' with {borrowed}' if borrowed else ''}, "
        f"and takes a blessing: {len(player.blessings)} left.",
    )
    if not player.blessings:
        state.outcome = Outcome((seat,), _blessings_left(state), "The last blessing was drawn.")
        state.say("win", seat, "draws the last blessing, and wins.")


def _end_turn(state: State, seat: int, _: EndTurn) -> None:
    state.say("end-turn", seat, "ends the turn.")
    if state.turns < TURN_LIMIT * len(state.players):
        begin_turn(state, (seat + 1) % len(state.players))
        return
    left = _blessings_left(state)
    reason = f"Nobody finished in {TURN_LIMIT} turns each, so the fewest blessings left wins."
    state.outcome = Outcome(tuple(n for n, count in enumerate(left) if count == min(left)), left, reason, stalled=True)
    state.log.append(("stalled", None, reason, None))


def _blessings_left(state: State) -> tuple[int, ...]:
    return tuple(len(player.blessings) for player in state.players)


_MOVES: dict[type, Callable[[State, int, Any], None]] = {
    Play: _play,
    Sacrifice: _discard,
    Discard: _discard,
    PutUnder: _put_under,
    Challenge: _challenge,
    Allow: _allow,
    Recite: _recite,
    Answer: _answer,
    Take: _take,
    PickOpponent: _pick_opponent,
    CompleteBook: _complete,
    EndTurn: _end_turn,
}
