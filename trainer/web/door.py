"""Who may come in: the key, the six-digit code, and the names that are taken."""

import secrets
from collections.abc import Callable

from progress.players import Player, player_with
from progress.storage.store import Store
from trainer.web.addresses import is_loopback
from trainer.web.devices import Device, Devices
from trainer.web.forms import Refused

GUEST_STAY = 12 * 3600  # seconds for which a device without a name is let in
PLAYER_STAY = 180 * 24 * 3600
GUESSES, ALL_GUESSES, GUESS_WINDOW = 5, 100, 60  # wrong ones from one address and from all, in so many seconds
NAMES_AT_AN_ADDRESS = 4
_GUESTS_AT_AN_ADDRESS = 8
_MOST_GUESTS = 500


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Door:
    """The key, the code and the host's token are new each run."""

    def __init__(self, store: Store, changed: Callable[[], None]) -> None:
        self._store = store
        self._changed = changed
        self.key = secrets.token_urlsafe(16)
        self.code = f"{secrets.randbelow(10**6):06}"
        self.host_token = secrets.token_urlsafe(16)
        self.locked = False
        self._devices = Devices(store.path.with_name("devices.json"))
        self._wrong: list[tuple[float, str]] = []

    @property
    def spoken(self) -> str:
        """The code, as it is shown."""
        return f"{self.code[:3]} {self.code[3:]}"

    def _now(self) -> float:
        return self._store.now().timestamp()

    def _save(self) -> None:
        self._changed()
        self._devices.save()

    def _may_stay(self, device: Device, named: bool) -> bool:
        return self._now() - device.since < (PLAYER_STAY if named else GUEST_STAY)

    def recognise(self, token: str) -> tuple[Device | None, Player | None]:
        """The player is read afresh, since the TUI may have renamed or removed them."""
        if not (device := self._devices.find(token)):
            return None, None
        player = player_with(self._store, device.player) if device.player else None
        return (device, player) if self._may_stay(device, player is not None) else (None, None)

    def holders(self) -> dict[str, Device]:
        """By the uid of each name that is taken."""
        return {each.player: each for each in self._devices.all() if each.player and self._may_stay(each, True)}

    def guests(self) -> list[Device]:
        return [each for each in self._devices.all() if not each.player and self._may_stay(each, False)]

    def check_code(self, code: str, address: str) -> None:
        now = self._now()
        self._wrong = [(when, who) for when, who in self._wrong if 0 <= now - when < GUESS_WINDOW]
        if len(self._wrong) >= ALL_GUESSES or sum(who == address for _, who in self._wrong) >= GUESSES:
            raise Refused("Too many tries. Wait a minute, or scan the QR code.", 429)
        if not same("".join(code.split()), self.code):
            self._wrong.append((now, address))
            raise Refused("That is not the code. Look at the laptop and try again.", 403)

    def _check_open(self) -> None:
        if self.locked:
            raise Refused("The door is locked. Ask whoever has the laptop to open it.", 403)

    def admit(self, address: str) -> str:
        """A token for a device that has shown the key or the code. One that keeps asking displaces only itself."""
        self._check_open()
        for device in self._devices.all():
            if not self._may_stay(device, device.player is not None):
                self._devices.remove(device)
        guests = self.guests()
        here = [guest for guest in guests if guest.address == address]
        if len(here) >= (_MOST_GUESTS if is_loopback(address) else _GUESTS_AT_AN_ADDRESS):
            self._devices.remove(here[0])
        elif len(guests) >= _MOST_GUESTS:
            self._devices.remove(guests[0])
        token = self._devices.add(address, self._now())
        self._save()
        return token

    def take(self, device: Device, player: Player, address: str) -> None:
        if device.player == player.uid:
            return
        self._check_open()
        holders = self.holders()
        if player.uid in holders:
            raise Refused(f"{player.name} is on another device. The laptop can release the name.", 409)
        # Another day, the same address is another device.
        lately = [each for each in holders.values() if each.address == address and self._may_stay(each, False)]
        if len(lately) >= NAMES_AT_AN_ADDRESS and not is_loopback(address):
            raise Refused("This device has taken too many names. The laptop can release some.", 429)
        device.player, device.address, device.since = player.uid, address, self._now()
        self._save()

    def give_back(self, device: Device) -> None:
        """It stays as a guest, to choose another name."""
        device.player, device.since = None, self._now()
        self._save()

    def release(self, uid: str | None) -> None:
        """Sends away the device with this name, or for None all that have no name. They need the key again."""
        for device in self._devices.all():
            if device.player == uid:
                self._devices.remove(device)
        self._save()

    def lock(self, locked: bool) -> None:
        self.locked = locked
        self._changed()
