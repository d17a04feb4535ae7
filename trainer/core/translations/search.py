"""Searching a translation's words, with an SQLite FTS5 index that is made when it is first needed."""

import re
import sqlite3
import unicodedata
from contextlib import closing, suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from sqlite_utils import Database

from trainer.core import paths
from verses.bible import Translation
from verses.errors import ByHeartError
from verses.verse import VerseId
from verses.words import APOSTROPHES, words

_INDEX_FORMAT = 1  # raise it when `_tokens` or the table changes
_MOST_WORDS = 120  # of a query: more than any verse has
_SHORTEST_BEGINNING = 3  # "lov" finds "loved", but "so" does not find "soul"
_QUOTES = re.compile('["“”«»]')
_NO_APOSTROPHES = str.maketrans(dict.fromkeys(APOSTROPHES, "") | {"æ": "ae", "œ": "oe", "‐": "-", "‑": "-"})
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_one_build_at_a_time = Lock()


@lru_cache(maxsize=65536)
def _fold(word: str) -> str:
    """Without case, accents or apostrophes. A hyphen becomes a space."""
    plain = unicodedata.normalize("NFKD", word.translate(_NO_APOSTROPHES).casefold()).translate(_NO_APOSTROPHES)
    return " ".join(part.text for part in words(_ACCENTS.sub("", plain).replace("-", " ")))


def _tokens(text: str) -> list[str]:
    return " ".join(_fold(word.text) for word in words(unicodedata.normalize("NFC", text))).split()


class Query(NamedTuple):
    """Each of `beginnings` must begin a word, and each of `phrases` be there exactly. `typed` is all in order."""

    beginnings: tuple[str, ...]
    phrases: tuple[str, ...]
    typed: str

    @classmethod
    def of(cls, text: str) -> "Query":
        """Only letters and digits survive, so nothing that is typed can be FTS5's syntax."""
        pieces = [_tokens(piece)[:_MOST_WORDS] for piece in _QUOTES.split(text[:2000])]
        beginnings = dict.fromkeys(token for piece in pieces[::2] for token in piece)
        phrases = dict.fromkeys(" ".join(piece) for piece in pieces[1::2] if piece)
        return cls(tuple(beginnings), tuple(phrases), " ".join(token for piece in pieces for token in piece))

    @property
    def terms(self) -> list[str]:
        beginnings = [f'"{word}"' + "*" * (len(word) >= _SHORTEST_BEGINNING) for word in self.beginnings]
        return beginnings + [f'"{phrase}"' for phrase in self.phrases]

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the words that were asked for are in `text`."""
        whole = set(self.typed.split())
        starts = tuple(word for word in self.beginnings if len(word) >= _SHORTEST_BEGINNING)
        return [
            (word.start, word.end)
            for word in words(text)
            if any(token in whole or token.startswith(starts) for token in _fold(word.text).split())
        ]


class SearchResults(NamedTuple):
    """`loose` says that no verse has all the words, and these are the nearest."""

    ids: list[VerseId]
    loose: bool = False


def search(translation: Translation, query: Query) -> SearchResults:
    """Verses with the words in the order typed, then the others, each in Bible order. Call it off the UI thread."""
    if not query.terms:
        return SearchResults([])
    index = _index_file(translation)
    for _ in range(2):
        with suppress(sqlite3.Error, OSError, UnicodeError):
            with _one_build_at_a_time:
                if not index.exists():
                    _build(translation, index)
            with closing(sqlite3.connect(f"{index.resolve().as_uri()}?mode=ro", uri=True)) as connection:
                return _look_up(connection, query)
        with suppress(OSError):
            index.unlink()  # damaged
    # The cache folder cannot be written, which costs only time.
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            _fill(connection, translation)
            return _look_up(connection, query)
    except sqlite3.Error as error:
        raise ByHeartError(f"Cannot search: {error}.") from error


def _look_up(connection: sqlite3.Connection, query: Query) -> SearchResults:
    def matching(expression: str, order: str = "rowid") -> list[VerseId]:
        rows = connection.execute(f"SELECT rowid FROM verses WHERE verses MATCH ? ORDER BY {order}", (expression,))
        return [VerseId(key // 1_000_000, key // 1000 % 1000, key % 1000) for (key,) in rows]

    if every := matching(" AND ".join(query.terms)):
        in_order = set(matching(f'"{query.typed}"'))
        return SearchResults(sorted(every, key=lambda id: id not in in_order))
    nearest = matching(" OR ".join(query.terms), "rank LIMIT 50")
    return SearchResults(nearest, loose=bool(nearest))


@lru_cache(maxsize=8)
def _digest(translation: Translation) -> str:
    digest = sha256(str(_INDEX_FORMAT).encode())
    for id, text in translation.texts.items():
        digest.update(f"{id.book}.{id.chapter}.{id.verse} {text}\n".encode(errors="replace"))
    return digest.hexdigest()[:16]


def _index_file(translation: Translation) -> Path:
    """Named for the text, so a translation that has changed gets a new index."""
    name = re.sub(r"\W", "_", translation.name)
    return paths.cache_folder() / f"search-{name}-{_digest(translation)}.db"


def _build(translation: Translation, index: Path) -> None:
    index.parent.mkdir(parents=True, exist_ok=True)
    for outdated in index.parent.glob(f"{index.name.rpartition('-')[0]}-*.db"):
        outdated.unlink(missing_ok=True)
    with TemporaryDirectory(dir=index.parent) as folder:
        with closing(sqlite3.connect(unfinished := Path(folder, index.name))) as connection:
            _fill(connection, translation)
        unfinished.replace(index)


def _fill(connection: sqlite3.Connection, translation: Translation) -> None:
    # The words are split and folded here, as the query's are; the `ascii` tokenizer leaves them so.
    connection.execute("CREATE VIRTUAL TABLE verses USING fts5(words, content='', tokenize='ascii')")
    rows = (
        {"rowid": id.book * 1_000_000 + id.chapter * 1000 + id.verse, "words": " ".join(_tokens(text))}
        for id, text in translation.texts.items()
    )
    with Database(connection, execute_plugins=False).atomic() as db:
        db.table("verses").insert_all(rows, batch_size=1000)
