"""The devices that have joined. They are kept beside the database, not in it, so that no backup holds them."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from progress.storage.store import explained


@dataclass
class Device:
    """`id` is the hash of its token. `player` is the uid of the name it has taken, and `since` a POSIX time."""

    id: str
    address: str
    since: float
    player: str | None = None


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _device(row: dict[str, Any]) -> Device:
    return Device(str(row["id"]), str(row["address"]), float(row["since"]), row["player"] and str(row["player"]))


class Devices:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._by_id: dict[str, Device] = {}
        self._stored = b""
        self._follow()

    def _follow(self) -> None:
        """Another server may share the file. If it cannot be read, everyone joins again."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            if (stored := self._path.read_bytes()) != self._stored:
                self._stored = stored
                self._by_id = {device.id: device for device in map(_device, json.loads(stored))}

    def all(self) -> list[Device]:
        return list(self._by_id.values())

    def find(self, token: str) -> Device | None:
        self._follow()
        return self._by_id.get(_hashed(token))

    def add(self, address: str, since: float) -> str:
        """Gives the new device's token, which is stored nowhere."""
        token = secrets.token_urlsafe(32)
        self._by_id[_hashed(token)] = Device(_hashed(token), address, since)
        return token

    def remove(self, device: Device) -> None:
        self._by_id.pop(device.id, None)

    def save(self) -> None:
        partial = self._path.with_suffix(".part")
        with explained(self._path):
            partial.touch(mode=0o600)
            self._stored = json.dumps([vars(device) for device in self.all()]).encode()
            partial.write_bytes(self._stored)
            partial.replace(self._path)
