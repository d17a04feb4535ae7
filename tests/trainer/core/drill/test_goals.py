from datetime import timedelta
from random import Random

import pytest

from progress import verse_list
from progress.plan.planner import plan_today
from progress.plan.recitals import REHEARSAL
from progress.players import current_settings
from progress.schedule.attempts import RECITAL, Task
from progress.schedule.recording import change_settings
from progress.verse_list import VerseList
from tests.support import add, recite
from tests.trainer.core.drill.learner import answer, begun, finish
from trainer.core.drill.goals import set_goals
from trainer.core.drill.steps import Read


def aim(store, player, days, *references):
    entries = [add(store, player, reference) for reference in references]
    return set_goals(store, player, entries, store.today() + timedelta(days=days))


def drill(store, player, clock, days):
    """One review in twenty is missed, as the scheduler expects. Gives how many verses are then not started."""
    rng = Random(2)
    for _ in range(days):
        sitting = begun(store, player)
        while sitting.step:
            asked = None if isinstance(sitting.step, Read) else sitting.step.recitation.question
            if asked and asked.task is Task.VERSE and asked.detail in ("review", RECITAL):
                texts = (each.text if rng.random() < 0.95 else f"Banana {each.text}" for each in asked.verses)
                answer(sitting, " ".join(texts))
            else:
                answer(sitting)
        clock.advance(days=1)
    return sum(memory.schedule is None for memory in VerseList(store, player).memories.values())


@pytest.mark.parametrize(("limit", "days"), [(20, 3), (8, 10), (4, 21)])
@pytest.mark.parametrize("raised", [False, True])
def test_the_limit_that_is_offered_meets_a_goal_that_the_old_one_misses(store, player, clock, limit, days, raised):
    player = change_settings(store, player, daily_limit=limit)
    lines, offered = aim(store, player, days, "Romans 8")
    assert f"At your daily limit of {limit}" in lines[0] and limit < offered <= 39
    player = change_settings(store, player, daily_limit=offered if raised else limit)
    assert (drill(store, player, clock, days - 1) == 0) == raised


def test_a_goal_that_fits_names_the_day_on_which_its_last_verse_starts(store, player, clock):
    assert aim(store, player, 10, "Psalm 23") == (
        ["Goal: Psalm 23 by 14 January. 0 of 6 started. On track: at up to 1 a day, the last starts by 9 January."],
        None,
    )
    assert drill(store, player, clock, 5) == 1 and drill(store, player, clock, 1) == 0


def test_reviews_that_are_owed_count_against_a_goal(store, player, clock):
    for id in add(store, player, "Psalm 119:1-60").verses:
        recite(store, player, str(id))
    clock.advance(days=1)
    assert aim(store, player, 3, "John 3:16").limit > player.settings.daily_limit


def test_a_goal_that_crowds_out_a_later_one_says_so(store, player):
    player = change_settings(store, player, daily_limit=4)
    assert aim(store, player, 4, "Psalm 100").limit is None
    lines, limit = aim(store, player, 2, "Psalm 23:1-4")
    assert "On track" in lines[0] and "Psalm 100" in lines[1] and limit


def test_what_is_to_be_known_is_rehearsed_on_the_last_days_whatever_the_limit(store, player, clock):
    for days in (1, 3, 8, 19, 1):
        for id in (id for reference in ("Psalm 23", "John 3:16") for id in add(store, player, reference).verses):
            recite(store, player, str(id))
        clock.advance(days=days)
    player = change_settings(store, player, daily_limit=1)
    assert "Rehearsals begin in 2 days" in aim(store, player, 4, "Psalm 23", "John 3:16").lines[0]
    asked = []
    for _ in range(6):
        asked.append(sorted(finish(begun(store, player))))
        assert plan_today(store, player).empty
        clock.advance(days=1)
    assert asked == [[], [], *[[(REHEARSAL, "John 3:16"), (RECITAL, "Psalm 23")]] * 3, []]


def test_the_command_forecasts_raises_the_limit_and_removes_a_goal(byheart, store, player):
    assert "There are no goals" in byheart("goal").out
    out = byheart("goal", "Romans", "8", "--by", "3 days").out
    assert "Added Romans 8." in out and "would not be ready" in out and "byheart goal --raise-limit" in out
    assert current_settings(store, player.id).daily_limit == 20
    assert "On track" in byheart("goal", "--raise-limit").out
    assert current_settings(store, player.id).daily_limit > 20
    assert byheart("goal", "Romans 8", "--by", "none").out == "Romans 8 has no goal now.\n"


@pytest.mark.parametrize(
    "args",
    [
        ["Psalm 23"],
        ["--by", "Sunday"],
        ["Psalm 23", "--by", "3/4"],
        ["Psalm 23", "--by", "none"],
        ["Hez 1", "--by", "Sun"],
    ],
)
def test_a_bad_goal_exits_2_and_adds_nothing(byheart, store, player, args):
    done = byheart("goal", *args)
    assert (done.status, done.out, done.err.count("\n"), verse_list.entries(store, player)) == (2, "", 1, [])
