"""What a migration leaves to be worked out from the log."""

import json
from contextlib import suppress

from progress.schedule.mastery import mastery
from progress.schedule.memories import SCHEDULE_COLUMNS, schedule_from
from progress.schedule.replay import rebuild
from progress.storage.log import Kind
from progress.storage.store import Store
from progress.term.old_events import OldRecord, give_ids, old_records
from verses.errors import ByHeartError
from verses.verse import VerseId

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, ByHeartError)


def finish_upgrade(store: Store, older_format: int) -> None:
    """Called in the migration's transaction. A verse with a damaged row stays as it is, so that the rest can open."""
    terms: list[OldRecord] = []
    for (player,) in store.rows("SELECT id FROM players") if older_format < 3 else ():
        with suppress(*_UNREADABLE):
            terms += old_records(store, player)
    if terms:
        give_ids(store, terms)
    for player, osis in store.rows("SELECT DISTINCT player, verse FROM log WHERE verse IS NOT NULL"):
        store.rows("SAVEPOINT verse")
        try:
            id = VerseId.from_osis(osis)
            rebuild(store, player, [id])
            if older_format < 3 and _keep_level(store, player, id):
                rebuild(store, player, [id])
        except _UNREADABLE:
            store.rows("ROLLBACK TO verse")
        store.rows("RELEASE verse")


def _keep_level(store: Store, player: int, id: VerseId) -> bool:
    """Formats 1 and 2 let a level rise between reviews. Such a level is kept, if a passed review is behind it.

    Its event takes its uid and time from that review, so every copy of the player makes the same one.
    """
    [row] = store.rows(f"SELECT {SCHEDULE_COLUMNS} FROM memories WHERE player = ? AND verse = ?", (player, id.osis))
    if (schedule := schedule_from(row)) is None or schedule.reviewed <= schedule.since:
        return False
    level = mastery(schedule.stability, (store.today() - schedule.since).days, schedule.cap)
    if level.rank <= schedule.level.rank:
        return False
    data = json.dumps({"level": level, "since": schedule.since.isoformat()})
    store.rows(
        "INSERT INTO log (uid, player, seq, at, zone, day, kind, verse, wording, data)"
        " SELECT uid || '+' || ?3, player, seq, at, zone, day, ?4, verse, wording, ?5 FROM log WHERE id ="
        " (SELECT max(log) FROM effects WHERE player = ?1 AND day = ?6 AND verse = ?2 AND since IS NOT NULL)",
        (player, id.osis, level, Kind.LEVEL, data, schedule.reviewed.isoformat()),
    )
    return True
