import pytest

from verses.grading import Result, Verdict, grade, retype, split_grade
from verses.words import words


def joined(verses):
    return " ".join(verse.text for verse in verses)


@pytest.mark.parametrize(
    "reference", ["Genesis 1:1-13", "Psalm 136:1-9", "Matthew 5:3-11", "Psalm 3", "Exodus 20:13-17"]
)
def test_a_skipped_verse_fails_alone(verses_of, reference):
    verses = verses_of(reference)
    for skipped in verses:
        graded = grade(joined(verses), joined(verse for verse in verses if verse is not skipped))
        untyped = [mark.index for mark in graded.marks if mark.typed is None]
        assert untyped == list(range(untyped[0], untyped[0] + len(words(skipped.text))))
        for verse, share in zip(verses, split_grade(graded, verses), strict=True):
            assert (share.verdict is Verdict.FAIL) == (verse is skipped)
            assert [(mark.index, mark.expected) for mark in share.marks] == [
                (index, word.text) for index, word in enumerate(words(verse.text))
            ]


def test_a_skip_among_misspellings_is_still_one_verse(verses_of):
    verses = verses_of("Psalm 119")
    said = joined(verses[:40] + verses[41:]).split()
    said[::3] = (word[0] + word if len(word) > 3 else word for word in said[::3])
    shares = split_grade(grade(joined(verses), " ".join(said)), verses)
    assert [number for number, share in enumerate(shares) if share.verdict is Verdict.FAIL] == [40]


def test_a_long_passage_with_every_word_misspelt_stays_in_step(verses_of):
    text = joined(verses_of("Psalm 23"))
    said = [word.text[0] * 2 + word.text for word in words(text)]
    del said[20]
    assert [mark.index for mark in grade(text, " ".join(said)).marks if mark.result is Result.MISSING] == [20]


def test_a_help_and_an_extra_word_count_against_their_own_verses(verses_of):
    verses = verses_of("John 3:16-17")
    text = joined(verses)
    shares = split_grade(retype(grade(text, text.replace("perish", "polish")), "perish"), verses)
    assert [share.helps for share in shares] == [1, 0]
    shares = split_grade(grade(text, text + " Amen"), verses)
    assert [share.verdict for share in shares] == [Verdict.PASS, Verdict.FAIL]
