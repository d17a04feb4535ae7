"""What may be chosen before a short game, who plays it, and remembering that. It knows no screen."""

from collections.abc import Iterator
from typing import NamedTuple

from games.matching.pairs import Match
from games.matching.spread import Layout
from games.word_search.puzzle import Difficulty
from progress.players import Player, all_players
from progress.storage import kept
from progress.storage.store import Store
from trainer.core.puzzles.sources import CREATION, sources

CHALLENGE_BOARD, MATCHING, WORD_SEARCH = "challenge-board", "matching", "word-search"
SHORT, ALOUD = "short", "aloud"
MOST_CONTESTANTS = 4
TEAMS = ("Lions", "Eagles", "Whales", "Bears")
_TEAM = "team"
_FORMAT = 1
_WHOSE_PROGRESS = "A player’s answers are kept with their progress. A team’s are not."


class Contestant(NamedTuple):
    """A team or a guest has no `player`, and nothing of theirs is recorded."""

    name: str
    player: Player | None = None


class PuzzleOption(NamedTuple):
    """`options` are labels by their stored values. The first is the default."""

    name: str
    label: str
    options: dict[str, str]
    about: str


_DIFFICULTY = PuzzleOption(
    "difficulty",
    "Difficulty",
    {
        Difficulty.EASY: "Easy: across and down",
        Difficulty.MEDIUM: "Medium: slanting too",
        Difficulty.HARD: "Hard: backwards too",
    },
    "An easy grid is small, and each blank shows its first letter.",
)
_LAYOUT = PuzzleOption(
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
_LENGTH = PuzzleOption(
    "length",
    "Length",
    {"whole": "The whole board", SHORT: "Short: twelve clues"},
    "Either way, the game ends with the final wager.",
)
_ANSWERS = PuzzleOption(
    "answers",
    "Answers",
    {"usual": "Typed, or as in your settings", ALOUD: "Said aloud to a listener"},
    "Aloud is quick for a class: one person sees the answer and marks it.",
)
_HOW_MANY = PuzzleOption(
    "seats",
    "Players or teams",
    {str(number): str(number) for number in range(1, MOST_CONTESTANTS + 1)},
    "You share this screen and take turns.",
)


class PuzzleChoices:
    """One player's choices for one game. A remembered value that is no longer on offer gives way to the default."""

    def __init__(self, store: Store, player: Player, game: str) -> None:
        self.game, self._store = game, store
        self._key = f"puzzles/{game}/{player.uid}"
        self._players = {each.uid: each for each in (player, *all_players(store))}
        saved = kept.get(store, self._key, {})
        self._values: dict[str, str] = saved["choices"] if saved.get("format") == _FORMAT else {}

    def offered(self) -> Iterator[PuzzleOption]:
        """Later choices depend on earlier ones."""
        yield (
            source := PuzzleOption("verses", "Verses", sources(), "The creation week, your own verses, or any pack.")
        )
        if self.game == WORD_SEARCH:
            yield _DIFFICULTY
            return
        if self.game == MATCHING:
            week = self.value(source) == CREATION
            matches = {key: label for key, label in _MATCHES.items() if week or key != Match.DAYS}
            yield PuzzleOption("match", "Match", matches, "Days are matched only in the creation week.")
            yield _LAYOUT
        else:
            yield from (_LENGTH, _ANSWERS)
        yield _HOW_MANY
        free = {uid: player.name for uid, player in self._players.items()}
        for at in range(int(self.value(_HOW_MANY))):
            team = {_TEAM: f"{TEAMS[at]} (a team or guest)"}
            yield (choice := PuzzleOption(f"seat-{at + 1}", f"Player {at + 1}", free | team, _WHOSE_PROGRESS))
            free.pop(self.value(choice), None)

    def value(self, choice: PuzzleOption) -> str:
        value = self._values.get(choice.name)
        return value if value is not None and value in choice.options else next(iter(choice.options))

    def values(self) -> dict[str, str]:
        return {choice.name: self.value(choice) for choice in self.offered()}

    def choose(self, choice: PuzzleOption, value: str) -> None:
        self._values[choice.name] = value
        kept.put(self._store, self._key, {"format": _FORMAT, "choices": self._values})

    def contestants(self) -> list[Contestant]:
        """A word search is played by the player whose choices these are."""
        chosen = [value for name, value in self.values().items() if name.startswith("seat-")]
        players = [self._players.get(uid) for uid in chosen or list(self._players)[:1]]
        return [
            Contestant(player.name, player) if player else Contestant(TEAMS[at]) for at, player in enumerate(players)
        ]
