"""Keeps the tables that are rebuilt from the log in step with it: one event at a time, or all over again."""

from bisect import bisect
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from progress.players import current_settings, settings_history
from progress.schedule import scheduling
from progress.schedule.attempts import Attempt, Task, missed_words
from progress.schedule.mastery import Mastery, chance_of_recall
from progress.schedule.memories import SCHEDULE_COLUMNS, Schedule, is_primed, schedule_from
from progress.schedule.references import apply_naming, reference_due
from progress.schedule.scheduling import Effect
from progress.schedule.troubles import Trouble
from progress.settings import Settings
from progress.storage import log
from progress.storage.log import Adding, Event, Kind
from progress.storage.store import Store
from verses.verse import OWN_WORDING, Verse, VerseId


@dataclass
class _Tally:
    """One row of `memories`, while events are applied to it.

    `rivals` are the wordings, by their words, in which the verse was first added on each computer. The first to be
    started stands. Until then, the player's own words come before a translation's, and the earlier before the later.
    """

    store: Store
    player: int
    verse: VerseId
    wording: int | None = None
    words: str | None = None
    added: bool = False
    attempts: int = 0
    shown_at: float | None = None
    schedule: Schedule | None = None
    trouble: Trouble = field(default_factory=Trouble)
    rivals: dict[str, log.Wording] = field(default_factory=dict)

    @classmethod
    def load(cls, store: Store, player: int, verse: VerseId) -> "_Tally":
        for wording, words, added, attempts, shown_at, trouble, *schedule in store.rows(
            f"SELECT wording, words, added, attempts, shown_at, trouble, {SCHEDULE_COLUMNS} FROM memories"
            " LEFT JOIN wordings ON wordings.id = wording WHERE player = ? AND memories.verse = ?",
            (player, verse.osis),
        ):
            standing = schedule_from(schedule), Trouble.from_cell(trouble)
            return cls(store, player, verse, wording, words, bool(added), attempts, shown_at, *standing)
        return cls(store, player, verse)

    def apply(self, event: Event, settings: Settings) -> None:
        assert event.wording is not None
        match event.kind:
            case Kind.ADDED:
                self._add(event.wording, event.data.get("adding"))
            case Kind.REMOVED:
                self.added = False
            case Kind.SHOWN:
                self.shown_at = event.moment.at
            case Kind.IMPORTED if self.schedule is None:
                self._take_up_rival(event.wording)
                reviewed = date.fromisoformat(event.data["reviewed"])
                self.schedule = scheduling.imported(reviewed, event.data["stability"], event.moment, settings)
            case Kind.LEVEL if self.schedule and self.schedule.since.isoformat() == event.data["since"]:
                if (level := Mastery(event.data["level"])).rank > self.schedule.level.rank:
                    self.schedule = replace(self.schedule, level=level, proved=False)
            case Kind.ATTEMPT:
                self._attempt(event, event.wording, settings)

    def _add(self, wording: log.Wording, adding: str | None) -> None:
        self.added = True
        if adding is None or self.wording is None:
            if wording.words != self.words:
                self.schedule, self.trouble = None, Trouble()
            self.wording, self.words, self.rivals = wording.id, wording.words, {wording.words: wording}
        elif adding == Adding.FIRST and self.schedule is None and wording.words not in self.rivals:
            no_own_yet = all(each.verse.translation != OWN_WORDING for each in self.rivals.values())
            self.rivals[wording.words] = wording
            if no_own_yet and wording.verse.translation == OWN_WORDING:
                self._take_up_rival(wording)

    def _take_up_rival(self, wording: log.Wording) -> None:
        if rival := self.rivals.get(wording.words):
            self.trouble = self.trouble if rival.words == self.words else Trouble()
            self.wording, self.words = rival.id, rival.words

    def _attempt(self, event: Event, wording: log.Wording, settings: Settings) -> None:
        attempt = Attempt.from_json(wording.verse, event.data, with_marks=False)
        moment, before = event.moment, self.schedule and scheduling.rescheduled(self.schedule, settings)
        primed = is_primed(self.shown_at, moment.at)
        if self.added and before is None and scheduling.effect_of(attempt, None, primed, moment).updates:
            self._take_up_rival(wording)
        if not self.added:
            effect = Effect.NOT_ADDED
        elif wording.words != self.words:
            effect = Effect.PRACTICE
        else:
            effect = scheduling.effect_of(attempt, before, primed, moment)
            self.trouble = self.trouble.after(attempt, missed_words(event.data), primed, moment.day)
        if attempt.task is Task.REFERENCE:
            apply_naming(self.store, self.player, attempt, primed, moment, settings)
        after: tuple[Any, ...] = (None, None, None, None)
        if effect.updates:
            self.schedule = scheduling.updated(before, effect, attempt, primed, moment, settings)
            now = self.schedule
            # A level that a `LEVEL` event kept is not yet proved, and has no effect of its own for the growth chart.
            new_level = None if before and before.proved and before.level is now.level else now.level
            after = (now.stability, now.since.isoformat(), now.cap, new_level)
        self.attempts += 1
        if attempt.shown:
            self.shown_at = moment.at
        self.store.rows(
            f"INSERT INTO effects VALUES ({', '.join('?' * 18)})",
            (
                *(self.player, moment.day.isoformat(), event.id, self.verse.osis),
                *(attempt.place, attempt.task, attempt.detail, attempt.verdict),
                *(attempt.aided, primed, attempt.overruled, effect),
                before is not None and before.due <= moment.day,
                before and chance_of_recall(before.stability, (moment.day - before.reviewed).days, settings.decay),
                *after,
            ),
        )

    def save(self, settings: Settings) -> None:
        schedule: tuple[Any, ...] = (None, None, None, None, None, None, False, False, Mastery.NEW, False, False)
        if self.schedule:
            now = scheduling.rescheduled(self.schedule, settings)
            days = (now.reviewed.isoformat(), now.zone, now.since.isoformat(), now.due.isoformat())
            schedule = (now.stability, now.difficulty, *days, now.prompted, now.unprompted)
            schedule += (now.level, now.proved, now.missed)
        columns = f"wording, added, attempts, shown_at, trouble, {SCHEDULE_COLUMNS}"
        values = (self.wording, self.added, self.attempts, self.shown_at, self.trouble.to_cell(), *schedule)
        marks = ", ".join("?" * len(values))
        self.store.rows(
            f"INSERT INTO memories (player, verse, {columns}) VALUES (?, ?, {marks})"
            f" ON CONFLICT DO UPDATE SET ({columns}) = ({marks})",
            (self.player, self.verse.osis, *values, *values),
        )


def happen(store: Store, player: int, kind: Kind, verse: Verse, data: dict[str, Any] | None = None) -> Event:
    """Log an event about a verse and apply it, in one transaction."""
    with store.writing():
        event = log.append(store, player, kind, verse, data or {})
        tally = _Tally.load(store, player, verse.id)
        assert event.wording is not None
        may_start = kind in (Kind.ATTEMPT, Kind.IMPORTED) and tally.added and tally.schedule is None
        if "replaces" in event.data or (may_start and event.wording.words != tally.words):  # perhaps a rival's
            rebuild(store, player, [verse.id])
        else:
            settings = current_settings(store, player)
            tally.apply(event, settings)
            tally.save(settings)
    return event


def rebuild(store: Store, player: int, verses: list[VerseId] | None = None) -> None:
    """Work out these verses' schedules, or all the player's, from the log alone."""
    with store.writing():
        if verses is None:
            logged = store.rows("SELECT DISTINCT verse FROM log WHERE player = ? AND verse IS NOT NULL", (player,))
            verses = [VerseId.from_osis(osis) for (osis,) in logged]
        changed_at, settings = settings_history(store, player)
        for verse in verses:
            events = list(log.events(store, player, verse))
            store.rows(
                "DELETE FROM effects WHERE player = ?1 AND (day, log) IN"
                " (SELECT day, id FROM log WHERE player = ?1 AND verse = ?2)",
                (player, verse.osis),
            )
            store.rows("DELETE FROM reference_memories WHERE player = ? AND first = ?", (player, verse.osis))
            tally = _Tally(store, player, verse)
            for event in log.standing(events):
                tally.apply(event, settings[bisect(changed_at, event.seq)])
            tally.save(settings[-1])
            _redate_references(store, player, settings[-1], verse)


def reschedule(store: Store, player: int, settings: Settings) -> None:
    """Move every due date to suit a new retention, new parameters or another day of rest."""
    for osis, reviewed, stability in store.rows(
        "SELECT verse, reviewed, stability FROM memories WHERE player = ? AND stability IS NOT NULL", (player,)
    ):
        due = scheduling.due_date(date.fromisoformat(reviewed), stability, settings)
        store.rows("UPDATE memories SET due = ? WHERE player = ? AND verse = ?", (due.isoformat(), player, osis))
    _redate_references(store, player, settings)


def _redate_references(store: Store, player: int, settings: Settings, first: VerseId | None = None) -> None:
    """All the player's, or those that begin at one verse."""
    for *key, reviewed, stability in store.rows(
        "SELECT player, first, last, reviewed, stability FROM reference_memories"
        f" WHERE player = ?{' AND first = ?' if first else ''}",
        (player, first.osis) if first else (player,),
    ):
        due = reference_due(date.fromisoformat(reviewed), stability, settings).isoformat()
        store.rows("UPDATE reference_memories SET due = ? WHERE (player, first, last) = (?, ?, ?)", (due, *key))
