"""Opening the TUI from the command line."""

import sys
from collections.abc import Callable
from typing import Any

from trainer.app import ByHeartApp
from trainer.profile import Recovered, open_profile, refuse_if_damaged
from trainer.screens.base import Page
from verses.errors import ByHeartError


def launch(player_name: str | None, first: Callable[[], Page[Any]] | None = None) -> int:
    try:
        return _run(player_name, first)
    except Recovered:
        return _run(player_name, None)


def _run(player_name: str | None, first: Callable[[], Page[Any]] | None) -> int:
    with open_profile(player_name) as (store, player):
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise ByHeartError("This needs a terminal. Without one, try `byheart drill --plain` or `byheart --help`.")
        app = ByHeartApp(store, player, first)
        app.run()
        if app.failure:
            raise app.failure
        if app.return_code:  # a crash, which damage may have caused
            refuse_if_damaged()
    return app.return_code or 0
