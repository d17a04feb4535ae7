"""Lists in a translation that is not installed: `python -m benchmarks.lists --translations WEB BSB`.

The translations must have been added with `byheart bible add`, but the reader is given only the built-in two. Each list
has ten verses, a clause to a line. Clean lists should lose no word and seldom ask. With a note added to each verse, the
note should be passed over or asked about. Even chapters are held out: the reader was tuned on `--half tuning` alone.
The notes are model-written.
"""

import argparse
from collections import Counter
from random import Random

from trainer.core.translations.bibles import open_translation
from verses.bible import kjv
from verses.lists.reading import read_list
from verses.verse import Verse
from verses.words import plain_words

LAYOUTS = ("{reference}\n{text}\n\n", "{text}\n{reference}\n\n", "{reference} {text}\n", "{text} ({reference})\n\n")
NOTES = (
    "Say this one to Mrs. Okafor before lunch.",
    "We will have a quiz on this next Tuesday.",
    "Younger children only need the first half.",
    "Paul wrote these words while he was in prison.",
    "This reminds us that God always keeps his promises.",
    "Worth ten points for your team!",
    "What do you think the hardest word is?",
    "(with actions)",
    "Good one for when I am anxious.",
    "Learn by Friday.",
)


def by_clause(text: str) -> str:
    for mark in ",;:.?!":
        text = text.replace(f"{mark} ", f"{mark}\n")
    return text


def outcomes(verses: list[Verse], noted: bool, show: bool) -> Counter[str]:
    """How many rows were read exactly, were asked about, lost a word or gained one."""
    counts: Counter[str] = Counter()
    for number, start in enumerate(range(0, len(verses), 10)):
        listed, source, spans = verses[start : start + 10], "Our verses\n\n", []
        for verse, note in zip(listed, NOTES, strict=False):
            first = source.count("\n") + 1
            text = by_clause(verse.text) + f" {note}" * noted
            source += LAYOUTS[number % len(LAYOUTS)].format(reference=verse.id, text=text)
            spans.append(range(first, source.count("\n") + 1))
        found = read_list(source)
        read = {row.ids[0]: row.text for row in found.rows}
        stopped = {doubt.line: doubt.question for doubt in found.doubts} | dict(found.problems)
        for verse, span in zip(listed, spans, strict=True):
            wanted, got = plain_words(verse.text), plain_words(read.get(verse.id, ""))
            asked = next((stopped[line] for line in span if line in stopped), "")
            outcome = (
                "exact"
                if got == wanted
                else "asked"
                if asked
                else "lost"
                if Counter(wanted) - Counter(got)
                else "gained"
            )
            counts[outcome] += 1
            if show and outcome not in ("exact", "asked" * noted):
                print(f"  {outcome} {verse.id}: {verse.text}\n      {asked or read.get(verse.id)}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--translations", nargs="+", default=["ASV"])
    parser.add_argument("--verses", type=int, default=1000, help="from each translation")
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--show", action="store_true", help="print each row that was not read as it should be")
    args = parser.parse_args()
    print(
        "| translation | lists | verses | exact | asked | lost a word | gained a word |\n|---|---|---|---|---|---|---|"
    )
    for name in args.translations:
        bible = open_translation(name)
        ids = [id for id in bible.texts if id in kjv().texts and id.chapter % 2 == (args.half == "tuning")]
        verses = bible.verses(Random(1).sample(ids, min(args.verses, len(ids))))
        for noted in (False, True):
            counts = outcomes(verses, noted, args.show)
            figures = " | ".join(str(counts[each]) for each in ("exact", "asked", "lost", "gained"))
            print(f"| {name} | {'with a note' if noted else 'clean'} | {len(verses)} | {figures} |")


if __name__ == "__main__":
    main()
