from progress.backup.rotation import UpdatingStore
from progress.backup.soundness import refuse_if_damaged
from progress.players import current_player
from progress.schedule.attempts import Task
from progress.storage.store import Store
from tests.support import add, recite, verse
from verses.grading import Verdict, grade


def test_format_3_gains_its_references_and_troubles_from_its_log(tmp_path, clock):
    path, text = tmp_path / "byheart.db", verse("John 3:16").text
    queries = [f"SELECT * FROM {table}" for table in ("log", "memories", "reference_memories")]
    with Store(path, clock) as store:
        add(store, player := current_player(store), "John 3:16")
        recite(store, player, "John 3:16", task=Task.REFERENCE)
        recite(store, player, "John 3:16", Verdict.FAIL, marks=grade(text, text.replace("only ", "")).marks)
        before = list(map(store.rows, queries))
        with store.writing():
            store.rows("DROP TABLE reference_memories")
            store.rows("ALTER TABLE memories DROP COLUMN trouble")
            store.rows("DELETE FROM _sqlite_migrations WHERE name = '004_references'")
            store.rows("PRAGMA user_version = 3")
    with UpdatingStore(path, clock) as store:
        assert list(map(store.rows, queries)) == before and all(before)
    refuse_if_damaged(path)
