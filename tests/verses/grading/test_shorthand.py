import pytest

from verses.grading import Level, Verdict, grade, retype

PASS, CHECK, FAIL = Verdict


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "case",
    [
        ("Psalm 23:6", "and", "&"),
        ("Psalm 23:6", " and ", "+"),
        ("Psalm 8:1", "O", "0"),
        ("John 3:16", "God", "G-d"),
        ("Psalm 23:1", "LORD", "L_RD"),
        ("Psalm 24:1", "LORD", "L-rd"),
        ("Psalm 23:1", ";", " +"),
    ],
)
def test_a_sign_is_its_word_at_every_level(changed, case, level):
    assert grade(*changed(*case), level).verdict is PASS


@pytest.mark.parametrize("case", [("John 3:16", "but", "&"), ("Psalm 23:1", "not", "0"), ("John 3:16", "Son", "G-d")])
def test_a_sign_is_no_other_word(changed, case):
    assert grade(*changed(*case)).verdict is FAIL


@pytest.mark.parametrize(
    ("old", "new"),
    [("because", "b/c"), ("with ", "w/ "), ("without", "w/o"), ("your", "ur"), ("you ", "u "), ("ponies", "ponys")],
)
def test_an_abbreviation_or_a_regular_plural_is_a_misspelling(old, new):
    text = "Go with the ponies and without your hat, because you must."
    assert grade(text, text.replace(old, new)).verdict is PASS
    assert grade(text, text.replace(old, new), Level.EXACT).verdict is FAIL


def test_with_and_without_are_kept_apart():
    assert grade("Go with the dog.", "go w/o the dog").verdict is not PASS
    assert grade("Go without the dog.", "go w/ the dog").verdict is not PASS


def test_a_sign_in_the_text_may_be_typed_as_it_stands():
    assert grade("Bring the salt & the bread.", "bring the salt & the bread", Level.EXACT).verdict is PASS


def test_a_sign_answers_a_check(changed):
    assert retype(grade(*changed("Psalm 23:6", "and", "andy")), "&").verdict is PASS


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("letter", "bcdefgjklmpqruvwxyz")
def test_a_stray_letter_is_no_word(changed, letter, level):
    assert grade(*changed("Psalm 23:1", " is ", f" {letter} "), level).verdict is not PASS


def test_a_word_cut_into_two_that_sound_like_it_is_asked_for_again():
    assert grade("Stay there for the welfare of all.", "stay there for the well fare of all").verdict is PASS
    assert grade("Therefore the dog ran.", "there for the dog ran").verdict is CHECK
