import pytest

from verses.grading import Verdict, grade_reference
from verses.references import parse_passage


@pytest.mark.parametrize("typed", ["John 3:16", "jn 3 16", "JOHN 3.16 (KJV)", "John chapter 3 verse 16"])
def test_any_spelling_passes(typed):
    assert grade_reference(parse_passage("John 3:16"), typed).verdict is Verdict.PASS


@pytest.mark.parametrize(
    ("expected", "typed", "note"),
    [
        ("John 3:16", "John 3:17", "Right chapter, and only one verse out."),
        ("John 3:16", "John 3:11", "Right chapter, and 5 verses out."),
        ("John 3:16", "John 3:16-17", "Right chapter, wrong verse."),
        ("John 3:16", "John 16:3", "Right book, with the chapter and verse swapped."),
        ("John 3:16", "John 4:17", "Right book, wrong chapter."),
        ("John 3:16", "Romans 3:23", "Wrong book."),
        ("John 3:16-17", "John 3:15-16", "Right chapter, wrong verses."),
        ("John 3:16-17", "John 3:16", "It begins there, but ends elsewhere."),
        ("John 3:16", "John 3", "Right chapter, but no verse."),
        ("John 3:16", "John 4:16", "Right book and verse, wrong chapter."),
        ("John 3:16", "John", "Right book, but no chapter or verse."),
        ("John 3:16", "1 John 3:16", "Right chapter and verse, wrong book."),
        ("John 3:16", "", "Give a reference, such as John 3:16."),
    ],
)
def test_a_wrong_reference_says_how_near_it_came(expected, typed, note):
    graded = grade_reference(parse_passage(expected), typed)
    assert (graded.verdict, graded.note, [mark.index for mark in graded.marks]) == (Verdict.FAIL, note, [None])
