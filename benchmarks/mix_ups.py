"""How often a verse that is given for another is named: `python -m benchmarks.mix_ups`.

Each answer goes through a real recitation, once with both verses on the player's list and once with neither. It is
given word perfect, with made-up slips, and by first letters. A name is false if it is not the verse that was given; so
is any name for an answer that is the right verse, spoilt.

The parallels are found by a program: verses of Matthew, Mark, Luke and John, or of the Psalms, from different chapters,
each the other's nearest. They are model-labelled. `--half` divides them by whether their first chapter is even.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random
from string import ascii_lowercase

from rapidfuzz import fuzz, process

from benchmarks.teaching import newcomer
from games.chapter_and_verse.decks import ready_decks
from games.days_of_creation.cards import deck
from progress import verse_list
from progress.players import Player
from progress.storage.store import Store
from trainer.core.recall.mix_ups import MixUpFinder
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from verses.bible import kjv
from verses.grading.slips import NEIGHBOURS
from verses.packs import packs
from verses.prompts import Way
from verses.references import Passage
from verses.verse import Verse
from verses.words import plain_words

PSALMS, GOSPELS = (19,), (40, 41, 42, 43)
ALIKE = 50  # out of 100, by `fuzz.ratio` of their words
TYPO, MISQUOTE = 0.05, 0.02  # of words

Pair = tuple[Verse, Verse]


def deck_and_pack_verses() -> list[Verse]:
    ids = {card.verse for each in ready_decks().values() for card in each.cards}
    ids |= {card.verse for card in deck() if card.verse}
    ids |= {id for pack in packs() for each in pack.passages for id in each.ids}
    return kjv().verses(sorted(ids))


def parallels(books: Sequence[int]) -> list[Pair]:
    verses = [kjv().verse(id) for id in kjv().texts if id.book in books]
    letters: dict[str, str] = {}  # one for each word, since strings are compared far faster than lists
    said = ["".join(letters.setdefault(word, chr(len(letters))) for word in plain_words(v.text)) for v in verses]
    nearest = {}
    for place, words in enumerate(said):
        found = process.extract(words, said, scorer=fuzz.ratio, score_cutoff=ALIKE, limit=4)
        elsewhere = (other for _, _, other in found if verses[other].id[:2] != verses[place].id[:2])
        nearest[place] = next(elsewhere, None)
    return [
        (verses[one], verses[other])
        for one, other in nearest.items()
        if other and one < other and nearest[other] == one and said[one] != said[other]
    ]


def with_slips(words: list[str], rng: Random) -> str:
    def slipped(word: str) -> str:
        luck, at = rng.random(), rng.randrange(len(word))
        beside = rng.choice([key for key in ascii_lowercase if word[at] + key in NEIGHBOURS] or [word[at]])
        return (
            word[:at] + beside + word[at + 1 :] if luck < TYPO else rng.choice(words) if luck > 1 - MISQUOTE else word
        )

    return " ".join(map(slipped, words))


def answers(verse: Verse, rng: Random) -> Iterator[tuple[str, str]]:
    words = plain_words(verse.text)
    yield "word perfect", " ".join(words)
    yield "with slips", with_slips(words, rng)
    yield "first letters", " ".join(word[0] for word in words)


def spoilt(verse: Verse, other: Verse, rng: Random) -> Iterator[str]:
    """The right verse: cut short, less a word or a phrase, with a stray word, and with slips in words or letters."""
    words = plain_words(verse.text)
    at, stray = rng.randrange(len(words)), rng.choice(plain_words(other.text))
    for changed in (words[: max(at, 1)], words[:at] + words[at + 1 :], words[:at] + words[at + 4 :]):
        yield " ".join(changed)
    yield " ".join([*words[:at], stray, *words[at + 1 :]])
    yield with_slips([*words[:at], stray, *words[at:]], rng)
    yield " ".join(rng.choice(ascii_lowercase) if rng.random() < 0.15 else word[0] for word in words)


def named(store: Store, player: Player | None, asked: Verse, typed: str) -> Verse | None:
    """Nothing is recorded. A word that is asked for again is not put right."""
    in_letters = len(typed) == 2 * len(typed.split()) - 1
    recitation = Recitation(store, None, Question((asked,), way=Way.LETTERS if in_letters else Way.TYPED))
    recitation.finder = MixUpFinder(store, player)
    if in_letters:
        recitation.press(typed.replace(" ", ""))
    recitation.give_up("" if in_letters else typed)
    return next((each.other for each in recitation.mix_ups.values()), None)


def measure(name: str, pairs: Sequence[Pair], rng: Random) -> None:
    verses, counts = sorted({verse for pair in pairs for verse in pair}, key=lambda each: each.id), Counter[str]()
    with newcomer() as (store, player, _):
        for verse in verses:
            verse_list.add(store, player, Passage.of(verse.id), [verse])
        for where, whose in (("on the list", player), ("on no list", None)):
            for way in ("word perfect", "with slips", "first letters")[: 3 if whose else 2]:
                counts.clear()
                for asked, given in pairs:
                    found = named(store, whose, asked, dict(answers(given, rng))[way])
                    right = found and plain_words(found.text) == plain_words(given.text)
                    counts["right" if right else "false" if found else "none"] += 1
                shares = " | ".join(f"{counts[each] / len(pairs):.2%}" for each in ("right", "false"))
                print(f"| {name}, {where} | {way} | {len(pairs):,} | {shares} |")
            tries = [(v, typed) for v in verses * 3 for typed in spoilt(v, rng.choice(verses), rng) if typed]
            false = sum(named(store, whose, verse, typed) is not None for verse, typed in tries)
            print(f"| {name}, {where} | the right verse, spoilt | {len(tries):,} | | {false / len(tries):.2%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, help="a sample of the decks' and packs' pairs (default: all)")
    parser.add_argument("--parallels", type=int, default=200, help="half from the Gospels, as far as the Psalms allow")
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    args = parser.parse_args()
    rng = Random(args.half)

    def in_half(pair: Pair) -> bool:
        return pair[0].id.chapter % 2 == (args.half == "tuning")

    psalms = [*filter(in_half, parallels(PSALMS))][: args.parallels // 2]
    gospels = [*filter(in_half, parallels(GOSPELS))]
    chosen = psalms + rng.sample(gospels, min(args.parallels - len(psalms), len(gospels)))
    differing = (pair for pair in permutations(deck_and_pack_verses(), 2) if pair[0].text != pair[1].text)
    pairs = list(differing if args.half == "held-out" else filter(in_half, differing))
    print("| verses | given | answers | named rightly | named falsely |\n|---|---|---|---|---|")
    measure(f"{len(chosen)} parallels ({len(psalms)} of Psalms)", [*chosen, *(pair[::-1] for pair in chosen)], rng)
    measure("decks and packs", rng.sample(pairs, args.pairs) if args.pairs else pairs, rng)


if __name__ == "__main__":
    main()
