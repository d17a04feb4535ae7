"""The devices that have joined. They are kept beside the database, not in it, so that no backup holds them."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Device:
    """`id` is the hash of its token, and `since` a POSIX time.

    `names` has the uid of each name that it holds, with the time it was taken. `player` is the one in use.
    `work` has, for each name, the uids of the log's events that this device caused on the day `worked_on`.
    """

    id: str
    address: str
    since: float
    player: str | None = None
    names: dict[str, float] = field(default_factory=dict)
    work: dict[str, list[str]] = field(default_factory=dict)
    worked_on: str = ""


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _device(row: dict[str, Any]) -> Device:
    since, player = float(row["since"]), row["player"] and str(row["player"])
    names = {str(uid): float(taken) for uid, taken in dict(row.get("names", {})).items()}
    if player:
        names.setdefault(player, since)
    work = {str(uid): list(map(str, events)) for uid, events in dict(row.get("work", {})).items()}
    return Device(str(row["id"]), str(row["address"]), since, player, names, work, str(row.get("worked_on", "")))


class Devices:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._by_id: dict[str, Device] = {}
        self._stored = b""
        self.changed = False  # since the file was last written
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

    def save_if_changed(self) -> None:
        """Antivirus on Windows may hold the file for a moment. Everyone stays joined, and the next call tries again."""
        if not self.changed:
            return
        partial = self._path.with_suffix(".part")
        content = json.dumps([vars(device) for device in self.all()]).encode()
        with suppress(OSError):
            partial.touch(mode=0o600)
            partial.write_bytes(content)
            partial.replace(self._path)
            self._stored, self.changed = content, False
