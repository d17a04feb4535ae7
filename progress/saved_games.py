"""Games in progress, and the results of finished ones."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from math import inf
from typing import Any

from progress.players import Player
from progress.storage import log
from progress.storage.format import checksum
from progress.storage.store import Row, Store


@dataclass(frozen=True)
class SavedGame:
    """`players` are the uids of the people at the table. `state` is the table's own JSON."""

    id: str
    game: str
    saved_at: float
    players: tuple[str, ...]
    state: dict[str, Any]


def sealed(row: Row) -> Row:
    """A row of `saved_games`, with its checksum."""
    return row | {"checksum": checksum(row["game"], row["players"], row["state"])}


def save_game(store: Store, id: str, game: str, players: Sequence[Player], state: dict[str, Any]) -> None:
    row = {"id": id, "game": game, "players": json.dumps([each.uid for each in players]), "state": json.dumps(state)}
    with store.changing("saved_games") as table:
        # It never falls, or a merge would bring back a position saved under a faster clock.
        [(before,)] = store.rows("SELECT coalesce(max(saved_at), 0) FROM saved_games WHERE id = ?", (id,))
        table.insert(sealed(row) | {"saved_at": max(store.now().timestamp(), before + 0.001)}, replace=True)


def saved_games(store: Store) -> list[SavedGame]:
    """The latest first."""
    return [
        SavedGame(row["id"], row["game"], row["saved_at"], tuple(json.loads(row["players"])), json.loads(row["state"]))
        for row in store.select("saved_games", order_by="saved_at DESC")
    ]


def revision_of(store: Store, id: str) -> str | None:
    """What tells one save of a game from another; None if it is no longer saved."""
    found = store.rows("SELECT coalesce(json_extract(state, '$.revision'), '') FROM saved_games WHERE id = ?", (id,))
    return found[0][0] if found else None


def discard_game(store: Store, id: str) -> None:
    """Unless it has its results, its people's logs say that it was thrown away, so that no merge brings it back."""
    with store.changing("saved_games") as table:
        for game in list(store.select("saved_games", "id = ?", id)):
            people = "SELECT id FROM players WHERE uid IN (SELECT value FROM json_each(?))"
            for (player,) in store.rows(people, (game["players"],)):
                if id not in (result.id for _, result in _results(store, player)):
                    log.append(store, player, log.Kind.DISCARDED, None, {"id": id, "saved_at": game["saved_at"]})
        table.delete_where("id = ?", [id])


def ended_games(store: Store) -> dict[str, float]:
    """For each game that is over, the latest save that is over with it.

    That is every save of a finished game. One that was thrown away lives on if it was played further elsewhere.
    """
    ended: dict[str, float] = {}
    for (player,) in store.rows("SELECT id FROM players"):
        for event in log.events(store, player, None):
            if event.kind in (log.Kind.GAME, log.Kind.DISCARDED) and (id := event.data.get("id")):
                ended[id] = max(ended.get(id, -inf), event.data.get("saved_at", inf))
    return ended


@dataclass(frozen=True)
class GameResult:
    """One player's end of a game. `won` is None where there was nobody to beat.

    `tally` counts "steals_won", "steals_lost", and the challenges that the player had to answer: "challenges_won"
    and "challenges_lost". `id` is that of the saved game that it ends.
    """

    game: str
    won: bool | None
    score: int
    seats: int
    tally: dict[str, int] = field(default_factory=dict)
    id: str = field(default="", compare=False)


def record_result(store: Store, player: Player, result: GameResult) -> None:
    with store.writing():
        log.append(store, player.id, log.Kind.GAME, None, asdict(result))


def game_results(store: Store, player: Player) -> list[tuple[date, GameResult]]:
    """Oldest first. A game that was finished on two computers counts once, as it first ended."""
    return _results(store, player.id)


def _results(store: Store, player: int) -> list[tuple[date, GameResult]]:
    results: dict[str, tuple[date, GameResult]] = {}
    for event in log.events(store, player, None):
        if event.kind is log.Kind.GAME:
            results.setdefault(event.data.get("id") or event.uid, (event.moment.day, GameResult(**event.data)))
    return list(results.values())
