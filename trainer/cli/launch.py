"""Opening the TUI from the command line."""

import sys
from collections.abc import Callable
from typing import Any

from textual.worker import WorkerFailed

from progress.backup.suspicion import suspecting_damage
from trainer.cli.profile import Recovered, open_kept
from trainer.core.players.presets import is_first_run
from trainer.tui.app import ByHeartApp
from trainer.tui.base import Page
from verses.errors import ByHeartError


class WaryApp(ByHeartApp):
    """A crash that a damaged file caused ends in `failure`, and so in the offer of a backup, with no traceback."""

    def _handle_exception(self, error: Exception) -> None:
        if self.failure is None and self.return_code is None and self.is_running:
            try:
                with suspecting_damage(self.store.path):
                    raise error.error if isinstance(error, WorkerFailed) else error
            except ByHeartError as explained:
                error = explained
            except Exception:
                pass
        super()._handle_exception(error)


def launch(player_name: str | None, first: Callable[[], Page[Any]] | None = None) -> int:
    try:
        return _run(player_name, first)
    except Recovered:
        return _run(player_name, None)


def _run(player_name: str | None, first: Callable[[], Page[Any]] | None) -> int:
    with open_kept(player_name) as (store, player, keeper):
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise ByHeartError("This needs a terminal. Without one, try `byheart drill --plain` or `byheart --help`.")
        app = WaryApp(store, player, first, keeper, welcome=is_first_run(store))
        app.run()
        if app.failure:
            raise app.failure
    return app.return_code or 0
