"""Finding a verse of the KJV from how it begins or ends."""

from array import array
from collections.abc import Iterator
from functools import cache
from threading import Lock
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


def _hash_every_verse() -> list[bytes]:
    packed = [array("H") for _ in _RUNS]
    for text in kjv().texts.values():
        for hashes, hashed in zip(packed, _hashes(text), strict=True):
            hashes.append(hashed)
    return [hashes.tobytes() for hashes in packed]


@cache
def _build() -> tuple[list[VerseId], list[bytes]]:
    return list(kjv().texts), prepared("concordance", _hash_every_verse)


def concordance() -> tuple[list[VerseId], list[bytes]]:
    """Every verse, and each run's hashes, packed: a dictionary of them would take ten times the memory."""
    with _LOADING:
        return _build()


def verses_like(typed: str) -> Iterator[VerseId]:
    """The verses that have a run of words in common with `typed`, near the start or the end.

    One may come twice, and a few come by chance, since the hashes are short to keep a phone's download small.
    """
    ids, every = concordance()
    for hashes, hashed in zip(every, _hashes(typed), strict=True):
        packed, place = array("H", [hashed]).tobytes(), -1
        while hashed and (place := hashes.find(packed, place + 1)) >= 0:
            if place % len(packed) == 0:
                yield ids[place // len(packed)]
