"""Removing several players at once."""

from collections.abc import Iterable

from progress.players import Player, all_players, remove_player
from progress.storage.store import Store
from verses.errors import ByHeartError


def remove_players(store: Store, players: Iterable[Player]) -> list[Player]:
    """All of them, or none if that would leave nobody."""
    chosen = list({player.uid: player for player in players}.values())
    with store.writing():
        if len(chosen) == len(all_players(store)) > 1:
            raise ByHeartError("That is every player. Keep one, or add another first.")
        for player in chosen:
            remove_player(store, player)
    return chosen
