"""Keeps the `memories` and `effects` tables in step with the log: one event at a time, or all over again."""

import json
from bisect import bisect
from dataclasses import dataclass
from datetime import date
from typing import Any

from progress import log, scheduling
from progress.attempts import Attempt
from progress.log import Event, Kind
from progress.memory import Schedule, chance_of_recall, is_primed
from progress.scheduling import Effect
from progress.settings import Settings
from progress.store import Store
from verses.verse import Verse, VerseId

SCHEDULE_COLUMNS = "stability, difficulty, reviewed, zone, since, due, prompted, unprompted"


def schedule_from(row: Any) -> Schedule | None:
    """From the values of `SCHEDULE_COLUMNS`."""
    stability, difficulty, reviewed, zone, since, due, prompted, unprompted = row
    if stability is None:
        return None
    day = date.fromisoformat
    return Schedule(stability, difficulty, day(reviewed), zone, day(since), day(due), bool(prompted), bool(unprompted))


def current_settings(store: Store, player: int) -> Settings:
    return Settings.from_json(json.loads(store.rows("SELECT settings FROM players WHERE id = ?", (player,))[0][0]))


@dataclass
class _Tally:
    """One row of `memories`, while events are applied to it."""

    store: Store
    player: int
    verse: VerseId
    wording: int | None = None
    words: str | None = None
    added: bool = False
    attempts: int = 0
    shown_at: float | None = None
    schedule: Schedule | None = None

    @classmethod
    def load(cls, store: Store, player: int, verse: VerseId) -> "_Tally":
        for wording, words, added, attempts, shown_at, *schedule in store.rows(
            f"SELECT wording, words, added, attempts, shown_at, {SCHEDULE_COLUMNS} FROM memories"
            " LEFT JOIN wordings ON wordings.id = wording WHERE player = ? AND memories.verse = ?",
            (player, verse.osis),
        ):
            return cls(store, player, verse, wording, words, bool(added), attempts, shown_at, schedule_from(schedule))
        return cls(store, player, verse)

    def apply(self, event: Event, settings: Settings) -> None:
        assert event.wording is not None
        match event.kind:
            case Kind.ADDED:
                if event.wording.words != self.words:
                    self.schedule = None
                self.wording, self.words, self.added = event.wording.id, event.wording.words, True
            case Kind.REMOVED:
                self.added = False
            case Kind.SHOWN:
                self.shown_at = event.moment.at
            case Kind.IMPORTED if self.schedule is None:
                reviewed = date.fromisoformat(event.data["reviewed"])
                self.schedule = scheduling.imported(reviewed, event.data["stability"], event.moment, settings)
            case Kind.ATTEMPT:
                self._attempt(event, event.wording, settings)

    def _attempt(self, event: Event, wording: log.Wording, settings: Settings) -> None:
        attempt = Attempt.from_json(wording.verse, event.data, with_marks=False)
        moment, before = event.moment, self.schedule and scheduling.rescheduled(self.schedule, settings)
        primed = is_primed(self.shown_at, moment.at)
        if not self.added:
            effect = Effect.NOT_ADDED
        elif wording.words != self.words:
            effect = Effect.PRACTICE
        else:
            effect = scheduling.effect_of(attempt, before, primed, moment)
        after: tuple[Any, ...] = (None, None, None)
        if effect.updates:
            self.schedule = scheduling.updated(before, effect, attempt, moment, settings)
            after = (self.schedule.stability, self.schedule.since.isoformat(), self.schedule.with_prompts)
        self.attempts += 1
        if attempt.shown:
            self.shown_at = moment.at
        self.store.rows(
            f"INSERT INTO effects VALUES ({', '.join('?' * 17)})",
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
        schedule: tuple[Any, ...] = (None, None, None, None, None, None, False, False)
        if self.schedule:
            now = scheduling.rescheduled(self.schedule, settings)
            days = (now.reviewed.isoformat(), now.zone, now.since.isoformat(), now.due.isoformat())
            schedule = (now.stability, now.difficulty, *days, now.prompted, now.unprompted)
        columns = f"wording, added, attempts, shown_at, {SCHEDULE_COLUMNS}"
        values = (self.wording, self.added, self.attempts, self.shown_at, *schedule)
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
        if "replaces" in event.data:
            rebuild(store, player, [verse.id])
        else:
            settings = current_settings(store, player)
            tally = _Tally.load(store, player, verse.id)
            tally.apply(event, settings)
            tally.save(settings)
    return event


def rebuild(store: Store, player: int, verses: list[VerseId] | None = None) -> None:
    """Work out these verses' schedules, or all the player's, from the log alone."""
    with store.writing():
        if verses is None:
            logged = store.rows("SELECT DISTINCT verse FROM log WHERE player = ? AND verse IS NOT NULL", (player,))
            verses = [VerseId.from_osis(osis) for (osis,) in logged]
        changes = [event for event in log.events(store, player, None) if event.kind is Kind.SETTINGS]
        changed_at = [event.seq for event in changes]
        settings = [Settings(), *(Settings.from_json(event.data) for event in changes)]
        for verse in verses:
            events = list(log.events(store, player, verse))
            store.rows(
                "DELETE FROM effects WHERE player = ?1 AND (day, log) IN"
                " (SELECT day, id FROM log WHERE player = ?1 AND verse = ?2)",
                (player, verse.osis),
            )
            replaced = {event.data.get("replaces") for event in events}
            tally = _Tally(store, player, verse)
            for event in events:
                if event.uid not in replaced:
                    tally.apply(event, settings[bisect(changed_at, event.seq)])
            tally.save(settings[-1])


def reschedule(store: Store, player: int, settings: Settings) -> None:
    """Move every due date to suit a new retention or new parameters."""
    for osis, reviewed, stability in store.rows(
        "SELECT verse, reviewed, stability FROM memories WHERE player = ? AND stability IS NOT NULL", (player,)
    ):
        due = scheduling.due_date(date.fromisoformat(reviewed), stability, settings)
        store.rows("UPDATE memories SET due = ? WHERE player = ? AND verse = ?", (due.isoformat(), player, osis))
