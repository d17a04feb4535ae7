from random import Random

from games.puzzles.key_words import covered, key_words, letters_of, telltales
from games.puzzles.pool import Pool
from games.puzzles.week import day_of, week_verses
from tests.games.puzzles.pools import pack_verses
from tests.support import verse


def test_wanted_verses_come_first_and_spares_last():
    own, spares = pack_verses("comfort"), pack_verses("children")
    drawn = list(Pool(own, spares, frozenset([own[3].id])).draw(Random(1), 20))
    assert drawn[0] == own[3]
    assert set(drawn[: len(own)]) == set(own)
    assert len(drawn) == len({each.id for each in own + spares})


def test_only_one_of_verses_that_echo_each_other_is_drawn():
    refrains = tuple(map(verse, ["Psalm 107:8", "Psalm 107:15", "Genesis 1:13", "Genesis 1:19", "John 11:35"]))
    assert sorted(each.id.book for each in Pool(refrains).draw(Random(1), 20)) == [1, 19, 43]


def test_a_verse_that_names_a_day_belongs_to_it():
    ends = ["Genesis 1:5", "Genesis 1:8", "Genesis 1:13", "Genesis 1:19", "Genesis 1:23", "Genesis 1:31", "Genesis 2:3"]
    assert [day_of(verse(end).id) for end in ends] == [1, 2, 3, 4, 5, 6, 7]
    assert day_of(verse("Genesis 2:4").id) is None
    assert {day_of(id) for id in week_verses()} == set(range(1, 8))


def test_key_words_leave_out_small_words():
    assert [word.text for word in key_words(verse("Psalm 23:1").text)][-2:] == ["shepherd", "want"]
    assert [word.text for word in key_words("春夏秋冬雨，雪")] == ["春夏秋", "冬雨"]


def test_a_letter_keeps_its_accents_however_they_were_typed():
    assert letters_of("nin\u0303o’s") == letters_of("niños") == ("N", "I", "Ñ", "O", "S")
    assert letters_of("पानी") == ("पा", "नी")


def test_the_name_of_a_verses_book_is_covered():
    first = verse("Proverbs 1:1")
    assert covered(first.text, telltales(first)) == first.text.replace("proverbs", "…")
