"""Whether a misquote can start a verse or raise its level: `python -m benchmarks.misquotes CASES.jsonl`.

Each line of CASES has a "text", what was "typed", and "knows", which is false for a misquote. A learner who holds each
misquote goes through the real drill with each preset's settings. They give it in whatever way is asked, and give the
same word when asked again. One has held it from the start; another started the verse rightly and then took it up.
"""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.teaching import newcomer
from progress import verse_list
from progress.plan.planner import plan_today
from progress.schedule.attempts import Attempt
from progress.schedule.mastery import Mastery
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings, record
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.steps import Ask
from trainer.core.players.presets import PRESETS
from trainer.core.recall.answers import Answer, give
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.view import Form, form_of
from verses.grading import Verdict
from verses.references import Passage
from verses.verse import OWN_WORDING, Verse, VerseId
from verses.words import plain_words, words

ID = VerseId(43, 3, 16)  # any will do: the case's text is the learner's own wording
DAYS_NEW = 2
# The verse is passed rightly on these days, and next falls due when a pass would make it familiar.
RIGHT_ON, DAYS_STARTED = (0, 1, 4), 3


class Learner:
    """`held` has what they say for each word of the text: nothing, that word, another, or more than one."""

    def __init__(self, text: str, typed: str) -> None:
        self.typed, self.right, said = typed, plain_words(text), [word.text for word in words(typed)]
        self.held: list[list[str]] = [[] for _ in self.right]
        for _, start, end, first, last in SequenceMatcher(None, self.right, plain_words(typed), False).get_opcodes():
            for step, word in enumerate(said[first:last]):
                self.held[min(start + step, max(end - 1, start), len(self.right) - 1)].append(word)

    def answer(self, recitation: Recitation) -> None:
        question = recitation.question
        places = range(question.places[0], question.places[-1] + 1) if question.or_asked else question.places
        said = [word for place in places for word in self.held[place]]
        while not recitation.done:
            match form_of(recitation):
                case Form.LIVE:
                    recitation.press("".join(word[0] for word in said))
                    if not recitation.grade:
                        give(recitation, Answer.GIVE_UP)
                case Form.RETYPE:
                    assert recitation.grade and recitation.grade.unclear
                    place = recitation.question.places[recitation.grade.unclear.index or 0]  # the answer may widen it
                    self._check(recitation, " ".join(self.held[place]))
                case Form.LISTENER:
                    give(recitation, Answer.LISTEN)
                case Form.MARKS:  # by a listener who hears every word
                    heard = (
                        plain_words(" ".join(self.held[place])) == [self.right[place]] for place in question.places
                    )
                    missed = [index for index, right in enumerate(heard) if not right]
                    give(recitation, Answer.NOT_YET if missed else Answer.RIGHT, marked=missed)
                case _ if question.wants_fact:
                    self._check(recitation, str(question.passage))
                case _:
                    self._check(recitation, self.typed if question.asked is None else " ".join(said))

    def _check(self, recitation: Recitation, typed: str) -> None:
        give(recitation, Answer.CHECK if typed else Answer.GIVE_UP, typed)


def gains(preset: str, started: bool, case: tuple[str, str]) -> bool:
    """Whether the misquote starts the verse, or raises one that was `started`."""
    verse, learner = Verse(ID, case[0], OWN_WORDING), Learner(*case)
    with newcomer() as (store, player, clock):
        player = change_settings(store, player, **PRESETS[preset].settings)
        verse_list.add(store, player, Passage.of(ID), [verse])
        first = store.today()
        for day in RIGHT_ON if started else ():
            clock.advance(days=day - (store.today() - first).days)
            record(store, player, Attempt(verse, Verdict.PASS))
        for _ in range(DAYS_STARTED if started else DAYS_NEW):
            before = memory_of(store, player, ID)
            assert before is not None
            clock.advance(days=(before.due - store.today()).days if before.due else 1)
            sitting = Sitting.of(store, player, plan_today(store, player), Random(1))
            sitting.begin()
            while step := sitting.step:
                if isinstance(step, Ask):
                    learner.answer(step.recitation)
                sitting.advance()
            after = memory_of(store, player, ID)
            assert after is not None
            if after.level.rank > (Mastery.LEARNING if started else Mastery.NEW).rank:
                return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only one case in so many")
    args = parser.parse_args()
    if not args.cases.exists():
        print(f"Skipped: there is no {args.cases}.")
        return
    lines = map(json.loads, args.cases.read_text("utf-8").splitlines())
    cases = [(line["text"], line["typed"]) for line in lines if not line["knows"]][:: args.every]
    # Someone who holds the right words must get through, or a drill that passed nobody would score best.
    controls = [(text, text) for text, _ in cases[::10]]
    print("| preset | started | rose | either | with the right words, both |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:

        def outcomes(preset: str, held: list[tuple[str, str]]) -> Counter[tuple[bool, ...]]:
            runs = (pool.map(partial(gains, preset, started), held, chunksize=20) for started in (False, True))
            return Counter(zip(*runs, strict=True))

        for preset in PRESETS:
            found, right = outcomes(preset, cases), outcomes(preset, controls)[True, True]
            started, rose = (sum(times for outcome, times in found.items() if outcome[which]) for which in (0, 1))
            either = len(cases) - found[False, False]
            share = f"{either} of {len(cases):,} ({either / len(cases):.2%})"
            print(f"| {preset} | {started} | {rose} | {share} | {right} of {len(controls)} |", flush=True)


if __name__ == "__main__":
    main()
