"""Each player's drill, for as long as the server runs. Every answer is stored as it is given."""

import secrets
from collections import defaultdict
from datetime import datetime, timedelta

from progress.players import Player, all_players
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.steps import Step
from trainer.web.site import Site

# A page that is drawn again shows its words again, and a showing counts for only so long.
_LONGEST_PAUSE = timedelta(minutes=30)


class Drill:
    """A sitting, or the time between two. `version` is in every form, and `echo` is the phrase being read out."""

    def __init__(self) -> None:
        self.sitting: Sitting | None = None
        self.version, self.echo = secrets.token_hex(8), 0
        self.touched: datetime | None = None
        self._stopped = False

    @property
    def step(self) -> Step | None:
        return self.sitting.step if self.sitting and not self._stopped else None

    def moved(self, echo: int = 0) -> None:
        """Forms that were drawn before now do nothing."""
        self.version, self.echo = secrets.token_hex(8), echo

    def sit(self, sitting: Sitting | None) -> None:
        self.stop()
        self.sitting, self._stopped = sitting, False
        if sitting:
            self.touched = sitting.desk.store.now()
            sitting.begin()

    def stop(self) -> None:
        """The sitting is kept for its summary."""
        if self.sitting and self.step:
            self.sitting.leave()
        self._stopped = True
        self.moved()

    def stop_if_forgotten(self, now: datetime) -> None:
        if self.step and self.touched and now - self.touched > _LONGEST_PAUSE:
            self.stop()


class Drills:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._drills: defaultdict[str, Drill] = defaultdict(Drill)

    def of(self, player: Player) -> Drill:
        return self._drills[player.uid]

    def close(self) -> None:
        """Keeps the finished verses of a passage in hand; but not over a file that has just been restored."""
        for player in all_players(self._site.store) if self._site.closed and self._drills else ():
            self.of(player).stop()
