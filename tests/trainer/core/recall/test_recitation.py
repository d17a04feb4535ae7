import pytest

from progress.schedule.attempts import Attempt
from progress.schedule.recording import record
from progress.schedule.scheduling import Effect
from tests.support import add, verse
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from verses.grading import Verdict
from verses.phrases import excerpt
from verses.prompts import Way, first_letters


@pytest.mark.parametrize(("reference", "allowed"), [("John 11:35", 0), ("John 10:30", 1), ("John 3:16", 2)])
def test_helps_must_be_few_for_the_verses_length(store, player, reference, allowed):
    add(store, player, reference)
    for helps, effect in ((allowed + 1, Effect.PRACTICE), (allowed, Effect.STARTED)):
        recitation = Recitation(store, player, Question((verse(reference),)))
        for _ in range(helps):
            recitation.help("")
        recitation.submit(verse(reference).text)
        assert (recitation.passed, recitation.recorded[0].effect) == (effect is Effect.STARTED, effect)


def test_a_stored_pass_with_two_helps_keeps_its_effect_however_short_the_verse(store, player):
    add(store, player, "John 11:35")
    stored = Attempt(verse("John 11:35"), Verdict.PASS, helps=2, helped=(0, 1))
    assert record(store, player, stored).effect is Effect.STARTED


@pytest.mark.parametrize("way", [Way.TYPED, Way.LETTERS])
@pytest.mark.parametrize(
    ("given", "passes"), [(range(4, 12), True), (range(6, 15), True), (range(25), True), (range(8, 15), False)]
)
def test_a_phrase_may_be_given_with_its_neighbours_but_not_in_part(store, player, way, given, passes):
    john, phrase = verse("John 3:16"), range(6, 12)
    recitation = Recitation(store, player, Question((john,), way=way, asked=tuple(phrase), phrase=phrase))
    typed = excerpt(john.text, given)
    recitation.submit(first_letters(typed) if way is Way.LETTERS else typed)
    assert recitation.passed == passes


def test_words_that_are_not_a_phrases_neighbours_are_still_extra(store, player):
    john, phrase = verse("John 3:16"), range(6, 12)
    recitation = Recitation(store, player, Question((john,), asked=tuple(phrase), phrase=phrase))
    recitation.submit(f"{excerpt(john.text, phrase)} {excerpt(john.text, range(23, 25))}")
    assert not recitation.passed
