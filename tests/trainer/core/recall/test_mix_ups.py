"""The verse that was given in place of another is named, and no verse is named for a plain mistake."""

from dataclasses import replace

import pytest

from progress import verse_list
from progress.schedule.attempts import Task
from tests.support import add, verse
from trainer.core.recall import feedback
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.view import verdict_of
from verses.bible import built_in
from verses.prompts import Way
from verses.references import Passage
from verses.words import plain_words


@pytest.fixture
def cause(store, player):
    def cause(asked, typed, **fields):
        recitation = Recitation(store, player, Question(tuple(map(verse, asked.split(";"))), **fields))
        if recitation.live:
            recitation.press(typed)
        recitation.give_up("" if recitation.live else typed)
        return feedback.cause(recitation)

    return cause


def letters(reference):
    return "".join(word[0] for word in plain_words(verse(reference).text))


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("Psalm 53:1", "Psalm 14:1"),
        ("Matthew 20:28", "Mark 10:45"),
        ("Mark 10:45", "Matthew 20:28"),
        ("John 3:16", "John 3:17"),
        ("Romans 3:23", "Romans 6:23"),
        ("Genesis 1:1", "John 11:35"),
    ],
)
def test_the_other_verse_is_named(store, player, cause, asked, said, listed):
    for reference in (asked, said) * listed:
        add(store, player, reference)
    assert cause(asked, verse(said).text.lower()) == f"That is {said}."


def test_slips_at_both_ends_do_not_hide_it(cause):
    typed = verse("Psalm 14:1").text.replace("fool", "fooll").replace("doeth", "doth").replace("heart", "mind")
    assert cause("Psalm 53:1", typed) == "That is nearer Psalm 14:1."


def test_the_players_own_wording_is_found(store, player, cause):
    own = replace(
        verse("Romans 5:8"), text="Practice words stand here, of the player’s own choosing.", translation="own"
    )
    verse_list.add(store, player, Passage.of(own.id), [own])
    assert cause("John 3:16", own.text) == "That is Romans 5:8."


def test_of_twins_the_one_on_the_list_is_named(store, player, cause):
    assert cause("John 3:16", verse("Psalm 118:29").text) == "That is 1 Chronicles 16:34, among others."
    add(store, player, "Psalm 136:1")
    assert cause("John 3:16", verse("Psalm 118:29").text) == "That is Psalm 136:1."


def test_a_borrowed_word_is_traced_only_to_a_verse_on_the_list(store, player, cause):
    typed = verse("Psalm 53:1").text.replace("iniquity", "works")
    assert cause("Psalm 53:1", typed) == ""
    add(store, player, "Psalm 14:1")
    assert cause("Psalm 53:1", typed) == "It is Psalm 14:1 that has “works” there."


@pytest.mark.parametrize(
    ("old", "new"), [("iniquity", "things"), ("heart", "works"), (" iniquity", ""), ("God", "Lord")]
)
def test_a_plain_mistake_names_nothing(store, player, cause, old, new):
    add(store, player, "Psalm 14:1")
    assert "14:1" not in cause("Psalm 53:1", verse("Psalm 53:1").text.replace(old, new))


def test_another_translation_is_not_taken_for_another_verse(store, player, cause):
    add(store, player, "Mark 10:45")
    assert "Mark" not in cause("Matthew 20:28", built_in("ASV").verse(verse("Matthew 20:28").id).text + " indeed")


@pytest.mark.parametrize(
    ("asked", "said"), [("Psalm 53:1", "Psalm 14:1"), ("Matthew 20:28", "Mark 10:45"), ("John 3:16", "Romans 6:23")]
)
def test_first_letters_are_traced_to_a_verse_on_the_list(store, player, cause, asked, said):
    add(store, player, said)
    fields = {"way": Way.LETTERS, "way_is_set": True}
    assert cause(asked, letters(said), **fields) == f"Those are the first letters of {said}."
    assert said in cause(asked, " ".join(letters(said)))


@pytest.mark.parametrize(
    ("asked", "other", "old", "new", "sentence"),
    [
        ("Psalm 53:1", "Psalm 14:1", "dai", "daw", "You pressed “w”, and it is Psalm 14:1 that has “works” there."),
        ("Psalm 118:1", "Psalm 136:1", "gbh", "gfh", "Those are the first letters of Psalm 136:1."),
        ("Psalm 53:1", "Psalm 14:1", "dai", "daz", ""),
        ("Psalm 53:1", "Psalm 14:1", "tfh", "twh", ""),
    ],
)
def test_a_wrong_key_is_a_miss_only_if_it_is_the_like_verses(store, player, asked, other, old, new, sentence):
    add(store, player, other)
    recitation = Recitation(store, player, Question((verse(asked),), way=Way.LETTERS, way_is_set=True))
    recitation.press(letters(asked).replace(old, new))
    assert (feedback.cause(recitation), recitation.passed) == (sentence, not sentence)
    assert recitation.recorded[0].attempt.verdict == ("fail" if sentence else "pass")


def test_another_verse_altogether_leaves_the_right_one_unmarked(store, player):
    recitation = Recitation(store, player, Question((verse("Romans 3:23"),)))
    recitation.submit(verse("John 3:16").text)
    assert (verdict_of(recitation).text, verdict_of(recitation).slips) == (verse("Romans 3:23").text, [])


def test_in_a_passage_the_verse_is_named_too(cause):
    typed = f"{verse('Psalm 14:1').text} {verse('Psalm 53:2').text}"
    assert cause("Psalm 53:1;Psalm 53:2", typed) == "Verse 1: That is Psalm 14:1."


def test_a_wrong_reference_that_is_of_a_like_verse_says_so(cause):
    said = cause("Psalm 53:1", "ps 14:1", task=Task.REFERENCE)
    assert said == "Right book and verse, wrong chapter. Psalm 14:1 is much like it."
