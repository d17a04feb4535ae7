"""What the table screen needs to know of a game: how it looks, and its moves as a menu."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from textual.content import Content

from games.engine import Action
from trainer.screens.table.drawing import Face, Focus
from trainer.table.table import Table
from verses.verse import VerseId


class AnyCard(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def verse(self) -> VerseId | None: ...


ViewT = TypeVar("ViewT")
CardT = TypeVar("CardT", bound=AnyCard)


@dataclass(frozen=True)
class Move:
    """A line of the menu: an action, or a choice among `options`.

    While it is highlighted, `lit` is pointed out on the table and `card` is described. With `study`, that card can
    be read before the action is confirmed.
    """

    key: str
    label: str
    action: Action | None = None
    options: tuple["Move", ...] = ()
    lit: frozenset[object] = frozenset()
    card: int | None = None
    study: bool = False

    def leads_to(self, action: Action | None) -> bool:
        return action is not None and action in (self.action, *(option.action for option in self.options))


def one_or_choice(key: str, label: str, options: Sequence[Move]) -> list[Move]:
    """Nothing for no options; the option itself, under this key, for one; else a choice."""
    if len(options) <= 1:
        return [Move(key, only.label, only.action, (), only.lit, only.card, only.study) for only in options]
    lit = frozenset().union(*(option.lit if option.card is None else {option.card} for option in options))
    return [Move(key, f"{label}… ({len(options)} ways)", options=tuple(options), lit=lit)]


class Board(ABC, Generic[ViewT, CardT]):
    """One moment of a game, from one seat's view. With `private` off, nothing of that seat's hand may be drawn."""

    HELP: ClassVar[str]
    TIPS: ClassVar[dict[str, str]]
    MARKS_CARDS: ClassVar[bool] = False  # whether Space marks cards, for a move of the player's own choosing

    def __init__(self, table: Table, view: ViewT, private: bool) -> None:
        self.table, self.view, self.private = table, view, private
        self.names = table.names

    @property
    @abstractmethod
    def turn(self) -> int:
        """Whose turn it is. Another seat may be deciding."""

    @property
    @abstractmethod
    def is_public(self) -> bool:
        """Whether the open decision can be made without seeing a hand."""

    @property
    def between_rounds(self) -> bool:
        """The score sheet is shown, and then the only legal action is taken."""
        return False

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def held(self) -> Sequence[CardT]:
        """The cards to choose among: the hand, as a rule."""

    @abstractmethod
    def held_title(self) -> str: ...

    @abstractmethod
    def laid(self) -> Sequence[CardT]:
        """The cards that anyone may look at."""

    @abstractmethod
    def face(self, card: CardT) -> Face: ...

    @abstractmethod
    def values(self, card: CardT) -> Content:
        """What the card is worth in the game, in words."""

    @abstractmethod
    def draw_table(self, width: int, height: int, focus: Focus) -> list[Content]:
        """At most `height` lines; the log gets the rest."""

    @abstractmethod
    def prompt(self) -> str:
        """What the seat to act must decide."""

    @abstractmethod
    def moves(self, legal: Sequence[Action], focus: Focus) -> list[Move]: ...

    @abstractmethod
    def describe(self, action: Action) -> str: ...

    @abstractmethod
    def tips(self, legal: Sequence[Action]) -> list[str]:
        """The keys of the `TIPS` that bear on this decision, most basic first."""

    @abstractmethod
    def sheet(self) -> Content:
        """The score sheet."""

    def card(self, id: int | None) -> CardT | None:
        return next((card for card in (*(self.held() if self.private else ()), *self.laid()) if card.id == id), None)

    def visible_verse(self, card: CardT) -> VerseId | None:
        return None if self.table.is_secret(card.verse) else card.verse

    def seat_name(self, seat: int) -> Content:
        name = self.names[seat]
        return Content.styled(f"▶{name}", "bold $text-accent") if seat == self.turn else Content(f" {name}")
