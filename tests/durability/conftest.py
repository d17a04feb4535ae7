import pytest
from sqlite_utils import Migrations

from progress.players import current_player
from progress.storage import store as store_module
from progress.storage.migrations import migrations
from progress.storage.store import FORMAT, Store
from tests.support import add, recite
from trainer.core import paths


@pytest.fixture
def database(home):
    """A file with a verse and an attempt in it, and no connection open."""
    with Store(paths.database_file()) as store:
        add(store, player := current_player(store), "John 3:16")
        recite(store, player, "John 3:16")
    return paths.database_file()


@pytest.fixture
def next_release(monkeypatch):
    """Call it to make this process a release with one more migration."""

    def update():
        later = Migrations("byheart")
        later._migrations += migrations._migrations

        @later(name=f"{FORMAT + 1:03}_later")
        def _later(db):
            db.execute("CREATE TABLE later AS SELECT * FROM log")
            db.execute("CREATE INDEX later_by_uid ON later (uid)")
            db.execute(f"PRAGMA user_version = {FORMAT + 1}")

        monkeypatch.setattr(store_module, "FORMAT", FORMAT + 1)
        monkeypatch.setattr("progress.storage.migrations.migrations", later)

    return update
