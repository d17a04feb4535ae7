"""How fast the grader is, as ratios within one run.

    python benchmarks/grading.py [CASES.jsonl]

Each line of CASES has "text" and "typed". Without it, verses of the KJV are given a fault each at random, a quarter of
them garbles. Exits 1 if a target is missed; the one against difflib is set for CASES only.
"""

import argparse
import json
import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from verses.bible import built_in, kjv
from verses.errors import ByHeartError
from verses.grading import explain, grade, keys, lexicon, slips, warm_up
from verses.references import parse_passage
from verses.words import words

Case = tuple[str, str]


def seconds(work: Callable[[], object]) -> float:
    """CPU time, starting with no word remembered from earlier work."""
    for remembered in (keys.key, slips.slip, lexicon.lexicon().entries):
        remembered.cache_clear()
    start = time.process_time()
    work()
    return time.process_time() - start


def best_of_turns(one: Callable[[], object], other: Callable[[], object]) -> tuple[float, float]:
    """The least time of each in seven rounds. They take turns, so that a busy machine slows both."""
    ones, others = zip(*((seconds(one), seconds(other)) for _ in range(7)), strict=True)
    return min(ones), min(others)


def spoilt(text: str, rng: random.Random) -> str:
    """`text` with one word mistyped, garbled, dropped or replaced."""
    said = text.split()
    place = rng.randrange(len(said))
    word = said[place]
    cut = rng.randrange(len(word))
    garbled = word[0] + "".join(rng.sample(word[1:], len(word) - 1)) + rng.choice("aeiou")
    said[place] = rng.choice([word[:cut] + word[cut + 1 :], garbled, "", rng.choice(said)])
    return " ".join(said)


def against_difflib(cases: Sequence[Case]) -> bool:
    ours, theirs = best_of_turns(
        lambda: all(grade(*case) for case in cases), lambda: sum(SequenceMatcher(None, *case).ratio() for case in cases)
    )
    print(f"{len(cases):,} cases: {ours / len(cases) * 1e6:.0f} µs each, {theirs / ours:.1f}x as fast as difflib (2x)")
    return theirs / ours >= 2


def long_against_short(name: str, verses: Sequence[Case], whole: str) -> bool:
    text = " ".join(text for text, _ in verses)
    long, short = best_of_turns(lambda: grade(text, whole), lambda: all(grade(*verse) for verse in verses))
    ratio = long / short
    print(f"Psalm 119 whole, {name}: {ratio:.2f}x the cost a word of its verses one by one (3x)")
    return ratio <= 3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path, nargs="?")
    path = parser.parse_args().cases
    rng = random.Random(1)
    bible, others = kjv(), [built_in("ASV")]

    start = time.process_time()
    lexicon.lexicon()
    lists = time.process_time() - start
    warm_up()
    rest = time.process_time() - start - lists
    tracemalloc.start()
    lexicon.Lexicon()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"Loading: word lists {lists:.2f} s and {peak / 1e6:.0f} MB at peak, the rest of warm_up() {rest:.2f} s")

    if path:
        cases = [(case["text"], case["typed"]) for case in map(json.loads, path.read_text("utf-8").splitlines())]
    else:
        cases = [(text, spoilt(text, rng)) for text in rng.sample(list(bible.texts.values()), 2000)]
    met = [against_difflib(cases) or not path]

    psalm = [verse.text for verse in bible.verses(parse_passage("Psalm 119").ids)]
    slipped = [spoilt(text, rng) for text in psalm]
    for name, typed in (("word perfect", psalm), ("a fault in each verse", slipped)):
        met.append(long_against_short(name, list(zip(psalm, typed, strict=True)), " ".join(typed)))
    met.append(long_against_short("a verse skipped", [(t, t) for t in psalm], " ".join(psalm[:80] + psalm[81:])))

    verses = bible.verses(rng.sample(list(bible.texts), 300))
    answers = [rng.choice([spoilt(verse.text, rng), rng.choice(verses).text]) for verse in verses]
    failures = [(grade(verse.text, typed), [verse], typed) for verse, typed in zip(verses, answers, strict=True)]
    each = seconds(lambda: [explain(*failure, others) for failure in failures]) / len(failures)
    print(f"Explaining a failure: {each * 1e3:.1f} ms")

    def refuse() -> None:
        with suppress(ByHeartError):
            grade(psalm[0], too_long)

    too_long = "word " * 40_001
    longest = " ".join(bible.texts.values())[:200_000]
    backwards = " ".join(word.text[::-1] for word in words(longest))
    print(f"200,005 characters are refused in {seconds(refuse) * 1e6:.0f} µs")
    print(f"200,000 characters, every word wrong, are graded in {seconds(lambda: grade(longest, backwards)):.1f} s")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
