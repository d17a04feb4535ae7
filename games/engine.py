"""What both card games have in common: a state machine that asks for decisions, recalls among them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Protocol, TypeVar

from verses.errors import ByHeartError
from verses.verse import VerseId

Json = dict[str, Any]
Action = Hashable  # a frozen dataclass, named for the move
ViewT_co = TypeVar("ViewT_co", covariant=True)


class IllegalAction(ByHeartError):
    """The rules do not allow this action now. The game is unchanged."""


class Preset(StrEnum):
    PRINTED = "printed"
    PRACTICE = "practice"
    YOUNG = "young"


class Asks(StrEnum):
    TEXT = "text"
    REFERENCE = "reference"
    BOTH = "both"


class Reason(StrEnum):
    STEAL = "steal"
    QUOTE_IT = "quote-it"
    RECITE = "recite"


@dataclass(frozen=True)
class Recall:
    """The game waits to be told, by an `Answer`, whether `seat` knows this verse.

    `cue` describes the card without its reference or text: "the day 5 card with the whales".
    """

    seat: int
    verse: VerseId
    asks: Asks
    reason: Reason
    cue: str = ""


@dataclass(frozen=True)
class Answer:
    known: bool


@dataclass(frozen=True)
class Event:
    """A line of the log that every seat may read.

    In `words`, `{0}`, `{1}`… stand for the seats' names and `{verse}` for the reference, so that a screen can
    leave out a reference while it is being asked.
    """

    kind: str
    seat: int | None
    words: str
    verse: VerseId | None = None


@dataclass(frozen=True)
class Outcome:
    """`scores` are points in Days of Creation and blessings left in Chapter and Verse: fewer is better."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    stalled: bool = False


@dataclass(frozen=True)
class Option:
    """A choice at set-up, which is also a flag of `simulate`. `choices` maps each value to its label."""

    key: str
    label: str
    choices: Mapping[str, str]
    default: str
    help: str


@dataclass(frozen=True)
class Setup:
    """Everything that decides how a game starts.

    `options` holds values by `Option.key`; one left out takes the preset's default. With `recall_checks` off the
    game never asks for a recall. `verses` are "my verses", most wanted first, to put on the cards in place of
    their own. `due` holds each seat's due verses, which tutoring bots prefer to challenge. `first` is the seat
    that starts, or None to draw lots. `decks` holds, for a game with decks, each seat's: a ready deck's name,
    or a deck of the player's own as JSON.
    """

    seats: int
    seed: int
    preset: Preset = Preset.PRACTICE
    options: Mapping[str, str] = field(default_factory=dict)
    recall_checks: bool = True
    verses: Sequence[VerseId] = ()
    due: Sequence[frozenset[VerseId]] = ()
    first: int | None = None
    decks: Sequence[str | Json] = ()


class Game(Protocol[ViewT_co]):
    @property
    def to_act(self) -> int | None:
        """The seat whose decision it is; None once the game is over."""

    @property
    def recall(self) -> Recall | None:
        """The verse being asked for. While there is one, the legal actions are the two `Answer`s."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def log(self) -> Sequence[Event]: ...

    @property
    def secret_verses(self) -> frozenset[VerseId]:
        """Verses whose text and reference may show nowhere now, on other copies and in the log included."""

    @property
    def reveals(self) -> int:
        """Rises whenever something hidden is shown or a recall is asked. Undo stops at a rise."""

    @property
    def turns(self) -> int:
        """Turns begun so far, by all seats."""

    @property
    def starter(self) -> int:
        """The seat that took the game's first turn."""

    def legal_actions(self) -> Sequence[Action]:
        """What `to_act` may do, in a fixed order. Empty only when the game is over."""

    def apply(self, action: Action) -> None:
        """Make a move, or raise `IllegalAction` and change nothing."""

    def view(self, seat: int) -> ViewT_co:
        """The table as `seat` sees it, without what that seat may not see."""

    def to_json(self) -> Json:
        """The whole game, cards included, with a "format" number. Every later release must load it."""


# A bot chooses from its view and the legal actions. It keeps no state, and is never asked to answer a recall.
Bot = Callable[[Any, Sequence[Action], Random], Action]


@dataclass(frozen=True)
class Rules:
    """How to start, resume and play one of the card games.

    `presets` holds the option values that a preset changes. `bots` maps "random", "easy", "normal" and "hard".
    """

    name: str
    title: str
    seats: range
    options: Sequence[Option]
    presets: Mapping[Preset, Mapping[str, str]]
    new: Callable[[Setup], Game[Any]]
    load: Callable[[Json], Game[Any]]
    bots: Mapping[str, Bot]

    def defaults(self, preset: Preset) -> dict[str, str]:
        return {option.key: option.default for option in self.options} | dict(self.presets.get(preset, {}))


def seeded(seed: int, *purpose: object) -> Random:
    """A random source that depends only on the seed and what it is for, so a saved game needs no RNG state."""
    return Random(":".join(map(str, (seed, *purpose))))
