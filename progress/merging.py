"""Bringing one player's rows from one database into another. Doing it twice, or both ways, doubles nothing."""

import json
from dataclasses import dataclass, field

from progress import library, log, players, replay
from progress.log import Kind
from progress.players import LONGEST_NAME, Player
from progress.store import Store
from verses.verse import Verse, VerseId

_BATCH = 5000  # log rows in memory at once
# `changed` comes first: of two versions of an entry the greater wins, so a tie falls the same way at both ends.
_ENTRY = "changed, removed, paused, verses, tags, coalesce(goal, '')"


@dataclass
class Copied:
    """What was new to the receiving database. `verses` are those whose events or entries changed."""

    events: int = 0
    attempts: int = 0
    entries: int = 0
    games: int = 0
    settings: bool = False
    verses: set[str] = field(default_factory=set)


def counterpart(source: Store, player: Player, target: Store) -> Player | None:
    """The same person in `target`: by uid, else by a history that began the same, else by name."""
    present = players.all_players(target)
    if same := [each for each in (*present, *players.removed_players(target)) if each.uid == player.uid]:
        return same[0]
    # Two who were once merged by name stay one person after either is renamed.
    for verse, seq, uid in source.rows("SELECT verse, seq, uid FROM log WHERE player = ? LIMIT 1", (player.id,)):
        for each in present:
            if target.rows(
                "SELECT 1 FROM log WHERE player = ? AND verse IS ? AND seq = ? AND uid = ?", (each.id, verse, seq, uid)
            ):
                return each
    return _named(target, player.name)


def _named(store: Store, name: str) -> Player | None:
    key = players.name_key(name)
    return next((each for each in players.all_players(store) if players.name_key(each.name) == key), None)


def merge_player(source: Store, player: Player, target: Store, name: str | None = None) -> tuple[Player, Copied]:
    """Merge into the player's counterpart, or the one with this `name`, who is added if need be. All or nothing."""
    with target.writing():
        into = _receiver(source, player, target, name)
        copied = copy_player(source, player, target, into.id)
        ids = [VerseId.from_osis(osis) for osis in sorted(copied.verses)]
        replay.rebuild(target, into.id, None if copied.settings else ids)
        # A verse that was removed at one end may still be in a passage from the other.
        library.follow_entries(target, into, ids)
        return next(each for each in players.all_players(target) if each.id == into.id), copied


def _receiver(source: Store, player: Player, target: Store, name: str | None) -> Player:
    found = counterpart(source, player, target) if name is None else _named(target, name)
    if found is None:
        found = players.add_player(target, player.name if name is None else name)
        target.rows("UPDATE OR IGNORE players SET uid = ? WHERE id = ?", (player.uid, found.id))
    elif found in players.removed_players(target):
        names = (found.name, *(f"{found.name[: LONGEST_NAME - 5]} {number}" for number in range(2, 1000)))
        players.rename_player(target, found, next(name for name in names if not players.is_taken(target, name)))
    return found


def copy_player(source: Store, player: Player, target: Store, into: int) -> Copied:
    """The log, the entries, the settings and the saved games, but nothing that can be rebuilt from them."""
    copied = Copied()
    _copy_log(source, player.id, target, into, copied)
    _copy_entries(source, player.id, target, into, copied)
    _copy_games(source, player.uid, target, into, copied)
    for (settings,) in target.rows(
        "SELECT data FROM log WHERE player = ? AND verse IS NULL AND kind = ? ORDER BY seq DESC, uid DESC LIMIT 1",
        (into, Kind.SETTINGS),
    ):
        target.rows("UPDATE players SET settings = ? WHERE id = ?", (settings, into))
    target.rows(
        "UPDATE players SET seq = max(seq, (SELECT coalesce(max(seq), 0) FROM log WHERE player = ?1)) WHERE id = ?1",
        (into,),
    )
    return copied


def _copy_log(source: Store, player: int, target: Store, into: int, copied: Copied) -> None:
    known = {uid for (uid,) in target.rows("SELECT uid FROM log WHERE player = ?", (into,))}
    wordings: dict[int | None, int | None] = {None: None}
    last = 0
    # `+player` keeps SQLite on the rowid, where each batch goes on from the one before.
    while batch := source.rows(
        "SELECT id, uid, kind, verse, wording, seq, at, zone, day, data FROM log"
        " WHERE +player = ? AND id > ? ORDER BY id LIMIT ?",
        (player, last, _BATCH),
    ):
        last = batch[-1][0]
        for _, uid, kind, verse, wording, *rest in batch:
            if uid in known:
                continue
            if wording not in wordings:
                [(text, translation)] = source.rows("SELECT text, translation FROM wordings WHERE id = ?", (wording,))
                wordings[wording] = log.stored_wording(target, Verse(VerseId.from_osis(verse), text, translation)).id
            target.rows(
                "INSERT INTO log (player, uid, kind, verse, wording, seq, at, zone, day, data)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (into, uid, kind, verse, wordings[wording], *rest),
            )
            copied.events += 1
            # An attempt that settles an earlier one is the same attempt.
            copied.attempts += kind == Kind.ATTEMPT and '"replaces":' not in rest[-1]
            copied.settings |= kind == Kind.SETTINGS
            if verse:
                copied.verses.add(verse)


def _copy_entries(source: Store, player: int, target: Store, into: int, copied: Copied) -> None:
    for first, last, reference, added, *theirs in source.rows(
        f"SELECT first, last, reference, added, {_ENTRY} FROM entries WHERE player = ? ORDER BY id", (player,)
    ):
        key, where = (into, first, last), "WHERE player = ? AND first = ? AND last = ?"
        ours = target.rows(f"SELECT {_ENTRY} FROM entries {where}", key)
        if not ours or tuple(theirs) > ours[0]:
            target.rows(
                "INSERT INTO entries (player, first, last, reference, added, changed, removed, paused, verses, tags,"
                " goal) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, nullif(?11, '')) ON CONFLICT DO UPDATE"
                " SET (changed, removed, paused, verses, tags, goal) = (?6, ?7, ?8, ?9, ?10, nullif(?11, ''))",
                (*key, reference, added, *theirs),
            )
            copied.entries += 1
            for version in (theirs, *ours):
                copied.verses.update(version[3].split())
        target.rows(f"UPDATE entries SET added = ? {where} AND added > ?", (added, *key, added))


def _copy_games(source: Store, uid: str, target: Store, into: int, copied: Copied) -> None:
    """Only games whose people are all in `target`: a saved game holds everyone's name and cards."""
    [(own_uid,)] = target.rows("SELECT uid FROM players WHERE id = ?", (into,))
    present = {each.uid for each in players.all_players(target)}
    for id, game, saved_at, seated, state in source.rows("SELECT id, game, saved_at, players, state FROM saved_games"):
        people = json.loads(seated)
        if uid not in people or not set(people) - {uid} <= present - {own_uid}:
            continue
        if not target.rows("SELECT 1 FROM saved_games WHERE id = ? AND saved_at >= ?", (id, saved_at)):
            target.rows(
                "INSERT OR REPLACE INTO saved_games (id, game, saved_at, players, state) VALUES (?, ?, ?, ?, ?)",
                (id, game, saved_at, seated.replace(uid, own_uid), state.replace(uid, own_uid)),
            )
            copied.games += 1
