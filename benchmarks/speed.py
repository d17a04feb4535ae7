"""Start-up, recording, the verdict, keys and memory, as ratios in one run: `python -m benchmarks.speed`.

The app runs as a user's does, in a process of its own on a pseudo-terminal, so this needs Linux or macOS.
Times are wall-clock medians of turns taken in rotation; run it on a quiet machine.
"""

import argparse
import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.history import bulk
from games.catalogue import CARD_GAMES
from progress import verse_list
from progress.players import current_player
from progress.schedule.attempts import Attempt
from progress.schedule.memories import memories
from progress.schedule.recording import record
from progress.storage.clock import system_clock
from progress.storage.store import Store
from tests.support import FakeClock
from trainer.core.players.presets import note_welcomed
from verses.bible import kjv
from verses.grading import grade
from verses.references import parse_passage
from verses.words import words

BYHEART = "import sys; from trainer.cli import main; sys.exit(main())"
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("Ready")
Empty().run()
"""
# The recall widget on a due verse, asked again after each verdict.
RECALL = """
from tests.support import verse
from trainer.cli.launch import launch
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.tui.base import Page
from trainer.tui.widgets.recall import RecallBox
class Asking(Page):
    def body(self):
        yield RecallBox()
    def on_mount(self):
        self.on_recall_box_finished()
    def on_recall_box_finished(self):
        self.query_one(RecallBox).ask(Recitation(self.store, self.player, Question((verse("John 3:16"),))))
launch(None, Asking)
"""
# The same by live first letters, on any passage.
LIVE = """
import sys
from trainer.cli.launch import launch
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.tui.base import Page
from trainer.tui.widgets.recall import RecallBox
from verses.bible import kjv
from verses.prompts import Way
from verses.references import parse_passage
question = Question(tuple(kjv().verses(parse_passage(sys.argv[1]).ids)), way=Way.LETTERS, way_is_set=True)
class Asking(Page):
    def body(self):
        yield RecallBox()
    def on_mount(self):
        self.query_one(RecallBox).ask(Recitation(self.store, self.player, question))
launch(None, Asking)
"""
# A whole game against a hard bot, with every third answer wrong, so that all of the grader is loaded.
GAME = """
import asyncio, contextlib, itertools, sys
from tests.trainer.tui.table.sitter import Sitter
from trainer.tui.app import ByHeartApp
from trainer.cli.profile import open_profile
from trainer.tui.table.screen import TableScreen
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.table import Table
seconds = float(sys.argv[2]) or None
async def play(pilot):
    answers = itertools.count()
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(Sitter(pilot, knows=lambda question: next(answers) % 3).play(), seconds)
    pilot.app.exit()
with open_profile(None) as (store, player):
    table = Table.start(store, Choices(sys.argv[1], (Seat(player.uid), Seat(bot="hard")), pace="instant"), 1)
    ByHeartApp(store, player, lambda: TableScreen(table)).run(auto_pilot=play)
    assert seconds or table.game.outcome
"""
# A game with every seat taken, at a person's move, with many cards on the table and in the hand.
TABLE = """
import itertools, sys
from games.catalogue import card_game
from tests.trainer.core.table.learner import is_over, play_step
from trainer.cli.profile import open_profile
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.visible import VisibleTable
from trainer.core.table.steps import MoveStep
from trainer.core.table.table import Table
from trainer.tui.app import ByHeartApp
from trainer.tui.table.screen import TableScreen
def full(table):
    visible = VisibleTable(table, 0)
    return isinstance(table.step, MoveStep) and len(visible.held) >= 5 and len(visible.laid) >= 2 * len(table.names)
with open_profile(None) as (store, player):
    seats = (Seat(player.uid), *[Seat(bot="easy")] * (max(card_game(sys.argv[1]).seats) - 1))
    for seed in itertools.count():
        table = Table.start(store, Choices(sys.argv[1], seats), seed)
        while not (is_over(table) or full(table)):
            play_step(table)
        if not is_over(table):
            break
    ByHeartApp(store, player, lambda: TableScreen(table)).run()
"""
_TELL_PEAK = """
import atexit, resource
atexit.register(lambda: print("peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
"""
_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")


class Terminal:
    """A program on a pseudo-terminal of `size` columns and rows."""

    def __init__(self, home: Path, code: str, *args: str, size: tuple[int, int] = (80, 24)) -> None:
        self.fd, other = pty.openpty()
        termios.tcsetwinsize(self.fd, size[::-1])
        # Compiled modules are kept, as they are in an installed copy.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | {
            "BYHEART_HOME": str(home),
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "COLUMNS": str(size[0]),
            "LINES": str(size[1]),
        }
        self.began = time.perf_counter()
        # A process inherits its parent's peak memory, so a small shell stands between this one and the program.
        command = ["sh", "-c", '"$@"; exit $?', "sh", sys.executable, "-c", _TELL_PEAK + code, *args]
        self.process = subprocess.Popen(command, stdin=other, stdout=other, stderr=other, env=environment)
        os.close(other)

    def _read(self, wait: float) -> bytes:
        try:
            return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], wait)[0] else b""
        except OSError:  # Linux's way of saying that the program has ended
            return b""

    def until(self, *words: str) -> float:
        """Seconds from the start, or from the last key, until all of these have been drawn."""
        drawn = b""
        while not all(word.encode() in _ESCAPES.sub(b"", drawn) for word in words):
            more = self._read(60)
            assert more and time.perf_counter() < self.began + 120, f"{words} never came: {drawn[-2000:]!r}"
            drawn += more
        return time.perf_counter() - self.began

    def press(self, keys: str) -> None:
        """Wait until nothing more is being drawn, and then type."""
        while self._read(0.25):
            pass
        self.began = time.perf_counter()
        os.write(self.fd, keys.encode())

    def last_drawn(self, key: str) -> float:
        """Seconds from a key to the last of what it draws."""
        self.press(key)
        assert self._read(60)
        last = time.perf_counter()
        while self._read(0.25):
            last = time.perf_counter()
        return last - self.began

    def peak_memory(self, quit: bool = True) -> float:
        """Let it end, and give its peak resident size in megabytes."""
        if quit:
            self.press("\x11")
        drawn = b""
        while more := self._read(60):
            drawn = drawn[-2000:] + more
        os.close(self.fd)
        assert self.process.wait() == 0, drawn
        return int(drawn.split(b"peak ")[-1]) / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def in_rotation(turns: int, *jobs: Callable[[], float]) -> list[float]:
    """Each job's median, after one turn to warm the caches."""
    return [median(times[1:]) for times in zip(*([job() for job in jobs] for _ in range(turns + 1)), strict=True)]


def start(home: Path, code: str, *words: str) -> float:
    terminal = Terminal(home, code)
    seconds = terminal.until(*words)
    terminal.peak_memory()
    return seconds


def recorder(home: Path) -> Callable[[], float]:
    """Each call records a real review of one verse, a day after the last."""
    clock = FakeClock()
    clock.now = system_clock()  # in another zone than the profile's, tomorrow may be the day of its last review
    store = Store(home / "byheart.db", clock)
    player = current_player(store)
    verse = next(iter(memories(store, player).values())).verse
    graded = grade(verse.text, verse.text)

    def job() -> float:
        clock.advance(days=1)
        began = time.perf_counter()
        recorded = record(store, player, Attempt(verse, graded.verdict, typed=verse.text, marks=graded.marks))
        assert recorded.effect.updates
        return time.perf_counter() - began

    return job


def verdicts(home: Path, turns: int) -> list[float]:
    """A bare key, Enter on a right answer, and Enter on one with a misspelling and a wrong word."""
    text = kjv().verse(parse_passage("John 3:16").first).text
    terminal = Terminal(home, RECALL)
    terminal.until("Type the words")
    time.sleep(3)  # as long as anyone takes to type a verse; the word lists load meanwhile
    times = []
    for _ in range(turns):
        for typed, verdict in (
            (text, "Word perfect"),
            (text.replace("lie", "lei").replace("world", "earth"), "Not yet"),
        ):
            terminal.press(typed)
            terminal.press("#")
            times.append(terminal.until("#"))
            terminal.press("\r")
            times.append(terminal.until(verdict))
            terminal.press("\r")
    terminal.peak_memory()
    return [median(times[0::2]), median(times[1::4]), median(times[3::4])]


def live_keys(home: Path, reference: str, turns: int) -> list[float]:
    """A bare key in the typing box, a right live key and a wrong one, near the end of the passage."""
    every = [word.text.lower() for verse in kjv().verses(parse_passage(reference).ids) for word in words(verse.text)]
    turns = min(turns, len(every) // 2 - 2)
    start = len(every) - 2 * turns - 3
    keys = (word[0] for word in every[start::2])
    bare, live = Terminal(home, RECALL), Terminal(home, LIVE, reference)
    bare.until("Type the words")
    live.until("first letter")
    live.press("".join(word[0] for word in every[:start]))
    time.sleep(3)  # the word lists load meanwhile
    times = in_rotation(
        turns, lambda: bare.last_drawn("#"), lambda: live.last_drawn(next(keys)), lambda: live.last_drawn("ж")
    )
    bare.peak_memory()
    live.peak_memory()
    return times


def table_keys(home: Path, game: str, size: tuple[int, int], turns: int) -> list[float]:
    """A bare key in the recall box, and → at a full table, which opens the next card. Both are at this size."""
    with Store(home / "byheart.db") as store:
        note_welcomed(store)
    bare, table = Terminal(home, RECALL, size=size), Terminal(home, TABLE, game, size=size)
    bare.until("Type the words")
    table.until("Your hand")
    times = in_rotation(turns, lambda: bare.last_drawn("#"), lambda: table.last_drawn("\x1b[C"))
    bare.peak_memory()
    table.peak_memory()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=11)
    parser.add_argument("--verses", type=int, default=5000, help="in the large profile, with 100 attempts at each")
    parser.add_argument("--game-seconds", type=float, default=0, help="leave each game after this long")
    parser.add_argument("--only", choices=("start", "record", "verdict", "live", "table", "memory"))
    args = parser.parse_args()

    def row(what: str, ours: float, base: float, unit: str = "ms") -> None:
        scale = 1000 if unit == "ms" else 1
        print(
            f"| {what} | {ours * scale:.4g} {unit} | {base * scale:.4g} {unit} | {ours / base:.2f} |",
            flush=True,
        )

    print("| | measured | against | ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        fresh, empty, small, large = (Path(folder, name) for name in ("fresh", "empty", "small", "large"))
        with Store(empty / "byheart.db") as store:
            note_welcomed(store)
        with Store(small / "byheart.db") as store:
            passage = parse_passage("John 3:16")
            verse_list.add(store, current_player(store), passage, kjv().verses(passage.ids))
        if args.only in (None, "start", "record"):
            bulk(large / "byheart.db", args.verses, 100 * args.verses)
        if args.only in (None, "start"):
            bare, first, home, full = in_rotation(
                args.turns,
                lambda: start(empty, EMPTY_APP, "Ready"),
                lambda: start(fresh, BYHEART, "Who is learning", "Start as"),
                lambda: start(empty, BYHEART, "Welcome", "Drill"),
                lambda: start(large, BYHEART, " due", "Drill"),
            )
            row("start to the home screen, against an empty Textual app", home, bare)
            row("start to a first run's question, against the home screen", first, home)
            size = f"{args.verses:,} verses and {100 * args.verses:,} attempts"
            row(f"the same with {size}, against an empty profile", full, home)
        if args.only in (None, "verdict"):
            key, right, wrong = verdicts(small, args.turns)
            row("Enter to the drawn verdict, against a bare key: right answer", right, key)
            row("the same: a misspelling and a wrong word", wrong, key)
        if args.only in (None, "live"):
            for reference in ("John 3:16", "Romans 8"):
                key, right, wrong = live_keys(small, reference, args.turns)
                row(f"a live first letter in {reference}, against a bare key", right, key)
                row("the same: a wrong key, which is stored first", wrong, key)
        if args.only in (None, "table"):
            for game, (columns, rows) in product(CARD_GAMES, ((80, 24), (180, 50))):
                key, arrow = table_keys(Path(folder, f"{game}-{columns}"), game, (columns, rows), args.turns)
                row(f"a key at a full table of {game}, {columns}x{rows}, against a bare key", arrow, key)
        if args.only in (None, "record"):
            one, many = in_rotation(20 * args.turns, recorder(small), recorder(large))
            row("recording an attempt at that size, against a profile of one verse", many, one)
        if args.only in (None, "memory"):
            start(empty, EMPTY_APP, "Ready")
            idle = Terminal(empty, EMPTY_APP)
            idle.until("Ready")
            bare = idle.peak_memory()
            for game in CARD_GAMES:
                for _ in range(1 if args.game_seconds else 2):  # the first game also compiles the modules
                    peak = Terminal(empty, GAME, game, str(args.game_seconds)).peak_memory(quit=False)
                played = f"{args.game_seconds:g} s" if args.game_seconds else "a whole game"
                row(f"peak memory in {played} of {game}, against an empty Textual app", peak, bare, "MB")


if __name__ == "__main__":
    main()
