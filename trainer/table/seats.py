"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from games.engine import Json
from progress.players import DEFAULT_NAME, Player
from verses.grading.verdicts import Level
from verses.prompts import Prompt, Way

BOT_NAMES = ("Ant", "Dove", "Lion", "Lamb", "Fox", "Owl")
# Each bot's chance of knowing a verse that it is asked.
BOT_RECALL = {"easy": 0.5, "normal": 0.7, "hard": 0.9}
_LONGEST_NAME = 20


@dataclass(frozen=True)
class Seat:
    """A person, by their player's uid, or else a bot. A handicap left as None follows the player's settings.

    `deck` is for Chapter and Verse: see `trainer.table.decks`.
    """

    player: str | None = None
    bot: str = "normal"
    level: Level | None = None
    prompt: Prompt | None = None
    way: Way | None = None
    deck: str = ""

    def taken_by(self, who: str) -> "Seat":
        """`who` is a bot's level or a player's uid. A handicap belongs to a person, so it does not stay behind."""
        return Seat(bot=who, deck=self.deck) if who in BOT_RECALL else Seat(player=who, deck=self.deck)

    def handicap(self, player: Player) -> tuple[Level, Prompt, Way]:
        settings = player.settings
        prompt, way = self.prompt or settings.prompt, self.way or settings.way
        # A first-letters prompt would be the whole of a first-letters answer.
        copied = prompt is Prompt.FIRST_LETTERS and way is Way.LETTERS
        return self.level or settings.level, Prompt.HALF_WORDS if copied else prompt, way

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> "Seat":
        level, prompt, way = data["level"], data["prompt"], data["way"]
        return cls(
            data["player"],
            data["bot"],
            level and Level(level),
            prompt and Prompt(prompt),
            way and Way(way),
            data["deck"],
        )


def seat_names(people: Sequence[Player | None]) -> list[str]:
    """What the table calls each seat. A long name would crowd out its line, so it is cut, unless two would be alike."""
    names = [_seat_name(seat, player) for seat, player in enumerate(people)]
    cut = [name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…" for name in names]
    return [short if cut.count(short) == 1 else name for name, short in zip(names, cut, strict=True)]


def _seat_name(seat: int, player: Player | None) -> str:
    """The default name would not do in its log: "Me draws a card"."""
    if player is None:
        return f"{BOT_NAMES[seat]} bot"
    return f"Player {seat + 1}" if player.name == DEFAULT_NAME else player.name
