"""Each feature through each front end, at a usual size and ten times that: `python -m benchmarks.features`.

The usual size is a learner with 200 verses and 20 attempts at each, and a class of 30 that has been heard for 12 weeks.
Times are the least CPU time of a few turns, in this process, so with imports done.
"""

import argparse
import asyncio
import io
import os
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import redirect_stdout
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.history import bulk
from progress.players import current_player
from progress.storage.clock import system_clock
from progress.storage.store import Store
from tests.support import FakeClock, running
from tests.trainer.reports.support import sundays
from tests.web_support import Phones
from trainer.cli import main as byheart

WEEKS, ATTEMPTS_A_VERSE = 12, 20
LEARNERS_COMMANDS = (
    "show John 3:16",
    "add Jude 1:24",
    "drill --plain",
    "drill --plain --practise unique-words",
    "play days-of-creation --plain --seed 1",
    "play chapter-and-verse --plain --seed 1",
    "play challenge-board --plain",
    "play matching --plain",
    "report",
    "report --html OUT.html --force",
    "export OUT.csv --force",
    "import OUT.csv --preview",
    "print verses --out OUT.pdf --force",
    "print unique-words --out OUT.pdf --force",
    "backup OUT.byheart --force",
)
CLASS_COMMANDS = (
    "players",
    "plan",
    "plan skip 12",
    "report --all",
    "report --all --html OUT.html --force",
    "print progress --all --out OUT.pdf --force",
    "print chart --out OUT.pdf --force",
)
LEARNERS_SCREENS = {"Drill": "d", "Album": "a", "Verses": "v", "Report": "r", "Today’s game": "t"}
CLASS_SCREENS = {"Class": "c", "Players": "w"}
LEARNERS_PAGES = ("/", "/drill", "/album", "/report", "/play")
CLASS_PAGES = ("/join",)

Times = dict[str, float]


async def least(turns: int, work: Callable[[], Awaitable[float]]) -> float:
    return min([await work() for _ in range(turns)])


async def time_command(command: str, folder: Path) -> float:
    """A game or a drill is timed to its first question."""
    words = [word.replace("OUT", str(folder / "out")) for word in command.split()]
    began = time.process_time()
    with redirect_stdout(io.StringIO()), patch.object(sys, "stdin", io.StringIO("/quit\n")):
        assert byheart(words) == 0, command
    return time.process_time() - began


async def time_screen(store: Store, key: str) -> float:
    async with running(store, current_player(store)) as pilot:
        began = time.process_time()
        await pilot.press(key)
        await pilot.pause()
        return time.process_time() - began


async def time_page(store: Store, address: str) -> float:
    phones = Phones(store)
    phone = await phones.join(player := current_player(store))
    began = time.process_time()
    (await phone.get(address)).raise_for_status()
    spent = time.process_time() - began
    await phone.post("/join/leave", data={"drawn_for": player.uid})
    phones.site.close()
    return spent


async def time_all(
    home: Path, turns: int, commands: tuple[str, ...], screens: dict[str, str], pages: tuple[str, ...]
) -> Times:
    os.environ["BYHEART_HOME"], times = str(home), Times()
    for command in commands:
        name = f"`{command.replace(' --force', '').replace('OUT', 'FILE')}`"
        times[name] = await least(turns, lambda command=command: time_command(command, home))
    with Store(home / "byheart.db") as store:
        for name, key in screens.items():
            times[f"the {name} screen"] = await least(turns, lambda key=key: time_screen(store, key))
        for address in pages:
            times[f"a phone’s `{address}`"] = await least(turns, lambda address=address: time_page(store, address))
    return times


def make_class(home: Path, children: int) -> None:
    clock = FakeClock()
    clock.now = system_clock() - timedelta(weeks=WEEKS)
    with Store(home / "byheart.db", clock) as store:
        current_player(store)
        store.rows("PRAGMA synchronous = OFF")
        sundays(store, clock, [f"Child {number}" for number in range(children)], WEEKS)


async def at_size(verses: int, children: int, turns: int) -> Times:
    with TemporaryDirectory() as folder:
        alone, together = Path(folder, "alone"), Path(folder, "together")
        bulk(alone / "byheart.db", verses, verses * ATTEMPTS_A_VERSE)
        make_class(together, children)
        times = await time_all(alone, turns, LEARNERS_COMMANDS, LEARNERS_SCREENS, LEARNERS_PAGES)
        of_class = await time_all(together, turns, CLASS_COMMANDS, CLASS_SCREENS, CLASS_PAGES)
        return times | {f"class: {name}": seconds for name, seconds in of_class.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verses", type=int, default=200)
    parser.add_argument("--children", type=int, default=30)
    parser.add_argument("--turns", type=int, default=3)
    args = parser.parse_args()
    usual, large = (asyncio.run(at_size(args.verses * times, args.children * times, args.turns)) for times in (1, 10))
    print("| | usual, ms | ten times that, ms | ratio |\n|---|---|---|---|")
    for name in sorted(usual, key=large.__getitem__, reverse=True):
        print(f"| {name} | {usual[name] * 1e3:,.0f} | {large[name] * 1e3:,.0f} | {large[name] / usual[name]:.1f} |")


if __name__ == "__main__":
    main()
