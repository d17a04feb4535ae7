"""Verses that are mixed up, and words that keep going wrong, are drilled until they come right."""

import pytest

from progress.plan.planner import plan_today
from progress.reports.report import report_for
from progress.schedule import replay
from progress.schedule.attempts import Task
from progress.schedule.memories import memory_of
from progress.schedule.troubles import open_troubles
from tests.support import add, recite, verse
from tests.trainer.core.drill.learner import answer, begun, finish
from trainer.core.drill.steps import Compare
from trainer.core.recall.one_answer import grade_answer
from trainer.core.recall.view import verdict_of
from trainer.reports import sentences
from verses.grading import Level
from verses.prompts import Way

FOOL, OTHER_FOOL, JOHN = verse("Psalm 53:1"), verse("Psalm 14:1"), verse("John 3:16")


@pytest.fixture
def due(store, player, clock):
    def due(*references):
        for reference in references:
            add(store, player, reference)
            recite(store, player, reference)
        clock.advance(days=1)

    return due


def marked(step):
    return [(side.heading, [text for text, is_marked in side.pieces if is_marked]) for side in step.sides]


def say(store, player, reference, typed):
    return grade_answer(store, player, reference, typed, Level.STANDARD, record=True, shows_text=True)


def contrasts(sitting):
    """Answers everything rightly, and gives the verses that were asked at just some words."""
    asked = []
    while sitting.step:
        asked.append(answer(sitting))
    return sorted(str(question.passage) for question in asked if question.task is Task.CONTRAST)


def test_a_mix_up_is_shown_side_by_side_and_each_is_asked_where_they_differ(store, player, due):
    due("Psalm 53:1")
    add(store, player, "Psalm 14:1")
    answer(sitting := begun(store, player), OTHER_FOOL.text)
    assert marked(sitting.step) == [
        ("Psalm 14:1", ["They are corrupt, they", "works"]),
        ("Psalm 53:1", ["Corrupt are they, and", "iniquity"]),
    ]
    assert sitting.step.differences[1] == "Psalm 14:1 has “works”, where Psalm 53:1 has “iniquity”."
    asked = {question.heading: question for question in (answer(sitting), answer(sitting))}
    assert asked["Psalm 14:1"].answer == "They are corrupt they works"
    assert asked["Psalm 53:1"].answer == "Corrupt are they and iniquity"
    assert {question.cue.count("_") for question in asked.values()} == {25}
    assert Task.PHRASE not in [each.attempt.task for each in sitting.recorded]


def test_the_other_verse_is_reviewed_before_it_is_shown(store, player, due):
    due("Psalm 14:1", "Psalm 53:1")
    answer(sitting := begun(store, player), FOOL.text)
    while not isinstance(sitting.step, Compare):
        answer(sitting)
    assert [each.effect for each in sitting.recorded if each.attempt.verse == FOOL] == ["good"]


def test_it_is_asked_until_it_has_come_right_on_two_later_days(store, player, clock, due):
    due("Psalm 53:1")
    add(store, player, "Psalm 14:1")
    say(store, player, "Psalm 53:1", OTHER_FOOL.text)
    days = []
    for day in range(12):
        if contrasts(begun(store, player)) == ["Psalm 14:1", "Psalm 53:1"]:
            days.append(day)
        assert not plan_today(store, player).troubles
        clock.advance(days=1)
    assert (days, open_troubles(store, player)) == ([0, 1, 4], {})


def test_mixing_them_again_is_named_shown_again_and_starts_the_count_again(store, player, clock, due):
    due("Psalm 53:1")
    say(store, player, "Psalm 53:1", OTHER_FOOL.text)
    finish(begun(store, player))
    clock.advance(days=1)
    answer(sitting := begun(store, player))
    assert sitting.step.recitation.question.task is Task.CONTRAST
    recitation = sitting.step.recitation
    answer(sitting, "they are corrupt they works")
    assert recitation.mix_ups[FOOL.id].sentence == "That is Psalm 14:1." and isinstance(sitting.step, Compare)
    assert contrasts(sitting) == ["Psalm 53:1"]  # the other is not on the list
    before = open_troubles(store, player)
    replay.rebuild(store, player.id)
    assert open_troubles(store, player) == before and before[FOOL.id].clean == 0


def test_one_sitting_gives_a_pair_three_rounds_at_most(store, player, due):
    due("Psalm 53:1")
    answer(sitting := begun(store, player), OTHER_FOOL.text)
    for _ in range(3):
        assert answer(sitting, "no idea").task is Task.CONTRAST
    assert answer(sitting).detail == "again"


def test_an_unlike_verse_is_only_named(store, player, due):
    due("John 3:16")
    assert say(store, player, "John 3:16", FOOL.text).mix_ups and not open_troubles(store, player)


@pytest.mark.parametrize("wrong", ["earth", "word"])  # the second is asked for again, and then put right
def test_a_word_missed_three_times_is_shown_beside_the_slip_and_asked_alone(store, player, clock, due, wrong):
    due("John 3:16")
    for _ in range(3):
        assert not open_troubles(store, player)
        if not (recitation := say(store, player, "John 3:16", JOHN.text.replace("world", wrong))).done:
            recitation.submit("world")
    sitting = begun(store, player)
    assert marked(sitting.step) == [("John 3:16 says", ["world"]), ("You have said", [wrong])]
    assert answer(sitting).answer == "world"


def test_a_proof_of_the_word_clears_its_count_and_forgetting_the_verse_adds_none(store, player, clock, due):
    due("John 3:16")
    slipped = JOHN.text.replace("world", "earth")
    for typed in (slipped, slipped, JOHN.text, slipped, "For God", "For God", slipped):
        say(store, player, "John 3:16", typed)
        clock.advance(days=1)
    assert not open_troubles(store, player) and memory_of(store, player, JOHN.id).attempts == 8


def test_the_answer_may_run_through_the_gaps_and_only_the_missed_verse_is_asked_again(store, player, due):
    due("Psalm 53:1")
    add(store, player, "Psalm 14:1")
    answer(sitting := begun(store, player), OTHER_FOOL.text)
    sitting.advance()
    slips = []
    for _ in range(2):  # both are given Psalm 14's words
        recitation = sitting.step.recitation
        answer(sitting, "they are corrupt they have done abominable works")
        assert recitation.passed == (recitation.question.verses[0] == OTHER_FOOL)
        slips += verdict_of(recitation).slips
    assert slips[0] == "Wrong, after “no God”: you gave “they”, and it is “Corrupt”."
    assert contrasts(sitting) == ["Psalm 53:1"]
    assert sentences.to_watch(report_for(store, player))["Tricky spots"] == "Psalm 53:1 mixed up with Psalm 14:1."


def test_a_word_that_came_right_by_itself_before_it_was_drilled_is_left_alone(store, player, clock, due):
    due("John 3:16")
    for _ in range(3):
        say(store, player, "John 3:16", JOHN.text.replace("world", "earth"))
    assert open_troubles(store, player)
    clock.advance(days=1)
    recite(store, player, "John 3:16", way=Way.LETTERS)
    assert not open_troubles(store, player)
