import pytest

from verses.grading import Level, Result, Verdict, grade, retype, split_grade
from verses.grading.usage import PAUSE, usage

PASS, CHECK, FAIL = Verdict
SENSELESS = [
    ("Psalm 23:2", "me to", "my to"),
    ("Psalm 23:6", "house of", "house or"),
    ("Psalm 23:4", "they comfort", "the comfort"),
    ("Psalm 23:4", "thy rod", "they rod"),
    ("John 3:16", "the world", "thee world"),
    ("Genesis 1:3", "there was", "there as"),
]


@pytest.mark.parametrize("case", SENSELESS)
def test_a_slip_that_makes_no_sense_is_asked_for_again(changed, case):
    text, typed = changed(*case)
    assert grade(text, typed).verdict is CHECK
    assert grade(text, typed, Level.GENTLE).verdict is not FAIL
    assert Result.WRONG in [mark.result for mark in grade(text, typed, Level.EXACT).marks]


@pytest.mark.parametrize(
    "case",
    [
        ("John 3:16", "world", "word"),
        ("John 3:16", "in him", "on him"),
        ("Psalm 119:105", "word", "world"),
        ("Psalm 119:105", "my feet", "thy feet"),
        ("1 John 4:19", "We", "Ye"),
        ("Matthew 5:16", "your light", "our light"),
        ("Exodus 20:15", "not", "now"),
    ],
)
def test_a_near_word_that_makes_sense_is_a_misquote(changed, case):
    assert grade(*changed(*case)).verdict is FAIL


@pytest.mark.parametrize(
    "case",
    [
        ("Exodus 20:15", "shalt", "shall"),
        ("Psalm 23:2", "maketh", "makest"),
        ("Psalm 119:105", "a lamp", "an lamp"),
        ("Exodus 20:15", "not", "nor"),
        ("Psalm 23:6", "house of", "house she"),
    ],
)
def test_grammar_a_negation_or_a_far_word_is_no_slip(changed, case):
    assert grade(*changed(*case)).verdict is FAIL


def test_the_retype_of_a_real_word_costs_a_help(changed):
    asked = grade(*changed("Psalm 23:6", "house of", "house or"))
    assert (retype(asked, "of").verdict, retype(asked, "of").helps) == (PASS, 1)
    assert retype(asked, "or").verdict is FAIL


def test_gentle_does_not_ask_for_a_small_word_that_it_lets_pass(changed):
    assert grade(*changed("Psalm 23:6", "house of", "house or"), Level.GENTLE).verdict is PASS


def test_a_slip_is_no_fault_of_its_verse_when_another_verse_fails(changed, verses_of):
    text, typed = changed("Psalm 23:1-2", "me to", "my to")
    graded = grade(text, typed.replace("not ", ""))
    assert [share.verdict for share in split_grade(graded, verses_of("Psalm 23:1-2"))] == [FAIL, CHECK]


def test_beside_a_word_that_the_kjv_lacks_a_slip_has_the_benefit_of_the_doubt():
    assert grade("Our tractor came home.", "our tractor same home").verdict is CHECK


def test_another_language_is_not_judged_by_english_usage():
    assert grade("Yo no veo a mi hermana o su perro.", "yo no veo a mi hermana a su perro").verdict is FAIL


def test_affinity_is_measured_against_chance():
    assert usage().affinity("thou", "shalt") > 10 > 0.1 > usage().affinity("the", "shalt")
    assert usage().affinity("the", PAUSE) < 0.1
    assert usage().affinity("the", "tractor") == 1
