"""Letters keep a verse fresh; only words prove it."""

import pytest

from progress.plan.planner import plan_today
from progress.reports.report import report_for
from progress.schedule.attempts import RECITAL, Task
from progress.schedule.memories import memory_of
from progress.schedule.passes import ever_recited
from progress.schedule.recording import change_settings
from tests.support import add, recite, verse
from tests.trainer.core.drill.learner import answer, begun
from trainer.core.recall import feedback
from trainer.core.recall.view import Form, view_of
from verses.errors import ByHeartError
from verses.grading import Verdict
from verses.prompts import Way, first_letters

REF = "Exodus 20:14"
VERSE = verse(REF)


@pytest.fixture
def player(store, player):
    return change_settings(store, player, way=Way.LETTERS)


@pytest.fixture
def memory(store, player):
    return lambda reference=REF: memory_of(store, player, verse(reference).id)


@pytest.fixture
def when_due(store, player, clock, memory):
    def begin():
        clock.advance(days=(memory().due - store.today()).days)
        return begun(store, player)

    add(store, player, REF)
    return begin


def as_asked(sitting):
    """Gives the recitation, answered rightly in the way that it asks."""
    recitation = sitting.step.recitation
    text = recitation.question.answer
    recitation.submit(first_letters(text) if recitation.live else text)
    return recitation


def test_first_letters_earn_no_start_star_or_card(store, player, memory):
    add(store, player, REF)
    (sitting := begun(store, player)).know_it()
    assert view_of(sitting.step.recitation).form is Form.TYPED
    with pytest.raises(ByHeartError, match="whole words"):
        sitting.step.recitation.enter("tsnca")
    assert recite(store, player, REF, way=Way.LETTERS).effect == "practice"
    assert (memory().schedule, ever_recited(store, player, [VERSE.id])) == (None, {VERSE.id: False})
    assert not report_for(store, player).rewards.stars


def test_a_verses_life_is_letters_with_words_for_each_level(store, player, memory, when_due):
    recite(store, player, REF)
    life = []
    for _ in range(6):
        sitting = when_due()
        purpose = view_of(sitting.step.recitation).purpose
        recitation = as_asked(sitting)
        life.append((recitation.question.way, memory().level, purpose, "★" in feedback.consequence(recitation)))
    assert life == [
        ("letters", "learning", "", False),
        ("letters", "learning", "", False),
        ("typed", "familiar", "Type it in full to make it familiar.", True),
        ("typed", "known", "Type it in full to make it known.", True),
        ("letters", "known", "", False),
        ("typed", "by-heart", "Type it in full to know it by heart.", True),
    ]


@pytest.mark.parametrize("live", [False, True])
def test_letters_at_a_proof_are_the_review_and_the_level_waits(store, player, clock, memory, when_due, live):
    for days in (1, 3, 0):
        recite(store, player, REF)
        clock.advance(days=days)
    sitting = when_due()
    if live:
        sitting.set_way(Way.LETTERS)
    recitation = sitting.step.recitation
    (recitation.press if live else recitation.enter)("tsnca")
    assert (recitation.recorded[0].effect, memory().level) == ("good", "learning")
    assert feedback.consequence(recitation).startswith("Its level waits for the words in full.")
    assert when_due().step.recitation.proof


def test_a_level_rises_only_at_a_review(store, player, clock, memory):
    add(store, player, REF)
    recite(store, player, REF, detail="known already")
    clock.advance(days=8)
    assert memory().schedule.stability > 7 and report_for(store, player).levels["learning"] == 1


def test_a_level_that_letters_reached_in_an_earlier_release_stays_and_is_proved_next(store, player, memory, when_due):
    recite(store, player, REF, way=Way.LETTERS, rules=1)
    for _ in range(4):
        when_due()
        recite(store, player, REF, way=Way.LETTERS, rules=1)
    assert (memory().level, len(report_for(store, player).rewards.stars)) == ("known", 1)
    sitting = when_due()
    assert view_of(sitting.step.recitation).purpose == "Type it in full, to prove every word."
    as_asked(sitting)
    assert (memory().level, memory().schedule.proved) == ("known", True)


def test_a_misquoted_word_is_mended_by_typing_it(store, player):
    add(store, player, REF)
    (sitting := begun(store, player)).know_it()
    answer(sitting, VERSE.text.replace("commit", "consider"))
    question = sitting.step.recitation.question
    assert (question.task, question.way) == (Task.PHRASE, Way.TYPED)


def test_only_the_verses_that_would_rise_are_typed_for_a_recital(store, player, clock, memory):
    add(store, player, "Psalm 23:1-4")
    for days, numbers in ((2, (1, 2)), (6, (1, 2, 3, 4)), (0, (3, 4))):
        for number in numbers:
            recite(store, player, f"Psalm 23:{number}")
        clock.advance(days=days)
    sitting, asked = begun(store, player), []
    while sitting.step and not sitting.step.recitation.question.wants_fact:
        question = as_asked(sitting).question
        asked.append((str(question.passage), question.way))
        sitting.advance()
    assert asked == [("Psalm 23:1-2", "typed"), ("Psalm 23:1-4", "letters")]
    assert [memory(f"Psalm 23:{number}").level for number in (2, 3)] == ["familiar", "learning"]
    assert not plan_today(store, player).reviews


def test_the_next_review_after_a_recital_is_the_soonest_of_all_its_verses(store, player, clock):
    add(store, player, "Psalm 23:1-2")
    recite(store, player, "Psalm 23:1")
    clock.advance(days=2)
    sitting = begun(store, player)
    recite(store, player, "Psalm 23:2")
    recitation = sitting.learner.ask(verse("Psalm 23:1"), verse("Psalm 23:2"), piecemeal=True)
    recitation.submit(recitation.question.text)
    assert feedback.consequence(recitation).endswith("the rest were practice. The next review is tomorrow.")


def test_missing_every_verse_lowers_what_could_be_recited_and_leaves_it_slipping(store, player, clock):
    add(store, player, REF)
    recite(store, player, REF)
    clock.advance(days=60)
    assert report_for(store, player).could_recite > 0.5
    recite(store, player, REF, Verdict.FAIL)
    for _ in range(2):
        report = report_for(store, player)
        assert (report.could_recite, len(report.slipping)) == (0, 1)
        clock.advance(days=1)
    recite(store, player, REF)
    assert (report_for(store, player).could_recite, report_for(store, player).slipping) == (1, [])


def test_a_recital_by_letters_does_not_put_off_a_proof(store, player, clock, memory):
    add(store, player, REF)
    for days in (1, 3, 4):
        recite(store, player, REF)
        clock.advance(days=days)
    due = memory().due
    assert recite(store, player, REF, way=Way.LETTERS, detail=RECITAL).effect == "practice"
    assert store.today() < due == memory().due


def test_leaving_at_a_check_buys_no_unaided_review(store, player, when_due):
    recite(store, player, REF)
    when_due().step.recitation.submit(VERSE.text.replace("shalt", "shall"))
    assert recite(store, player, REF).effect == "practice"


def test_the_whole_verse_put_right_meets_a_check(store, player, when_due):
    recite(store, player, REF)
    recitation = when_due().step.recitation
    recitation.submit(VERSE.text.replace("shalt", "shall"))
    recitation.submit(VERSE.text)
    assert (recitation.passed, recitation.recorded[0].effect) == (True, "hard")
