import random
import re

from hypothesis import given
from hypothesis import strategies as st

from verses.bible import kjv
from verses.grading import Level, Result, Verdict, explain, grade, grade_reference, retype, split_grade
from verses.grading.keys import HYPHEN, key, keys, word_texts
from verses.grading.lexicon import lexicon
from verses.references import parse_passage
from verses.verse import Verse, VerseId
from verses.words import words

verses = st.deferred(lambda: st.sampled_from(list(kjv().texts))).map(lambda id: kjv().texts[id])
seeds = st.integers(0, 2**32).map(random.Random)
levels = st.sampled_from(Level)
PIECES = [
    "the",
    "Selah",
    "not",
    "7",
    "144",
    "000",
    "3:16",
    "John",
    "seven",
    "v",
    "-",
    "’",
    "ʼ",
    "²",
    "\u0301",
    "\u05b0",
]
anything = st.text(st.characters(), max_size=40) | st.lists(st.sampled_from([*PIECES, " ", " ", " ", "\ud800"])).map(
    "".join
)
CHILDS_WAYS = [
    ("ight", "ite"),
    ("ough", "u"),
    ("ea|ie", "ee"),
    ("ou", "ow"),
    ("ai", "ay"),
    ("oo", "u"),
    ("ph", "f"),
    ("wh", "w"),
    ("kn", "n"),
    ("c(?=[ei])", "s"),
    ("c(?=[aou])", "k"),
    ("tion", "shun"),
    ("(?<=..)e$", ""),
    ("ed$", "id"),
    (r"(.)\1", r"\1"),
    ("er|ir", "ur"),
    ("(?<=[aeiou])([dlmnrst])", r"\1\1"),
]


def as_a_child_would(word, rng):
    """Up to two changes by ear. One that makes another word would be a misquote."""
    spelt = word.lower()
    for pattern, by_ear in rng.sample(CHILDS_WAYS, len(CHILDS_WAYS)):
        changed = re.sub(pattern, by_ear, spelt, count=1)
        if changed != spelt and changed not in lexicon().bible and changed not in lexicon().commonest:
            if spelt != word.lower():
                return changed
            spelt = changed
    return spelt


@given(verses, seeds, levels)
def test_a_verse_passes_under_any_case_spacing_and_punctuation(text, rng, level):
    between = [" ", "  ", "\n", "\t", "\u00a0", ", ", ";", "—", "-", "’", " (", "!? ", "...", ""]
    cased = ("".join(rng.choice([c.lower(), c.upper()]) for c in word.text) for word in words(text))
    assert grade(text, "".join(word + rng.choice(between) for word in cased), level).verdict is Verdict.PASS


@given(verses)
def test_a_verse_fails_with_any_one_word_but_selah_removed(text):
    for word in words(text):
        graded = grade(text, text[: word.start] + text[word.end :])
        assert (graded.verdict is Verdict.FAIL) == (word.text != "Selah")
        assert sum(mark.result is not Result.RIGHT for mark in graded.marks) == (word.text != "Selah")


@given(verses, seeds)
def test_gentle_does_not_fail_every_third_word_misspelt(text, rng):
    said = [word.text for word in words(text)]
    first = rng.randrange(3)
    said[first::3] = (as_a_child_would(word, rng) for word in said[first::3])
    assert grade(text, " ".join(said), Level.GENTLE).verdict is not Verdict.FAIL


@given(verses, seeds, levels)
def test_an_added_or_dropped_negation_never_passes(text, rng, level):
    said = text.split()
    said.insert(rng.randrange(len(said) + 1), rng.choice(["not", "no", "never"]))
    assert grade(text, " ".join(said), level).verdict is Verdict.FAIL
    assert grade(" ".join(said), text, level).verdict is Verdict.FAIL


@given(anything | verses, anything, anything, levels)
def test_no_input_raises_and_every_word_is_marked_once(one, other, typed, level):
    passage = [Verse(VerseId(1, 1, 1), one), Verse(VerseId(1, 1, 2), other)]
    text = f"{one} {other}"
    for graded in (grade(text, typed, level), grade(text, other, level)):
        marked = [(mark.index, mark.expected) for mark in graded.marks if mark.result is not Result.EXTRA]
        assert marked == [(index, word.text) for index, word in enumerate(words(text))]
        assert len(retype(graded, other).marks) == len(graded.marks)
        assert len(split_grade(graded, passage)) == 2
        assert isinstance(explain(graded, passage, typed), str)
    assert len(grade_reference(parse_passage("John 3:16"), typed).marks) == 1


@given(st.text("aZ7'’‘`-_ .“—") | anything | verses)
def test_the_quick_way_to_split_agrees_with_the_full_one(text):
    assert word_texts(text) == [word.text for word in words(text)]
    parts = [part for word in words(text) for part in HYPHEN.split(word.text)]
    assert keys(parts) == [key(part) for part in parts]
