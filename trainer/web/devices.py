"""The devices that have joined. They are kept beside the database, not in it, so that no backup holds them."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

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


class Devices:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._by_id: dict[str, Device] = {}
        with suppress(OSError, ValueError, TypeError, KeyError):  # without the file, everyone joins again
            self._by_id = {
                str(row["id"]): Device(
                    str(row["id"]), str(row["address"]), float(row["since"]), row["player"] and str(row["player"])
                )
                for row in json.loads(path.read_bytes())
            }

    def all(self) -> list[Device]:
        return list(self._by_id.values())

    def find(self, token: str) -> Device | None:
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
            partial.write_text(json.dumps([asdict(device) for device in self.all()]), encoding="utf-8")
            partial.replace(self._path)
