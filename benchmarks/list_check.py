"""False alarms and catches of the check on a list's words: `python -m benchmarks.list_check --translations ASV WEB`.

Each case is a short list that goes through the real reader. Even chapters and even notes are held out: the check was
tuned on `--half tuning` alone. The notes are model-written. `--fit` prints weights for verses/lists/fit.py.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import exp
from operator import mul
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from trainer.core.translations.bibles import open_translation
from verses import canon
from verses.bible import Translation
from verses.lists import fit
from verses.lists.reading import read_text
from verses.phrases import clause_starts, excerpt
from verses.references import Passage
from verses.verse import VerseId
from verses.words import same_words, words

NOTES = """\
Say this one to Mrs. Okafor before lunch.
Bring a picture of a sheep to show the others.
We will have a quiz on this next Tuesday.
There is no new verse during the half-term holiday.
Younger children only need the first half.
Older ones should also know where it is found.
Talk about what this means around the dinner table.
Draw a poster of this and hang it by your bed.
Paul wrote these words while he was in prison.
This reminds us that God always keeps his promises.
Sung to the tune of a nursery rhyme.
Worth ten points for your team!
Ask a parent to sign here once you can say it.
Don't forget your permission slip for the picnic.
Review all of the earlier ones as well.
Grandma's favourite, and read at our wedding.
What do you think the hardest word is?
How could you put this into practice today?
Clap on every underlined word.
Learn it by Easter to earn a badge.
Added after the sermon on prayer.
I keep mixing up the ending of this one.
See you all at camp in the summer.
Well done to everyone who finished the last set.
Practice it in the car on the way to church.
Try writing it out three times without looking.
Hand motions are on the back of this sheet.
Our theme for the month is kindness.
Extra credit if you can name the author.
Remember to wear your club shirt.
Mr. Lindqvist will be listening to the boys.
David was probably hiding in a cave at the time.
Good one for when I am anxious.
Jesus is speaking to his disciples here.
The test covers everything up to this point
Optional for the little ones
Add to favourites
Share with a friend
God wants us to be honest with each other.
Notice how many times the same word is repeated.""".splitlines()
LAYOUTS = ("{r}\n{t}", "{r} - {t}", "{t}\n{r}", 'Reference,Text\n{r},"{t}"')


def written(passage: Passage, text: str, layout: str) -> str:
    return layout.format(r=passage, t=text.replace('"', '""') if "Text" in layout else text)


def in_lines(text: str) -> str:
    starts = [0, *clause_starts(text), len(words(text))]
    lines = [excerpt(text, range(start, stop)) for start, stop in pairwise(starts)]
    return "\n".join(line[:1].upper() + line[1:] for line in lines if line)


class Outcome(NamedTuple):
    """`acted`: words were left out, or the import stopped. `shown`: that, or they were only put before the user."""

    acted: bool
    shown: bool


def alarmed(source: str) -> Outcome:
    rows = read_text(source).rows
    acted = any(row.uncut or row.doubt for row in rows)
    return Outcome(acted, acted or any(row.queries for row in rows))


def caught(source: str, text: str) -> Outcome:
    """Cutting the wrong words is no catch."""
    found = read_text(source)
    acted = bool(found.problems) or all(row.doubt or not row.text or same_words(row.text, text) for row in found.rows)
    return Outcome(acted, acted or any(row.queries for row in found.rows))


def cases(bible: Translation, id: VerseId, notes: list[str], rng: Random) -> Iterator[tuple[str, Outcome]]:
    one, text, layout, note = Passage.of(id), bible.texts[id], rng.choice(LAYOUTS), rng.choice(notes)
    yield "false alarms: a verse", alarmed(written(one, text, layout))
    yield "false alarms: a verse in lines", alarmed(written(one, in_lines(text), LAYOUTS[0]))
    yield "false alarms: a verse in stanzas", alarmed(written(one, in_lines(text).replace("\n", "\n\n", 1), LAYOUTS[0]))
    if (last := canon.neighbour(id, 3)) and all(each in bible.texts for each in Passage(id, last).ids):
        joined = " ".join(bible.texts[each] for each in Passage(id, last).ids)
        yield "false alarms: four verses", alarmed(written(Passage(id, last), joined, layout))
        lines = [bible.texts[each] for each in Passage(id, last).ids]
        poem = "\n".join(map(in_lines, lines))
        yield "false alarms: four verses in lines", alarmed(written(Passage(id, last), poem, LAYOUTS[0]))
        noted = "\n".join([*lines[:2], note, *lines[2:]])
        yield "caught: a note between verses", caught(written(Passage(id, last), noted, LAYOUTS[0]), joined)
    if starts := clause_starts(text):
        cut = rng.choice(starts)
        half = excerpt(text, rng.choice([range(cut), range(cut, len(words(text)))]))
        yield "false alarms: a part, not marked", alarmed(written(one, half, layout))
    yield "caught: a note on the next line", caught(written(one, f"{text}\n{note}", layout), text)
    yield "caught: a note after a gap", caught(written(one, f"{text}\n\n{note}", LAYOUTS[0]), text)
    yield "caught: a note on the line before", caught(written(one, f"{note}\n{text}", layout), text)
    yield "caught: a note on the same line", caught(written(one, f"{text} {note}", layout), text)
    yield "caught: a note in its place", caught(written(one, note, layout), text)
    other = bible.texts[rng.choice([each for each in list(bible.texts)[::97] if each[:2] != id[:2]])]
    yield "caught: another verse in its place", caught(written(one, other, layout), text)


def measure(bible: Translation, verses: int, held_out: bool) -> dict[str, list[Outcome]]:
    rng, results = Random(1), defaultdict(list)
    ids = [id for id in bible.texts if id.chapter % 2 != held_out]
    for id in rng.sample(ids, verses):
        for kind, happened in cases(bible, id, NOTES[held_out::2], rng):
            results[kind].append(happened)
    return results


def examples(bibles: list[Translation], verses: int) -> list[tuple[fit.Signs, bool, int]]:
    """Each run that the check weighs in the tuning half, whether it is just the note, and how much it counts."""
    found, right, signs_of = [], [""], fit._Lining.signs

    def recorded(lining: fit._Lining, start: int, stop: int) -> fit.Signs:
        signs, (begin, end) = signs_of(lining, start, stop), lining.span(start, stop)
        is_note = bool(right[0]) and same_words(f"{lining.text[:begin]} {lining.text[end:]}", right[0])
        found.append((signs, is_note, 1 if right[0] else 2))  # a false alarm is the worse mistake
        return signs

    def read(source: str, text: str = "") -> None:
        right[0] = text
        if text[5:20] in source:
            read_text(source)

    with patch.object(fit._Lining, "signs", recorded), patch.dict(globals(), alarmed=read, caught=read):
        for bible in bibles:
            measure(bible, verses // 3 if bible.name == "ASV" else verses, held_out=False)  # it is nearly the KJV
    return found


def fitted(found: list[tuple[fit.Signs, bool, int]]) -> fit.Signs:
    """Logistic regression with a penalty of half the squared weights, by Newton's method."""
    columns = list(zip(*(signs for signs, _, _ in found), strict=True))
    weights = [0.0] * len(columns)
    for _ in range(12):
        chances = [1 / (1 + exp(-sum(map(mul, weights, signs)))) for signs, _, _ in found]
        errors = [(p - is_note) * times for p, (_, is_note, times) in zip(chances, found, strict=True)]
        spreads = [p * (1 - p) * times for p, (_, _, times) in zip(chances, found, strict=True)]
        system = []
        for i, column in enumerate(columns):
            scaled = list(map(mul, column, spreads))
            curve = [sum(map(mul, scaled, other)) + (i == j) for j, other in enumerate(columns)]
            system.append([*curve, sum(map(mul, column, errors)) + weights[i]])
        for i in range(len(system)):  # Gauss-Jordan elimination
            pivot = [value / system[i][i] for value in system[i]]
            system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
            system[i] = pivot
        weights = [weight - row[-1] for weight, row in zip(weights, system, strict=True)]
    return fit.Signs(*(round(weight, 1) for weight in weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--translations", nargs="+", default=["ASV"], help="those that are installed")
    parser.add_argument("--verses", type=int, default=1000)
    parser.add_argument("--half", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument("--fit", action="store_true", help="fit the check's weights on the tuning half")
    args = parser.parse_args()
    if args.fit:
        print(fitted(examples(list(map(open_translation, args.translations)), args.verses)))
        return
    for name in args.translations:
        print(name)
        for kind, results in sorted(measure(open_translation(name), args.verses, args.half == "held-out").items()):
            acted, shown = (sum(each) / len(results) for each in zip(*results, strict=True))
            print(f"  {kind:36} of {len(results):5}: acted on {acted:6.1%}, or at least shown {shown:6.1%}")


if __name__ == "__main__":
    main()
