"""Each of a player's settings: its name, what it is for, how it reads and how it is typed. The command line's too."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from progress.players import Player
from progress.schedule.recording import change_settings
from progress.settings import Settings
from progress.storage.store import Store
from trainer.core.dates import MONTHS, read_date
from trainer.core.translations.bibles import open_translation, translation_titles
from verses.errors import ByHeartError
from verses.grading.verdicts import Level
from verses.lists.dates import WEEKDAY_NAMES
from verses.prompts import PROMPT_LABELS, WAY_LABELS, Prompt, Way


@dataclass(frozen=True)
class Field:
    """`name` is the attribute of `Settings`. One with `choices` (what is typed, and its label) is picked from them."""

    name: str
    label: str
    about: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    choices: Callable[[], Mapping[str, str]] | None = None
    question: str = ""

    def shown(self, settings: Settings) -> str:
        return self.write(getattr(settings, self.name))

    def chosen(self, settings: Settings) -> str:
        """The key in `choices` of the value in force."""
        value = getattr(settings, self.name)
        return str(value) if isinstance(value, str) else self.write(value).lower()

    def typed(self, settings: Settings) -> str:
        """The value in force, as it would be chosen or typed."""
        return self.chosen(settings) if self.choices else self.shown(settings)

    def change(self, store: Store, player: Player, typed: str) -> Player:
        return change_settings(store, player, **{self.name: self.read(typed)})


def _one_of(kind: type[Level | Prompt | Way]) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        try:
            return kind(text.strip().lower())
        except ValueError:
            raise ByHeartError(f"“{text}” is not one of: {', '.join(kind)}.") from None

    return read


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,9}", digits := re.sub(r",(?=\d{3}$)", "", text.strip())):
        raise ByHeartError(f"“{text[:40]}” is not a whole number.")
    return int(digits)


def _share(text: str) -> float:
    """From "90%", "90" or "0.9"."""
    if not (found := re.fullmatch(r"(\d{0,3}[.,]?\d{1,6}) ?(%?)", text.strip())):
        raise ByHeartError(f"“{text[:40]}” is not a percentage, such as 90%.")
    number = float(found[1].replace(",", "."))
    return round(number / 100 if found[2] or number > 1 else number, 4)


def _yes_or_no(text: str) -> bool:
    if (answer := text.strip().lower()) not in ("yes", "no"):
        raise ByHeartError(f"“{text[:40]}” is not one of: yes, no.")
    return answer == "yes"


def _weekday(text: str) -> int | None:
    if text.strip().lower() in ("", "none"):
        return None
    for number, names in enumerate(WEEKDAY_NAMES):
        if text.strip().lower() in map(str.lower, names):
            return number
    raise ByHeartError(f"“{text[:40]}” is not a day of the week, such as Sunday, or none.")


def _birthday(text: str) -> tuple[int, int] | None:
    return None if text.strip().lower() in ("", "none") else read_date(text)[1:]


_LEVELS = {
    Level.GENTLE: "Gentle    any spelling, and a small word may slip: for children",
    Level.STANDARD: "Standard  the right words in order, however they are spelt",
    Level.EXACT: "Exact     for quizzers: spelling counts, and each verse is asked alone",
}
FIELDS = (
    Field(
        "translation",
        "Translation",
        "For new verses. Those on the list keep their words.",
        lambda name: open_translation(name).name,
        choices=lambda: {name: f"{name:10} {title}" for name, title in translation_titles().items()},
    ),
    Field(
        "level",
        "Grading",
        "How strictly an answer is marked.",
        _one_of(Level),
        str.capitalize,
        lambda: {level.value: label for level, label in _LEVELS.items()},
    ),
    Field(
        "way",
        "Answers by",
        "Typing, first letters, or aloud, heard or alone.",
        _one_of(Way),
        WAY_LABELS.__getitem__,
        lambda: {way.value: label for way, label in WAY_LABELS.items()},
    ),
    Field(
        "reads_aloud",
        "Read out",
        "New verses are spoken, for one who cannot read.",
        _yes_or_no,
        lambda on: "Yes" if on else "No",
        lambda: {"no": "No", "yes": "Yes, phrase by phrase"},
    ),
    Field(
        "prompt",
        "Standing prompt",
        "A hint at every review. Verses stop at “familiar”.",
        _one_of(Prompt),
        PROMPT_LABELS.__getitem__,
        lambda: {prompt.value: label for prompt, label in PROMPT_LABELS.items()},
    ),
    Field(
        "daily_limit",
        "Daily limit",
        "The most verses and references in one day’s drill.",
        _whole_number,
        question="How many verses a day at most? (1 to 1,000)",
    ),
    Field(
        "new_limit",
        "New a day",
        "How many may be new, unless a goal needs more.",
        _whole_number,
        question="How many new verses a day at most? (0 to 1,000)",
    ),
    Field(
        "rest_day",
        "Day of rest",
        "Nothing is due on it, and the streak holds.",
        _weekday,
        lambda day: "None" if day is None else WEEKDAY_NAMES[day][0],
        lambda: {"none": "None", **{names[0].lower(): names[0] for names in WEEKDAY_NAMES}},
    ),
    Field(
        "retention",
        "Retention",
        "How much to remember. Higher means more reviews.",
        _share,
        lambda share: f"{share * 100:g}%",
        question="A verse comes back when the chance of recalling it falls to this. (70% to 99%)",
    ),
    Field(
        "birthday",
        "Birthday",
        "Optional. A game uses it to choose who goes first.",
        _birthday,
        lambda day: f"{day[1]} {MONTHS[day[0] - 1]}" if day else "None",
        question="The day and the month, such as 14 March. Nothing means none.",
    ),
)


def use_translation(store: Store, player: Player, name: str) -> Player:
    return change_settings(store, player, translation=name)


def change_typed(store: Store, player: Player, typed: Mapping[str, str]) -> None:
    """Several fields at once, by their names. Those that are as they were are left alone."""
    changes = {}
    for field in FIELDS:
        if field.name in typed and typed[field.name] != field.typed(player.settings):
            try:
                changes[field.name] = field.read(typed[field.name])
            except ByHeartError as error:
                raise ByHeartError(f"{field.label}: {error}") from None
    if changes:
        change_settings(store, player, **changes)


def copy_settings(store: Store, source: Player, players: Iterable[Player]) -> None:
    """All but the birthday."""
    settings = {field.name: getattr(source.settings, field.name) for field in FIELDS if field.name != "birthday"}
    change_for_each(store, players, settings)


def change_for_each(store: Store, players: Iterable[Player], changes: dict[str, Any]) -> list[Player]:
    """For all of them, or for none if one cannot have these settings."""
    with store.writing():
        return [change_settings(store, player, **changes) for player in players]
