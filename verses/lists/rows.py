"""What reading a list gives: its rows, and a word on every line that is not one."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from verses.archives import MEGABYTE
from verses.errors import ByHeartError
from verses.references import Passage
from verses.verse import Verse, VerseId

LARGEST_LIST = 20 * MEGABYTE
MOST_LINES = 100_000  # three times the Bible's verses
MOST_CELLS = 500_000


class LastReview(NamedTuple):
    """Another app's schedule: the last review, and the days from it to the next."""

    last: date
    interval: int


class TextLine(NamedTuple):
    """One of the lines that a row's text was on. `gap` is set after an empty one."""

    number: int
    text: str
    gap: bool = False


def text_lines(number: int, field: str) -> tuple[TextLine, ...]:
    lines = [line.strip() for line in field.split("\n")]
    return tuple(TextLine(number, line) for line in lines if line) if len(lines) > 1 else ()


@dataclass(frozen=True)
class Row:
    """`text` is empty for a bare reference. `verses` is that text already divided, as our own export gives it.

    The check sets the last six: the words that it took from `text`, the text as it was, why the row will not do,
    what is only worth a look, the words of `text` that those queries quote, and what was corrected.
    """

    line: int
    passages: tuple[Passage, ...]
    text: str = ""
    translation: str | None = None
    tags: tuple[str, ...] = ()
    review: LastReview | None = None
    verses: tuple[Verse, ...] = ()
    lines: tuple[TextLine, ...] = field(default=(), compare=False)
    left_out: tuple[str, ...] = ()
    uncut: str = ""
    doubt: str = ""
    queries: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()
    corrections: tuple[str, ...] = ()

    @property
    def ids(self) -> list[VerseId]:
        return ids_of(self.passages)


def ids_of(passages: tuple[Passage, ...]) -> list[VerseId]:
    return list(dict.fromkeys(id for passage in passages for id in passage.ids))


class Remark(NamedTuple):
    line: int
    words: str


class Source(NamedTuple):
    """A line, cell or field as the file has it. `aside` is set where the file says that it is a note on a verse."""

    line: int
    text: str
    aside: bool = False


@dataclass
class FoundList:
    """`problems` are rows that cannot be read; `passed_over` are titles, headings and the like.

    `unit` is what a row's number counts. `needs_date_order` is set if saying which comes first would solve a problem.
    `source` is all that was read, for the check to look through.
    """

    form: str
    unit: str = "line"
    rows: list[Row] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    passed_over: list[Remark] = field(default_factory=list)
    needs_date_order: bool = False
    source: list[Source] = field(default_factory=list)

    def refuse(self, line: int, cause: str | ByHeartError) -> None:
        self.problems.append(Remark(line, str(cause)))

    def pass_over(self, line: int, text: str) -> None:
        self.passed_over.append(Remark(line, excerpt(text)))


def excerpt(text: str) -> str:
    """Enough of a line to find it by, and nothing that a terminal would obey."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return f"“{text if len(text) <= 50 else text[:49].rstrip() + '…'}”"


def check_length(lines: int) -> None:
    if lines > MOST_LINES:
        raise ByHeartError(f"That is too long to be a verse list: it has more than {MOST_LINES:,} lines.")


def check_verses(verses: int) -> None:
    if verses > MOST_LINES:
        raise ByHeartError(f"That list names more than {MOST_LINES:,} verses, three times the whole Bible.")


def check_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise ByHeartError(f"That is too large to be a verse list: it has more than {MOST_CELLS:,} cells.")
