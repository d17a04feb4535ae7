"""Made-up histories: `python benchmarks/history.py FOLDER` makes a family's year, to open as BYHEART_HOME.

`simulate` and `family` go through the grader and the real recording path. `bulk` makes a very large profile.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path

from games.catalogue import CARD_GAMES, TITLES
from progress import verse_list
from progress.players import Player, add_player, current_player, rename_player
from progress.saved_games import GameResult, record_result
from progress.schedule.attempts import DRILL, Attempt, Task
from progress.schedule.mastery import chance_of_recall
from progress.schedule.memories import SCHEDULE_COLUMNS, Memory, memories
from progress.schedule.recording import change_settings, record
from progress.schedule.showings import note_shown
from progress.storage.clock import DAY_TURNS_AT
from progress.storage.store import Store
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from verses.bible import kjv
from verses.grading import Level, Mark, Result, Verdict
from verses.packs import find_pack
from verses.prompts import Prompt, first_letters
from verses.references import Passage, parse_passage
from verses.verse import Verse
from verses.words import words

# How people modernise the words that they half remember.
_MISQUOTES = {
    **{"thee": "you", "thou": "you", "ye": "you", "thy": "your", "thine": "your", "unto": "to", "shall": "will"},
    **{"hath": "has", "which": "that", "upon": "on", "everlasting": "eternal", "whosoever": "whoever", "nor": "or"},
}


@dataclass(frozen=True)
class Learner:
    """`lists` are packs, whose name becomes a tag, and references; they are added evenly over the `days`.

    `memory` scales how long a verse is really kept, against FSRS's default. `diligence` is the chance of practising
    on a day, and `away` the days at the end without any practice.
    """

    lists: tuple[str, ...] = ("starter", "Psalm 23", "gospel", "comfort", "Psalm 1", "wisdom", "courage", "Romans 8")
    days: int = 365
    memory: float = 1.0
    diligence: float = 0.8
    away: int = 0
    prompt: Prompt = Prompt.NONE
    level: Level = Level.STANDARD


ADULT = Learner()
CHILD = Learner(("children", "creation", "Psalm 100"), 240, 0.5, 0.55, 0, Prompt.FIRST_LETTERS, Level.GENTLE)
LAPSED = Learner(("starter", "love", "Psalm 121"), 150, 0.15, 0.5, 16)


class _Clock:
    def __init__(self, now: datetime) -> None:
        self.now = now

    def __call__(self) -> datetime:
        return self.now


@contextmanager
def _in_the_past(store: Store) -> Iterator[_Clock]:
    """One transaction, on a clock that the caller sets."""
    real = store.clock
    store.clock = clock = _Clock(real())
    try:
        with store.writing():
            yield clock
    finally:
        store.clock = real


def _evening(day: date, now: datetime) -> datetime:
    return datetime(day.year, day.month, day.day, 19, tzinfo=now.tzinfo)


def _misquoted(verse: Verse, chance: random.Random) -> str:
    """Each verse has its own few weak words, so that the same slip comes back."""
    said = [word.text for word in words(verse.text)]
    instead = {
        place: _MISQUOTES.get(word) or word[:-3] + ("es" if word[-4] in "cgkosvz" else "s")
        for place, word in enumerate(said)
        if word in _MISQUOTES or (word.endswith("eth") and len(word) > 5)
    }
    habit = random.Random(verse.text)
    weak = [*habit.sample(list(instead), min(len(instead), 2)), *habit.sample(range(len(said)), 2)]
    for place in chance.choices(weak, [2**-rank for rank in range(len(weak))], k=2):
        said[place] = instead.get(place, "")
    return " ".join(filter(None, said))


@dataclass
class _Simulation:
    store: Store
    player: Player
    learner: Learner
    chance: random.Random
    clock: _Clock

    def add(self, name: str) -> None:
        pack = None if any(map(str.isdigit, name)) else find_pack(name)
        for passage in pack.passages if pack else [parse_passage(name)]:
            verse_list.add(self.store, self.player, passage, kjv().verses(passage.ids), [name] if pack else [])

    def practise(self, most: int = 20) -> None:
        today, learning = self.store.today(), [m for _, m in sorted(memories(self.store, self.player).items())]
        due = sorted((memory for memory in learning if memory.is_due(today)), key=lambda m: m.predicted(today))[:most]
        if self.chance.random() < 0.15:
            self._play(due[:4])
            due = due[4:]
        for memory in due:
            if not self._review(memory).passed:
                self._recite(memory.verse, known=True)
        new = [memory.verse for memory in learning if memory.schedule is None]
        if new and self.chance.random() < 0.5:
            note_shown(self.store, self.player, new[:1])
            self._recite(new[0], self.chance.random() < 0.6, task=Task.LADDER, cue=first_letters(new[0].text))
            self._recite(new[0], known=self.chance.random() < 0.8)

    def _play(self, due: Sequence[Memory]) -> None:
        game, tally = self.chance.choice([*CARD_GAMES, *TITLES]), {}
        if game not in CARD_GAMES:
            record_result(self.store, self.player, GameResult(game, None, self.chance.randrange(4, 30) * 10, 1))
            return
        for memory in due:
            detail = self.chance.choice(["veil", "steal" if game == "days-of-creation" else "quote-it"])
            passed = self._review(memory, place=game, detail=detail).passed
            if detail != "veil":
                key = f"{'steals' if detail == 'steal' else 'challenges'}_{'won' if passed else 'lost'}"
                tally[key] = tally.get(key, 0) + 1
        won = self.chance.random() < 0.55
        record_result(
            self.store, self.player, GameResult(game, won, self.chance.randrange(10, 40) + 25 * won, 2, tally)
        )

    def _review(self, memory: Memory, **question: str) -> Recitation:
        assert memory.schedule is not None
        ease = random.Random(memory.verse.text).lognormvariate(0, 0.8)
        days = (self.store.today() - memory.schedule.reviewed).days
        known = self.chance.random() < chance_of_recall(memory.schedule.stability * self.learner.memory * ease, days)
        return self._recite(memory.verse, known, **question)

    def _recite(self, verse: Verse, known: bool, **asked: object) -> Recitation:
        question = replace(Question((verse,), prompt=self.learner.prompt, level=self.learner.level), **asked)
        recitation = Recitation(self.store, self.player, question)
        self.clock.now += timedelta(seconds=self.chance.randrange(25, 70))
        if not known and self.chance.random() < 0.2:
            recitation.help("")
            known = True
        recitation.submit(verse.text if known else _misquoted(verse, self.chance))
        if not recitation.done:
            recitation.give_up()
        return recitation


def simulate(store: Store, player: Player, learner: Learner = ADULT, seed: int = 0) -> Player:
    """Give a new player a history that ends yesterday, by the store's clock, so that today's verses are due."""
    now, today = store.now(), store.today()
    with _in_the_past(store) as clock:
        clock.now = _evening(today - timedelta(days=learner.days), now)
        player = change_settings(store, player, prompt=learner.prompt, level=learner.level)
        simulation = _Simulation(store, player, learner, random.Random(seed), clock)
        additions = {place * learner.days // len(learner.lists): name for place, name in enumerate(learner.lists)}
        for day in range(learner.days - learner.away):
            clock.now = _evening(today - timedelta(days=learner.days - day), now)
            if day in additions:
                simulation.add(additions[day])
            on_holiday = 0.55 < day / learner.days < 0.59
            keen = learner.days - day <= 12 * learner.diligence**3
            if keen or (not on_holiday and simulation.chance.random() < learner.diligence):
                simulation.practise()
    return player


def family(store: Store, seed: int = 0, most_days: int = ADULT.days) -> list[Player]:
    """In an empty profile: an adult with a year behind her, a child who uses prompts, and one who has lapsed."""
    players = [rename_player(store, current_player(store), "Ruth"), add_player(store, "Sam"), add_player(store, "Joel")]
    learners = [replace(each, days=min(each.days, most_days)) for each in (ADULT, CHILD, LAPSED)]
    return [simulate(store, *pair, seed) for pair in zip(players, learners, strict=True)]


_PATTERNS = 50
_BULK_DAYS = 3650


def bulk(path: Path, verses: int = 5000, attempts: int = 500_000, seed: int = 0) -> None:
    """Make a profile whose default player has ten years of history, with `attempts // verses` at each verse.

    Fifty verses' histories are really recorded, then copied to the rest, so replaying the log gives the same tables.
    Half of the verses are added one by one, and half in passages of ten.
    """
    chance = random.Random(seed)
    ids = sorted(kjv().texts)[-verses:]
    singles = verses // 2
    groups = [[id] for id in ids[:singles]] + [ids[start : start + 10] for start in range(singles, verses, 10)]
    patterns = kjv().verses(ids[:_PATTERNS])
    with Store(Path(":memory:")) as scratch, Store(path) as store:
        _record_patterns(scratch, patterns, attempts // verses, chance)
        store.rows("ATTACH ':memory:' AS pattern")
        store.connection.deserialize(scratch.connection.serialize(), name="pattern")
        store.rows("PRAGMA cache_size = -300000")
        with _in_the_past(store) as clock:
            clock.now -= timedelta(days=_BULK_DAYS + 2)
            player = current_player(store)
            for group in groups:
                verse_list.add(store, player, Passage(group[0], group[-1]), kjv().verses(group))
            store.rows("CREATE TEMP TABLE copies (like_verse, copy, verse, wording, text, letters)")
            store.rows("CREATE INDEX temp.copies_by_pattern ON copies (like_verse, copy)")
            for place, verse in enumerate(kjv().verses(ids)):
                copy, pattern = divmod(place, len(patterns))
                store.rows(
                    "INSERT INTO copies SELECT ?, ?, verse, wording, ?, ? FROM memories WHERE player = ? AND verse = ?",
                    (ids[pattern].osis, copy, verse.text, "r" * len(words(verse.text)), player.id, verse.id.osis),
                )
            _copy_patterns(store, player, verses)


def _record_patterns(store: Store, verses: list[Verse], each: int, chance: random.Random) -> None:
    plan = []
    for verse in verses:
        age = chance.randrange(_BULK_DAYS // 10, _BULK_DAYS)
        plan += [(chance.uniform(1, age), verse) for _ in range(each)]
    with _in_the_past(store) as clock:
        end = clock.now - DAY_TURNS_AT
        clock.now -= timedelta(days=_BULK_DAYS + 2)
        player = current_player(store)
        for verse in verses:
            verse_list.add(store, player, Passage.of(verse.id), [verse])
        for days_ago, verse in sorted(plan, key=lambda step: -step[0]):
            clock.now = end - timedelta(days=days_ago)
            attempt = Attempt(
                verse,
                Verdict.PASS if chance.random() < 0.9 else Verdict.FAIL,
                place=DRILL if chance.random() < 0.85 else chance.choice(list(TITLES)),
                task=Task.VERSE if chance.random() < 0.8 else Task.LADDER,
                helps=int(chance.random() < 0.05),
            )
            if attempt.verdict is Verdict.FAIL:  # as in the copies
                attempt = replace(attempt, marks=(Mark("", None, Result.MISSING, 0),))
            record(store, player, attempt)


def _copy_patterns(store: Store, player: Player, verses: int) -> None:
    """A copy's id keeps the log in the order of time, after the events that added the verses."""
    [(added,)] = store.rows("SELECT max(id) FROM main.log")
    values = (player.id, verses, added)
    store.rows(
        "INSERT INTO main.log SELECT p.id * ?2 + copy + ?3, lower(hex(randomblob(8))), ?1, seq, at, zone, day, kind,"
        " c.verse, c.wording, json_set(data, '$.typed', text, '$.words',"
        " iif(json_extract(data, '$.verdict') = 'pass', letters, 'm' || substr(letters, 2)))"
        " FROM pattern.log p CROSS JOIN copies c ON like_verse = p.verse WHERE kind = 'attempt'",
        values,
    )
    store.rows(
        "INSERT INTO main.effects SELECT ?1, day, log * ?2 + copy + ?3, c.verse, place, task, detail, verdict, aided,"
        " primed, overruled, effect, was_due, chance, stability, since, with_prompts, level"
        " FROM pattern.effects p CROSS JOIN copies c ON like_verse = p.verse",
        values,
    )
    columns = [name.strip() for name in f"attempts, shown_at, trouble, {SCHEDULE_COLUMNS}".split(",")]
    store.rows(
        f"UPDATE main.memories AS m SET {', '.join(f'{name} = p.{name}' for name in columns)}"
        " FROM copies c JOIN pattern.memories p ON like_verse = p.verse WHERE m.player = ? AND m.verse = c.verse",
        (player.id,),
    )
    store.rows("UPDATE main.players SET seq = (SELECT max(seq) FROM pattern.log) WHERE id = ?", (player.id,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder with no profile in it")
    parser.add_argument("--bulk", type=int, metavar="VERSES", help="this many verses, with 100 attempts at each")
    parser.add_argument("--days", type=int, default=ADULT.days, help="the most history that one of the family has")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    path = args.folder / "byheart.db"
    if path.exists():
        parser.error(f"{path} exists already")
    if args.bulk:
        bulk(path, args.bulk, args.bulk * 100, args.seed)
    else:
        with Store(path) as store:
            family(store, args.seed, args.days)


if __name__ == "__main__":
    main()
