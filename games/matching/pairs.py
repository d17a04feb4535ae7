"""Making the pairs: a day with what was made, a reference with its verse, a first half with its second."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from games.days_of_creation.cards import timeline
from games.puzzles.key_words import COVER, covered, telltales
from games.puzzles.pool import Pool
from games.puzzles.week import day_of
from verses.errors import ByHeartError
from verses.phrases import excerpt, phrases
from verses.verse import Verse
from verses.words import plain_words

PAIRS = 6
_LONGEST = 24  # words in a verse that is liked best
_OPENING = 5  # words that even the smallest card shows, so two cards must differ within them
_SHORTEST_HALF = 2


class PairKind(StrEnum):
    DAYS = "days"
    REFERENCES = "references"
    HALVES = "halves"


@dataclass(frozen=True)
class Pair:
    """`verse` is what a match is practice of. The two faces show its words unless `shows_verse` is False."""

    faces: tuple[str, str]
    verse: Verse
    shows_verse: bool = True


def make_pairs(pool: Pool, match: PairKind, rng: Random) -> list[Pair]:
    """Each face goes with one other only."""
    if match is PairKind.DAYS:
        return _days(pool)
    make: Callable[[Verse], Pair | None] = _halves if match is PairKind.HALVES else _reference
    pairs: list[Pair] = []
    for pair in filter(None, map(make, pool.draw(rng, _LONGEST))):
        faces = pair.faces if match is PairKind.HALVES else pair.faces[1:]
        if not any(_alike(face, other) for face in faces for earlier in pairs for other in earlier.faces):
            pairs.append(pair)
        if len(pairs) == PAIRS:
            return pairs
    raise ByHeartError(f"Matching needs {PAIRS} verses that are unlike each other. Choose other verses.")


def _days(pool: Pool) -> list[Pair]:
    firsts = {day_of(verse.id): verse for verse in sorted(pool.verses, key=lambda verse: verse.id, reverse=True)}
    if not all(day.day in firsts for day in timeline()):
        raise ByHeartError("Days can be matched only with the verses of the creation week.")
    return [Pair((f"Day {day.day}", f"{day.picture} {day.made}"), firsts[day.day], False) for day in timeline()]


def _reference(verse: Verse) -> Pair | None:
    text = covered(verse.text, telltales(verse))
    return Pair((verse.reference, text), verse) if plain_words(text) else None


def _halves(verse: Verse) -> Pair | None:
    halves = phrases(verse.text, fewest=2, most=2)
    if len(halves) < 2 or min(map(len, halves)) < _SHORTEST_HALF:
        return None
    first, second = (excerpt(verse.text, half) for half in halves)
    return None if _alike(first, second) else Pair((f"{first} {COVER}", f"{COVER} {second}"), verse)


def _alike(one: str, other: str) -> bool:
    return all(a == b for a, b in zip(plain_words(one)[:_OPENING], plain_words(other), strict=False))
