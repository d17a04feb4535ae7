"""Bots playing a card game against each other, many times over."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine import CardGame, Game, GamePreset, Json, RecallResult, Setup, knows, seeded
from verses.errors import ByHeartError

DEFAULT_RECALL = 0.7


class Entrant(NamedTuple):
    """A bot, with its chance of knowing a verse that it is asked."""

    bot: str
    recall: float = DEFAULT_RECALL


class Playout(NamedTuple):
    """One game. `shares` is each entrant's share of the win, in the order given."""

    shares: tuple[float, ...]
    first_seat_share: float
    turns: int
    recalls: int
    stalled: bool


def parse_seats(text: str) -> list[Entrant]:
    """Entrants from a list such as "hard,normal:0.3"."""
    entrants = []
    for seat in text.split(","):
        bot, colon, chance = seat.partition(":")
        try:
            recall = float(chance) if colon else DEFAULT_RECALL
        except ValueError:
            recall = -1
        if not 0 <= recall <= 1:
            raise ByHeartError(f"In {seat.strip()!r}, the chance to recall must be a number from 0 to 1, such as 0.7.")
        entrants.append(Entrant(bot.strip().lower(), recall))
    return entrants


@dataclass(frozen=True)
class Series:
    """Who plays what. `decks` holds a ready deck's name for each entrant, or one for them all, or none."""

    rules: CardGame
    entrants: Sequence[Entrant]
    preset: GamePreset = GamePreset.PRACTICE
    options: Mapping[str, str] | None = None
    decks: Sequence[str] = ()

    def __post_init__(self) -> None:
        rules, count = self.rules, len(self.entrants)
        for entrant in self.entrants:
            if entrant.bot not in rules.bots:
                raise ByHeartError(f"There is no bot named {entrant.bot!r}. Choose from: {', '.join(rules.bots)}.")
        if count not in rules.seats:
            raise ByHeartError(f"{rules.title} is for {rules.seats[0]} to {rules.seats[-1]} seats, not {count}.")
        if len(self.decks) not in (0, 1, count):
            raise ByHeartError(f"Name one deck for all seats or one for each: {len(self.decks)} decks, {count} seats.")

    def results(self, games: int, seed: int) -> Iterator[Playout]:
        """Play the games. The first seat starts each, and the entrants move round one seat a game with their decks."""
        count = len(self.entrants)
        for number in range(games):
            seated = [(seat + number) % count for seat in range(count)]
            setup = Setup(
                seats=count,
                seed=seeded(seed, "game", number).getrandbits(48),
                preset=self.preset,
                options=self.options or {},
                first=0,
                decks=[self.decks[index % len(self.decks)] for index in seated] if self.decks else (),
            )
            game = self.rules.new(setup)
            recalls = play_out(self.rules, game, [self.entrants[index] for index in seated], setup.seed)
            outcome = game.outcome
            assert outcome is not None
            shares = [1 / len(outcome.winners) if seat in outcome.winners else 0.0 for seat in range(count)]
            by_entrant = tuple(shares[seated.index(index)] for index in range(count))
            yield Playout(by_entrant, shares[game.starter], game.turns, recalls, outcome.stalled)


def play_out(rules: CardGame, game: Game[Any], seats: Sequence[Entrant], seed: int) -> int:
    """Let bots finish `game`, and return how many recalls they were asked."""
    choices = seeded(seed, "bots")
    recalls = 0
    while (seat := game.to_act) is not None:
        if recall := game.recall:
            recalls += 1
            known = knows(seed, seat, recall.verse, seats[seat].recall)
            game.apply(RecallResult(known, from_memory=known))
        elif len(actions := game.legal_actions()) == 1:
            game.apply(actions[0])
        else:
            game.apply(rules.bots[seats[seat].bot](game.view(seat), actions, choices))
    return recalls


def summary(results: Sequence[Playout]) -> Json:
    """What `byheart simulate --json` prints. Wins and stalls are counts of games; the means are for all seats."""
    games = len(results)
    return {
        "games": games,
        "wins": [round(sum(shares), 6) for shares in zip(*(result.shares for result in results), strict=True)],
        "first_seat_wins": round(sum(result.first_seat_share for result in results), 6),
        "mean_turns": sum(result.turns for result in results) / games,
        "mean_recalls": sum(result.recalls for result in results) / games,
        "stalled": sum(result.stalled for result in results),
    }


def interval(count: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of the games."""
    z, share = 1.96, count / games
    middle = share + z * z / (2 * games)
    spread = z * (max(share * (1 - share), 0) / games + z * z / (4 * games * games)) ** 0.5
    scale = 1 + z * z / games
    return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)


def share_in_words(count: float, games: int) -> str:
    low, high = interval(count, games)
    return f"{count / games:.1%} ({low:.1%} to {high:.1%})"
