"""Telling open pages that what they show has changed."""

import asyncio
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager


class Topics:
    def __init__(self) -> None:
        self._listeners: dict[asyncio.Event, frozenset[Hashable]] = {}

    def changed(self, topic: Hashable) -> None:
        for woken, topics in self._listeners.items():
            if topic in topics:
                woken.set()

    def all_changed(self) -> None:
        for woken in self._listeners:
            woken.set()

    def listeners(self, topic: Hashable) -> int:
        return sum(topic in topics for topics in self._listeners.values())

    @contextmanager
    def listening(self, topics: Iterable[Hashable]) -> Iterator[asyncio.Event]:
        self._listeners[woken := asyncio.Event()] = frozenset(topics)
        try:
            yield woken
        finally:
            del self._listeners[woken]
