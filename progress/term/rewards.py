"""Stars and milestones. They are worked out from the log, and never stored."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from progress.players import Player
from progress.schedule.passes import first_counted
from progress.storage.store import Store
from progress.term.records import Record, present_records, records
from progress.verse_list import Entry, entries
from verses import canon
from verses.references import Passage
from verses.verse import VerseId

SHORTEST_PASSAGE = 3  # verses
_COUNTS = (10, 25, 50, 100, 250, 500, 1000)


class Feat(StrEnum):
    FIRST = "first-verse"
    VERSES = "verses"
    PASSAGE = "passage"
    TERM = "term"
    WEEKS = "weeks"  # however many of a term were said; it is no milestone of `rewards`


class Milestone(NamedTuple):
    """`what` is the first verse's reference, how many verses, the passage's reference or the term's title."""

    day: date
    feat: Feat
    what: str

    @property
    def title(self) -> str:
        return {
            Feat.FIRST: "First verse",
            Feat.VERSES: f"{self.what} verses",
            Feat.PASSAGE: f"All of {self.what}",
            Feat.TERM: f"Every week of {self.what}",
            Feat.WEEKS: f"Weeks said in {self.what}",
        }[self.feat]


@dataclass(frozen=True)
class Rewards:
    """A star for each verse ever said from memory, here or in class, with the day. Both are oldest first."""

    stars: dict[VerseId, date]
    milestones: tuple[Milestone, ...]


def rewards(store: Store, player: Player, listed: list[Entry] | None = None) -> Rewards:
    """`listed` is the player's list, if the caller has read it already."""
    terms = records(store, player)
    stars = _stars(store, player, terms)
    reached = [*_by_count(stars), *_passages(entries(store, player) if listed is None else listed, stars)]
    reached += [Milestone(day, Feat.TERM, each.term.title) for each in terms if (day := each.completed)]
    return Rewards(stars, tuple(sorted(reached, key=lambda milestone: milestone.day)))


def weeks_said(store: Store, player: Player) -> list[Milestone]:
    """What each present term has come to, for a prize-giving at which nobody who tried goes without."""
    found = []
    for record in present_records(store, player):
        if record.said:
            days = [cell.on if cell.said and cell.on else cell.week.day for cell in record.cells if cell.counts]
            found.append(Milestone(min(max(days), record.today), Feat.WEEKS, record.term.title))
    return found


def earned_by(store: Store, player: Player, listed: list[Entry], started: Collection[VerseId]) -> tuple[Rewards, int]:
    """What starting these verses just now has added, and how many stars there are in all."""
    stars = _stars(store, player, records(store, player))
    new = {id: stars[id] for id in started if stars.get(id) == store.today()}
    old = {id: day for id, day in stars.items() if id not in new}
    before = {*_by_count(old), *_passages(listed, old)}
    after = (*_by_count(old | new), *_passages(listed, stars))
    return Rewards(new, tuple(each for each in after if each not in before)), len(stars)


def _stars(store: Store, player: Player, terms: list[Record]) -> dict[VerseId, date]:
    stars = first_counted(store, player)
    for cell in (cell for record in terms for cell in record.cells):
        if cell.said and cell.on:
            stars.update({id: min(cell.on, stars.get(id, date.max)) for id in cell.week.ids})
    return dict(sorted(stars.items(), key=lambda star: star[1]))


def _by_count(stars: dict[VerseId, date]) -> Iterator[Milestone]:
    for number, (id, day) in enumerate(stars.items(), 1):
        if number == 1:
            yield Milestone(day, Feat.FIRST, str(id))
        elif number in _COUNTS:
            yield Milestone(day, Feat.VERSES, f"{number:,}")


def _passages(listed: list[Entry], stars: dict[VerseId, date]) -> Iterator[Milestone]:
    """Those on the list, and any chapter, though it was learnt a verse a week."""
    wholes = {entry.passage: entry.verses for entry in listed if len(entry.verses) > 1}
    for first in (id for id in stars if id.verse == 1):
        if (last := first._replace(verse=canon.verse_count(first.book, first.chapter))) in stars:
            wholes.setdefault(Passage(first, last), tuple(Passage(first, last).ids))
    for passage, ids in wholes.items():
        if len(ids) >= SHORTEST_PASSAGE and all(id in stars for id in ids):
            yield Milestone(max(stars[id] for id in ids), Feat.PASSAGE, str(passage))
