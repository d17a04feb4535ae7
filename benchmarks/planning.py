"""How the time to plan a day and make its first step grows with the list: python benchmarks/planning.py"""

import tempfile
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from time import process_time

from progress import library
from progress.attempts import Attempt
from progress.estimate import minutes
from progress.memories import memories
from progress.planner import plan_today
from progress.players import current_player
from progress.recording import record
from progress.store import Store
from trainer.drill.sitting import Sitting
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


def measure(folder: Path, size: int) -> None:
    """Half the list is single verses and half passages of ten. Each has had four reviews, and most are due."""
    now, rng = [datetime(2027, 1, 4, 9, tzinfo=UTC)], Random(1)
    ids: list[VerseId] = sorted(kjv().texts)[:size]
    groups = [[id] for id in ids[: size // 2]] + [ids[place : place + 10] for place in range(size // 2, size, 10)]
    with Store(folder / f"{size}.db", lambda: now[0]) as store:
        player = current_player(store)
        with store.writing():
            for group in groups:
                library.add(store, player, Passage(group[0], group[-1]), kjv().verses(group))
            for days in (1, 3, 8, 20):
                for id in ids:
                    record(
                        store, player, Attempt(kjv().verse(id), Verdict.PASS if rng.random() < 0.9 else Verdict.FAIL)
                    )
                now[0] += timedelta(days=days)

        def open_the_drill() -> None:
            plan = plan_today(store, player)
            minutes(store, player, plan)
            Sitting.of(store, player, plan).begin()

        reading, planning = best_ms(lambda: memories(store, player)), best_ms(open_the_drill)
        print(f"{size:>6,} verses: {planning:6.1f} ms, {planning / reading:.1f} times the cost of reading the list")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for size in (500, 5000):
            measure(Path(folder), size)
