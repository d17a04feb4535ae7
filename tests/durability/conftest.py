import pytest
from sqlite_utils import Migrations

from progress import store as store_module
from progress.migrations import migrations
from progress.players import current_player
from progress.store import FORMAT, Store
from tests.support import add, recite
from trainer import paths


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
        later = Migrations("later")

        @later(name="later")
        def _later(db):
            db.execute("CREATE TABLE later AS SELECT * FROM log")
            db.execute("CREATE INDEX later_by_uid ON later (uid)")
            db.execute(f"PRAGMA user_version = {FORMAT + 1}")

        class Both:
            def apply(db):
                migrations.apply(db)
                later.apply(db)

        monkeypatch.setattr(store_module, "FORMAT", FORMAT + 1)
        monkeypatch.setattr("progress.migrations.migrations", Both)

    return update
