"""The file that a converted Bible is kept in: two lines of JSON.

The first describes it, so that listing the Bibles reads no text. The second is its verses, by OSIS id.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from verses.bible import Translation
from verses.books import BY_OSIS
from verses.controls import without_controls
from verses.errors import ByHeartError
from verses.verse import VerseId

FORMAT = 1
SUFFIX = ".bible"
_OSIS_ID = re.compile(rf"(?:{'|'.join(BY_OSIS)})\.[1-9][0-9]{{0,2}}\.[1-9][0-9]{{0,2}}")


@dataclass(frozen=True)
class BibleLabel:
    """`module` is what it was made from: a module's id, the catalogue's, or a file's path.

    `verses` is how many it has, and `books` its names for them, by OSIS id. Earlier releases may have written no
    `books`, `copyright` or `licence`, and pass over those that they do not know.
    """

    name: str
    title: str
    language: str
    module: str
    verses: int
    copyright: str = ""
    books: dict[str, list[str]] = field(default_factory=dict)
    licence: str = ""


@dataclass(frozen=True, eq=False)
class Converted(Translation):
    """`unmatched` are the verses that its file numbers in a way that could not be matched with the KJV's."""

    unmatched: frozenset[VerseId] = frozenset()

    def why_missing(self, id: VerseId) -> str:
        if id in self.unmatched:
            return f"The {self.name} numbers its verses differently, and {id} could not be found among them."
        return super().why_missing(id)


class _Texts(Mapping[VerseId, str]):
    """Kept by OSIS id: making 31,000 `VerseId`s would take longer than reading the file."""

    def __init__(self, texts: dict[str, str]) -> None:
        if not (all(map(_OSIS_ID.fullmatch, texts)) and set(map(type, texts.values())) <= {str}):
            raise ValueError("not verses by their ids")
        self._texts = texts

    def __getitem__(self, id: VerseId) -> str:
        return without_controls(self._texts[id.osis])

    def __iter__(self) -> Iterator[VerseId]:
        return map(VerseId.from_osis, self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def contents(label: BibleLabel, bible: Converted) -> bytes:
    body = {
        "texts": {id.osis: bible.texts[id] for id in sorted(bible.texts)},
        "merged": {id.osis: into.osis for id, into in bible.merged.items()},
        "unmatched": [id.osis for id in sorted(bible.unmatched)],
    }
    lines = (json.dumps(part, ensure_ascii=False) + "\n" for part in ({"format": FORMAT, **asdict(label)}, body))
    return "".join(lines).encode()


def read_label(path: Path) -> BibleLabel:
    with _explained(path), path.open("rb") as file:
        head = json.loads(file.readline())
        if head["format"] > FORMAT:
            raise ByHeartError(f"{path} was written by a newer By Heart. Update By Heart, or add the Bible again.")
        if type(head["verses"]) is not int:
            raise ValueError("not a label")
        name, title, language, module = (without_controls(head[key]) for key in ("name", "title", "language", "module"))
        books = {
            BY_OSIS[book].osis: list(map(without_controls, names)) for book, names in head.get("books", {}).items()
        }
        notice, licence = (without_controls(head.get(key, "")) for key in ("copyright", "licence"))
        return BibleLabel(name, title, language, module, head["verses"], notice, books, licence)


def load(path: Path) -> Converted:
    label, id = read_label(path), VerseId.from_osis
    with _explained(path):
        body = json.loads(path.read_bytes().partition(b"\n")[2])
        merged = {id(verse): id(into) for verse, into in body["merged"].items()}
        texts, unmatched = _Texts(body["texts"]), frozenset(map(id, body["unmatched"]))
    return Converted(label.name, label.title, label.language, texts, merged, unmatched)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ByHeartError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ByHeartError(f"{path} is damaged. Add that Bible again with `byheart bible add`.") from error
