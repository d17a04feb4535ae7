"""How many of ten due verses one Practice game clears as real, unprimed reviews: `python -m benchmarks.reviews`."""

import argparse
from pathlib import Path
from statistics import mean, stdev

from games.catalogue import CARD_GAMES
from progress.players import current_player
from progress.store import Store
from tests.support import FakeClock
from tests.trainer.table.learner import play_step, ten_due
from trainer.table.choices import Choices
from trainer.table.seats import Seat
from trainer.table.table import Table


def cleared(game: str, seed: int) -> int:
    clock = FakeClock()
    with Store(Path(":memory:"), clock) as store:
        player = current_player(store)
        ten_due(store, player, clock)
        table = Table.start(store, Choices(game, (Seat(player.uid), Seat())), seed)
        while not table.game.outcome:
            play_step(table)
        return store.rows("SELECT count(*) FROM effects WHERE place = ? AND effect = 'good' AND was_due", (game,))[0][0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    print("| | mean, of 10 | fewest | games with five or more |\n|---|---|---|---|")
    for game, title in CARD_GAMES.items():
        counts = [cleared(game, seed) for seed in range(games)]
        margin, enough = 1.96 * stdev(counts) / games**0.5, sum(count >= 5 for count in counts)
        print(f"| {title} | {mean(counts):.2f} ± {margin:.2f} | {min(counts)} | {enough} of {games} |")


if __name__ == "__main__":
    main()
