"""A player's settings."""

from dataclasses import asdict, dataclass, fields, replace
from datetime import date, timedelta
from typing import Any

from verses.errors import ByHeartError
from verses.level import Level
from verses.prompts import Prompt, Way

DEFAULT_DECAY = 0.1542  # FSRS's; a test holds it to the package's, which is too slow to import for this
LOWEST_RETENTION = 0.7


@dataclass(frozen=True)
class Settings:
    """`daily_limit` counts verses, of which at most `new_limit` are new, unless a goal date needs more.

    With `reads_aloud`, for a child who cannot read, a verse being taught is read out phrase by phrase.
    Nothing is due on the `rest_day`, which counts from 0 for Monday.
    `birthday` is a month and a day. `parameters` are FSRS's, once they have been fitted to this player.
    """

    translation: str = "KJV"
    level: Level = Level.STANDARD
    retention: float = 0.95
    daily_limit: int = 20
    new_limit: int = 3
    prompt: Prompt = Prompt.NONE
    way: Way = Way.TYPED
    reads_aloud: bool = False
    rest_day: int | None = None
    birthday: tuple[int, int] | None = None
    parameters: tuple[float, ...] | None = None

    def __post_init__(self) -> None:
        if not LOWEST_RETENTION <= self.retention <= 0.99:
            raise ByHeartError("Retention must be from 70% to 99%.")
        if not 1 <= self.daily_limit <= 1000:
            raise ByHeartError("The daily limit must be from 1 to 1,000 verses.")
        if not 0 <= self.new_limit <= 1000:
            raise ByHeartError("New verses a day must be from 0 to 1,000.")
        if self.prompt is Prompt.FIRST_LETTERS and self.way is Way.LETTERS:
            raise ByHeartError("A first-letters prompt would be the whole of a first-letters answer. Change one.")
        if self.rest_day not in (None, *range(7)):
            raise ByHeartError("The day of rest must be a day of the week.")
        if self.birthday:
            try:
                date(2000, *self.birthday)  # a leap year
            except (ValueError, OverflowError):
                raise ByHeartError(f"Month {self.birthday[0]} has no day {self.birthday[1]}.") from None

    @property
    def decay(self) -> float:
        return self.parameters[20] if self.parameters else DEFAULT_DECAY

    @property
    def quizzer(self) -> bool:
        """Whether each verse of a passage is to be known by itself, from its reference and back."""
        return self.level is Level.EXACT

    def rests_on(self, day: date) -> bool:
        return day.weekday() == self.rest_day

    def earliest_due(self, today: date) -> date:
        """On a day of rest, even what is overdue waits for tomorrow."""
        return today + timedelta(days=1) if self.rests_on(today) else date.min

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def changes_from(self, before: "Settings") -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name) != getattr(before, field.name)]

    def taking(self, names: list[str], later: "Settings") -> "Settings":
        """With these settings as `later` has them. A prompt and a way that clash are both taken from `later`."""
        taken = {name: getattr(later, name) for name in names}
        try:
            return replace(self, **taken)
        except ByHeartError:
            taken.update(prompt=later.prompt, way=later.way)
            return replace(self, **taken)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Settings":
        """A setting that `data` lacks takes its default, so adding one needs no migration."""
        kinds: dict[str, Any] = {"level": Level, "prompt": Prompt, "way": Way, "birthday": tuple, "parameters": tuple}
        given = {field.name: data[field.name] for field in fields(cls) if data.get(field.name) is not None}
        return cls(**{name: kinds[name](value) if name in kinds else value for name, value in given.items()})
