"""Choosing and ordering a report's verses."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from progress.reports.standings import VerseStanding
from progress.schedule.mastery import Mastery
from progress.verse_list import Entry

# Verses come in Bible order and sorting is stable, so that order breaks every tie.
ORDERS: dict[str, Callable[[VerseStanding], Any]] = {
    "risk": lambda verse: (not verse.started, verse.chance),
    "book": lambda verse: verse.id,
    "level": lambda verse: verse.level.rank,
    "due": lambda verse: verse.memory.due or date.max,
    "tag": lambda verse: (not verse.tags, sorted(tag.casefold() for tag in verse.tags)),
    "attempts": lambda verse: -verse.memory.attempts,
}
RISKS: dict[str, Callable[[VerseStanding], bool]] = {
    "due": lambda verse: verse.is_due,
    "slipping": lambda verse: verse.slipping,
    "stuck": lambda verse: verse.stuck,
    "unproven": lambda verse: verse.unproven,
    "with help": lambda verse: verse.with_prompts,
    "self-marked": lambda verse: verse.self_marked,
}


@dataclass(frozen=True)
class Selection:
    """`order` is a key of `ORDERS`, and `risk` one of `RISKS`. A filter that is None lets every verse through."""

    order: str = "risk"
    level: Mastery | None = None
    tag: str | None = None
    book: int | None = None
    passage: Entry | None = None
    risk: str | None = None

    def admits(self, verse: VerseStanding) -> bool:
        return (
            self.level in (None, verse.level)
            and self.book in (None, verse.id.book)
            and (self.tag is None or self.tag.casefold() in map(str.casefold, verse.tags))
            and (self.passage is None or any(entry.id == self.passage.id for entry in verse.entries))
            and (self.risk is None or RISKS[self.risk](verse))
        )

    @property
    def filtered(self) -> bool:
        return self != Selection(self.order)

    def of(self, verses: list[VerseStanding]) -> list[VerseStanding]:
        return sorted(filter(self.admits, verses), key=ORDERS[self.order])
