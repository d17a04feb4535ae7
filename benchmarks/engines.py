"""Random play in each engine against RLCard's gin rummy, in moves a second of CPU.

    uv run --with rlcard --with pip --with setuptools python benchmarks/engines.py

RLCard imports pip and distutils. It is driven in three ways: by `env.run` with random agents; by `env.step`,
which builds an observation for each move; and through the game beneath the environment, which builds none. Our
engines are driven with and without a view for each move. Dealing is included. All take turns in short slices, so
that a busy machine slows them alike.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from random import Random
from typing import Any

from games.catalogue import CARD_GAMES, card_game
from games.engine import CardGame, Setup

SLICES = 20


def play_ours(rules: CardGame, with_view: bool, rng: Random) -> int:
    game, moves = rules.new(Setup(seats=2, seed=rng.getrandbits(32))), 0
    while (seat := game.to_act) is not None:
        if with_view:
            game.view(seat)
        game.apply(rng.choice(game.legal_actions()))
        moves += 1
    return moves


def by_run(env: Any, rng: Random) -> int:
    before = env.timestep
    env.run(is_training=True)  # the quicker way: otherwise the agents also work out each move's probability
    return env.timestep - before


def by_step(env: Any, rng: Random) -> int:
    (state, _), moves = env.reset(), 0
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        moves += 1
    return moves


def by_game(env: Any, rng: Random) -> int:
    game, moves = env.game, 0
    game.init_game()
    while not game.is_over():
        game.step(rng.choice(game.judge.get_legal_actions()))
        moves += 1
    return moves


def rlcard_players() -> dict[str, Callable[[Random], int]]:
    if not find_spec("rlcard"):
        print("Skipped the comparison with RLCard, which is not installed: see --help.\n")
        return {}
    import rlcard
    from rlcard.agents.random_agent import RandomAgent

    env = rlcard.make("gin-rummy", config={"seed": 0})
    env.set_agents([RandomAgent(env.num_actions)] * env.num_players)
    return {"env.run": partial(by_run, env), "env.step": partial(by_step, env), "bare game": partial(by_game, env)}


def speeds(players: dict[str, Callable[[Random], int]], seconds: float) -> dict[str, float]:
    moves, spent, rng = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0), Random(0)
    for _ in range(SLICES):
        for name, play in players.items():
            started = time.process_time()
            while time.process_time() - started < seconds / SLICES:
                moves[name] += play(rng)
            spent[name] += time.process_time() - started
    return {name: moves[name] / spent[name] for name in players}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU for each figure (default: 3)")
    seconds, theirs = parser.parse_args().seconds, rlcard_players()
    ours = {
        title + (", with views" if with_view else ""): partial(play_ours, card_game(name), with_view)
        for name, title in CARD_GAMES.items()
        for with_view in (False, True)
    }
    speed = speeds({**theirs, **ours}, seconds)
    print("| | moves a second |", *(f"against RLCard {way} ({speed[way]:,.0f}) |" for way in theirs))
    print("|---" * (2 + len(theirs)) + "|")
    for name in ours:
        print(f"| {name} | {speed[name]:,.0f} |", *(f"{speed[name] / speed[way]:.1f}× |" for way in theirs))


if __name__ == "__main__":
    main()
