"""What a sitting puts before the learner: something to read or compare, a question, or tiles to put in order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, NamedTuple

from trainer.core.recall.meaning import Meaning, Surroundings
from trainer.core.recall.recitation import Recitation
from verses.phrases import bare_excerpt, excerpt, phrases
from verses.words import plain_words

MOST_TILES = 9  # one for each number key
_LONGEST_ECHO = 6  # words


@dataclass(frozen=True, kw_only=True)
class _Step:
    """`coach` says what to do. `trail` names the stages of a ladder, of which this is number `stage`, from 0."""

    coach: str
    trail: tuple[str, ...] = ()
    stage: int = 0


@dataclass
class _Place:
    echo: int = 0
    looking_around: bool = False


@dataclass(frozen=True)
class Read(_Step):
    """With `echoed`, it is read out a phrase at a time, to be said back. `on_heard` records a hearing.

    `reference` is said back after the text, where that ends the verse.

    `look_around` gives the verses around it, and records that they were shown.
    """

    heading: str
    text: str
    lead: str = ""
    meaning: Meaning = field(default_factory=Meaning)
    echoed: bool = False
    translation: str = ""
    reference: str = ""
    look_around: Callable[[], Surroundings] = field(kw_only=True, compare=False)
    on_heard: Callable[[], None] = field(default=lambda: None, compare=False)
    _place: _Place = field(default_factory=_Place, compare=False)

    @property
    def phrases(self) -> list[str]:
        cut = phrases(self.text, _LONGEST_ECHO) if self.echoed else phrases(self.text)
        return [excerpt(self.text, phrase) for phrase in cut]

    @property
    def echoes(self) -> list[str]:
        """What is read out unasked, with an Enter after each: every phrase, and then all of them."""
        if not self.echoed:
            return []
        whole = f"{self.text} {self.reference}." if self.reference else self.text
        return [*self.phrases, whole] if len(self.phrases) > 1 else [whole]

    @property
    def echo(self) -> str:
        """What is to be said back now. Empty unless the step is `echoed`."""
        return self.echoes[self._place.echo] if self.echoed else ""

    @property
    def phrase_in_hand(self) -> int | None:
        """The place of the one phrase that is being read out; None when it is the whole text."""
        return self._place.echo if self._place.echo < len(self.echoes) - 1 else None

    @property
    def ready_label(self) -> str:
        return "I said it" if self.echoed else "I’m ready"

    def go_on(self) -> bool:
        """To the next thing to say back. False if there is none, and so the step is finished."""
        if self.phrase_in_hand is None:
            return False
        self._place.echo += 1
        self._place.looking_around = False
        return True

    def hear(self) -> str:
        self.on_heard()
        return self.echo or self.text

    def told(self, button: str) -> str:
        """What is read out unasked: what to do at first, the meanings before the whole, and the words to say back."""
        if not self.echoed:
            return ""
        said = []
        if self._place.echo == 0:
            said.append(f"{self.coach} Then press {button}.")
        if self.phrase_in_hand is None:
            said += [self.meaning.spoken, "Now say it all."]
        return " ".join(filter(None, [*said, self.hear()]))

    @property
    def looking_around(self) -> bool:
        """For a page, which is drawn afresh each time."""
        return self._place.looking_around

    def set_looking_around(self, looking: bool) -> None:
        self._place.looking_around = looking


class Side(NamedTuple):
    """A text in pieces, of which those marked True are the ones to look at. It is `wrong` if it is the learner's."""

    heading: str
    pieces: list[tuple[str, bool]]
    wrong: bool = False


@dataclass(frozen=True)
class Compare(_Step):
    """One text, or two side by side. `differences` say in sentences what is marked, for someone who cannot see it."""

    heading: str
    sides: list[Side]
    differences: list[str]
    translation: str
    ready_label: ClassVar = "I’m ready"


@dataclass(frozen=True)
class Ask(_Step):
    recitation: Recitation


@dataclass(frozen=True)
class Tiles(_Step):
    """`placed` holds places in `tiles`, in the order chosen. Placing the last tile settles the recitation."""

    recitation: Recitation
    tiles: tuple[str, ...]
    placed: list[int] = field(default_factory=list)

    @property
    def laid(self) -> str:
        return " ".join(self.tiles[tile] for tile in self.placed)

    @property
    def too_soon(self) -> str:
        """The first tile that was laid out of its turn. Empty if none was."""
        right, reached = plain_words(self.recitation.question.text), 0
        for tile in (self.tiles[place] for place in self.placed):
            said = plain_words(tile)
            if right[reached : reached + len(said)] != said:
                return tile
            reached += len(said)
        return ""

    @property
    def prompt(self) -> str:
        return f"What comes {'next' if self.placed else 'first'}?"

    @property
    def fault(self) -> str:
        """What went wrong, once it is settled. Empty if nothing did."""
        return self.too_soon and f"“{self.too_soon}” came too soon."

    def place(self, tile: int) -> None:
        if self.recitation.done or tile in self.placed or tile not in range(len(self.tiles)):
            return
        self.placed.append(tile)
        if len(self.placed) == len(self.tiles):
            self.settle()

    def take_back(self) -> None:
        if self.placed and not self.recitation.done:
            self.placed.pop()

    def settle(self) -> None:
        """It is the words that are compared, so identical tiles are interchangeable."""
        self.recitation.typed = self.laid
        self.recitation.witness(plain_words(self.laid) == plain_words(self.recitation.question.text))


Step = Read | Compare | Ask | Tiles


def shuffled_tiles(text: str, rng: Random) -> tuple[str, ...]:
    """The phrases, less the closing punctuation that would give their order away. Empty if no order is wrong."""
    tiles = [bare_excerpt(text, phrase) for phrase in phrases(text, 6, fewest=4, most=MOST_TILES)]
    for _ in range(20):
        rng.shuffle(tiles)
        if plain_words(" ".join(tiles)) != plain_words(text):
            return tuple(tiles)
    return ()
