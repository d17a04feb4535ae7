"""Each player's drill, for as long as the server runs. Every answer is stored as it is given."""

import secrets
from collections import defaultdict
from datetime import datetime, timedelta

from progress.players import Player, all_players
from progress.storage.clock import day_of
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.steps import Step
from trainer.core.verse_list.choosing import Addition
from trainer.web.devices import Device
from trainer.web.site import Site

# A page that is drawn again shows its words again, and a showing counts for only so long.
_LONGEST_PAUSE = timedelta(minutes=30)


class Drill:
    """A sitting, or the time between two. `version` is in every form."""

    def __init__(self) -> None:
        self.sitting: Sitting | None = None
        self.version = secrets.token_hex(8)
        self.touched: datetime | None = None
        self.addition: Addition | None = None  # what was just added, until the drill moves on
        self._stopped = False

    @property
    def step(self) -> Step | None:
        return self.sitting.step if self.sitting and not self._stopped else None

    def moved(self) -> None:
        """Forms that were drawn before now do nothing."""
        self.version = secrets.token_hex(8)
        self.addition = None

    def sit(self, sitting: Sitting | None) -> None:
        self.stop()
        self.sitting, self._stopped = sitting, False
        if sitting:
            self.touched = sitting.learner.store.now()
            sitting.begin()

    def stop(self) -> None:
        """The sitting is kept for its summary."""
        if self.sitting and self.step:
            self.sitting.leave()
        self._stopped = True
        self.moved()

    def stop_if_forgotten(self, now: datetime) -> None:
        """A drill that was left ends at its summary, which is kept only for that day."""
        if not (self.sitting and self.touched):
            return
        if self.step and now - self.touched > _LONGEST_PAUSE:
            self.stop()
        if not self.step and day_of(self.touched) != day_of(now):
            self.sit(None)


class Drills:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._drills: defaultdict[str, Drill] = defaultdict(Drill)

    def of(self, player: Player) -> Drill:
        return self._drills[player.uid]

    def end(self, device: Device, player: Player) -> None:
        """For when a device loses a name, so that its next holder does not land in this drill."""
        with self._site.access.noting_work(device, player):
            self.of(player).sit(None)

    def close(self) -> None:
        """Keeps the finished verses of a passage in hand; but not over a file that has just been restored."""
        for player in all_players(self._site.store) if self._site.closed and self._drills else ():
            self.of(player).stop()
