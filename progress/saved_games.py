"""Games in progress, and the results of finished ones."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from progress import log
from progress.players import Player
from progress.store import Store


@dataclass(frozen=True)
class SavedGame:
    """`players` are the uids of the people at the table. `state` is the table's own JSON."""

    id: str
    game: str
    saved_at: float
    players: tuple[str, ...]
    state: dict[str, Any]


def save_game(store: Store, id: str, game: str, players: Sequence[Player], state: dict[str, Any]) -> None:
    with store.writing():
        store.rows(
            "INSERT OR REPLACE INTO saved_games VALUES (?, ?, ?, ?, ?)",
            (id, game, store.now().timestamp(), json.dumps([player.uid for player in players]), json.dumps(state)),
        )


def saved_games(store: Store) -> list[SavedGame]:
    """The latest first."""
    return [
        SavedGame(id, game, saved_at, tuple(json.loads(players)), json.loads(state))
        for id, game, saved_at, players, state in store.rows("SELECT * FROM saved_games ORDER BY saved_at DESC")
    ]


def discard_game(store: Store, id: str) -> None:
    with store.writing():
        store.rows("DELETE FROM saved_games WHERE id = ?", (id,))


@dataclass(frozen=True)
class GameResult:
    """One player's end of a game. `won` is None where there was nobody to beat.

    `tally` counts "steals_won", "steals_lost", and the challenges that the player had to answer: "challenges_won"
    and "challenges_lost".
    """

    game: str
    won: bool | None
    score: int
    seats: int
    tally: dict[str, int] = field(default_factory=dict)


def record_result(store: Store, player: Player, result: GameResult) -> None:
    with store.writing():
        log.append(store, player.id, log.Kind.GAME, None, asdict(result))


def game_results(store: Store, player: Player) -> list[tuple[date, GameResult]]:
    """Oldest first."""
    events = log.events(store, player.id, None)
    return [(event.moment.day, GameResult(**event.data)) for event in events if event.kind is log.Kind.GAME]
