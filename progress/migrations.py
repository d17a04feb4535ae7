"""The database's format, as numbered migrations. A released migration is never edited: add the next one.

Each sets `PRAGMA user_version` to its number, and `progress.store.FORMAT` is the last.
"""

import sqlite3

from sqlite_utils import Database, Migrations

from progress.store import APPLICATION_ID

migrations = Migrations("byheart")

_FIRST_SCHEMA = (
    # `key` is the folded name, NULL once removed. `uid` follows the player from one machine to another.
    # `seq` is that of the player's latest event.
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
    # events: it is `at`, except that it never falls when a clock is set back.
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


def migrate(connection: sqlite3.Connection) -> None:
    migrations.apply(Database(connection, execute_plugins=False))
