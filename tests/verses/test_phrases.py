from random import Random

import pytest

from tests.support import verse
from verses.bible import kjv
from verses.fading import choose_blanks, faded
from verses.phrases import excerpt, phrases
from verses.words import words


def test_phrases_end_at_the_punctuation():
    text = verse("John 3:16").text
    assert [excerpt(text, phrase)[-1] for phrase in phrases(text)] == [",", ",", ",", "."]


def test_phrases_are_short_and_lose_nothing():
    for id in Random(1).sample(sorted(kjv().texts), 200):
        text = kjv().texts[id]
        found = phrases(text)
        assert " ".join(excerpt(text, phrase) for phrase in found).replace(" ", "") == text.replace(" ", "")
        assert all(len(words(excerpt(text, phrase))) == len(phrase) <= 9 for phrase in found)


@pytest.mark.parametrize(("reference", "number"), [("Esther 8:9", 9), ("John 11:35", 2), ("Psalm 23:1", 4)])
def test_the_number_of_phrases_can_be_bounded(reference, number):
    assert len(phrases(verse(reference).text, 6, fewest=4, most=9)) == number


def test_an_opening_quotation_mark_stays_with_its_phrase():
    text = "One two three, “four five six.”"
    assert [excerpt(text, phrase) for phrase in phrases(text, 3)] == ["One two three,", "“four five six.”"]


def test_blanks_fall_on_weak_words_first_and_stay_in_the_phrase():
    text = verse("John 3:16").text
    weakness = [0.5 * (place in (2, 4, 20)) for place in range(25)]
    for seed in range(10):
        assert choose_blanks(text, range(6), 0.34, weakness, Random(seed)) == (2, 4)
    assert faded(text, range(1, 6), (2, 4)) == "God __ loved ___ world,"
