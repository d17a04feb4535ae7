import pytest

from verses.grading import Level, Result, Verdict, grade_letters


@pytest.mark.parametrize(
    ("typed", "level", "verdict", "flaws"),
    [
        ("tlimsisnw", Level.EXACT, Verdict.PASS, []),
        ("1 T L i m s; I s n w.", Level.EXACT, Verdict.PASS, []),
        ("tkimsisnw", Level.STANDARD, Verdict.PASS, [(1, Result.MISSPELT)]),
        ("tkimsisnw", Level.EXACT, Verdict.FAIL, [(1, Result.WRONG)]),
        ("tgimsisnw", Level.STANDARD, Verdict.FAIL, [(1, Result.WRONG)]),
        ("tlisisnw", Level.STANDARD, Verdict.FAIL, [(3, Result.MISSING)]),
        ("tlisisnw", Level.GENTLE, Verdict.PASS, [(3, Result.MISSING)]),
        ("tlimsisw", Level.GENTLE, Verdict.FAIL, [(7, Result.MISSING)]),
        ("tlimgsisnw", Level.STANDARD, Verdict.FAIL, [(None, Result.EXTRA)]),
    ],
)
def test_first_letters(text_of, typed, level, verdict, flaws):
    graded = grade_letters(text_of("Psalm 23:1"), typed, level)
    assert graded.verdict is verdict
    assert [(mark.index, mark.result) for mark in graded.marks if mark.result is not Result.RIGHT] == flaws


def test_a_neighbour_for_every_letter_is_guessing(text_of):
    assert grade_letters(text_of("Psalm 23:1"), "ykonaoabq", Level.STANDARD).verdict is Verdict.FAIL


@pytest.mark.parametrize("typed", ["ésgtf", "esilgtfs", "esilgtf", "esgtfs"])
def test_accents_selah_and_later_parts_are_optional(typed):
    assert grade_letters("Élan’s son-in-law gave thanks freely. Selah", typed, Level.EXACT).verdict is Verdict.PASS
