"""What happens by itself between two decisions: draws, a card landing, and its effect (rules 3 and 6)."""

from dataclasses import replace

from games.chapter_and_verse.cards import Card, Deed
from games.chapter_and_verse.state import DRAW_PHASE, LAND, State, Task
from games.chapter_and_verse.view import Step


def advance(state: State) -> None:
    """Works through the agenda until somebody has a decision to make."""
    while state.agenda:
        if _needs_decision(state, state.agenda[0]):
            return
        state.agenda[:1] = _do(state, state.agenda[0])
    state.playing, state.landed = None, False


def offered(state: State, task: Task) -> tuple[Card, ...]:
    """The cards that Seek or Remember lets its player choose from."""
    player = state.players[task.seat]
    if task.what == Step.SEEK:
        return tuple(player.deck[: -task.n - 1 : -1])
    if task.what == Step.REMEMBER:
        return tuple(card for card in player.discards if not card.effect)
    return ()


def targets(state: State, seat: int) -> list[int]:
    """The opponents who have a card to discard."""
    return [other for other in state.opponents(seat) if state.players[other].hand]


def _needs_decision(state: State, task: Task) -> bool:
    player = state.players[task.seat]
    match task.what:
        case Step.SACRIFICE | Step.DISCARD | Step.HAND_LIMIT:
            return task.n > 0 and bool(player.hand)
        case Step.CHALLENGE:
            return bool(player.hand or player.free_challenges)
        case Step.SEEK | Step.REMEMBER:
            return task.n > 0 and bool(offered(state, task))
        case Step.PICK_OPPONENT:
            return len(targets(state, task.seat)) > 1
    return task.what in (Step.QUOTE, Step.RECITE)


def _do(state: State, task: Task) -> list[Task]:
    """Does a task that needs no decision, and returns any that take its place."""
    if task.what == DRAW_PHASE:
        state.draw(task.seat, 1)
    elif task.what == LAND:
        return _land(state, task.seat)
    elif task.what == Step.PICK_OPPONENT:
        return [Task(Step.DISCARD, other, task.n) for other in targets(state, task.seat)]
    elif task.what.startswith(_DEED):
        return _follow(state, Deed(task.what.removeprefix(_DEED)), task.seat, task.n)
    return []


_DEED = "deed:"  # keeps a deed apart from the step of the same name


def _land(state: State, seat: int) -> list[Task]:
    assert state.playing
    card, space = state.playing
    player = state.players[seat]
    player.set_chapter(space, player.chapters[space].plus(card))
    state.landed = True
    if not card.effect:
        return []
    # An effect's wording may come from a player's own deck, and braces in an event stand for names.
    words = str(card.effect).replace("{", "(").replace("}", ")")
    state.say("effect", seat, f"reads out “{words}”")
    return [Task(_DEED + deed, seat, n) for deed, n in card.effect.deeds]


def _follow(state: State, deed: Deed, seat: int, n: int) -> list[Task]:
    player = state.players[seat]
    match deed:
        case Deed.DRAW:
            state.draw(seat, n)
        case Deed.DRAW_UP_TO:
            state.draw(seat, n - len(player.hand))
        case Deed.DRAW_IF_BEHIND:
            if any(len(other.blessings) < len(player.blessings) for other in state.players):
                state.draw(seat, n)
        case Deed.OTHERS_DRAW:
            for other in state.opponents(seat):
                state.draw(other, n)
        case Deed.SEEK:
            state.stock(seat, n)
            state.reveals += 1
            return [Task(Step.SEEK, seat, n)]
        case Deed.REMEMBER:
            return [Task(Step.REMEMBER, seat, n)]
        case Deed.DISCARD:
            return [Task(Step.DISCARD, seat, n)]
        case Deed.OPPONENT_DISCARDS:
            return [Task(Step.PICK_OPPONENT, seat, n)]
        case Deed.OTHERS_DISCARD:
            return [Task(Step.DISCARD, other, n) for other in state.opponents(seat)]
        case Deed.DISCOUNT:
            state.discount += n
        case Deed.ZEAL:
            state.zeal += n
        case Deed.SHELTER:
            assert state.playing
            space = state.playing.chapter
            player.set_chapter(space, replace(player.chapters[space], sheltered=True))
        case Deed.FREE_CHALLENGE:
            player.free_challenges += n
    return []
