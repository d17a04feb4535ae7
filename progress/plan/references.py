"""Which references a player is learning, and which of them to ask today."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from progress.players import Player
from progress.schedule.attempts import DRILL, Task
from progress.schedule.memories import is_primed
from progress.schedule.references import Standing, reference_memories
from progress.settings import Settings
from progress.storage.store import Store
from progress.verse_list import Entry, VerseList, entries_holding
from verses.grading.verdicts import Verdict
from verses.references import Passage
from verses.verse import VerseId

FEWEST_TAKEN_UP = 3  # a day; a player who learns more new verses than that takes up as many
_SHOWN_WHOLE = 3  # verses


class Reference(NamedTuple):
    """That of one verse, or of a passage as a whole."""

    verses: tuple[VerseId, ...]

    @property
    def passage(self) -> Passage:
        return Passage(self.verses[0], self.verses[-1])

    def shown(self, learning: VerseList) -> tuple[VerseId, ...]:
        """The verses whose words ask for it: all of a short passage, or else its two ends; the first, until then."""
        ids = self.verses if len(self.verses) <= _SHOWN_WHOLE else (self.verses[0], self.verses[-1])
        return ids if all(map(learning.is_started, ids)) else ids[:1]


def references_in(entry: Entry, settings: Settings) -> list[Reference]:
    """A quizzer learns each verse's. A child who cannot read only says it back, with a new verse."""
    if settings.reads_aloud:
        return []
    return [Reference((id,)) for id in entry.verses] if settings.quizzer else [Reference(entry.verses)]


def _learning(verses: VerseList, settings: Settings) -> Iterator[Reference]:
    """Those whose first verse has a due date."""
    for entry in verses.entries:
        for each in () if entry.paused else references_in(entry, settings):
            if (first := verses.memories.get(each.verses[0])) and first.due:
                yield each


def is_learning(store: Store, player: Player, passage: Passage) -> bool:
    """Whether the drill asks this player for this reference."""
    entries = (entry for entry in entries_holding(store, player, passage.first) if not entry.paused)
    return any(each.passage == passage for entry in entries for each in references_in(entry, player.settings))


def beginning_at(verses: VerseList, settings: Settings, id: VerseId) -> Reference | None:
    """The one to be said along with this verse, as it is learnt."""
    held = (each for entry in verses.entries if id in entry.verses for each in references_in(entry, settings))
    return min((each for each in held if each.verses[0] == id), key=lambda each: len(each.verses), default=None)


def named_today(store: Store, player: Player, started: Collection[VerseId]) -> tuple[int, int]:
    """How many the drill has asked, which counts towards the daily limit; and how many of those were new.

    One that ended the ladder of a verse `started` today is part of learning that verse.
    """
    rows = store.rows(
        "SELECT DISTINCT verse,"
        " EXISTS (SELECT 1 FROM reference_memories WHERE (player, first, since) = (?1, verse, ?2))"
        " FROM effects WHERE player = ?1 AND day = ?2 AND task = ?3 AND place = ?4 AND verdict != ?5",
        (player.id, store.today().isoformat(), Task.REFERENCE, DRILL, Verdict.CHECK),
    )
    new = [is_new for osis, is_new in rows if VerseId.from_osis(osis) not in started]
    return len(new), sum(new)


def to_name(
    store: Store,
    player: Player,
    verses: VerseList,
    busy: Collection[VerseId],
    reviews: Collection[VerseId],
    taken_up: int,
) -> list[tuple[Reference, bool]]:
    """Those that are due, the missed and the longest overdue first; then a few that have never been asked.

    A reference waits while its words are due, which it would give away, and while they are `busy` in today's drill
    or were just seen, which would give it away. But one that was missed, which comes with True, is practised after
    the `reviews` of its words.
    """
    now, today, settings = store.now().timestamp(), verses.today, player.settings
    rows = store.rows(
        "SELECT first, last, due <= ?, standing = ? AS missed FROM reference_memories WHERE player = ?"
        " ORDER BY missed DESC, due",
        (today.isoformat(), Standing.MISSED, player.id),
    )
    learning = {(each.verses[0].osis, each.verses[-1].osis): each for each in _learning(verses, settings)}
    asked = [(learning.pop((first, last), None), is_due, bool(missed)) for first, last, is_due, missed in rows]

    def is_free(reference: Reference, missed: bool = False) -> bool:
        shown = (verses.memories[id] for id in reference.shown(verses) if not (missed and id in reviews))
        return not any(each.verse.id in busy or each.is_due(today) or is_primed(each.shown_at, now) for each in shown)

    due = ((each, missed) for each, is_due, missed in asked if each and is_due and is_free(each, missed))
    new = islice(filter(is_free, learning.values()), max(max(FEWEST_TAKEN_UP, settings.new_limit) - taken_up, 0))
    return [*islice(due, settings.daily_limit), *((each, False) for each in new)]


def due_days(store: Store, player: Player, verses: VerseList) -> list[date]:
    """Of each reference that is being learnt. One that has never been asked may be asked tomorrow."""
    asked, tomorrow = reference_memories(store, player), verses.today + timedelta(days=1)
    soonest = max(tomorrow, player.settings.earliest_due(tomorrow))
    passages = (each.passage for each in _learning(verses, player.settings))
    return [asked[passage].due if passage in asked else soonest for passage in passages]
