"""What a player has done in each game, and what it did for their verses."""

from dataclasses import dataclass
from datetime import date

from progress.attempts import COMMAND_LINE, DRILL
from progress.players import Player
from progress.saved_games import GameResult, game_results
from progress.store import Store


@dataclass(frozen=True)
class GameRecord:
    """One game's totals. A game with nobody to beat is played, but neither won nor lost.

    `recalls` counts the attempts made in it, and `reviews_cleared` the due verses that they rescheduled.
    """

    game: str
    results: tuple[tuple[date, GameResult], ...]
    recalls: int
    reviews_cleared: int

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.won is True for _, result in self.results)

    @property
    def lost(self) -> int:
        return sum(result.won is False for _, result in self.results)

    def tally(self, key: str) -> int:
        """The total of one of `GameResult.tally`'s counts."""
        return sum(result.tally.get(key, 0) for _, result in self.results)


def game_records(store: Store, player: Player) -> list[GameRecord]:
    """The most played first. The referee, for games with real cards, has recalls and no results."""
    results = game_results(store, player)
    recalls = {
        place: counts
        for place, *counts in store.rows(
            "SELECT place, count(*), count(*) FILTER (WHERE was_due AND stability IS NOT NULL) FROM effects"
            " WHERE player = ? AND place NOT IN (?, ?) GROUP BY place",
            (player.id, DRILL, COMMAND_LINE),
        )
    }
    records = [
        GameRecord(game, tuple(each for each in results if each[1].game == game), *recalls.get(game, (0, 0)))
        for game in {*recalls, *(result.game for _, result in results)}
    ]
    return sorted(records, key=lambda record: (-record.played, -record.recalls, record.game))
