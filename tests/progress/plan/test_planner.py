from datetime import timedelta, timezone

import pytest

from progress import verse_list
from progress.plan.estimate import minutes
from progress.plan.planner import plan_only, plan_today
from progress.schedule.attempts import Task
from progress.schedule.memories import memories
from progress.schedule.recording import change_settings
from progress.schedule.showings import note_shown
from progress.verse_list import VerseList
from tests.support import add, recite, verse
from verses.grading import Verdict, grade
from verses.prompts import Way

SINGLES = [f"Proverbs 10:{number}" for number in range(1, 13)]


def names(ids):
    return [str(id) for id in ids]


@pytest.fixture
def start(store, player):
    def start(*references):
        for reference in references:
            for id in add(store, player, reference).verses:
                recite(store, player, str(id))

    return start


def test_due_verses_leave_the_new_ones_what_room_there_is(store, player, clock, start):
    start(*SINGLES[:4])
    add(store, player, "Psalm 23")
    clock.advance(days=1)
    plan = plan_today(store, change_settings(store, player, daily_limit=6))
    assert (names(plan.reviews), names(plan.new)) == (SINGLES[:4], ["Psalm 23:1", "Psalm 23:2"])


def test_the_limit_holds_across_sittings_and_counts_games(store, player, clock, start):
    start(*SINGLES)
    player = change_settings(store, player, daily_limit=5)
    clock.advance(days=1)
    recite(store, player, SINGLES[0])
    recite(store, player, SINGLES[0])
    recite(store, player, SINGLES[11], Verdict.FAIL, place="days-of-creation")
    recite(store, player, SINGLES[10], task=Task.BLANKS)
    clock.advance(hours=5)
    plan = plan_today(store, player)
    assert (plan.done, len(plan.reviews), len(plan.waiting)) == (2, 3, 7)


def test_new_verses_a_day_hold_across_sittings(store, player):
    add(store, player, "Psalm 23")
    recite(store, player, "Psalm 23:1")
    assert names(plan_today(store, player).new) == ["Psalm 23:2", "Psalm 23:3"]


def test_a_long_passage_does_not_hold_up_a_single_verse(store, player):
    add(store, player, "Psalm 119")
    add(store, player, "John 3:16")
    assert names(plan_today(store, player).new) == ["Psalm 119:1", "Psalm 119:2", "John 3:16"]


def test_a_backlog_is_taken_most_at_risk_first(store, player, clock, start):
    start(*SINGLES[:4])
    clock.advance(days=1)
    for reference in SINGLES[:3]:
        recite(store, player, reference, Verdict.FAIL if reference == SINGLES[2] else Verdict.PASS)
    add(store, player, "John 3:16")
    clock.advance(days=30)
    plan = plan_today(store, change_settings(store, player, daily_limit=2))
    assert (names(plan.reviews), names(plan.waiting), plan.new) == (SINGLES[2:4], SINGLES[:2], ())


def test_verses_that_always_fail_do_not_shut_out_the_rest(store, player, clock, start):
    start(*SINGLES[:3])
    for days in (1, 3, 8, 19):
        clock.advance(days=days)
        recite(store, player, SINGLES[2])
    player = change_settings(store, player, daily_limit=2)
    clock.advance(days=43)
    asked = []
    for _ in range(8):
        asked.append(names(plan_today(store, player).reviews))
        for reference in asked[-1]:
            recite(store, player, reference, Verdict.FAIL)
        clock.advance(days=1)
    assert [SINGLES[2] in day for day in asked] == [False] * 7 + [True]


def test_a_passage_is_kept_together_in_order_and_a_shared_verse_asked_once(store, player, clock, start):
    start("Psalm 23:1-3", "John 3:16", "Psalm 23:3-4", "Genesis 1:1")
    clock.advance(days=1)
    for reference in ("Psalm 23:4", "John 3:16"):
        recite(store, player, reference, Verdict.FAIL)
    clock.advance(days=1)
    assert names(plan_today(store, player).reviews) == [
        *(f"Psalm 23:{n}" for n in (1, 2, 3, 4)),
        "John 3:16",
        "Genesis 1:1",
    ]


def test_a_verse_seen_lately_rests_and_a_paused_one_is_left_out(store, player, clock, start):
    start("John 3:16", "Genesis 1:1")
    for entry in (add(store, player, "Genesis 1:1"), add(store, player, "Psalm 23")):
        verse_list.set_each(store, player, [entry], "paused", True)
    clock.advance(days=1)
    note_shown(store, player, [verse("John 3:16")])
    plan = plan_today(store, player)
    assert plan.empty and names(plan.resting) == ["John 3:16"]
    clock.advance(hours=2)
    assert names(plan_today(store, player).reviews) == ["John 3:16"]


@pytest.mark.parametrize(("days", "daily"), [(8, [10, 8, 7, 5, 5, 2, 2]), (43, [1] * 39), (2, [39]), (0, [39])])
def test_a_goal_date_sets_the_pace(store, player, clock, days, daily):
    player = change_settings(store, player, daily_limit=100)
    verse_list.set_goal(store, add(store, player, "Romans 8"), store.today() + timedelta(days=days))
    started = []
    while new := plan_today(store, player).new:
        started.append(len(new))
        for id in new:
            recite(store, player, str(id))
        assert plan_today(store, player).new == ()
        clock.advance(days=1)
    assert started == daily


def test_a_goal_never_breaks_the_limit_and_one_that_has_passed_sets_no_pace(store, player, clock):
    verse_list.set_goal(store, add(store, player, "Romans 8"), store.today() + timedelta(days=1))
    assert len(plan_today(store, player).new) == player.settings.daily_limit
    clock.advance(days=2)
    assert len(plan_today(store, player).new) == player.settings.new_limit


def test_single_verses_with_one_goal_date_are_paced_together(store, player):
    for reference in SINGLES:
        verse_list.set_goal(store, add(store, player, reference), store.today() + timedelta(days=10))
    assert names(plan_today(store, player).new) == SINGLES[:2]


def test_chosen_verses_are_drilled_due_or_not(store, player, clock, start):
    start("John 3:16")
    clock.advance(days=1)
    start("Genesis 1:1")
    psalm = add(store, player, "Psalm 23").verses
    ids = [*reversed(psalm[:2]), *(verse(each).id for each in ("Genesis 1:1", "John 3:16", "Jude 1:2"))]
    plan = plan_only(VerseList(store, player), ids)
    assert (names(plan.reviews), plan.new, plan.recitals) == (["John 3:16", "Genesis 1:1"], psalm[:2], (psalm[:2],))
    assert plan_only(plan.verses, psalm[::2]).recitals == ()


def test_a_slow_typist_is_timed_on_the_ladder_before_any_verse_is_started(store, player):
    add(store, player, "John 3:16")
    plan, text = plan_today(store, player), verse("John 3:16").text
    usual = minutes(store, player, plan)
    for _ in range(3):
        recite(store, player, "John 3:16", task=Task.LADDER, seconds=250, marks=grade(text, text).marks)
    assert minutes(store, player, plan) > 3 * usual


def test_the_estimate_follows_the_way_and_then_the_learners_own_speed(store, player, clock, start):
    start(*SINGLES)
    clock.advance(days=1)
    plan = plan_today(store, player)
    usual = minutes(store, player, plan)
    assert minutes(store, change_settings(store, player, way=Way.LETTERS), plan) < usual
    text = verse(SINGLES[0]).text
    for _ in range(3):
        recite(store, player, SINGLES[0], seconds=200, marks=grade(text, text).marks)
    assert minutes(store, player, plan) > 3 * usual


@pytest.mark.parametrize(("zone", "hours"), [(9, 8), (-11, 0), (-5, -3)])
def test_a_new_time_zone_or_a_clock_set_back_gives_no_second_helping(store, player, clock, start, zone, hours):
    start(*SINGLES)
    player = change_settings(store, player, daily_limit=5)
    clock.advance(days=1)
    for id in plan_today(store, player).reviews:
        recite(store, player, str(id))
    before = memories(store, player)
    clock.now = (clock.now + timedelta(hours=hours)).astimezone(timezone(timedelta(hours=zone)))
    assert plan_today(store, player).empty
    clock.advance(hours=26)
    assert names(plan_today(store, player).reviews) == SINGLES[5:10]
    assert memories(store, player) == before


def test_a_verse_started_at_9_pm_is_reviewed_at_8_pm(store, player, clock, start):
    clock.advance(hours=12)
    start("John 3:16")
    clock.advance(hours=6)
    assert plan_today(store, player).empty
    clock.advance(hours=17)
    assert names(plan_today(store, player).reviews) == ["John 3:16"]
