"""Who is learning: the settings that each kind of learner begins with. It is on the way to the first screen."""

from dataclasses import dataclass
from typing import Any

from progress.players import DEFAULT_NAME
from progress.storage import key_value
from progress.storage.store import Store
from verses.level import Level
from verses.prompts import Way

WELCOMED = "welcomed"  # in `kept`


@dataclass(frozen=True)
class Preset:
    """`who` says in a few words whom it is for, and `how` what it is like."""

    title: str
    picture: str
    who: str
    how: str
    level: Level
    way: Way
    daily_limit: int
    new_limit: int
    reads_aloud: bool = False

    @property
    def settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("level", "way", "daily_limit", "new_limit", "reads_aloud")}

    @property
    def pace(self) -> str:
        return f"Up to {self.daily_limit} verses a day, {self.new_limit} of them new."


PRESETS = {
    "pre-reader": Preset(
        title="Pre-reader",
        picture="🐣",
        who="I can’t read yet",
        how="Hear each verse read out, and say it back to a grown-up. No typing.",
        level=Level.GENTLE,
        way=Way.ALOUD,
        daily_limit=5,
        new_limit=1,
        reads_aloud=True,
    ),
    "child": Preset(
        title="Child",
        picture="🐑",
        who="I can read",
        how="Practise by first letters. Then type it, or say it to a grown-up.",
        level=Level.GENTLE,
        way=Way.LETTERS,
        daily_limit=10,
        new_limit=2,
    ),
    "adult": Preset(
        title="Adult",
        picture="🌳",
        who="Or a teenager",
        how="Practise by first letters. Type it in full now and then, to prove it.",
        level=Level.STANDARD,
        way=Way.LETTERS,
        daily_limit=20,
        new_limit=3,
    ),
    "quizzer": Preset(
        title="Quizzer",
        picture="🏆",
        who="Whole chapters",
        how="First letters at speed, and typing to prove it. Marking is strict.",
        level=Level.EXACT,
        way=Way.LETTERS,
        daily_limit=60,
        new_limit=8,
    ),
}
USUAL = "adult"


def is_first_run(store: Store) -> bool:
    """Nobody has been asked who is learning, and nothing has been done here, by a command or an earlier release."""
    [(used,)] = store.rows(
        "SELECT EXISTS (SELECT 1 FROM log) OR EXISTS (SELECT 1 FROM kept) OR EXISTS (SELECT 1 FROM saved_games)"
        " OR EXISTS (SELECT 1 FROM players WHERE name != ?)",
        (DEFAULT_NAME,),
    )
    return not used


def note_welcomed(store: Store) -> None:
    key_value.put(store, WELCOMED, True)
