"""Small things that the app keeps by name for everyone: who played last, set-up's choices, home-made decks."""

import json
from typing import Any

from progress.storage.format import checksum
from progress.storage.store import Store


def get(store: Store, key: str, default: Any = None) -> Any:
    found = store.rows("SELECT value FROM kept WHERE key = ?", (key,))
    return json.loads(found[0][0]) if found else default


def put(store: Store, key: str, value: Any) -> None:
    cells = (key, json.dumps(value))
    with store.writing():
        store.rows("INSERT OR REPLACE INTO kept VALUES (?, ?, ?)", (*cells, checksum(*cells)))
