"""Every key that it takes to learn Romans 8, through the real drill: `python -m benchmarks.keys`.

The learner does the whole of each day's plan, with the adult's settings. Its slips are made up, at the rates below,
and it forgets as the scheduler predicts. So this shows what the drill asks, not what a person remembers.

With `--old 30` it also has so many verses from the packs, known for some months, whose references it was never asked.
A reference is typed out in full.

Typing misses more than letters do, because a wrong word fails it, while a wrong key is a help.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from benchmarks.balance import mean_in_words
from benchmarks.teaching import newcomer
from progress.plan.planner import plan_today
from progress.plan.recitals import so_far
from progress.players import Player
from progress.schedule.attempts import RECITAL, Task
from progress.schedule.mastery import Mastery
from progress.schedule.memories import memories, memory_of
from progress.schedule.recording import change_settings
from progress.storage.store import Store
from progress.verse_list import VerseList
from tests.support import FakeClock, add, recite
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.steps import Ask
from trainer.core.players.presets import PRESETS
from trainer.core.recall.recitation import Awaiting, Recitation
from verses.grading.slips import NEIGHBOURS
from verses.packs import packs
from verses.prompts import Way
from verses.references import Passage
from verses.words import plain_words

NEXT_KEY = 0.03  # of words: a finger lands on a neighbouring key
MISQUOTE = 0.01  # of words: another comes to mind
BLANK = 0.1  # of tries at a verse that is not started: some words in a row will not come
BLANK_WORDS = 4
NOTICED = 0.5  # of slips: the right key or word follows, after Backspaces where there are any
WRONG_PLACE_AT_FIRST, WRONG_PLACE = 0.3, 0.1  # of references: when first asked, and after that
AROUND_A_SITTING = 4  # keys: Drill, Start, Done, Quit
CHORD = 2  # keys, for Ctrl+T
WAYS = {"the adult’s defaults": PRESETS["adult"].way, "typing": Way.TYPED}


class Learner:
    def __init__(self, seed: int) -> None:
        self.rng, self.keys, self.named = Random(seed), 0, set[Passage]()

    def answer(self, recitation: Recitation) -> None:
        question = recitation.question
        if question.wants_fact:
            wrong = self.rng.random() < (WRONG_PLACE if question.passage in self.named else WRONG_PLACE_AT_FIRST)
            self.named.add(question.passage)
            self._enter(recitation, "Obadiah 1:1" if wrong else str(question.passage))
        elif recitation.live:
            self._letters(recitation)
        else:
            self._type(recitation)
        while recitation.awaiting is Awaiting.RETYPE:
            assert recitation.grade and recitation.grade.unclear
            self._enter(recitation, recitation.grade.unclear.expected or "")

    def _enter(self, recitation: Recitation, typed: str) -> None:
        self.keys += len(typed) + 1
        if not recitation.enter(typed):  # a passage that fell short takes a second Enter
            self.keys += 1
            recitation.enter(typed, finished=True)

    def _press(self, recitation: Recitation, key: str) -> None:
        self.keys += 1
        recitation.press(key)

    def _blanks(self, recitation: Recitation) -> set[int]:
        """The places of the words that will not come."""
        question, store, places, start = recitation.question, recitation.store, set[int](), 0
        assert recitation.player is not None
        for verse in question.verses:
            memory, length = memory_of(store, recitation.player, verse.id), len(plain_words(verse.text))
            assert memory is not None
            from_memory = memory.schedule and question.task is Task.VERSE
            asked = [place for place in question.places if start <= place < start + length]
            if self.rng.random() < (1 - memory.predicted(store.today()) if from_memory else BLANK):
                first = self.rng.randrange(max(len(asked) - BLANK_WORDS, 0) + 1)
                places.update(asked[first : first + BLANK_WORDS])
            start += length
        return places

    def _beside(self, letter: str) -> str:
        return self.rng.choice([key for key in ascii_lowercase if letter + key in NEIGHBOURS] or [letter])

    def _letters(self, recitation: Recitation) -> None:
        live, blanks, said = recitation.live, self._blanks(recitation), plain_words(recitation.question.text)
        assert live is not None
        while (place := live.next) is not None:
            right, luck = said[place][0], self.rng.random()
            if place in blanks:
                self.keys += CHORD
                recitation.reveal()
            elif luck < NEXT_KEY + MISQUOTE:
                self._press(recitation, self._beside(right) if luck < NEXT_KEY else self.rng.choice(said)[0])
                if self.rng.random() < NOTICED:
                    self._press(recitation, right)
            else:
                self._press(recitation, " " if live.astray else right)
        if not recitation.grade:  # its slips looked like whole words
            self._press(recitation, "\n")

    def _type(self, recitation: Recitation) -> None:
        """With no capitals or punctuation."""
        blanks, said, typed = self._blanks(recitation), plain_words(recitation.question.text), []
        for word in (said[place] for place in recitation.question.places if place not in blanks):
            luck, at = self.rng.random(), self.rng.randrange(len(word))
            slip = word[:at] + self._beside(word[at]) + word[at + 1 :] if luck < NEXT_KEY else self.rng.choice(said)
            if luck >= NEXT_KEY + MISQUOTE:
                typed.append(word)
            elif self.rng.random() < NOTICED:
                self.keys += 2 * (1 if luck < NEXT_KEY else len(slip))
                typed.append(word)
            else:
                typed.append(slip)
        if not typed:
            self.keys += CHORD
            recitation.give_up()
            return
        self._enter(recitation, " ".join(typed))


def add_old_verses(store: Store, player: Player, clock: FakeClock, number: int, rng: Random) -> None:
    """One is started every other day, and each is reviewed when due, until the last has been known for a month."""
    singles = sorted({each for pack in packs() for each in pack.passages if each.first == each.last}, key=str)
    waiting = [str(each) for each in rng.sample(singles, len(singles)) if not str(each).startswith("Romans 8:")][
        :number
    ]
    for day in range(2 * number + 30 if number else 0):
        if waiting and day % 2 == 0:
            recite(store, player, add(store, player, waiting.pop()).reference)
        for memory in VerseList(store, player).due:
            recite(store, player, memory.verse.reference)
        clock.advance(days=1)


def references_asked(asked: list[tuple[int, Passage, bool]], entries: set[Passage]) -> Iterator[tuple[str, float]]:
    """From each day's first answer to each reference."""
    answers: defaultdict[Passage, dict[int, bool]] = defaultdict(dict)
    for day, passage, passed in asked:
        answers[passage].setdefault(day, passed)
    yield "entries whose reference was never asked", len(entries.difference(answers))
    for name, passed in (("miss", False), ("pass", True)):
        waits = [b - a for days in answers.values() for a, b in pairwise(days) if days[a] is passed]
        if waits:
            yield f"days from a reference's {name} to its next asking", sum(waits) / len(waits)


def measure(way: Way, days: int, seed: int, old: int = 0) -> Iterator[tuple[str, float]]:
    learner, daily, recited, missed, reviews, typed = Learner(seed), [], [], 0, 0, 0
    with newcomer() as (store, player, clock):
        player = change_settings(store, player, **PRESETS["adult"].settings | {"way": way})
        add_old_verses(store, player, clock, old, Random(seed))
        named: list[tuple[int, Passage, bool]] = []
        chapter = add(store, player, "Romans 8").verses
        for day in range(days):
            before, plan = learner.keys, plan_today(store, player)
            sitting, learnt = Sitting.of(store, player, plan, Random(seed)), so_far(plan.verses, chapter)
            sitting.begin()
            while step := sitting.step:
                if isinstance(step, Ask):
                    learner.answer(step.recitation)
                    asked = step.recitation.question
                    if asked.task is Task.REFERENCE:
                        named.append((day, asked.passage, step.recitation.passed))
                    if asked.detail == RECITAL and {verse.id for verse in asked.verses}.issuperset(learnt):
                        recited.append(day)
                learner.keys += 1  # Enter, to go on
                sitting.advance()
            learner.keys += AROUND_A_SITTING
            daily.append(learner.keys - before)
            missed += sum(each.effect == "again" for each in sitting.recorded)
            reviews += sum(each.effect in ("again", "hard", "good") for each in sitting.recorded)
            typed += sum(each.attempt.task is Task.VERSE and each.attempt.way.proves for each in sitting.recorded)
            clock.advance(days=1)
        levels = [memory.level for memory in memories(store, player, chapter).values()]
    yield "keys a day", sum(daily) / days
    yield "keys on the busiest day", max(daily)
    yield "verses started", sum(level is not Mastery.NEW for level in levels)
    yield "verses familiar or better", sum(level.rank >= Mastery.FAMILIAR.rank for level in levels)
    yield "typed recitals of a verse", typed / (len(chapter) + old)
    yield "recitals of the chapter so far", len(recited)
    yield "most days from one to the next", max(later - day for day, later in pairwise([0, *recited, days]))
    yield "reviews missed, %", 100 * missed / max(reviews, 1)
    yield from references_asked(named, {entry.passage for entry in plan.verses.entries})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=42)
    parser.add_argument("--learners", type=int, default=20, help="for each way (default: 20)")
    parser.add_argument("--old", type=int, default=0, help="verses known already, beside the chapter")
    parser.add_argument("--seed", type=int, default=0, help="of the first learner")
    args = parser.parse_args()
    print("| way | | mean (95% interval) | range |\n|---|---|---|---|")
    for name, way in WAYS.items():
        figures = defaultdict(list)
        for seed in range(args.seed, args.seed + max(args.learners, 2)):
            for figure, value in measure(way, args.days, seed, args.old):
                figures[figure].append(value)
        for figure, values in figures.items():
            if len(values) < 2:  # in a short run, hardly anyone is asked a reference twice
                continue
            print(f"| {name} | {figure} | {mean_in_words(values)} | {min(values):,.0f} to {max(values):,.0f} |")


if __name__ == "__main__":
    main()
