"""Finding a verse of the KJV from how it begins or ends."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import NamedTuple
from zlib import crc32

from verses.bible import kjv
from verses.installed import prepared
from verses.verse import VerseId

# Four runs of words, so that a slip or two cannot hide the verse.
_RUNS = (slice(4), slice(4, 8), slice(-8, -4), slice(-4, None))
_NOT_LETTERS = bytes(c for c in range(256) if c not in range(97, 123) and c != ord(" "))
_LOADING = Lock()


def _hashes(text: str) -> list[int]:
    """Of the letters of each run; 0 where the text is too short to have it."""
    said = text.lower().replace("\n", " ").encode("ascii", "ignore").translate(None, _NOT_LETTERS).split()
    return [crc32(b"".join(said[run])) & 0xFFFF for run in _RUNS]


def _hash_every_verse() -> list["array[int]"]:
    return [array("H", hashes) for hashes in zip(*map(_hashes, kjv().texts.values()), strict=True)]


class Concordance(NamedTuple):
    """For each run: every verse's hash, and the verses' places sorted by it. A dictionary would be far larger."""

    ids: list[VerseId]
    hashes: list["array[int]"]
    orders: list["array[int]"]


@cache
def _build() -> Concordance:
    ids, hashes = list(kjv().texts), prepared("concordance", _hash_every_verse)
    return Concordance(ids, hashes, [array("H", sorted(range(len(ids)), key=run.__getitem__)) for run in hashes])


def concordance() -> Concordance:
    with _LOADING:
        return _build()


def verses_like(typed: str) -> Iterator[VerseId]:
    """The verses that have a run of words in common with `typed`, near the start or the end.

    One may come twice, and a few come by chance, since the hashes are short to keep a phone's download small.
    """
    ids, every, orders = concordance()
    for hashes, order, hashed in zip(every, orders, _hashes(typed), strict=True):
        if hashed:
            start, stop = (find(order, hashed, key=hashes.__getitem__) for find in (bisect_left, bisect_right))
            yield from (ids[place] for place in order[start:stop])
