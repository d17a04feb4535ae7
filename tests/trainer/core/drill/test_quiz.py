from dataclasses import replace
from random import Random

import pytest

from progress.plan.planner import plan_today
from progress.schedule.memories import memories
from progress.verse_list import VerseList
from tests.support import add, recite, verse
from tests.trainer.core.drill.learner import answer
from trainer.core.drill import extras, summary
from trainer.core.drill.quiz import opening
from trainer.core.drill.sitting import Practice, Sitting

JOHN = verse("John 3:16")


@pytest.fixture
def quiz(store, player):
    def quiz(reference):
        ids = add(store, player, reference).verses
        for id in ids:
            recite(store, player, str(id))
        sitting = Sitting.practising(store, player, VerseList(store, player), ids, Practice.QUIZ, Random(1))
        sitting.begin()
        return sitting

    return quiz


@pytest.mark.parametrize(
    ("asked", "others", "given"),
    [
        ("Matthew 5:3", [], 3),
        ("Matthew 5:3", ["Matthew 5:4", "Matthew 5:5"], 4),
        ("Psalm 107:8", ["Psalm 107:15"], 3),
        ("Genesis 1:3", ["Genesis 1:6"], 7),
        ("John 11:35", ["John 3:16"], 1),
    ],
)
def test_the_opening_tells_a_verse_from_the_others(asked, others, given):
    assert opening(verse(asked), map(verse, [asked, *others])) == given


def test_a_verse_that_begins_another_cannot_be_told_by_its_opening():
    short = replace(JOHN, text=JOHN.text.partition(",")[0])
    assert opening(short, [JOHN]) is None and opening(JOHN, [short]) == len(short.text.split()) + 1


@pytest.mark.parametrize(("share", "points"), [(0, 30), (0.5, 25), (0.99, 21), (1, 0), (9, 0)])
def test_points_fall_with_the_clock_which_stops_at_the_verdict(quiz, clock, share, points):
    step = quiz("John 3:16").step
    assert "3:16" not in step.recitation.question.heading + step.coach
    clock.advance(seconds=share * step.allowed)
    step.recitation.submit(step.recitation.question.answer)
    clock.advance(hours=1)
    assert step.points == points and ("out of time" in step.result) == (not points)


def test_the_verse_may_be_given_from_its_beginning_and_a_help_costs_points(quiz):
    step = quiz("John 3:16").step
    step.recitation.help("")
    step.recitation.submit(JOHN.text)
    assert step.points == 25


def test_a_round_keeps_its_score_and_moves_no_date(store, player, quiz):
    sitting = quiz("Psalm 23:1-4")
    before = {id: memory.schedule for id, memory in memories(store, player).items()}
    for typed in (None, "no", None, None):
        answer(sitting, typed)
    assert sitting.round.standing == "Score 90, 2 in a row!"
    assert summary.outcomes(sitting, VerseList(store, player))[0].words.startswith("Quiz: 90 points, with 3 of 4")
    assert {id: memory.schedule for id, memory in memories(store, player).items()} == before


def test_a_round_is_ten_verses_and_spoils_no_review(store, player, clock, quiz):
    quiz("Psalm 23")
    clock.advance(days=1)
    assert extras.asked_for(store, player, plan_today(store, player), None, Practice.QUIZ) is None
    quiz("Psalm 119:1-16")
    sitting = extras.asked_for(store, player, plan_today(store, player), None, Practice.QUIZ)
    sitting.begin()
    assert {answer(sitting).passage.first.chapter for _ in range(10)} == {119} and sitting.step is None
