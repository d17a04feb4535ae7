import pytest

from verses.grading import Level, Result, Verdict, grade, retype, split_grade
from verses.words import words

PASS, CHECK, FAIL = Verdict


@pytest.mark.parametrize(
    ("reference", "word", "near"),
    [
        ("John 3:16", "loved", "lived"),
        ("John 3:16", "believeth", "believes"),
        ("Psalm 119:105", "word", "world"),
        ("Psalm 23:6", "of", "or"),
        ("Exodus 20:15", "shalt", "shall"),
        ("2 Peter 3:9", "us-ward", "us-wind"),
    ],
)
def test_a_near_word_is_asked_for_again_at_the_cost_of_a_help(changed, reference, word, near):
    text, typed = changed(reference, f" {word}", f" {near}")
    asked = grade(text, typed)
    assert (asked.verdict, asked.unclear.typed) == (CHECK, near)
    assert (retype(asked, word).verdict, retype(asked, word).helps) == (PASS, 1)
    assert retype(asked, near).verdict is FAIL
    assert grade(text, typed, Level.EXACT).verdict is FAIL


@pytest.mark.parametrize(
    "case",
    [
        ("Exodus 20:15", "not", "now"),
        ("Exodus 20:15", "not", "nor"),
        ("Romans 8:1", "now", "not"),
        ("Romans 1:17", "The just", "The unjust"),
        ("Psalm 119:105", "my feet", "thy feet"),
        ("Psalm 23:6", "house of", "house she"),
        ("John 3:16", "loved the world, that he gave", "lived the word, that he have"),
        ("John 3:16", "so loved", "lived"),
    ],
)
def test_a_negation_a_far_word_or_too_many_faults_fail_at_once(changed, case):
    assert grade(*changed(*case)).verdict is FAIL


@pytest.mark.parametrize(
    ("old", "new", "given", "wanted", "fault"),
    [
        ("the way", "a way", "a", "the", Result.WRONG),
        ("the way", "way", None, "the", Result.MISSING),
        ("the truth", "and the truth", "and the", "the", Result.WRONG),
        ("by me.", "by me also", "me also", "me", Result.WRONG),
    ],
)
def test_gentle_asks_about_a_wrong_missing_or_extra_small_word(changed, old, new, given, wanted, fault):
    text, typed = changed("John 14:6", old, new)
    asked = grade(text, typed, Level.GENTLE)
    assert (asked.verdict, asked.unclear.typed, asked.helps) == (CHECK, given, 0)
    assert (retype(asked, wanted).verdict, retype(asked, wanted).helps) == (PASS, 1)
    held = retype(asked, given or "way")
    assert (held.verdict, held.marks[asked.unclear.index].result) == (FAIL, fault)
    assert grade(text, typed).verdict is FAIL


def test_each_verse_of_a_passage_has_its_own_second_tries(changed, verses_of):
    verses = verses_of("Psalm 23:1-2")
    text, typed = changed("Psalm 23:1-2", "me to", "my to")
    ends = [len(words(verses[0].text)), len(words(text))]
    asked = grade(text, typed.replace("not ", ""), verse_ends=ends)
    assert (asked.verdict, asked.unclear.typed) == (CHECK, "my")
    assert [share.verdict for share in split_grade(retype(asked, "me"), verses)] == [FAIL, PASS]


def test_another_language_has_negations_that_are_not_known_so_it_gets_none():
    assert grade("Yo no veo a mi hermana o su perro.", "yo yo veo a mi hermana o su perro").verdict is FAIL
