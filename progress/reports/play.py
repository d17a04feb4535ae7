"""What a player has done in each game, and what it did for their verses."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from progress.players import Player
from progress.saved_games import GameResult
from progress.schedule.attempts import CLASS, COMMAND_LINE, DRILL
from progress.storage.store import Store


@dataclass(frozen=True)
class GameRecord:
    """One game's totals. A game with nobody to beat is played, but neither won nor lost.

    `recalls` counts the attempts made in it, and `reviews_cleared` the due verses that they rescheduled.
    """

    game: str
    results: tuple[GameResult, ...]
    recalls: int
    reviews_cleared: int

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.won is True for result in self.results)

    @property
    def lost(self) -> int:
        return sum(result.won is False for result in self.results)

    def tally(self, key: str) -> int:
        """The total of one of `GameResult.tally`'s counts."""
        return sum(result.tally.get(key, 0) for result in self.results)


def game_records(store: Store, player: Player, results: list[tuple[date, GameResult]]) -> list[GameRecord]:
    """The most played first. The referee, for games with real cards, has recalls and no results."""
    rows = store.rows(
        "SELECT place, count(*), count(*) FILTER (WHERE was_due AND stability IS NOT NULL) FROM effects"
        f" WHERE player = ? AND place NOT IN ('{DRILL}', '{COMMAND_LINE}', '{CLASS}') GROUP BY place",  # as its index
        (player.id,),
    )
    recalls = Counter({place: attempts for place, attempts, _ in rows})
    cleared = Counter({place: reviews for place, _, reviews in rows})
    records = [
        GameRecord(game, tuple(result for _, result in results if result.game == game), recalls[game], cleared[game])
        for game in {*recalls, *(result.game for _, result in results)}
    ]
    return sorted(records, key=lambda record: (-record.played, -record.recalls, record.game))
