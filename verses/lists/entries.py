"""What a plan's file says of one week, before its day is worked out."""

import re
from dataclasses import dataclass, field

from verses.errors import ByHeartError
from verses.lists.citations import find_citation
from verses.lists.likeness import COUNTED
from verses.lists.rows import FoundList, Row, excerpt

MOST_WEEKS = 2000
SEVERAL_DATES = "It has several dates. Give each week a row of its own."
OFF = re.compile(
    r"\b(?:no (?:class|school|sunday school|club|meeting|lesson|(?:new |memory )?verse)|week off|half[- ]term|holidays?"
    r"|(?:fall|autumn|winter|spring|summer|christmas|easter|thanksgiving) break|break$|vacation|party|review|revision"
    r"|catch[- ]up|cancell?ed|closed|no hay clase|repaso)",
    re.IGNORECASE,
)
_MISTYPED = re.compile(rf"\d ?: ?\d(?!\d? ?[ap]\.?m)|^(?!(?:{COUNTED})\b)(?:\d ?)?[^\W\d]+\.? ?\d{{1,3}}\b", re.I)


@dataclass
class Entry:
    """`date` is as it was written. `note` is what stands in place of a verse."""

    line: int
    number: int | None = None
    date: str = ""
    rows: list[Row] = field(default_factory=list)
    note: str = ""
    refused: bool = False
    plan_id: str = ""
    id: str = ""

    def take_off(self, note: str, found: FoundList) -> None:
        """It has no reference: a week off, unless its words look like a verse or a reference gone wrong."""
        note = " ".join(note.lstrip("•·▪◦‣●○■□☐").split())
        if not OFF.search(note[:60]) and (_MISTYPED.search(note[:200]) or len(note.split()) > 10):
            found.refuse(self.line, f"{excerpt(note)} has no reference that can be read.")
            self.refused = True
        self.note = note[:200]


def cites(text: str) -> bool:
    """It has a reference, good or bad."""
    try:
        return find_citation(text) is not None
    except ByHeartError:
        return True


def check_weeks(count: int) -> None:
    if count > MOST_WEEKS:
        raise ByHeartError(f"That is too long to be a plan: it has more than {MOST_WEEKS:,} weeks.")
