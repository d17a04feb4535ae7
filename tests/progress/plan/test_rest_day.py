"""A day of rest. The clock starts on a Monday."""

from datetime import timedelta

import pytest

from progress import verse_list
from progress.plan.forecast import forecast
from progress.plan.planner import plan_today
from progress.reports.activity import activity
from progress.reports.report import report_for
from progress.schedule import replay
from progress.schedule.attempts import UNSEEN, Task
from progress.schedule.memories import counts, memory_of
from progress.schedule.recording import change_settings
from progress.schedule.references import reference_memories
from tests.support import add, recite, verse
from trainer.core.players.reminder import reminder_for
from verses.errors import ByHeartError

TUESDAY, THURSDAY, FRIDAY = 1, 3, 4


def due_in(store, player):
    return (memory_of(store, player, verse("John 3:16").id).due - store.today()).days


@pytest.fixture
def started(store, player):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")


def test_its_reviews_move_to_the_day_before_and_back_again(store, player, clock, started):
    clock.advance(days=1)
    recite(store, player, "John 3:16")
    assert due_in(store, player) == 3
    player = change_settings(store, player, rest_day=FRIDAY)
    assert due_in(store, player) == 2
    replay.rebuild(store, player.id)
    assert due_in(store, player) == 2
    assert due_in(store, change_settings(store, player, rest_day=None)) == 3


def test_a_verse_started_on_its_eve_waits_until_after_it(store, player, started):
    assert due_in(store, change_settings(store, player, rest_day=TUESDAY)) == 2


def test_a_reference_moves_too(store, player, started):
    recite(store, player, "John 3:16", task=Task.REFERENCE, detail=UNSEEN)
    [before] = reference_memories(store, player).values()
    player = change_settings(store, player, rest_day=before.due.weekday())
    replay.rebuild(store, player.id)
    assert [each.due for each in reference_memories(store, player).values()] == [before.due - timedelta(days=1)]


def test_nothing_is_due_on_it_not_even_what_is_overdue_or_new(store, player, clock, started):
    add(store, player, "Psalm 23")
    player = change_settings(store, player, rest_day=THURSDAY)
    clock.advance(days=3)
    report = report_for(store, player)
    assert plan_today(store, player).empty and (counts(store, player).due, report.due, report.load[:2]) == (
        0,
        [],
        [0, 1],
    )
    clock.advance(days=1)
    assert len(plan_today(store, player).reviews) == 1


def test_the_streak_holds_over_it_and_another_choice_leaves_the_past_alone(store, player, clock, started):
    player = change_settings(store, player, rest_day=THURSDAY)
    for day in range(1, 6):
        clock.advance(days=1)
        if day != THURSDAY:
            recite(store, player, "John 3:16", task=Task.BLANKS)  # so that it stays due
    assert activity(store, player, store.today()).streak == 5
    player = change_settings(store, player, rest_day=TUESDAY)
    assert activity(store, player, store.today()).streak == 5


def test_choosing_it_afterwards_mends_no_streak(store, player, clock, started):
    clock.advance(days=2)
    recite(store, player, "John 3:16")
    assert activity(store, change_settings(store, player, rest_day=TUESDAY), store.today()).streak == 1


def test_a_goals_forecast_starts_nothing_on_it(store, player):
    verse_list.set_goal(store, add(store, player, "Psalm 117"), store.today() + timedelta(days=20))
    player = change_settings(store, player, rest_day=TUESDAY)
    plan = plan_today(store, player)
    assert forecast(plan, player.settings, plan.goals[0]).ready == store.today() + timedelta(days=2)


def test_it_must_be_a_weekday(store, player):
    with pytest.raises(ByHeartError, match="day of the week"):
        change_settings(store, player, rest_day=7)


def test_the_calendars_reminder_leaves_it_out(store, player):
    entry = reminder_for(change_settings(store, player, rest_day=0), "18:30", store.now()).decode()
    assert "BYDAY=TU,WE,TH,FR,SA,SU" in entry and "DTSTART:20270105T183000" in entry
