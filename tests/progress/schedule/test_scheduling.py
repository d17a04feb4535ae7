"""The table of what an attempt does to a schedule, through the real store."""

from dataclasses import replace
from datetime import date, timedelta, timezone
from random import Random

import pytest

from progress import verse_list
from progress.plan.misdated import dated_ahead, redate
from progress.schedule import replay
from progress.schedule.attempts import COLD, Attempt, Task
from progress.schedule.history import attempts_at
from progress.schedule.mastery import Mastery
from progress.schedule.memories import counts, memory_of
from progress.schedule.recording import change_settings, import_schedule, record
from progress.schedule.scheduling import Effect
from progress.schedule.showings import note_shown
from progress.settings import DEFAULT_DECAY
from progress.verse_list import VerseList
from tests.support import add, recite, verse
from verses.grading import Verdict
from verses.prompts import Prompt, Way

REF = "John 3:16"


@pytest.fixture
def memory(store, player):
    return lambda: memory_of(store, player, verse(REF).id)


@pytest.fixture
def due(store, player, clock):
    """John 3:16, started yesterday."""
    add(store, player, REF)
    recite(store, player, REF)
    clock.advance(days=1)


def review_on_time(store, player, clock, times, **fields):
    intervals = []
    for _ in range(times):
        intervals.append((recite(store, player, REF, **fields).due - store.today()).days)
        clock.advance(days=intervals[-1])
    return intervals


@pytest.mark.parametrize(("retention", "intervals"), [(0.95, [1, 3, 8, 19, 43]), (0.9, [2, 11, 46])])
def test_intervals_follow_the_retention(store, player, clock, retention, intervals):
    add(store, change_settings(store, player, retention=retention), REF)
    assert review_on_time(store, player, clock, len(intervals)) == intervals


@pytest.mark.parametrize(("shown", "helps", "days"), [(False, 0, (3, 9)), (True, 0, (1, 3)), (False, 1, (1, 3))])
def test_verses_known_cold_start_with_longer_intervals_that_part_them(store, player, shown, helps, days):
    references = [str(id) for id in add(store, player, "Romans 8:1-30").verses]
    if shown:
        note_shown(store, player, [*map(verse, references)])
    waits = [(recite(store, player, each, detail=COLD, helps=helps).due - store.today()).days for each in references]
    assert (min(waits), max(waits)) == days
    assert max(map(waits.count, waits)) <= (12 if shown or helps else 6)


def test_the_forgetting_curve_is_the_packages():
    from fsrs.scheduler import FSRS_DEFAULT_DECAY

    assert DEFAULT_DECAY == FSRS_DEFAULT_DECAY


def test_a_verse_met_in_a_game_is_stored_and_not_scheduled(store, player, memory):
    assert recite(store, player, REF, place="days-of-creation").effect is Effect.NOT_ADDED
    assert memory() is None
    add(store, player, REF)
    assert (memory().attempts, memory().schedule) == (1, None)


def test_the_first_whole_pass_starts_a_verse_primed_or_not(store, player):
    add(store, player, REF)
    note_shown(store, player, [verse(REF)])
    assert recite(store, player, REF, Verdict.FAIL).effect is Effect.PRACTICE
    assert recite(store, player, REF, task=Task.LADDER).effect is Effect.PRACTICE
    assert recite(store, player, REF, helps=3).effect is Effect.PRACTICE
    assert recite(store, player, REF).effect is Effect.STARTED


@pytest.mark.parametrize(
    ("fields", "effect"),
    [
        ({}, Effect.GOOD),
        ({"way": Way.ALOUD}, Effect.GOOD),
        ({"way": Way.LETTERS}, Effect.GOOD),
        ({"helps": 2}, Effect.HARD),
        ({"prompt": Prompt.HALF_WORDS}, Effect.HARD),
        ({"helps": 3}, Effect.AGAIN),
        ({"verdict": Verdict.FAIL}, Effect.AGAIN),
        ({"verdict": Verdict.CHECK}, Effect.PRACTICE),
        ({"task": Task.LADDER}, Effect.PRACTICE),
        ({"task": Task.REFERENCE}, Effect.PRACTICE),
        ({"verdict": Verdict.FAIL, "overruled": True}, Effect.PRACTICE),
        ({"way": Way.LETTERS, "prompt": Prompt.FIRST_LETTERS}, Effect.PRACTICE),
    ],
)
def test_what_an_attempt_does_to_a_started_verse(store, player, due, fields, effect):
    assert recite(store, player, REF, **fields).effect is effect


def test_a_primed_pass_is_practice_and_the_verse_stays_due(store, player, clock, due):
    note_shown(store, player, [verse(REF)])
    clock.advance(minutes=119)
    assert recite(store, player, REF, shown=False).effect is Effect.PRACTICE
    assert counts(store, player).due == 1
    clock.advance(minutes=2)
    assert recite(store, player, REF).effect is Effect.GOOD


def test_a_primed_fail_is_still_a_fail(store, player, due):
    note_shown(store, player, [verse(REF)])
    assert recite(store, player, REF, Verdict.FAIL).effect is Effect.AGAIN


def test_nine_passes_in_a_day_schedule_as_one_does(store, player, clock, due, memory):
    recite(store, player, REF)
    once = memory().schedule
    for _ in range(8):
        clock.advance(minutes=121)
        assert recite(store, player, REF).effect is Effect.PRACTICE
    assert (memory().schedule, memory().attempts) == (once, 10)


def test_9_pm_to_8_pm_is_a_day_and_the_day_turns_at_4_am(store, player, clock):
    add(store, player, REF)
    clock.advance(hours=12)
    recite(store, player, REF)
    clock.advance(hours=6, minutes=59)
    assert recite(store, player, REF).effect is Effect.PRACTICE
    clock.advance(hours=16, minutes=1)
    assert recite(store, player, REF).due == store.today() + timedelta(days=3)


def test_flying_east_buys_no_second_update(store, player, clock, due):
    assert recite(store, player, REF).effect is Effect.GOOD
    day = store.today()
    clock.now = (clock.now + timedelta(hours=8)).astimezone(timezone(timedelta(hours=9)))
    assert store.today() > day
    assert recite(store, player, REF).effect is Effect.PRACTICE
    clock.advance(days=1)
    assert recite(store, player, REF).effect is Effect.GOOD


def test_a_clock_set_back_loses_and_doubles_nothing(store, player, clock, due, memory):
    recite(store, player, REF)
    before = memory().schedule
    for days in (-3, 1, 1, 1):
        clock.advance(days=days)
        recite(store, player, REF)
    assert (memory().schedule, memory().attempts) == (before, 6)
    replay.rebuild(store, player.id)
    assert (memory().schedule, memory().attempts) == (before, 6)


@pytest.mark.parametrize(("verdict", "wait"), [(Verdict.PASS, 3), (Verdict.FAIL, 1), (None, 0)])
def test_work_done_under_a_clock_that_ran_ahead_can_count_as_todays(store, player, clock, due, memory, verdict, wait):
    clock.advance(days=3650)
    if verdict:
        recite(store, player, REF, verdict)
        recite(store, player, REF, verdict)
    else:
        note_shown(store, player, [verse(REF)])
    clock.advance(days=-3650)
    attempts = memory().attempts
    redate(store, player, dated_ahead(store, VerseList(store, player)))
    mended = memory()
    assert (mended.due, mended.attempts) == (store.today() + timedelta(days=wait), attempts)
    assert not dated_ahead(store, VerseList(store, player))
    replay.rebuild(store, player.id)
    assert memory() == mended


def test_a_verse_read_while_it_was_removed_is_primed_when_it_comes_back(store, player, due):
    [entry] = verse_list.entries(store, player)
    verse_list.set_each(store, player, [entry], "removed", True)
    note_shown(store, player, [verse(REF)])
    verse_list.set_each(store, player, [entry], "removed", False)
    assert recite(store, player, REF).effect is Effect.PRACTICE


def test_overruling_a_fail_undoes_it_and_lengthens_nothing(store, player, due, memory):
    before = memory().schedule
    failed = recite(store, player, REF, Verdict.FAIL)
    assert memory().schedule != before
    record(store, player, replace(failed.attempt, overruled=True), replaces=failed.uid)
    assert (memory().schedule, memory().attempts) == (before, 2)
    assert attempts_at(store, player, verse(REF).id)[-1].attempt.overruled


def test_levels_need_both_stability_and_time(store, player, clock, memory):
    add(store, player, REF)
    levels = [memory().level]
    for _ in range(7):
        review_on_time(store, player, clock, 1)
        levels.append(memory().level)
    assert levels == ["new", "learning", "learning", "learning", "familiar", "known", "known", "by-heart"]
    assert not memory().slipping(store.today())
    assert memory().slipping(store.today() + timedelta(days=2000))
    recite(store, player, REF, Verdict.FAIL)
    assert memory().level is Mastery.LEARNING


@pytest.mark.parametrize("aid", [{"prompt": Prompt.FIRST_LETTERS}, {"helps": 1}])
def test_a_verse_only_ever_passed_with_a_prompt_stops_at_familiar(store, player, clock, memory, aid):
    add(store, player, REF)
    review_on_time(store, player, clock, 25, **aid)
    assert memory().schedule.with_prompts
    assert memory().level is Mastery.FAMILIAR
    recite(store, player, REF)
    assert memory().level.rank > Mastery.FAMILIAR.rank


def test_new_words_start_the_schedule_again_and_new_punctuation_does_not(store, player, due, memory):
    old = verse(REF)
    assert not verse_list.reword(store, player, replace(old, text=old.text.upper().replace(",", ";")))
    assert memory().schedule is not None
    assert verse_list.reword(store, player, replace(old, text=old.text.replace("whosoever", "whoever")))
    assert (memory().schedule, memory().attempts) == (None, 1)
    assert record(store, player, Attempt(old, Verdict.PASS)).effect is Effect.PRACTICE


def test_an_imported_schedule_is_kept_and_never_resets_one(store, player, memory):
    add(store, player, REF)
    assert import_schedule(store, player, verse(REF), date(2027, 1, 20), 30)
    assert not import_schedule(store, player, verse(REF), date(2027, 3, 1), 90)
    assert (memory().due, memory().level) == (date(2027, 1, 20), Mastery.LEARNING)


def test_schedules_rebuilt_from_the_log_equal_the_stored_ones(store, player, clock):
    rng = Random(1)
    references = ["John 3:16", "John 3:17", "Psalm 23:1"]
    entries = [add(store, player, reference) for reference in references]
    for _ in range(300):
        clock.advance(hours=rng.choice([-30, 1, 3, 20, 70]))
        reference, roll = rng.choice(references), rng.random()
        if roll < 0.05:
            change_settings(store, player, retention=rng.choice([0.85, 0.9, 0.95]))
        elif roll < 0.15:
            verse_list.set_each(store, player, [rng.choice(entries)], "removed", rng.random() < 0.3)
        elif roll < 0.25:
            note_shown(store, player, [verse(reference)])
        else:
            done = recite(
                store, player, reference, rng.choice([*Verdict, Verdict.PASS]), helps=rng.choice([0, 0, 1, 3])
            )
            if roll > 0.95:
                record(store, player, replace(done.attempt, overruled=True), replaces=done.uid)
    stored = store.rows("SELECT * FROM effects"), store.rows("SELECT * FROM memories")
    with store.writing():
        store.rows("DELETE FROM effects")
        store.rows("UPDATE memories SET stability = NULL, attempts = 0, added = 0")
    replay.rebuild(store, player.id)
    assert (store.rows("SELECT * FROM effects"), store.rows("SELECT * FROM memories")) == stored
    assert {row[11] for row in stored[0]} == set(Effect)
