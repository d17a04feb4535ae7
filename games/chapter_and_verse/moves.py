"""What each legal move does to the table."""

from dataclasses import replace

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
from games.chapter_and_verse.books import EMPTY, Book
from games.chapter_and_verse.state import DRAW_PHASE, LAND, State, Task
from games.chapter_and_verse.view import Playing, Step
from games.engine import Action, Answer, Event, Outcome

HAND_LIMIT = 8
TURN_LIMIT = 150  # for each seat; only a table where nobody tries to win gets there


def make(state: State, seat: int, action: Action) -> None:
    """Makes a move that is known to be legal, and goes on to the next decision."""
    match action:
        case Play(card, chapter):
            _play(state, seat, card, chapter)
        case Sacrifice(card):
            _discard(state, seat, card, "sacrifice")
        case EndTurn():
            _end_turn(state, seat)
        case Allow():
            del state.agenda[0]
        case Challenge():
            _challenge(state, seat)
        case Answer(known):
            _answer(state, seat, known)
        case Recite(card):
            _recite(state, seat, card)
        case CompleteBook(book):
            _complete(state, seat, book)
        case Discard(card):
            _discard(state, seat, card, "discard")
        case Take(card):
            _take(state, seat, card)
        case PickOpponent(other):
            state.agenda[0] = Task(Step.DISCARD, other, state.agenda[0].n)
            state.say("pick", seat, f"picks {{{other}}}.")
        case PutUnder(card):
            state.players[seat].blessings.insert(0, state.players[seat].give_up(card))
            _count_off(state)
            state.say("hand-limit", seat, f"holds more than {HAND_LIMIT} cards, and puts one under the blessings.")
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
            player.set_chapter(space, replace(chapter, sheltered=False))
    state.say("turn", seat, "begins a turn.")
    state.agenda = [Task(Step.HAND_LIMIT, seat, len(player.hand) - HAND_LIMIT), Task(DRAW_PHASE, seat)]


def may_be_asked(state: State) -> bool:
    return not (state.settings.one_recall and state.recalls)


def _count_off(state: State) -> None:
    what, seat, n = state.agenda[0]
    state.agenda[0] = Task(what, seat, n - 1)


def _play(state: State, seat: int, id: int, space: int) -> None:
    """Rules 4 and 5. The sacrifices come first, then each opponent's chance to challenge, then the card lands."""
    card = state.players[seat].give_up(id)
    state.playing = Playing(card, space)
    if state.free_play:
        state.free_play = False
        state.say("play", seat, f"plays {{verse}} into chapter {space + 1}, free.", card.verse)
    else:
        state.agenda.append(Task(Step.SACRIFICE, seat, card.cost - state.discount))
        state.discount = 0
        state.say("play", seat, f"plays {{verse}} into chapter {space + 1}.", card.verse)
    if state.settings.challenges and card.verse != state.safe and may_be_asked(state):
        state.agenda += (Task(Step.CHALLENGE, other) for other in state.opponents(seat))
    state.agenda.append(Task(LAND, seat))


def _discard(state: State, seat: int, id: int, kind: str) -> None:
    player = state.players[seat]
    card = player.give_up(id)
    player.discards += (card,)
    _count_off(state)
    state.reveals += seat != state.turn
    state.say(kind, seat, f"{kind}s {{verse}}.", card.verse)


def _challenge(state: State, seat: int) -> None:
    """Rule 9. The agenda is replaced, so that nobody else is offered this play."""
    assert state.playing
    player = state.players[seat]
    state.agenda = [Task(Step.QUOTE, state.turn), Task(LAND, state.turn)]
    if player.free_challenges:
        player.free_challenges -= 1
        state.reveals += 1
    else:
        state.agenda.insert(0, Task(Step.SACRIFICE, seat))
    state.say("challenge", seat, f"calls “Quote it!” on {{{state.turn}}}, for {{verse}}.", state.playing.card.verse)


def _recite(state: State, seat: int, id: int) -> None:
    state.reciting = next(card for card in state.players[seat].hand if card.id == id)
    state.tried_reciting = True
    state.reveals += 1
    state.agenda.append(Task(Step.RECITE, seat))


def _answer(state: State, seat: int, known: bool) -> None:
    player = state.players[seat]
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
    reciting = state.agenda.pop(0).what == Step.RECITE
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


def _take(state: State, seat: int, id: int) -> None:
    player = state.players[seat]
    choices = offered(state, state.agenda[0])
    card = next(card for card in choices if card.id == id)
    player.hand.append(card)
    if state.agenda[0].what == Step.SEEK:
        player.deck = [*(other for other in choices if other is not card), *player.deck[: -len(choices)]]
        del state.agenda[0]
        state.say("seek", seat, "takes a card from the top of the deck.")
    else:
        player.discards = tuple(other for other in player.discards if other is not card)
        _count_off(state)
        state.say("remember", seat, "takes back {verse}.", card.verse)


def _complete(state: State, seat: int, book: Book) -> None:
    """Rules 7, 8 and 10."""
    for owner, space in book.chapters:
        holder = state.players[owner]
        holder.discards += holder.chapters[space].cards
        holder.set_chapter(space, EMPTY)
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


def _end_turn(state: State, seat: int) -> None:
    state.say("end-turn", seat, "ends the turn.")
    if state.turns < TURN_LIMIT * len(state.players):
        begin_turn(state, (seat + 1) % len(state.players))
        return
    left = _blessings_left(state)
    reason = f"Nobody finished in {TURN_LIMIT} turns each, so the fewest blessings left wins."
    state.outcome = Outcome(tuple(n for n, count in enumerate(left) if count == min(left)), left, reason, stalled=True)
    state.log.append(Event("stalled", None, reason))


def _blessings_left(state: State) -> tuple[int, ...]:
    return tuple(len(player.blessings) for player in state.players)
