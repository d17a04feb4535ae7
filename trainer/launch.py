"""Opening the TUI from the command line."""

import sys
from collections.abc import Callable
from typing import Any

from trainer.app import ByHeartApp
from trainer.profile import open_profile
from trainer.screens.base import Page
from verses.errors import ByHeartError


def launch(player_name: str | None, first: Callable[[], Page[Any]] | None = None) -> int:
    with open_profile(player_name) as (store, player):
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise ByHeartError("This needs a terminal. Without one, try `byheart drill --plain` or `byheart --help`.")
        app = ByHeartApp(store, player, first)
        app.run()
    if app.failure:
        raise app.failure
    return app.return_code or 0
