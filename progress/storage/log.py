"""The append-only log. Every schedule and report can be rebuilt from it."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

from progress.storage.clock import Stamp
from progress.storage.store import Store
from verses.verse import Verse, VerseId
from verses.words import plain_words

FAR_AHEAD = 2 * 24 * 60 * 60  # seconds; more than any change of time zone
SCHEDULING = {"retention", "parameters", "rest_day"}  # the settings that a replay of attempts reads


class Kind(StrEnum):
    ADDED = "added"  # the verse is being learnt, in this wording; data: "adding", unless it is a rewording
    REMOVED = "removed"
    ATTEMPT = "attempt"  # data: `Attempt.to_json`, and "replaces", the uid of an attempt that this one settles
    SHOWN = "shown"
    IMPORTED = "imported"  # data: "reviewed" and "stability"
    LEVEL = "level"  # data: a "level" that format 1 or 2 gave between reviews, and the day "since" which it counted
    SETTINGS = "settings"  # data: `Settings.to_json`, and "changed", the names of those that were; without it, all
    GAME = "game"  # data: see `progress.saved_games.GameResult`
    DISCARDED = "discarded"  # data: the "id" and "saved_at" of a saved game that was thrown away
    TERM = "term"  # only format 2 wrote it: see `progress.term.old_events`
    MARK = "mark"  # data: "replaces", the uid of a mark that is undone. Format 2 also wrote its marks so
    JOINED = "joined"  # data: the "term", the "computer", the "day", and whether it is "again", after leaving
    LEFT = "left"  # data: the "term", the "computer" and the "day"
    HEARD = "heard"  # data: see `progress.term.records.note_mark`; and the uid that it "was", if format 2 wrote it
    WITHDRAWN = "withdrawn"  # data: "replaces", the uid of an attempt that was recorded by mistake
    NOTE = "note"  # data: the "first" and "last" verse that it is on, and its "text", which is empty to remove it


class Adding(StrEnum):
    """An add that was not meant to change a wording, and so must not undo one chosen on another computer."""

    FIRST = "first"  # this copy had no wording for the verse
    AGAIN = "again"  # it was put back on the list as it was


class Wording(NamedTuple):
    """Wordings with the same `words` are one memory: they differ only in case or punctuation."""

    id: int
    verse: Verse
    words: str


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    uid: str
    seq: float
    moment: Stamp
    kind: Kind
    wording: Wording | None
    data: dict[str, Any]


def new_uid() -> str:
    return os.urandom(8).hex()


def digest_of(verse: Verse) -> str:
    """What `Wording.words` holds."""
    return sha256(" ".join(plain_words(verse.text)).encode()).hexdigest()[:16]


def stored_wording(store: Store, verse: Verse) -> Wording:
    """The stored copy of this wording, which is made if need be."""
    row = (verse.id.osis, verse.text, verse.translation)
    found = store.rows("SELECT id, words FROM wordings WHERE verse = ? AND text = ? AND translation = ?", row)
    if not found:
        found = store.rows(
            "INSERT INTO wordings (verse, text, translation, words) VALUES (?, ?, ?, ?) RETURNING id, words",
            (*row, digest_of(verse)),
        )
    return Wording(found[0][0], verse, found[0][1])


def append(store: Store, player: int, kind: Kind, verse: Verse | None, data: dict[str, Any]) -> Event:
    """Add an event, inside the caller's transaction. Events about a verse go through `replay.happen`."""
    moment = Stamp.of(store.now())
    [(latest,)] = store.rows("SELECT seq FROM players WHERE id = ?", (player,))
    if latest > moment.at + FAR_AHEAD:
        latest = _seq_to_follow(store, player, kind, verse, data, moment.at + FAR_AHEAD)
    return insert(store, player, kind, verse, data, moment, max(moment.at, latest + 0.001))


def _seq_to_follow(
    store: Store, player: int, kind: Kind, verse: Verse | None, data: dict[str, Any], far: float
) -> float:
    """Some clock has been wrong. A new event follows one from far ahead only if the two are about the same thing.

    If it followed them all, this computer's changes would win every merge until that day came.
    """
    subjects = _subjects(kind, data)
    if verse:
        same, subjects = standing(list(events(store, player, verse.id))), SCHEDULING
    elif subjects & SCHEDULING:
        ahead = store.rows("SELECT DISTINCT verse FROM log WHERE player = ? AND seq > ? AND verse > ''", (player, far))
        same = [each for (osis,) in ahead for each in standing(list(events(store, player, VerseId.from_osis(osis))))]
    else:
        same = []
    same += [each for each in standing(list(events(store, player, None))) if subjects & _subjects(each.kind, each.data)]
    [(near,)] = store.rows("SELECT coalesce(max(seq), 0) FROM log WHERE player = ? AND seq <= ?", (player, far))
    return float(max([near, *(each.seq for each in same)]))


def _subjects(kind: Kind, data: dict[str, Any]) -> set[str]:
    """What an event that has no verse is about: some settings, a week, a note, or all its kind, such as games."""
    if kind is Kind.SETTINGS:
        names = set(data.get("changed", data))
        return names | {"prompt", "way"} if names & {"prompt", "way"} else names  # these two may clash
    if kind is Kind.NOTE:
        return {f"{data['first']}-{data['last']}"}
    return {data["week"]} if kind is Kind.HEARD else {kind}


def insert(
    store: Store, player: int, kind: Kind, verse: Verse | None, data: dict[str, Any], moment: Stamp, seq: float
) -> Event:
    """As `append`, at a given time and place in the log."""
    uid, wording = new_uid(), stored_wording(store, verse) if verse else None
    store.rows("UPDATE players SET seq = max(seq, ?) WHERE id = ?", (seq, player))
    [(id,)] = store.rows(
        "INSERT INTO log (uid, player, seq, at, zone, day, kind, verse, wording, data)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (
            *(uid, player, seq, moment.at, moment.zone, moment.day.isoformat(), kind),
            *((wording.verse.id.osis, wording.id) if wording else (None, None)),
            json.dumps(data, separators=(",", ":")),
        ),
    )
    return Event(id, uid, seq, moment, kind, wording, data)


def events(store: Store, player: int, verse: VerseId | None) -> Iterator[Event]:
    """A player's events about one verse, or those about no verse, in order."""
    osis = verse.osis if verse else None
    wordings = {
        id: Wording(id, Verse(verse, text, translation), words)
        for id, text, translation, words in store.rows(
            "SELECT id, text, translation, words FROM wordings WHERE verse = ?", (osis,)
        )
        if verse
    }
    for id, uid, seq, at, zone, day, kind, wording, data in store.rows(
        "SELECT id, uid, seq, at, zone, day, kind, wording, data FROM log"
        " WHERE player = ? AND verse IS ? ORDER BY seq, uid",
        (player, osis),
    ):
        moment = Stamp(at, zone, date.fromisoformat(day))
        yield Event(id, uid, seq, moment, Kind(kind), wordings.get(wording), json.loads(data))


def standing(events: Sequence[Event]) -> list[Event]:
    """Of a verse's events, those that count: one for each thing that happened, however often it was replaced.

    Two computers may each replace the same event. The last version stands, under the earliest date it was given.
    An attempt that either has withdrawn stays withdrawn.
    """
    replaces = {event.uid: event.data["replaces"] for event in events if "replaces" in event.data}
    replaced = set(replaces.values())
    versions: dict[str, list[Event]] = {}
    for event in events:
        if event.uid in replaces and event.uid not in replaced:
            original, passed = event.uid, set()
            while original in replaces and original not in passed:
                passed.add(original)
                original = replaces[original]
            versions.setdefault(original, []).append(event)
    for rivals in versions.values():
        alike = (each for each in rivals if each.data | {"replaces": ""} == rivals[-1].data | {"replaces": ""})
        withdrawn = [each for each in rivals if each.kind is Kind.WITHDRAWN]
        stands = min(withdrawn or alike, key=lambda each: each.moment.at)
        replaced.update(each.uid for each in rivals if each is not stands)
    return [event for event in events if event.uid not in replaced]
