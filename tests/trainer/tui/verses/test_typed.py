"""Goal dates and wordings, as they are typed."""

from datetime import date

import pytest

from trainer.core.dates import read_goal
from trainer.core.verse_list.draft import as_text, as_verses, move_break
from verses.bible import kjv
from verses.errors import ByHeartError
from verses.references import parse_passage
from verses.verse import Verse

TODAY = date(2027, 1, 4)
PSALM = parse_passage("Psalm 23")
VERSES = [Verse(verse.id, verse.text) for verse in kjv().verses(PSALM.ids)]


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("2027-03-14", date(2027, 3, 14)),
        ("14th of March", date(2027, 3, 14)),
        ("Sept. 1, 2028", date(2028, 9, 1)),
        ("1 jan", date(2028, 1, 1)),
        ("29 February", date(2028, 2, 29)),
        ("in 2 weeks", date(2027, 1, 18)),
        ("in a month", date(2027, 2, 3)),
        ("three weeks", date(2027, 1, 25)),
        ("tomorrow", date(2027, 1, 5)),
        (" ", None),
    ],
)
def test_goal(typed, goal):
    assert read_goal(typed, TODAY) == goal


@pytest.mark.parametrize("typed", ["3/4", "30 February", "2020-01-01", "soon", "1 Smarch", "0000-01-01"])
def test_bad_goal(typed):
    with pytest.raises(ByHeartError):
        read_goal(typed, TODAY)


@pytest.mark.parametrize("reference", ["Psalm 23", "John 3:16", "Psalm 1:5-2:2"])
def test_a_wording_reads_back_as_it_was_written(reference):
    passage = parse_passage(reference)
    verses = [Verse(verse.id, f"{verse.text} 2 3") for verse in kjv().verses(passage.ids)]
    assert as_verses(passage, as_text(passage, verses)) == verses


@pytest.mark.parametrize("form", ["{text} ", "{number} {text} ", "{number} {text}{paragraph}"])
def test_a_paste_is_split_with_or_without_numbers(form):
    pasted = "".join(
        form.format(number=number, text=verse.text, paragraph="\r\n" if number == 3 else " ")
        for number, verse in enumerate(VERSES, 1)
    )
    assert as_verses(PSALM, pasted) == VERSES


def test_a_break_moves_a_word_at_a_time_and_empties_no_verse():
    later = move_break(VERSES, 0, 1)
    assert later[0].text == f"{VERSES[0].text} He" and move_break(later, 0, -1) == VERSES
    for _ in range(20):
        later = move_break(later, 0, -1)
    assert later[0].text == "The" and move_break(VERSES, 5, 1) == VERSES


@pytest.mark.parametrize("typed", ["Sunday", "sun", "next Sunday"])
@pytest.mark.parametrize("today", [date(2027, 1, 10), date(2027, 1, 13), date(2027, 1, 16)])
def test_a_weekday_is_the_next_such_day(typed, today):
    assert read_goal(typed, today) == date(2027, 1, 17)
