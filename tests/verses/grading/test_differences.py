import pytest

from verses.grading.differences import alike, differences


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("a b c d e f", "a x c d e f", [("b", "x")]),
        ("a b c d e f", "x b c d e y", [("a", "x"), ("f", "y")]),
        ("a b c d e f", "a x c y e f", [("b c d", "x c y")]),
        ("a b c d", "a b x c d", [("c", "x c")]),
        ("a b c d", "a b c d x", [("d", "d x")]),
        ("a, B c", "A b; c", []),
    ],
)
def test_each_side_of_a_difference_has_words_to_show(one, other, expected):
    def said(text, places):
        return " ".join(text.split()[place] for place in places)

    assert [(said(one, each.one), said(other, each.other)) for each in differences(one, other)] == expected


def test_verses_are_alike_if_they_share_much_but_not_all(text_of):
    pairs = [("Psalm 14:1", "Psalm 53:1"), ("Psalm 107:8", "Psalm 107:15"), ("John 3:16", "Genesis 1:1")]
    assert [alike(text_of(one), text_of(other)) for one, other in pairs] == [True, False, False]
