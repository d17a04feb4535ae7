"""Whether a database's rows can be read. SQLite checks its pages, and passes a garbled date or JSON cell.

Each rule must pass all that any release has written: a file that fails one is neither backed up nor restored.
"""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from progress.saved_games import GameResult
from progress.schedule.attempts import Attempt, Task
from progress.schedule.mastery import Mastery
from progress.schedule.references import Standing
from progress.schedule.scheduling import Effect
from progress.schedule.troubles import Trouble
from progress.settings import Settings
from progress.storage.format import APPLICATION_ID, FORMAT, checksum
from progress.storage.log import Adding, Kind
from progress.storage.migrations import migrate
from progress.storage.store import DamagedFile, check_integrity, connect, explained
from progress.term.old_events import old_term
from progress.term.records import Heard
from progress.term.weeks import Week
from progress.verse_list import tag_key
from verses.errors import ByHeartError
from verses.grading.verdicts import Verdict
from verses.verse import Verse, VerseId

_SCHEMA = "SELECT name, sql FROM sqlite_master WHERE instr(tbl_name, '_sqlite_migrations') = 0"
_MIGRATED = "SELECT migration_set, name FROM _sqlite_migrations"
_TIME = "BETWEEN -1e9 AND 2e11"  # seconds, from 1938 to the year 8300
_STABILITY = "BETWEEN 1e-6 AND 1e12"
_ZONE = "BETWEEN -1439 AND 1439"

# What is never false of a row.
_TRUTHS = {
    "players": f"seq {_TIME} AND json_type(settings) = 'object'",
    "entries": f"changed {_TIME} AND paused IN (0, 1) AND removed IN (0, 1) AND verses != ''",
    "log": f"seq {_TIME} AND at {_TIME} AND zone {_ZONE} AND abs(julianday(day) - julianday(at, 'unixepoch')) < 3"
    " AND (verse IS NULL) ="
    " (kind IN ('settings', 'game', 'discarded', 'term', 'mark', 'joined', 'left', 'heard', 'note'))"
    " AND verse IS (SELECT verse FROM wordings WHERE wordings.id = wording)",
    "memories": f"stability {_STABILITY} AND difficulty BETWEEN 1 AND 10 AND zone {_ZONE} AND shown_at {_TIME}"
    " AND (stability IS NULL) = (difficulty + zone || reviewed || since || due IS NULL) AND attempts >= 0"
    " AND prompted IN (0, 1, 2, 3) AND unprompted IN (0, 1, 2, 3)"
    " AND (wording IS NULL OR verse IS (SELECT verse FROM wordings WHERE wordings.id = wording))",
    "effects": f"chance BETWEEN 0 AND 1e9 AND stability {_STABILITY} AND (stability IS NULL) = (since IS NULL)"
    " AND EXISTS (SELECT 1 FROM log l WHERE l.id = effects.log AND l.day = effects.day AND l.verse = effects.verse)",
    "reference_memories": f"stability {_STABILITY} AND difficulty BETWEEN 1 AND 10 AND zone {_ZONE}",
    "saved_games": f"saved_at {_TIME}",
}


def _must(holds: object) -> None:
    if not holds:
        raise ValueError


def _verses(cell: str) -> None:
    for osis in cell.split(" "):
        _must(min(VerseId.from_osis(osis)[1:]) > 0)


def _day(cell: str) -> None:
    _must(date.fromisoformat(cell).isoformat() == cell)


def _tags(cell: str) -> None:
    _must(all(map(tag_key, json.loads(cell))))


def _times(cell: str) -> None:
    _must(all(abs(at) < 2e11 for at in json.loads(cell).values()))


def _settings(cell: str) -> None:
    settings = Settings.from_json(json.loads(cell))
    _must(settings.decay > 0 and isinstance(settings.reads_aloud, bool))


# What reads each different value of a column. Any other text has only to be UTF-8.
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("verse", "verses", "first", "last"), _verses),
    **dict.fromkeys(("day", "added", "goal", "reviewed", "since", "due"), _day),
    **dict.fromkeys(("players", "state", "value"), json.loads),
    **{"tags": _tags, "chosen": _times, "settings": _settings, "task": Task, "verdict": Verdict, "effect": Effect},
    **{"level": Mastery, "standing": Standing, "trouble": Trouble.from_cell},
}
_ANY_VERSE = Verse(VerseId(1, 1, 1), "")
_ANY_WEEK = {"number": 1, "day": "2000-01-01", "skipped": False, "passages": [[["Gen.1.1", "In", "KJV"]]]}
_VARYING: dict[str, Any] = {"typed": str, "words": str, "slips": list, "helped": list, "seconds": (int, float)}


@lru_cache(maxsize=4096)
def _attempt(fields: tuple[tuple[str, Any], ...]) -> None:
    """Attempts are many, and most are alike but for what varies."""
    Attempt.from_json(_ANY_VERSE, dict(fields, typed="", helped=(), seconds=0), with_marks=False)


def _week(week: Week) -> None:
    _must(isinstance(week.number, int) and isinstance(week.skipped, bool) and week.reference and week.text)
    _must(isinstance(week.note, str))


def _term(data: dict[str, Any]) -> None:
    term = old_term(data)
    _day(data["joined"])
    _day(data["began"])
    _must(data["change"] in ("given", "restored", "ended") and isinstance(term.title, str))
    for week in term.weeks:
        _week(week)


def _term_edit(edit: dict[str, Any]) -> None:
    if "children" in edit:
        _day(edit["day"])
        _must(edit["children"] >= 0 and isinstance(edit["made"], bool))
        return
    _must(edit.keys() <= {"first", "title", "file", "weeks"} and isinstance(edit.get("title", ""), str))
    for changed in edit["weeks"].values():
        _must(changed.keys() <= {*_ANY_WEEK, "note", "dropped"})
        _must(changed.keys() - {"note"} == _ANY_WEEK.keys() or "first" not in edit)
        _week(Week.from_json(_ANY_WEEK | changed))


def _mark(data: dict[str, Any]) -> None:
    _must(Heard(data["heard"]) and isinstance(data["week"], str))
    _must(all(VerseId.from_osis(osis) and isinstance(uid, str) for osis, uid in data["attempts"]))


def _event(kind: str, data: dict[str, Any]) -> None:
    _must(isinstance(replaces := data.pop("replaces", ""), str))
    match Kind(kind):
        case Kind.ATTEMPT:
            _must(all(len(slip) > 1 and isinstance(slip[0], int) for slip in data["slips"]))
            _must(all(isinstance(data.pop(name), kinds) for name, kinds in _VARYING.items()))
            _attempt(tuple(data.items()))
        case Kind.ADDED:
            _must(not data or Adding(data["adding"]))
        case Kind.IMPORTED:
            _day(data["reviewed"])
            _must(0 <= data["stability"] < 1e12)
        case Kind.LEVEL:
            _day(data["since"])
            Mastery(data["level"])
        case Kind.SETTINGS:
            Settings().taking(data.get("changed", []), Settings.from_json(data))
        case Kind.GAME:
            GameResult(**data)
        case Kind.DISCARDED:
            _must(data["id"] and data["saved_at"] >= 0)
        case Kind.TERM:
            _term(data)
        case Kind.MARK if not replaces:
            _day(data["day"])
            _mark(data)
        case Kind.HEARD:
            _must(isinstance(data["term"], str))
            _mark(data)
        case Kind.JOINED | Kind.LEFT:
            _day(data["day"])
            _must(isinstance(data["term"], str) and isinstance(data["computer"], str))
        case Kind.WITHDRAWN:
            _must(replaces)
        case Kind.NOTE:
            _verses(f"{data['first']} {data['last']}")
            _must(isinstance(data["text"], str))


@cache
def _empty(format: int) -> tuple[set[Any], set[Any], dict[str, list[Any]]]:
    """The schema, the migrations and each table's columns, of a new database in this format."""
    with closing(sqlite3.connect(":memory:")) as empty:
        migrate(empty, format)
        schema = set(empty.execute(_SCHEMA))
        columns = "SELECT name, lower(type) FROM pragma_table_info(?)"
        tables = {name: empty.execute(columns, (name,)).fetchall() for name, _ in schema}
        return schema, set(empty.execute(_MIGRATED)), {name: found for name, found in tables.items() if found}


def _read_rows(connection: sqlite3.Connection, format: int) -> None:
    schema, migrated, tables = _empty(format)
    _must(schema <= set(connection.execute(_SCHEMA)) and migrated <= set(connection.execute(_MIGRATED)))
    _must(not connection.execute("PRAGMA foreign_key_check").fetchall())
    for table, columns in tables.items():
        truths = [_TRUTHS.get(table, "1"), *(f"typeof({name}) IN ('{kind}', 'null')" for name, kind in columns)]
        _must(not connection.execute(f"SELECT 1 FROM {table} WHERE NOT ({' AND '.join(truths)}) LIMIT 1").fetchall())
        for name in (name for name, kind in columns if kind == "text" and table != "log"):
            for (cell,) in connection.execute(f"SELECT DISTINCT {name} FROM {table} WHERE {name} IS NOT NULL"):
                _READERS.get(name, str)(cell)
    for (day,) in connection.execute("SELECT DISTINCT day FROM log"):
        _day(day)
    for kind, data, _uid in connection.execute("SELECT kind, data, uid FROM log"):
        _event(kind, json.loads(data))
    if format > 2:
        _must(len(connection.execute("SELECT uid FROM computer").fetchall()) == 1)
        for (edit,) in connection.execute("SELECT data FROM term_log"):
            _term_edit(json.loads(edit))
    if format > 1:
        for cells in ("game, players, state FROM saved_games", "key, value FROM kept"):
            _must(all(stored == checksum(*row) for stored, *row in connection.execute(f"SELECT checksum, {cells}")))


def check_rows(connection: sqlite3.Connection, path: Path) -> None:
    """`path` is the file to blame. One that is empty, newer or another program's is for `Store` to judge."""
    with explained(path):
        [(application, format)] = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version")
        if application != APPLICATION_ID or format > FORMAT:
            return
        try:
            _must(format > 0)
            _read_rows(connection, format)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
                raise
            raise DamagedFile(f"{path} is damaged.") from error
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, ByHeartError) as error:
            raise DamagedFile(f"{path} is damaged.") from error


def refuse_if_damaged(database: Path, cancelled: Callable[[], bool] = bool) -> None:
    """Reads every page and every row, unless it is `cancelled` first."""
    if database.is_file():
        with explained(database), closing(connect(database)) as connection:
            connection.set_progress_handler(cancelled, 10_000)
            try:
                check_integrity(connection, database)
                check_rows(connection, database)
            except (sqlite3.OperationalError, DamagedFile):
                if not cancelled():
                    raise
