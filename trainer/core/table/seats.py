"""Who sits at the table."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from games.engine import Json
from progress.players import DEFAULT_NAME, Player
from trainer.core.table.opponents import BOTS, MATCHED
from verses.grading.verdicts import Level
from verses.prompts import Prompt, Way

BOT_NAMES = ("Ant", "Dove", "Lion", "Lamb", "Fox", "Owl")
BOT_PICTURES = "🐜🕊🦁🐑🦊🦉"
YOU = "You"  # the default player, when nobody else could be meant
_LONGEST_NAME = 20
_PRONOUNS = {YOU: ("You", "you", "your"), DEFAULT_NAME: ("I", "me", "my")}
_IRREGULAR = {"has": "have", "goes": "go", "tries": "try", "misses": "miss", "passes": "pass", "catches": "catch"}


@dataclass(frozen=True)
class Seat:
    """A person, by their player's uid, or else a bot. A handicap left as None follows the player's settings.

    `deck` is for Chapter and Verse: see `trainer.core.table.decks`.
    """

    player: str | None = None
    bot: str = MATCHED
    level: Level | None = None
    prompt: Prompt | None = None
    way: Way | None = None
    deck: str = ""

    def taken_by(self, who: str) -> "Seat":
        """`who` is a bot's level or a player's uid. A handicap belongs to a person, so it does not stay behind."""
        return Seat(bot=who, deck=self.deck) if who in BOTS else Seat(player=who, deck=self.deck)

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
    names = [player.name if player else f"{BOT_NAMES[seat]} bot" for seat, player in enumerate(people)]
    if sum(map(bool, people)) == 1:
        names = [YOU if name == DEFAULT_NAME else name for name in names]
    cut = [name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…" for name in names]
    return [short if cut.count(short) == 1 else name for name, short in zip(names, cut, strict=True)]


def in_person(sentence: str, names: Sequence[str]) -> str:
    """A sentence about the seats, put right for one that is called Me or You: "You draw a card, and win"."""

    def verb(found: re.Match[str]) -> str:
        if found[2] == "is":
            return found[1] + ("are" if sentence.startswith(YOU) else "am")
        return found[1] + _IRREGULAR.get(found[2], found[2][:-1])

    for name in _PRONOUNS.keys() & names:
        subject, others, own = _PRONOUNS[name]
        alone = rf"(?<![\w“]){name}\b(?! [A-Z])"
        sentence = re.sub(rf"{alone}['’]s", lambda at: own if at.start() else own.capitalize(), sentence)  # noqa: B023
        if sentence.startswith(f"{name} "):
            said, quote, rest = sentence.partition("“") if " reads out " in sentence else (sentence, "", "")
            said = re.sub(r"(^\w+ |(?<!,) and |, and )([a-z]+s)\b", verb, said).replace("their own", f"{own} own")
            sentence = said + quote + rest
        sentence = re.sub(rf"(?<=\. ){name} ([a-z]+)s\b", rf"{subject} \1", sentence)
        sentence = re.sub(rf"(?<=[a-z] ){alone}", others, re.sub(rf"^{name}(?= [a-z])", subject, sentence))
    return sentence
