"""A player's list as their term paces it: this week's verse has a goal, and later weeks wait."""

from dataclasses import replace
from datetime import date

from progress.players import Player
from progress.storage.store import Store
from progress.term.records import latest_record
from progress.verse_list import Entry, VerseList
from verses.verse import VerseId


class PacedList(VerseList):
    """`first` are the verses of this `week`, and `held_back` those of later weeks that are not started.

    The goals and pauses that it gives to entries are never stored, so they follow a week that is moved.
    """

    def __init__(self, store: Store, player: Player) -> None:
        super().__init__(store, player)
        self.record = record = latest_record(store, player)
        self.week = week = record and record.this_week
        self.first: tuple[VerseId, ...] = week.ids if week else ()
        self.held_back: set[VerseId] = set()
        if record and week:
            self.held_back = {id for id in record.later if not self.is_started(id)}
            weekly = {id for each in record.term.held for id in each.ids}
            self.entries = [self._paced(entry, week.day, weekly) for entry in self.entries]
            self.entries.sort(key=lambda entry: not self.is_this_weeks(entry))
            self.passages = [entry for entry in self.entries if len(entry.verses) > 1]

    def is_this_weeks(self, entry: Entry) -> bool:
        return entry.verses[0] in self.first and all(id in self.first for id in entry.verses)

    def _paced(self, entry: Entry, day: date, weekly: set[VerseId]) -> Entry:
        if self.is_this_weeks(entry):
            return replace(entry, goal=entry.goal if entry.goal and self.today <= entry.goal < day else day)
        if not entry.goal and weekly.issuperset(entry.verses) and not self.held_back.isdisjoint(entry.verses):
            return replace(entry, paused=True)
        return entry
