"""Today's game: one that carries the verses that are waiting, with nothing to set up."""

from dataclasses import replace

from games.catalogue import CARD_GAMES
from games.engine import GamePreset
from progress.players import Player
from progress.saved_games import game_results
from progress.storage.store import Store
from trainer.core.refusals import on_refusal
from trainer.core.table.choices import remembered
from trainer.core.table.state import games_of
from trainer.core.table.table import Table


def begun_today(store: Store, player: Player) -> Table | None:
    """The teaching game that this player began today, if any. An older one would have an older day's verses."""
    for saved in games_of(store, player):
        if saved.state.get("began") == store.today().isoformat():
            with on_refusal(lambda _: None):  # one that cannot go on must not stand in the way all day
                table = Table.resume(store, saved)
                if table.game.teaching and table.choices.my_verses != "off":
                    return table
    return None


def todays_game(store: Store, player: Player, alone: bool = False) -> Table:
    """The one begun today, or else a new one of the game that they played last, as they set it up.

    When they are `alone`, bots take the other people's seats in a new one.
    """
    if table := begun_today(store, player):
        return table
    finished = [result.game for _, result in game_results(store, player) if result.game in CARD_GAMES]
    choices = remembered(store, player, finished[-1] if finished else next(iter(CARD_GAMES)))
    choices = choices.with_preset(GamePreset.PRACTICE) if choices.preset is GamePreset.PRINTED else choices
    choices = choices.only_for(player) if alone else choices
    return Table.start(store, replace(choices, recall_checks=True, my_verses="on"))
