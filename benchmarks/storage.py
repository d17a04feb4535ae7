"""What backups and the Verses screen cost at 5,000 verses and 500,000 attempts, against a small profile.

`python -m benchmarks.storage` prints CPU seconds, and ratios from the same run. It needs 1 GB of temporary space.
"""

import argparse
import asyncio
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.history import bulk
from progress.backup import rotation
from progress.backup.archive import write_backup, write_player_backup
from progress.backup.restoring import restore
from trainer.cli.profile import open_profile
from trainer.core import paths
from trainer.tui.app import ByHeartApp
from trainer.tui.verses.screen import VersesScreen


def cpu(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


async def visit() -> dict[str, float]:
    """Open the profile and the home screen, then the Verses screen, and move down its list."""
    marks = [time.process_time()]
    with open_profile(None) as (store, player):
        async with (app := ByHeartApp(store, player)).run_test() as pilot:
            await pilot.pause()
            marks.append(time.process_time())
            await app.push_screen(VersesScreen())
            await pilot.pause()
            marks.append(time.process_time())
            await pilot.press(*["down"] * 5)
            marks.append(time.process_time())
    names = ("home screen", "Verses screen", "five keys in the list")
    return {name: marks[place + 1] - marks[place] for place, name in enumerate(names)}


def quitting_during_a_backup() -> float:
    """Wall seconds, since this is waiting."""
    shutil.rmtree(rotation.folder_of(paths.database_file()), ignore_errors=True)
    with open_profile(None):
        while not list(rotation.folder_of(paths.database_file()).glob("*")):  # begun; a small one may be done
            time.sleep(0.05)
        time.sleep(0.5)
        start = time.monotonic()
    return time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", type=Path, help="a large byheart.db to copy, instead of making one")
    parser.add_argument("--verses", type=int, default=5000, help="in the large profile, with 100 attempts at each")
    parser.add_argument("--turns", type=int, default=5)
    args = parser.parse_args()
    with TemporaryDirectory() as name:
        small, large, other = (Path(name, each) for each in ("small", "large", "other"))
        large.mkdir()
        if args.profile:
            shutil.copy(args.profile, large / "byheart.db")
        else:
            bulk(large / "byheart.db", args.verses, 100 * args.verses)
        bulk(small / "byheart.db", 50, 50)
        runs: dict[Path, list[dict[str, float]]] = {small: [], large: []}
        for folder in [small, large] * (args.turns + 1):
            os.environ["BYHEART_HOME"] = str(folder)
            runs[folder].append(asyncio.run(visit()))
        for what in runs[small][0]:
            few, many = (median(run[what] for run in runs[folder][1:]) for folder in (small, large))
            print(f"{what:24} {many:6.2f} s, {many / few:.2f} times a profile of 50 verses")
        print(f"{'quitting in a backup':24} {quitting_during_a_backup():6.2f} s of waiting")
        whole, one = Path(name, "whole"), Path(name, "one")
        with open_profile(None) as (store, player):
            print(f"{'backup':24} {cpu(lambda: write_backup(store.path, whole, store.now())):6.2f} s", end=", ")
            print(f"{store.path.stat().st_size >> 20} MB to {whole.stat().st_size >> 20} MB")
            print(f"{'backup --player':24} {cpu(lambda: write_player_backup(store, player, one)):6.2f} s")
        print(f"{'restore':24} {cpu(lambda: restore(whole, other / 'byheart.db', other)):6.2f} s")
        print(f"{'merge, nothing new':24} {cpu(lambda: restore(one, other / 'byheart.db', other)):6.2f} s")
        print(f"{'merge, all new':24} {cpu(lambda: restore(one, small / 'byheart.db', small)):6.2f} s")


if __name__ == "__main__":
    main()
