"""Where a game's cards lie, read from its state and not from a view."""

from games.chapter_and_verse.agenda import offered
from games.days_of_creation.game import DaysOfCreation
from games.days_of_creation.state import HANDS_SHOWN


def all_cards(game):
    return [card.id for card in game._state.every_card()]


def hidden_from(game, seat):
    """The ids of the cards that `seat` may not see."""
    state = game._state
    if isinstance(game, DaysOfCreation):
        others = [] if state.phase in HANDS_SHOWN else state.hands[:seat] + state.hands[seat + 1 :]
        return {card.id for pile in (state.draw_pile, *others) for card in pile}
    hidden = {card.id for player in state.players for card in (*player.deck, *player.blessings)}
    hidden |= {card.id for other in state.opponents(seat) for card in state.players[other].hand}
    return hidden - {card.id for card in (offered(state) if game.phase == "seek" and game.to_act == seat else ())}
