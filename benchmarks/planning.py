"""How the time to plan a day and make its first step grows with the list: python benchmarks/planning.py"""

import argparse
import tempfile
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from time import process_time

from progress import verse_list
from progress.plan.estimate import minutes
from progress.plan.planner import plan_today
from progress.players import current_player
from progress.schedule.attempts import Attempt, Task
from progress.schedule.memories import memories
from progress.schedule.recording import record
from progress.storage.store import Store
from trainer.core.drill.sitting import Sitting
from verses.bible import kjv
from verses.grading import Verdict
from verses.references import Passage
from verses.verse import VerseId


def best_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = process_time()
        work()
        times.append(process_time() - began)
    return 1000 * min(times)


def measure(folder: Path, size: int, busy: bool) -> None:
    """Half the list is single verses and half passages of ten. Each has had four reviews, and most are due.

    Unless the day is `busy`, all were passed and none is due, which leaves room for references.
    Each single verse's reference has been asked twice.
    """
    now, rng = [datetime(2027, 1, 4, 9, tzinfo=UTC)], Random(1)
    ids: list[VerseId] = sorted(kjv().texts)[:size]
    groups = [[id] for id in ids[: size // 2]] + [ids[place : place + 10] for place in range(size // 2, size, 10)]
    with Store(folder / f"{size}-{busy}.db", lambda: now[0]) as store:
        player = current_player(store)
        with store.writing():
            for group in groups:
                verse_list.add(store, player, Passage(group[0], group[-1]), kjv().verses(group))
            for days in (1, 3, 8, 20):
                for id in ids:
                    passed = rng.random() < 0.9 or not busy
                    record(store, player, Attempt(kjv().verse(id), Verdict.PASS if passed else Verdict.FAIL))
                for id in ids[: size // 2] if days > 3 else ():
                    record(store, player, Attempt(kjv().verse(id), Verdict.PASS, task=Task.REFERENCE, detail="unseen"))
                now[0] += timedelta(days=days if busy or days < 20 else 9)

        def open_the_drill() -> None:
            plan = plan_today(store, player)
            minutes(store, player, plan)
            Sitting.of(store, player, plan).begin()

        reading, planning = best_ms(lambda: memories(store, player)), best_ms(open_the_drill)
        day = f"{size:>6,} verses, a {'busy' if busy else 'quiet'} day"
        print(f"{day}: {planning:6.1f} ms, {planning / reading:.1f} times the cost of reading the list")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verses", type=int, default=5000, help="in the longer list; the shorter has a tenth")
    verses = parser.parse_args().verses
    with tempfile.TemporaryDirectory() as folder:
        for size in (verses // 10, verses):
            for busy in (True, False):
                measure(Path(folder), size, busy)


if __name__ == "__main__":
    main()
