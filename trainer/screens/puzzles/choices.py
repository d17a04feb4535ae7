"""What may be chosen before a short game, and remembering it. It knows no screen."""

from collections.abc import Iterator
from typing import NamedTuple

from games.matching.pairs import Match
from games.matching.table import Layout
from games.word_search.puzzle import Difficulty
from progress import kept
from progress.players import Player, all_players
from progress.store import Store
from trainer.screens.puzzles.seats import MOST_SEATS, TEAMS, Seat
from trainer.screens.puzzles.sources import CREATION, sources

CHALLENGE_BOARD, MATCHING, WORD_SEARCH = "challenge-board", "matching", "word-search"
SHORT, ALOUD = "short", "aloud"
_TEAM = "team"
_FORMAT = 1
_WHOSE_PROGRESS = "A player’s answers are kept with their progress. A team’s are not."


class Choice(NamedTuple):
    """`options` are labels by their stored values. The first is the default."""

    name: str
    label: str
    options: dict[str, str]
    about: str


_DIFFICULTY = Choice(
    "difficulty",
    "Difficulty",
    {
        Difficulty.EASY: "Easy: across and down",
        Difficulty.MEDIUM: "Medium: slanting too",
        Difficulty.HARD: "Hard: backwards too",
    },
    "An easy grid is small, and each blank shows its first letter.",
)
_LAYOUT = Choice(
    "layout",
    "Layout",
    {Layout.COLUMNS: "Two columns", Layout.FACE_DOWN: "Face-down pairs"},
    "Face down, you must also remember where each card is.",
)
_MATCHES: dict[str, str] = {
    Match.DAYS: "A day with what was made",
    Match.HALVES: "A first half with its second",
    Match.REFERENCES: "A reference with its verse",
}
_LENGTH = Choice(
    "length",
    "Length",
    {"whole": "The whole board", SHORT: "Short: twelve clues"},
    "Either way, the game ends with the final wager.",
)
_ANSWERS = Choice(
    "answers",
    "Answers",
    {"usual": "Typed, or as in your settings", ALOUD: "Said aloud to a listener"},
    "Aloud is quick for a class: one person sees the answer and marks it.",
)
_SEATS = Choice(
    "seats",
    "Players or teams",
    {str(seats): str(seats) for seats in range(1, MOST_SEATS + 1)},
    "You share this screen and take turns.",
)


class Choices:
    """One player's choices for one game. A remembered value that is no longer on offer gives way to the default."""

    def __init__(self, store: Store, player: Player, game: str) -> None:
        self.game, self._store = game, store
        self._key = f"puzzles/{game}/{player.uid}"
        self._players = {each.uid: each for each in (player, *all_players(store))}
        saved = kept.get(store, self._key, {})
        self._values: dict[str, str] = saved["choices"] if saved.get("format") == _FORMAT else {}

    def offered(self) -> Iterator[Choice]:
        """Later choices depend on earlier ones."""
        yield (source := Choice("verses", "Verses", sources(), "The creation week, your own verses, or any pack."))
        if self.game == WORD_SEARCH:
            yield _DIFFICULTY
            return
        if self.game == MATCHING:
            week = self.value(source) == CREATION
            matches = {key: label for key, label in _MATCHES.items() if week or key != Match.DAYS}
            yield Choice("match", "Match", matches, "Days are matched only in the creation week.")
            yield _LAYOUT
        else:
            yield from (_LENGTH, _ANSWERS)
        yield _SEATS
        free = {uid: player.name for uid, player in self._players.items()}
        for seat in range(int(self.value(_SEATS))):
            team = {_TEAM: f"{TEAMS[seat]} (a team or guest)"}
            yield (choice := Choice(f"seat-{seat + 1}", f"Player {seat + 1}", free | team, _WHOSE_PROGRESS))
            free.pop(self.value(choice), None)

    def value(self, choice: Choice) -> str:
        value = self._values.get(choice.name)
        return value if value is not None and value in choice.options else next(iter(choice.options))

    def values(self) -> dict[str, str]:
        return {choice.name: self.value(choice) for choice in self.offered()}

    def choose(self, choice: Choice, value: str) -> None:
        self._values[choice.name] = value
        kept.put(self._store, self._key, {"format": _FORMAT, "choices": self._values})

    def seats(self) -> list[Seat]:
        """A word search is played by the player whose choices these are."""
        chosen = [value for name, value in self.values().items() if name.startswith("seat-")]
        players = [self._players.get(uid) for uid in chosen or list(self._players)[:1]]
        return [Seat(player.name, player) if player else Seat(TEAMS[at]) for at, player in enumerate(players)]
