"""How fast the report is on a very large profile: `python -m benchmarks.report` prints a Markdown table.

Each figure is the least CPU time in a new process, over several turns taken in rotation.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.history import bulk

_DONE = (
    "import os, sys, time; "
    "print(time.process_time() - globals().get('began', 0), file=sys.__stderr__, flush=True); os._exit(0)"
)
EMPTY_APP = f"""
from textual.app import App
class Empty(App):
    def on_ready(self):
        {_DONE}
Empty().run(headless=True)
"""
COMMAND = "from trainer.cli import main; assert main({!r}) == 0; " + _DONE
# Starts the app, presses R at the home screen, and stops once the overview has been drawn and `AWAITED` holds.
SCREEN = f"""
import time
from trainer.tui.app import ByHeartApp
from trainer.cli.profile import open_profile
def done():
    {_DONE}
class Timed(ByHeartApp):
    def press(self):
        BEFORE_PRESS
        self.simulate_key("r")
    def on_ready(self):
        self.set_timer(0.3, self.press)
        self.set_interval(0.02, self.look)
    def look(self):
        if getattr(self.screen, "report", None) and AWAITED:
            self.screen.call_after_refresh(done)
with open_profile(None) as (store, player):
    Timed(store, player).run(headless=True)
"""


def screen(*, whole: bool, cold: bool) -> str:
    awaited = "all(worker.is_finished for worker in self.workers)" if whole else "True"
    clock = "" if cold else "global began; began = time.process_time()"
    return SCREEN.replace("AWAITED", awaited).replace("BEFORE_PRESS", clock)


def seconds(code: str, home: Path) -> float:
    # An installed copy has its bytecode, so the first turn writes it.
    compiled = {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(
        [sys.executable, "-c", code],
        env={**os.environ, **compiled, "BYHEART_HOME": str(home)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        timeout=60,
    )
    return float(done.stderr.split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verses", type=int, default=5000, help="with 100 attempts at each")
    parser.add_argument("--turns", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tenth, whole, out = Path(folder, "tenth"), Path(folder, "whole"), str(Path(folder, "out"))
        for home, verses in ((tenth, args.verses // 10), (whole, args.verses)):
            bulk(home / "byheart.db", verses, verses * 100)
        ways = {
            "`report`": COMMAND.format(["report"]),
            "`report --json`": COMMAND.format(["report", "--json"]),
            "`report --csv`": COMMAND.format(["report", "--csv", out, "--force"]),
            "`report --html`": COMMAND.format(["report", "--html", out, "--force"]),
            "R on the home screen, to the whole overview": screen(whole=True, cold=False),
            "a cold start, to the overview but for its growth chart": screen(whole=False, cold=True),
            "a cold start, to the whole overview": screen(whole=True, cold=True),
        }
        runs = [(EMPTY_APP, tenth), *((code, home) for code in ways.values() for home in (tenth, whole))]
        turns = [[seconds(*run) for run in runs] for _ in range(args.turns)]
    empty, *times = map(min, zip(*turns, strict=True))
    print(f"An empty Textual app starts in {empty:.2f} s.\n")
    print(f"| | {args.verses:,} verses | against a tenth | against the empty app |")
    print("|---|---|---|---|")
    for name, small, large in zip(ways, times[::2], times[1::2], strict=True):
        print(f"| {name} | {large:.2f} s | {large / small:.1f} | {large / empty:.1f} |")


if __name__ == "__main__":
    main()
