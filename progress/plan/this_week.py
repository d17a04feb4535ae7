"""A player's list as their terms pace it: this week's verse has a goal, and later weeks wait."""

from dataclasses import replace
from datetime import date

from progress.players import Player
from progress.storage.store import Store
from progress.term.records import later_verses, present_records, weeks_to_learn
from progress.verse_list import Entry, VerseList
from verses.verse import VerseId


class PacedList(VerseList):
    """`first` are the verses of this week in each term, and `held_back` those of later weeks that are not started.

    The goals and pauses that it gives to entries are never stored, so they follow a week that is moved.
    """

    def __init__(self, store: Store, player: Player) -> None:
        super().__init__(store, player)
        self.records = present_records(store, player)
        self._weeks = weeks_to_learn(self.records)
        self.first: tuple[VerseId, ...] = tuple(dict.fromkeys(id for week in self._weeks for id in week.ids))
        self.held_back: set[VerseId] = set()
        if self._weeks:
            self.held_back = {id for id in later_verses(self.records) if not self.is_started(id)}
            weekly = {id for record in self.records for week in record.term.held for id in week.ids}
            self.entries = [self._paced(entry, weekly) for entry in self.entries]
            self.entries.sort(key=lambda entry: self._day_of(entry) or date.max)
            self.passages = [entry for entry in self.entries if len(entry.verses) > 1]

    def is_this_weeks(self, entry: Entry) -> bool:
        return self._day_of(entry) is not None

    def _day_of(self, entry: Entry) -> date | None:
        """When it is to be said, if it is this week's."""
        return next((week.day for week in self._weeks if all(id in week.ids for id in entry.verses)), None)

    def _paced(self, entry: Entry, weekly: set[VerseId]) -> Entry:
        if day := self._day_of(entry):
            return replace(entry, goal=entry.goal if entry.goal and self.today <= entry.goal < day else day)
        if not entry.goal and weekly.issuperset(entry.verses) and not self.held_back.isdisjoint(entry.verses):
            return replace(entry, paused=True)
        return entry
