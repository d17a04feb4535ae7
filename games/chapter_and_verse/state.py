"""Where every card lies, and what is waiting to happen."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.chapter_and_verse.books import CHAPTERS, EMPTY, Chapter
from games.chapter_and_verse.cards import Card
from games.chapter_and_verse.options import Settings
from games.chapter_and_verse.view import Playing
from games.engine import Event, Outcome, seeded
from verses.verse import VerseId


class Task(NamedTuple):
    """Something that `seat` has yet to do, `n` times. `what` is a `Step`, a `Deed`, or one of the names below."""

    what: str
    seat: int
    n: int = 1


DRAW_PHASE = "draw-phase"
LAND = "land"


@dataclass(slots=True)
class Player:
    """The top of `deck` and of `blessings` is the end of the list. `SeatView` explains the rest."""

    deck: list[Card]
    blessings: list[Card]
    hand: list[Card]
    chapters: tuple[Chapter, ...] = (EMPTY,) * CHAPTERS
    discards: tuple[Card, ...] = ()
    free_challenges: int = 0
    right: int = 0
    wrong: int = 0
    recited: frozenset[VerseId] = frozenset()
    quoted: frozenset[VerseId] = frozenset()
    missed: frozenset[VerseId] = frozenset()
    due: frozenset[VerseId] = frozenset()

    def give_up(self, id: int) -> Card:
        """Takes a card out of the hand."""
        return self.hand.pop([card.id for card in self.hand].index(id))

    def set_chapter(self, space: int, chapter: Chapter) -> None:
        self.chapters = (*self.chapters[:space], chapter, *self.chapters[space + 1 :])


@dataclass(slots=True)
class State:
    """`agenda` is done from the front; while it is empty, `turn` plays, recites, completes books or ends.

    `playing` is in no pile until it has `landed`. `reciting` is a card in hand. `recalls` counts this turn's.
    """

    seed: int
    settings: Settings
    players: list[Player]
    starter: int
    turn: int
    turns: int = 0
    reveals: int = 0
    shuffles: int = 0
    agenda: list[Task] = field(default_factory=list)
    playing: Playing | None = None
    landed: bool = False
    reciting: Card | None = None
    free_play: bool = True
    tried_reciting: bool = False
    recalls: int = 0
    discount: int = 0
    zeal: int = 0
    safe: VerseId | None = None
    outcome: Outcome | None = None
    log: list[Event] = field(default_factory=list)

    def say(self, kind: str, seat: int, words: str, verse: VerseId | None = None) -> None:
        """Logs `words`, which follow the name of `seat`."""
        self.log.append(Event(kind, seat, f"{{{seat}}} {words}", verse))

    def opponents(self, seat: int) -> list[int]:
        """In turn order."""
        return [*range(seat + 1, len(self.players)), *range(seat)]

    def cards(self) -> list[Card]:
        """Every card, wherever it lies."""
        found = [self.playing.card] if self.playing and not self.landed else []
        for player in self.players:
            found += (*player.deck, *player.blessings, *player.hand, *player.discards)
            found += (card for chapter in player.chapters for card in chapter.cards)
        return found

    def stock(self, seat: int, wanted: int) -> None:
        """If the deck has fewer than `wanted` cards, shuffles the discards and puts them under it."""
        player = self.players[seat]
        if len(player.deck) < wanted and player.discards:
            remade = list(player.discards)
            self.shuffles += 1
            seeded(self.seed, "remake", self.shuffles).shuffle(remade)
            player.deck[:0] = remade
            player.discards = ()
            self.say("remake", seat, "shuffles the discards into a new deck.")

    def draw(self, seat: int, wanted: int) -> None:
        """Draws as many as there are."""
        self.stock(seat, wanted)
        player = self.players[seat]
        drawn = min(wanted, len(player.deck))
        if drawn > 0:
            player.hand += (player.deck.pop() for _ in range(drawn))
            self.reveals += 1
            self.say("draw", seat, "draws a card." if drawn == 1 else f"draws {drawn} cards.")
