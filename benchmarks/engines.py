"""Random play in each engine against RLCard's gin rummy, in moves a second of CPU.

    uv run --with rlcard python benchmarks/engines.py

Each side is measured twice. "Rules alone" lists the legal moves and makes one. "With a view" also builds what
the player to act may see, which in RLCard is the environment's step with its observation. Dealing is included.
The sides take turns in short slices, so that a busy machine slows them all alike.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random

import rlcard

from games.catalogue import CARD_GAMES, rules_of
from games.engine import Rules, Setup

SLICES = 10
GIN_RUMMY = "RLCard gin rummy"


def play_ours(rules: Rules, with_view: bool, rng: Random) -> int:
    game, moves = rules.new(Setup(seats=2, seed=rng.getrandbits(32))), 0
    while (seat := game.to_act) is not None:
        if with_view:
            game.view(seat)
        game.apply(rng.choice(game.legal_actions()))
        moves += 1
    return moves


def play_gin_rummy(env: "rlcard.envs.Env", with_view: bool, rng: Random) -> int:
    moves = 0
    if with_view:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            moves += 1
    else:
        env.game.init_game()
        while not env.game.is_over():
            env.game.step(rng.choice(env.game.judge.get_legal_actions()))
            moves += 1
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU for each figure (default: 3)")
    seconds = parser.parse_args().seconds
    players: dict[str, Callable[[bool, Random], int]] = {
        GIN_RUMMY: partial(play_gin_rummy, rlcard.make("gin-rummy", config={"seed": 0})),
        **{title: partial(play_ours, rules_of(name)) for name, title in CARD_GAMES.items()},
    }
    runs = [(title, with_view) for title in players for with_view in (False, True)]
    moves, spent, rng = dict.fromkeys(runs, 0), dict.fromkeys(runs, 0.0), Random(0)
    for _ in range(SLICES):
        for title, with_view in runs:
            started = time.process_time()
            while time.process_time() - started < seconds / SLICES:
                moves[title, with_view] += players[title](with_view, rng)
            spent[title, with_view] += time.process_time() - started
    speed = {run: moves[run] / spent[run] for run in runs}
    print("| moves a second | rules alone | with a view |\n|---|---|---|")
    for title in players:
        cells = [f"{speed[title, v]:,.0f} ({speed[title, v] / speed[GIN_RUMMY, v]:.1f}×)" for v in (False, True)]
        print(f"| {title} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
