"""One game in progress. Every decision is saved before it is shown."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from games.catalogue import rules_of
from games.engine import Action, Answer, Event, Game, Json, seeded
from progress import log
from progress.players import Player, all_players
from progress.saved_games import GameResult, SavedGame, discard_game, record_result, save_game
from progress.store import Store
from trainer.table.choices import Choices, setup_for
from trainer.table.seats import BOT_RECALL, seat_names
from verses.errors import ByHeartError
from verses.verse import VerseId

FORMAT = 1
HIDDEN_REFERENCE = "a hidden verse"
_TALLIED = {
    "steal-won": "steals_won",
    "steal-missed": "steals_lost",
    "quote-right": "challenges_won",
    "quote-wrong": "challenges_lost",
}


class Table:
    """`people` holds the players by seat; the other seats are bots.

    `answers` holds the verdicts given so far on the recall that is open, by part. `met` holds, for each person,
    the verses that they have come across, each "seen", "recalled" or "missed". `tips` are those of a guided game
    that have been read. `offered` holds the veils lifted for each person; it is not saved, so they come down again.
    """

    def __init__(self, store: Store, id: str, choices: Choices, seed: int, game: Game[Any]) -> None:
        self.store, self.id, self.choices, self.seed, self.game = store, id, choices, seed, game
        self.rules = rules_of(choices.game)
        players = {player.uid: player for player in all_players(store)}
        if any(seat.player and seat.player not in players for seat in choices.seats):
            raise ByHeartError("One of the people at this game is no longer a player here.")
        self.people: dict[int, Player] = {
            n: players[seat.player] for n, seat in enumerate(choices.seats) if seat.player
        }
        self.names = seat_names([self.people.get(n) for n in range(len(choices.seats))])
        self.decisions = 0
        self.answers: dict[str, bool] = {}
        self.met: dict[int, dict[VerseId, str]] = {seat: {} for seat in self.people}
        self.tips: set[str] = set()
        self.offered: set[tuple[int, VerseId]] = set()
        self._undo: list[Json] = []

    @classmethod
    def start(cls, store: Store, choices: Choices, seed: int) -> "Table":
        table = cls(store, log.new_uid(), choices, seed, rules_of(choices.game).new(setup_for(store, choices, seed)))
        table.save()
        return table

    @classmethod
    def resume(cls, store: Store, saved: SavedGame) -> "Table":
        state = saved.state
        if state["format"] > FORMAT:
            raise ByHeartError("This game was saved by a newer By Heart. Update By Heart to go on with it.")
        game = rules_of(saved.game).load(state["game"])
        table = cls(store, saved.id, Choices.from_json(state["choices"]), state["seed"], game)
        table.decisions, table.answers, table.tips = state["decisions"], state["answers"], set(state["tips"])
        for seat, met in state["met"].items():
            table.met[int(seat)] = {VerseId.from_osis(osis): how for osis, how in met.items()}
        return table

    def save(self) -> None:
        if self.game.outcome:
            return
        state = {
            "format": FORMAT,
            "choices": self.choices.to_json(),
            "seed": self.seed,
            "decisions": self.decisions,
            "answers": self.answers,
            "met": {seat: {id.osis: how for id, how in met.items()} for seat, met in self.met.items()},
            "tips": sorted(self.tips),
            "game": self.game.to_json(),
        }
        save_game(self.store, self.id, self.choices.game, list(self.people.values()), state)

    def apply(self, action: Action) -> None:
        game = self.game
        seat, reveals = game.to_act, game.reveals
        before = game.to_json() if seat in self.people else None
        game.apply(action)
        self.decisions += 1
        self.answers = {}
        if before and game.reveals == reveals and game.to_act == seat:
            self._undo.append(before)
        else:
            self._undo.clear()
        if game.outcome:
            self._finish()
        else:
            self.save()

    @property
    def can_undo(self) -> bool:
        """Only one's own moves, and only until something hidden is shown or another seat has decided."""
        return bool(self._undo)

    def undo(self) -> None:
        self.game = self.rules.load(self._undo.pop())
        self.decisions -= 1
        self.save()

    def _finish(self) -> None:
        outcome = self.game.outcome
        assert outcome is not None
        with self.store.writing():
            for seat, player in self.people.items():
                tally = Counter(_TALLIED[e.kind] for e in self.game.log if e.seat == seat and e.kind in _TALLIED)
                won, score = seat in outcome.winners, outcome.scores[seat]
                record_result(
                    self.store, player, GameResult(self.choices.game, won, score, len(self.names), dict(tally))
                )
            discard_game(self.store, self.id)

    def thinking(self, bot: str | None = None) -> Callable[[], Action]:
        """The choice of the seat to act, by its own bot or by this one, to be called in any thread.

        It gets that seat's view alone, and a random source that a resumed game would give it too.
        """
        seat = self.game.to_act
        assert seat is not None
        choose = self.rules.bots[bot or self.choices.seats[seat].bot]
        rng = seeded(self.seed, "bot", self.decisions)
        return partial(choose, self.game.view(seat), self.game.legal_actions(), rng)

    def bot_answer(self) -> Answer:
        assert self.game.to_act is not None
        chance = BOT_RECALL[self.choices.seats[self.game.to_act].bot]
        return Answer(seeded(self.seed, "recall", self.decisions).random() < chance)

    def is_secret(self, verse: VerseId | None) -> bool:
        return verse is None or verse in self.game.secret_verses

    def line(self, event: Event) -> str:
        """A line of the log, without a reference that is being asked for."""
        return event.words.format(*self.names, verse=HIDDEN_REFERENCE if self.is_secret(event.verse) else event.verse)
