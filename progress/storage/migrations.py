"""The database's format, as numbered migrations. A released migration is never edited: add the next one.

Each sets `PRAGMA user_version` to its number, and `progress.storage.format.FORMAT` is the last.
"""

import json
import sqlite3
from datetime import UTC, datetime, timedelta

from sqlite_utils import Database, Migrations

from progress.storage.format import APPLICATION_ID, checksum

migrations = Migrations("byheart")

_FIRST_SCHEMA = (
    # `key` is the folded name, NULL once removed. `uid` follows the player from one machine to another.
    # `seq` is the greatest of the player's events.
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, name TEXT NOT NULL, key TEXT UNIQUE,
        settings TEXT NOT NULL, seq REAL NOT NULL DEFAULT 0)""",
    # Never changed once written. Wordings that differ only in case or punctuation share a `words` digest.
    """CREATE TABLE wordings (
        id INTEGER PRIMARY KEY, verse TEXT NOT NULL, text TEXT NOT NULL, translation TEXT NOT NULL,
        words TEXT NOT NULL)""",
    "CREATE INDEX wordings_by_verse ON wordings (verse)",
    # A verse or passage as it was added. `verses` is its OSIS ids, separated by spaces.
    """CREATE TABLE entries (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players, reference TEXT NOT NULL,
        first TEXT NOT NULL, last TEXT NOT NULL, verses TEXT NOT NULL, added TEXT NOT NULL,
        tags TEXT NOT NULL DEFAULT '[]', goal TEXT, paused INTEGER NOT NULL DEFAULT 0,
        removed INTEGER NOT NULL DEFAULT 0, changed REAL NOT NULL, UNIQUE (player, first, last))""",
    # `at` is UTC seconds, `zone` the minutes east of UTC, `day` the learner's day. `seq` orders a player's
    # events: it is `at`, except after a clock is set back: see `progress.storage.log.append`.
    """CREATE TABLE log (
        id INTEGER PRIMARY KEY, uid TEXT NOT NULL, player INTEGER NOT NULL REFERENCES players,
        seq REAL NOT NULL, at REAL NOT NULL, zone INTEGER NOT NULL, day TEXT NOT NULL, kind TEXT NOT NULL,
        verse TEXT, wording INTEGER REFERENCES wordings, data TEXT NOT NULL)""",
    "CREATE INDEX log_by_verse ON log (player, verse, seq)",
    "CREATE TRIGGER log_no_update BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
    "CREATE TRIGGER log_no_delete BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
    # Rebuilt from the log, except `paused`, which follows the entries.
    """CREATE TABLE memories (
        player INTEGER NOT NULL REFERENCES players, verse TEXT NOT NULL, wording INTEGER REFERENCES wordings,
        added INTEGER NOT NULL, paused INTEGER NOT NULL DEFAULT 0, attempts INTEGER NOT NULL, shown_at REAL,
        stability REAL, difficulty REAL, reviewed TEXT, zone INTEGER, since TEXT, due TEXT,
        prompted INTEGER NOT NULL, unprompted INTEGER NOT NULL, PRIMARY KEY (player, verse)) WITHOUT ROWID""",
    # Rebuilt from the log: what each attempt that stands did to its verse's schedule. `chance` is the chance of
    # recall that was predicted for it; `stability`, `since` and `with_prompts` are the schedule after an update.
    """CREATE TABLE effects (
        player INTEGER NOT NULL REFERENCES players, day TEXT NOT NULL, log INTEGER NOT NULL,
        verse TEXT NOT NULL, place TEXT NOT NULL, task TEXT NOT NULL, detail TEXT NOT NULL, verdict TEXT NOT NULL,
        aided INTEGER NOT NULL, primed INTEGER NOT NULL, overruled INTEGER NOT NULL, effect TEXT NOT NULL,
        was_due INTEGER NOT NULL, chance REAL, stability REAL, since TEXT, with_prompts INTEGER,
        PRIMARY KEY (player, day, log)) WITHOUT ROWID""",
    """CREATE TABLE saved_games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, saved_at REAL NOT NULL, players TEXT NOT NULL,
        state TEXT NOT NULL)""",
    "CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


@migrations(name="001_first_schema")
def _first_schema(db: Database) -> None:
    for statement in _FIRST_SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


_SECOND_SCHEMA = (
    # The uids of the copies that a player has been merged with.
    "CREATE TABLE aliases (uid TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players)",
    # When each choice about the entry was last made, by "goal", "paused", "removed" or "tag:" and the folded tag.
    # "tags" stands for any tag that has no time of its own.
    "ALTER TABLE entries ADD COLUMN chosen TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE saved_games ADD COLUMN checksum INTEGER",
    "ALTER TABLE kept ADD COLUMN checksum INTEGER",
    # Format 1 wrote a first add as it wrote a rewording, but a verse's earliest can only be a first add. What
    # replaces it has the same uid in every copy, and the same place in the log.
    """INSERT INTO log (uid, player, seq, at, zone, day, kind, verse, wording, data)
        SELECT uid || '+', player, min(seq), at, zone, day, kind, verse, wording,
            json_object('adding', 'first', 'replaces', uid)
        FROM log WHERE kind = 'added' GROUP BY player, verse""",
)


@migrations(name="002_merging")
def _merging(db: Database) -> None:
    for statement in _SECOND_SCHEMA:
        db.execute(statement)
    for entry in list(db.table("entries").rows):
        # Format 1 has one time for the whole entry. If that is the day it was added, what is blank was never chosen.
        day_over = datetime.fromisoformat(entry["added"]).replace(tzinfo=UTC) + timedelta(hours=40)  # in every zone
        edited = entry["changed"] > day_over.timestamp()
        keys = ["removed", *["tags"] * edited, *(name for name in ("goal", "paused") if edited or entry[name])]
        chosen = dict.fromkeys(keys, entry["changed"])
        for place, tag in enumerate(json.loads(entry["tags"]), 1):
            chosen[f"tag:{tag.casefold()}"] = entry["changed"] + place / 1e6
        db.execute("UPDATE entries SET chosen = ? WHERE id = ?", [json.dumps(chosen, sort_keys=True), entry["id"]])
    for table, cells in (("saved_games", "game, players, state"), ("kept", "key, value")):
        for id, *row in db.execute(f"SELECT rowid, {cells} FROM {table}").fetchall():
            db.execute(f"UPDATE {table} SET checksum = ? WHERE rowid = ?", [checksum(*row), id])
    db.execute("PRAGMA user_version = 2")


@migrations(name="003_proofs")
def _proofs(db: Database) -> None:
    """The new columns and tables are filled by replaying the log: see `progress.backup.upgrading`."""
    db.execute("ALTER TABLE memories ADD COLUMN level TEXT NOT NULL DEFAULT 'learning'")
    db.execute("ALTER TABLE memories ADD COLUMN proved INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE memories ADD COLUMN missed INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE effects ADD COLUMN level TEXT")  # after an update, unless that only kept a proved one
    # These two spare a report from reading every attempt.
    db.execute("CREATE INDEX effects_on_levels ON effects (player, day, log, verse, level) WHERE level IS NOT NULL")
    db.execute(
        "CREATE INDEX effects_in_games ON effects (player, place, was_due, stability)"
        " WHERE place NOT IN ('drill', 'command-line', 'class')"
    )
    # One row, which tells this file's edits to a term from those of other computers.
    db.execute("CREATE TABLE computer (uid TEXT NOT NULL)")
    db.execute("INSERT INTO computer VALUES (lower(hex(randomblob(8))))")
    # Every edit to a term, in the order in which it was made or merged here: see `progress.term.history`.
    db.execute(
        """CREATE TABLE term_log (
        id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, term TEXT NOT NULL, computer TEXT NOT NULL,
        data TEXT NOT NULL)"""
    )
    db.execute("PRAGMA user_version = 3")


@migrations(name="004_references")
def _references(db: Database) -> None:
    """Both are rebuilt from the log: see `progress.schedule.references` and `progress.schedule.troubles`."""
    db.execute(
        """CREATE TABLE reference_memories (
        player INTEGER NOT NULL REFERENCES players, first TEXT NOT NULL, last TEXT NOT NULL, since TEXT NOT NULL,
        stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed TEXT NOT NULL, zone INTEGER NOT NULL,
        due TEXT NOT NULL, standing TEXT NOT NULL, PRIMARY KEY (player, first, last)) WITHOUT ROWID"""
    )
    db.execute("ALTER TABLE memories ADD COLUMN trouble TEXT")
    db.execute("PRAGMA user_version = 4")


def migrate(connection: sqlite3.Connection, format: int | None = None) -> None:
    """To this format, or to the latest."""
    db = Database(connection, execute_plugins=False)
    later = [each.name for each in migrations.pending(db) if format and int(each.name[:3]) > format]
    migrations.apply(db, stop_before=later)
