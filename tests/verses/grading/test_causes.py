import pytest

from verses.bible import built_in, kjv
from verses.grading import Level, explain, grade


@pytest.fixture
def cause(verses_of, text_of):
    def of(reference, typed, level=Level.STANDARD):
        return explain(grade(text_of(reference), typed, level), verses_of(reference), typed, [kjv(), built_in("ASV")])

    return of


def test_another_translations_wording(cause, verses_of):
    asv = built_in("ASV").verse(verses_of("John 3:16")[0].id).text
    assert cause("John 3:16", asv) == "That is the ASV's wording."
    assert cause("John 3:16", asv.replace("whosoever", "whosoevr")) == "That is the ASV's wording."


@pytest.mark.parametrize(
    ("said", "sentence"),
    [
        ([1, 2, 4, 5, 6], "You skipped verse 3."),
        ([1, 2, 3, 4, 5], "You skipped verse 6."),
        ([1, 3, 4, 6], "You skipped verses 2 and 5."),
        ([1, 5, 6], "You skipped verses 2 to 4."),
        ([1, 2], "You stopped at verse 2."),
        ([1, 3, 2, 4, 5, 6], "The right words, but not in the right order."),
    ],
)
def test_verses_skipped(cause, text_of, said, sentence):
    assert cause("Psalm 23", " ".join(text_of(f"Psalm 23:{verse}") for verse in said)) == sentence


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        (" but have everlasting life.", "", "You stopped 4 words short."),
        ("For God so", "", "You left out the first 3 words."),
        ("life.", "life. For God sent", "You went on past the end."),
        ("not ", "", "You left out “not”, which changes the meaning."),
        ("so loved", "loved so", "The right words, but not in the right order."),
        ("world", "earth", ""),
        ("world", "wordl", ""),
    ],
)
def test_causes_within_a_verse(cause, changed, old, new, sentence):
    assert cause("John 3:16", changed("John 3:16", old, new)[1]) == sentence


def test_spelling_at_exact(cause, changed):
    assert "spelling counts" in cause("John 3:16", changed("John 3:16", "world", "wordl")[1], Level.EXACT)


def test_other_words_altogether_did_not_stop_short(cause):
    assert cause("Genesis 1:1", "no idea") == ""
