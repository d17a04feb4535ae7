import pytest
from hypothesis import given
from hypothesis import strategies as st

from verses.bible import kjv
from verses.grading import Level
from verses.grading.letters import LiveLetters
from verses.prompts import first_letters
from verses.words import words


def pressed(text, keys, level=Level.STANDARD):
    every = [word.text for word in words(text)]
    live = LiveLetters(every, [range(len(every))], level)
    for key in keys:
        live.press(key)
    return live


@pytest.mark.parametrize(
    ("keys", "level", "near", "wrong"),
    [
        ("tlimsisnw", Level.EXACT, [], []),
        ("1 T L i m s; I s n w.", Level.EXACT, [], []),
        ("tkimsisnw", Level.STANDARD, [1], []),
        ("tklimsisnw", Level.STANDARD, [1], []),
        ("tkimsisnw", Level.EXACT, [], [1]),
        ("tgimsisnw", Level.STANDARD, [], [1]),
        ("tglimsisnw", Level.STANDARD, [], [1]),  # then given rightly
        ("tlisisnw", Level.STANDARD, [], [3]),  # left out
        ("tlimgsisnw", Level.STANDARD, [], [4]),  # one too many
        ("thimsisnw", Level.STANDARD, [], [1]),  # it looked like the h of "The"
        ("ykonaoabq", Level.STANDARD, [0, 1, 2], [3, 4, 5, 6, 7, 8]),
        ("tlimsisnw psalm 23:1", Level.EXACT, [], []),
        ("tl is my shepherd isnw", Level.EXACT, [], []),
        ("tlimshepherdisnw", Level.EXACT, [], []),
        ("The Lrod is my sheperd, I shal not wnat", Level.STANDARD, [], []),
        ("The LORD is my guardian; I shall not want", Level.STANDARD, [], [4]),
        ("The LORD is shepherd; I shall not want", Level.STANDARD, [], [3]),
    ],
)
def test_one_slip_costs_one_word(text_of, keys, level, near, wrong):
    live = pressed(text_of("Psalm 23:1"), keys, level)
    assert (live.next, [*live.near], [*live.wrong]) == (None, near, wrong)


def test_each_key_shows_one_word(text_of):
    assert [pressed(text_of("Psalm 23:1"), "tlxms"[:count]).reached for count in range(6)] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("name", ["letters", "spaced letters", "words"])
def test_no_right_answer_has_a_wrong_key(name):
    for text in list(kjv().texts.values())[::41]:
        spaced = first_letters(text)
        keys = {"letters": filter(str.isalnum, spaced), "spaced letters": spaced, "words": text}[name]
        live = pressed(text, keys, Level.EXACT)
        assert (live.next, live.wrong) == (None, {}), text


@pytest.mark.parametrize("keys", ["ésgtf", "esilgtfs", "esilgtf", "esgtfs", "Elan's son in law gave thanks freely"])
def test_accents_selah_and_later_parts_are_optional(keys):
    live = pressed("Élan’s son-in-law gave thanks freely. Selah", keys, Level.EXACT)
    assert (live.next, live.wrong) == (None, {})


@pytest.mark.parametrize(
    ("text", "keys", "wrong"),
    [
        ("All 153 fish, 2 boats", "a1f2b", []),
        ("All 153 fish, 2 boats", "All 153 fish 2 boats", []),
        ("All 153 fish, 2 boats", "a7f2b", [1]),
        ("Ἀγαθὴ ἡμέρα, ὦ φίλε", "αηωφ", []),
        ("Ἀγαθὴ ἡμέρα, ὦ φίλε", "αξωφ", [1]),
        ("Доброе утро, ёжик", "дуе", []),
        ("E\u0301te\u0301 a\u0300 Paris", "e\u0301àp", []),
        ("早上好", "早上好", []),
    ],
)
def test_digits_and_other_scripts(text, keys, wrong):
    live = pressed(text, keys)
    assert (live.next, [*live.wrong]) == (None, wrong)


@given(st.text("tlimshenwox ,'-1é", max_size=40))
def test_nothing_is_taken_back(keys):
    live, reached, wrong = pressed("The low hills, is-it my shore? Selah. I see no way", ""), 0, {}
    for key in keys:
        live.press(key)
        assert live.reached >= reached and wrong.items() <= live.wrong.items()
        reached, wrong = live.reached, dict(live.wrong)
