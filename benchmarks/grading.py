"""How fast the grader is, as ratios within one run, and how it judges a real word near the right one.

    python benchmarks/grading.py [CASES.jsonl] [--pupils PUPILS.jsonl]

Each line of CASES has "text" and "typed". Without it, verses of the KJV are given a fault each at random, a quarter of
them garbles. PUPILS has the same form, and none of its lines should fail. Work only from its odd lines: the even ones
are held out, and no line is ever printed.
"""

import argparse
import json
import random
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from string import ascii_lowercase

from verses.bible import built_in, kjv
from verses.errors import ByHeartError
from verses.grading import Level, Verdict, explain, grade, keys, lexicon, slips, warm_up
from verses.grading.english import same_word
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


def against_difflib(cases: Sequence[Case]) -> None:
    ours, theirs = best_of_turns(
        lambda: all(grade(*case) for case in cases), lambda: sum(SequenceMatcher(None, *case).ratio() for case in cases)
    )
    print(f"{len(cases):,} cases: {ours / len(cases) * 1e6:.0f} µs each, {theirs / ours:.1f}x as fast as difflib")


def long_against_short(name: str, verses: Sequence[Case], whole: str) -> None:
    text = " ".join(text for text, _ in verses)
    long, short = best_of_turns(lambda: grade(text, whole), lambda: all(grade(*verse) for verse in verses))
    ratio = long / short
    print(f"Psalm 119 whole, {name}: {ratio:.2f}x the cost a word of its verses one by one")


def print_memory(name: str, build: Callable[[], object]) -> None:
    tracemalloc.start()
    built = build()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del built
    print(f"The {name} take {kept / 1e6:.1f} MB, and {peak / 1e6:.1f} MB at peak")


def read_cases(path: Path) -> list[Case]:
    return [(case["text"], case["typed"]) for case in map(json.loads, path.read_text("utf-8").splitlines())]


def print_verdicts(name: str, cases: Iterable[Case], level: Level = Level.STANDARD) -> None:
    verdicts = Counter(grade(*case, level).verdict for case in cases)
    total = verdicts.total()
    shares = ", ".join(f"{verdict} {verdicts[verdict] / (total or 1):.1%}" for verdict in Verdict)
    print(f"{name}, {level}: {shares} ({verdicts[Verdict.FAIL]:,} of {total:,})")


def pupils_by_halves(cases: Sequence[Case]) -> None:
    for level in (Level.STANDARD, Level.GENTLE):
        print_verdicts("Pupils, odd lines", cases[::2], level)
        print_verdicts("Pupils, even lines (held out)", cases[1::2], level)


def near_words(texts: Iterable[str], rng: random.Random) -> Iterator[Case]:
    """Each text with one word changed for a Bible word one edit away, which seldom makes sense."""
    for text in texts:
        word = rng.choice(words(text))
        right = keys.key(word.text)
        near = lexicon.lexicon().near(right, 1, ascii_lowercase)
        if others := [other for other in near if other != right and other in lexicon.lexicon().bible]:
            yield text, text[: word.start] + rng.choice(others) + text[word.end :]


def near_wordings(pairs: Iterable[tuple[str, str]]) -> Iterator[Case]:
    """Each text with a word changed for another translation's in the same place, one edit away, which makes sense."""
    for text, other in pairs:
        found = words(text)
        ours, theirs = [keys.key(word.text) for word in found], [keys.key(word.text) for word in words(other)]
        for tag, start, end, first, last in SequenceMatcher(None, ours, theirs).get_opcodes():
            if tag != "replace" or end - start != 1 or last - first != 1:
                continue
            if slips.edits(ours[start], theirs[first]) == 1 and not same_word(ours[start], theirs[first]):
                yield text, text[: found[start].start] + theirs[first] + text[found[start].end :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path, nargs="?")
    parser.add_argument("--pupils", type=Path, help="lines that pupils wrote, reported in two halves")
    parser.add_argument("--scale", type=float, default=1, help="the share of the cases and long texts to use")
    args = parser.parse_args()

    def scaled(size: int) -> int:
        return max(round(size * args.scale), 1)

    rng = random.Random(1)
    bible, others = kjv(), [built_in("ASV")]

    start = time.process_time()
    lexicon.lexicon()
    lists = time.process_time() - start
    warm_up()
    print(f"Loading: word lists {lists:.2f} s, the rest of warm_up() {time.process_time() - start - lists:.2f} s")
    if args.scale >= 1:  # tracing takes seconds, and the lists have no smaller size
        print_memory("word lists", lexicon.Lexicon)

    if args.cases is None:
        against_difflib([(text, spoilt(text, rng)) for text in rng.sample(list(bible.texts.values()), scaled(2000))])
    elif args.cases.exists():
        cases = read_cases(args.cases)
        against_difflib(cases[: scaled(len(cases))])
    else:
        print(f"Skipped the comparison with difflib: there is no {args.cases}.")

    psalm = [verse.text for verse in bible.verses(parse_passage("Psalm 119").ids)]
    slipped = [spoilt(text, rng) for text in psalm]
    for name, typed in (("word perfect", psalm), ("a fault in each verse", slipped)):
        long_against_short(name, list(zip(psalm, typed, strict=True)), " ".join(typed))
    long_against_short("a verse skipped", [(t, t) for t in psalm], " ".join(psalm[:80] + psalm[81:]))

    verses = bible.verses(rng.sample(list(bible.texts), scaled(300)))
    answers = [rng.choice([spoilt(verse.text, rng), rng.choice(verses).text]) for verse in verses]
    failures = [(grade(verse.text, typed), [verse], typed) for verse, typed in zip(verses, answers, strict=True)]
    each = seconds(lambda: [explain(*failure, others) for failure in failures]) / len(failures)
    print(f"Explaining a failure: {each * 1e3:.1f} ms")

    def refuse() -> None:
        with suppress(ByHeartError):
            grade(psalm[0], too_long)

    too_long = "word " * 40_001
    longest = " ".join(bible.texts.values())[: scaled(200_000)]
    backwards = " ".join(word.text[::-1] for word in words(longest))
    slowest = seconds(lambda: grade(longest, backwards))
    print(f"200,005 characters are refused in {seconds(refuse) * 1e6:.0f} µs")
    print(f"{len(longest):,} characters, every word wrong, are graded in {slowest:.1f} s")

    ids, asv = rng.sample(list(bible.texts), scaled(10_000)), others[0].texts
    print_verdicts("A Bible word one edit away", near_words((bible.texts[id] for id in ids), rng))
    print_verdicts(
        "The ASV's word, one edit away", near_wordings((bible.texts[id], asv[id]) for id in ids if id in asv)
    )
    if args.pupils:
        pupils_by_halves(read_cases(args.pupils))


if __name__ == "__main__":
    main()
