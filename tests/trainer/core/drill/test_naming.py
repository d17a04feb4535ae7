"""A reference is learnt like a verse."""

from datetime import timedelta

import pytest

from progress import verse_list
from progress.plan.planner import plan_today
from progress.reports.report import report_for
from progress.schedule.attempts import UNSEEN, Task
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings, import_schedule
from progress.schedule.references import Standing, reference_memories
from tests.support import add, recite, verse
from tests.trainer.core.drill.learner import answer, begun, finish
from trainer.core.drill.day import day_view
from trainer.core.home_summary import home_summary
from trainer.core.players.presets import PRESETS
from trainer.core.recall import feedback
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.veil import Veil
from verses.errors import ByHeartError
from verses.grading import Verdict
from verses.references import parse_passage

SINGLES = [f"Proverbs 10:{number}" for number in range(1, 13)]


@pytest.fixture
def known(store, player):
    """Verses from another app, next due in so many days."""

    def known(*references, days=100):
        for reference in references:
            for id in add(store, player, reference).verses:
                import_schedule(store, player, verse(str(id)), store.today() + timedelta(days=days), 200)

    return known


def planned(store, player):
    return [str(each.passage) for each in plan_today(store, player).references]


def memory(store, player, reference):
    return reference_memories(store, player).get(parse_passage(reference))


def test_an_old_list_is_taken_up_a_few_a_day_however_many_sittings(store, player, clock, known):
    known(*SINGLES)
    for day in range(4):
        assert planned(store, player) == SINGLES[3 * day : 3 * day + 3]
        finish(begun(store, player))
        clock.advance(hours=3)
        assert plan_today(store, player).empty
        clock.advance(hours=21)
    assert planned(store, player) == []
    assert report_for(store, player).references == {Standing.KNOWN: 12}


def test_a_miss_says_how_near_and_comes_back_in_the_sitting_and_sooner(store, player, clock, known):
    known("John 3:16", "Genesis 1:1")
    sitting, asked = begun(store, player), []
    while sitting.step:
        recitation = sitting.step.recitation
        asked.append(str(recitation.question.passage))
        recitation.submit(
            "John 3:17" if asked == [*asked[:-1], "John 3:16"] and asked.count("John 3:16") == 1 else asked[-1]
        )
        if not recitation.passed:
            assert feedback.cause(recitation) == "Right chapter, and only one verse out."
            assert feedback.consequence(recitation) == "The reference is due again tomorrow."
        sitting.advance()
    assert (len(asked), asked[-1]) == (3, "John 3:16")
    assert memory(store, player, "John 3:16").standing is Standing.MISSED
    assert memory(store, player, "Genesis 1:1").due > store.today() + timedelta(days=5)
    clock.advance(days=1)
    assert planned(store, player) == ["John 3:16"]
    assert home_summary(store, player).besides == "For today: 1 reference."


def test_naming_leaves_the_verses_own_schedule_alone(store, player, known):
    known("John 3:16")
    before = memory_of(store, player, verse("John 3:16").id).schedule
    answer(begun(store, player), "Jude 1:1")
    assert memory_of(store, player, verse("John 3:16").id).schedule == before


def test_it_waits_while_its_verse_is_due_and_for_the_rest_of_that_day(store, player, clock, known):
    known("John 3:16", days=0)
    assert planned(store, player) == []
    finish(begun(store, player))
    clock.advance(hours=5)
    assert planned(store, player) == []
    clock.advance(days=1)
    assert planned(store, player) == ["John 3:16"]


def test_it_never_shows_the_words_of_a_twin_that_is_due(store, player, known):
    known("Psalm 107:8")
    known("Psalm 107:15", days=0)
    sitting = begun(store, player)
    sitting.skip()
    assert sitting.step is None and memory_of(store, player, verse("Psalm 107:15").id).shown_at is None


def test_a_verse_that_was_just_read_is_not_asked_and_a_pass_at_it_moves_nothing(store, player, clock, known):
    known("John 3:16")
    finish(begun(store, player))
    before = memory(store, player, "John 3:16")
    clock.advance(days=30)
    Veil(store, [player]).words(verse("John 3:16"))
    assert planned(store, player) == []
    recite(store, player, "John 3:16", task=Task.REFERENCE)
    assert memory(store, player, "John 3:16") == before


def test_references_keep_within_the_limit_after_reviews_and_share_it_with_new_verses(store, player, clock, known):
    known(*SINGLES[:6])
    known(*SINGLES[6:], days=0)
    add(store, player, "Psalm 23")
    for limit, new, references in ((6, 0, 0), (8, 0, 2), (10, 2, 2), (12, 3, 3)):
        plan = plan_today(store, change_settings(store, player, daily_limit=limit))
        assert (len(plan.reviews), len(plan.new), len(plan.references)) == (6, new, references)


def test_a_goal_is_not_slowed_by_references(store, player, known):
    known(*SINGLES)
    verse_list.set_goal(store, add(store, player, "Psalm 23"), store.today() + timedelta(days=1))
    plan = plan_today(store, change_settings(store, player, daily_limit=6))
    assert (len(plan.new), plan.references) == (6, ())


def test_a_steal_counts_and_an_overruled_one_does_not(store, player, known):
    known("John 3:16")
    question = Question((verse("John 3:16"),), "days-of-creation", Task.REFERENCE, "steal", cue="It is day 1.")
    steal = Recitation(store, player, question, contested=True)
    steal.submit("jn 3 16")
    assert memory(store, player, "John 3:16").standing is Standing.KNOWN and planned(store, player) == []
    steal.overrule()
    assert memory(store, player, "John 3:16") is None


def test_the_ladder_ends_with_the_reference_and_starts_its_schedule(store, player):
    add(store, player, "John 3:16")
    sitting = begun(store, player)
    assert "with its reference" in sitting.step.coach
    answer(sitting)
    assert (sitting.cheer.star_words, sitting.card) == ("A new star!", None)
    assert answer(sitting).heading == "Where is this verse?" and sitting.step is None
    assert memory(store, player, "John 3:16").standing is Standing.LEARNING


@pytest.mark.parametrize(
    ("reference", "shown"),
    [("Proverbs 3:5-6", ["Proverbs 3:5", "Proverbs 3:6"]), ("Psalm 23", ["Psalm 23:1", "Psalm 23:6"])],
)
def test_a_passage_is_asked_once_as_a_whole(store, player, known, reference, shown):
    known(reference)
    assert planned(store, player) == [reference]
    sitting = begun(store, player)
    question = sitting.step.recitation.question
    assert all(verse(each).text in question.shown_cue for each in shown)
    assert question.graded(shown[0]).verdict is Verdict.FAIL
    answer(sitting, reference)
    assert sitting.step is None and list(map(str, reference_memories(store, player))) == [reference]


def test_of_a_passage_only_begun_the_verse_that_is_shown_is_right_too(store, player):
    add(store, player, "Romans 8")
    answer(sitting := begun(store, player))
    assert sitting.step.recitation.question.fact_answer == "Romans 8 or Romans 8:1"
    answer(sitting, "rom 8:1")
    assert memory(store, player, "Romans 8").standing is Standing.LEARNING


def test_a_quizzer_is_asked_each_verse_both_ways_with_no_cue(store, player, clock, known):
    player = change_settings(store, player, **PRESETS["quizzer"].settings)
    known("Psalm 23", days=1)
    each = [f"Psalm 23:{number}" for number in range(1, 7)]
    assert planned(store, player) == each
    clock.advance(days=1)
    sitting = begun(store, player)
    asked = [answer(sitting) for _ in each]
    assert sorted(str(question.passage) for question in asked) == each != [str(q.passage) for q in asked]
    assert {(question.lead, question.shown_cue) for question in asked} == {("", "")}


def test_a_child_who_cannot_read_says_it_back_and_is_never_asked(store, player, known):
    player = change_settings(store, player, **PRESETS["pre-reader"].settings)
    known("John 3:16")
    add(store, player, "Genesis 1:1")
    assert planned(store, player) == []
    assert begun(store, player).step.echoes[-1].endswith("the earth. Genesis 1:1.")


def test_a_paused_verse_has_no_reference_due(store, player, clock, known):
    known("John 3:16")
    recite(store, player, "John 3:16", task=Task.REFERENCE, detail=UNSEEN)
    assert report_for(store, player).entries[0].reference_due == memory(store, player, "John 3:16").due
    verse_list.set_each(store, player, verse_list.entries(store, player), "paused", True)
    clock.advance(days=30)
    assert (planned(store, player), report_for(store, player).entries[0].reference_due) == ([], None)


@pytest.mark.parametrize("reason", ["steal", "quote-it"])
def test_a_card_won_just_after_it_was_seen_counts_for_less(store, player, clock, known, reason):
    known("John 3:16", "Genesis 1:1")
    finish(begun(store, player))
    clock.advance(days=(memory(store, player, "John 3:16").due - store.today()).days)
    Veil(store, [player]).words(verse("John 3:16"))
    for reference in ("John 3:16", "Genesis 1:1"):
        recite(store, player, reference, task=Task.REFERENCE, detail=reason, place="days-of-creation")
    assert store.today() < memory(store, player, "John 3:16").due < memory(store, player, "Genesis 1:1").due


def test_practising_many_references_holds_back_no_review_and_few_new_verses(store, player, known):
    known("John 3:16", days=0)
    add(store, player, "Psalm 23")
    for reference in SINGLES:
        recite(store, player, reference, task=Task.REFERENCE, detail=UNSEEN)
    plan = plan_today(store, change_settings(store, player, daily_limit=4))
    assert (len(plan.reviews), len(plan.new)) == (1, 2)


@pytest.mark.parametrize("unclear", ["banana", "3:16", "John 3", "Mark 3"])
def test_a_reference_that_cannot_be_judged_is_asked_for_once_more(store, player, known, unclear):
    known("John 3:16")
    known("Genesis 1:1", days=0)
    answer(sitting := begun(store, player))
    with pytest.raises(ByHeartError, match="Try once more") as refusal:
        sitting.step.recitation.enter(unclear)
    assert "Right" not in str(refusal.value) and sitting.untouched
    assert sitting.step.recitation.enter(unclear) and not sitting.step.recitation.passed


def test_the_book_goes_without_saying_if_the_list_has_no_other(store, player, known):
    known("James 1:5")
    recitation = begun(store, player).step.recitation
    assert recitation.enter("1:5") and recitation.passed


def test_a_missed_one_is_practised_after_its_verses_review_and_the_day_says_that_it_waits(store, player, clock, known):
    known("John 3:16", days=1)
    answer(sitting := begun(store, player), "John 3:1")
    answer(sitting)
    assert day_view(store, player, sitting).outcomes == [(None, "References named: 0 of 1; missed John 3:16")]
    assert "Next reference: tomorrow." in day_view(store, player).notes
    clock.advance(days=1)
    sitting = begun(store, player)
    assert [answer(sitting).task, answer(sitting).task, sitting.step] == [Task.VERSE, Task.REFERENCE, None]
    assert [each.effect for each in sitting.recorded] == ["good", "practice"]
    assert "1 reference is due, but must wait for another day." in day_view(store, player).notes


@pytest.mark.parametrize(("second", "passed"), [("Luke 12:34", True), ("Matthew 6:21", False)])
def test_naming_a_twin_earns_nothing_for_this_verse(store, player, known, second, passed):
    known("Luke 12:34")
    recitation = begun(store, player).step.recitation
    with pytest.raises(ByHeartError, match="Matthew 6:21 has these words too"):
        recitation.enter("matt 6 21")
    recitation.enter(second)
    assert recitation.passed is passed


def test_one_that_a_mix_up_has_primed_still_counts_as_taken_up(store, player, known):
    known("Psalm 14:1", "Psalm 53:1", *SINGLES)
    sitting = begun(store, player)
    while str(sitting.step.recitation.question.passage) in SINGLES:
        answer(sitting)
    asked = str(sitting.step.recitation.question.passage)
    answer(sitting, "Psalm 14:1" if asked == "Psalm 53:1" else "Psalm 53:1")
    finish(sitting)
    assert plan_today(store, player).empty
