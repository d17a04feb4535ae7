"""What one run of the server holds."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, cast

from progress.storage.store import Store
from trainer.web.door import Door
from trainer.web.topics import Topics

DOOR = "door"  # the topic of who has joined
Part = TypeVar("Part")


class Site:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.topics = Topics()
        self.door = Door(store, lambda: self.topics.changed(DOOR))
        self.urls = ["http://127.0.0.1"]  # where phones reach it, the likeliest first
        self.notices: dict[str, str] = {}  # by device, for its next page
        self.streams: Counter[str] = Counter()  # by device
        self.closed = False
        self._parts: dict[object, object] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def join_url(self) -> str:
        return f"{self.urls[0]}/k/{self.door.key}"

    def part(self, kind: Callable[["Site"], Part]) -> Part:
        """The one `kind(site)`: where a feature holds what outlasts a request."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        return cast(Part, self._parts[kind])

    def spawn(self, work: Coroutine[Any, Any, Part]) -> asyncio.Task[Part]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    def _drop_parts(self) -> None:
        for task in self._tasks:
            task.cancel()
        parts, self._parts = self._parts, {}
        for part in parts.values():
            if close := getattr(part, "close", None):
                close()

    def close(self) -> None:
        self.closed = True
        self.topics.all_changed()
        self._drop_parts()
