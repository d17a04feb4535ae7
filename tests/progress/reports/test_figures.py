from dataclasses import replace
from datetime import date, timedelta

import pytest

from benchmarks.history import CHILD, Learner, bulk, simulate
from progress import verse_list
from progress.reports.activity import Activity, activity
from progress.reports.curve import forgetting_curve
from progress.reports.growth import growth
from progress.reports.report import report_for
from progress.reports.selection import Selection
from progress.reports.trust import Band, Trust
from progress.schedule.attempts import Task
from progress.schedule.history import attempts_at
from progress.schedule.mastery import Mastery, mastery
from progress.schedule.memories import memory_of
from progress.schedule.recording import import_schedule
from progress.schedule.replay import rebuild
from progress.schedule.showings import note_shown
from progress.storage.store import Store
from tests.support import add, recite, verse
from tests.trainer.reports.support import small_history
from verses.grading import Verdict
from verses.prompts import Prompt

JOHN = "John 11:35"


@pytest.mark.parametrize(
    ("primed", "fields", "reviews", "recalled"),
    [
        (False, {}, 1, 1),
        (False, {"verdict": Verdict.FAIL}, 1, 0),
        (False, {"helps": 1}, 1, 0),
        (False, {"helps": 1, "verdict": Verdict.CHECK}, 1, 0),
        (False, {"verdict": Verdict.CHECK}, 0, 0),
        *(
            (primed, {"verdict": verdict, **fields}, 0, 0)
            for verdict in (Verdict.PASS, Verdict.FAIL)
            for primed, fields in (
                (True, {}),
                (False, {"prompt": Prompt.HALF_WORDS}),
                (False, {"overruled": True}),
                (False, {"task": Task.BLANKS}),
            )
        ),
    ],
)
def test_what_tests_a_prediction(store, player, clock, primed, fields, reviews, recalled):
    add(store, player, JOHN)
    recite(store, player, JOHN)
    clock.advance(days=2)
    if primed:
        note_shown(store, player, [verse(JOHN)])
    recite(store, player, JOHN, **fields)
    overall = report_for(store, player).trust.overall
    assert (overall.reviews, overall.recalled) == (reviews, recalled)


@pytest.mark.parametrize(
    ("reviews", "recalled", "lean"), [(49, 10, 0), (100, 86, 0), (100, 80, 1), (100, 99, -1), (10**5, 89_000, 0)]
)
def test_a_lean_needs_enough_reviews_and_a_real_gap(reviews, recalled, lean):
    assert Trust(Band(0, 1, reviews, 0.9 * reviews, recalled), (), 0, 0).lean == lean


def test_primed_and_overruled_passes_earn_nothing(store, player, clock):
    add(store, player, JOHN)
    for week in range(15):
        note_shown(store, player, [verse(JOHN)])
        recite(store, player, JOHN, place="days-of-creation")
        clock.advance(days=1)
        recite(store, player, JOHN, overruled=True, place="days-of-creation")
        clock.advance(days=6 + week % 2)
    report = report_for(store, player)
    assert report.levels[Mastery.LEARNING] == 1 and report.slipping and report.unproven == report.could_recite
    assert (report.games[0].recalls, report.reviews_cleared) == (30, 0)


def test_streaks_and_heat():
    today = date(2027, 1, 13)  # a Wednesday
    days = {today - timedelta(days=back): attempts for back, attempts in ((9, 1), (8, 4), (7, 8), (2, 2), (1, 8))}
    seen = Activity(days, today)
    assert (seen.streak, seen.best_streak, seen.days_this_week) == (2, 3, 2)
    assert [list(week.values()) for week in seen.calendar(2)] == [[1, 2, 4, 0, 0, 0, 0], [1, 4, 0]]
    assert Activity(days, today + timedelta(days=1)).streak == 0


@pytest.mark.parametrize("learner", [Learner(("Psalm 1",), 200), replace(CHILD, lists=("Psalm 117",), days=90)])
def test_growth_is_the_level_of_each_verse_on_each_day(store, player, learner):
    report = report_for(store, simulate(store, player, learner))
    updates = store.rows(
        "SELECT day, verse, stability, since, with_prompts FROM effects WHERE since NOT NULL ORDER BY log"
    )
    past = growth(store, report)
    for day, levels in past.items():
        latest = {osis: (date.fromisoformat(on), *rest) for on, osis, *rest in updates if on <= day.isoformat()}
        expected = [mastery(s, (on - date.fromisoformat(since)).days, aid) for on, s, since, aid in latest.values()]
        assert levels == {level: expected.count(level) for level in levels}
    assert len(past) > 20 and any(levels[Mastery.FAMILIAR] for levels in past.values())


def test_removed_and_paused_verses(store, player, clock):
    small_history(store, player, clock)
    loved, wept, *_ = verse_list.entries(store, player)
    verse_list.set_each(store, player, [loved], "removed", True)
    verse_list.set_each(store, player, [wept], "paused", True)
    report = report_for(store, player)
    assert [str(each.id) for each in report.due] == ["Psalm 117:1"] and sum(report.load) == 2
    assert max(sum(levels.values()) for levels in growth(store, report).values()) == 3


def test_sorting_and_filtering(store, player, clock):
    small_history(store, player, clock)
    report = report_for(store, player)

    def listed(*order, **filters):
        return "; ".join(str(each.id) for each in Selection(*order, **filters).of(report.verses))

    assert listed("risk") == "Psalm 117:1; John 11:35; John 3:16; Genesis 1:1; Psalm 117:2"
    assert listed("due") == "John 11:35; John 3:16; Psalm 117:1; Genesis 1:1; Psalm 117:2"
    assert listed("level") == "Psalm 117:2; Genesis 1:1; Psalm 117:1; John 11:35; John 3:16"
    assert listed("tag").startswith("John 3:16") and listed(tag="GOSPEL") == "John 3:16"
    assert listed("book", book=43) == "John 3:16; John 11:35"
    assert listed(book=43, level=Mastery.LEARNING, risk="slipping") == "John 11:35"
    assert listed("book", passage=report.passages[0].entry) == "Psalm 117:1; Psalm 117:2"


def test_an_imported_schedule_has_a_curve_and_is_unproven(store, player):
    add(store, player, JOHN)
    today, id = store.today(), verse(JOHN).id
    import_schedule(store, player, verse(JOHN), today + timedelta(days=3), 10)
    curve = forgetting_curve(memory_of(store, player, id), attempts_at(store, player, id), today)
    chances = curve.sample((curve.last - curve.first).days + 1)
    assert chances[0] == 1 and chances[10] == pytest.approx(0.95)
    assert report_for(store, player).unproven == pytest.approx(chances[7])


def test_a_bulk_profile_is_what_its_log_rebuilds(tmp_path):
    bulk(tmp_path / "bulk.db", verses=120, attempts=600)
    with Store(tmp_path / "bulk.db") as store:
        before = [store.rows(f"SELECT * FROM {table}") for table in ("effects", "memories")]
        rebuild(store, 1)
        assert [store.rows(f"SELECT * FROM {table}") for table in ("effects", "memories")] == before
        assert list(map(len, before)) == [600, 120]


def test_a_day_with_nothing_due_does_not_break_the_streak_but_one_with_something_due_does(store, player, clock):
    def streak():
        return activity(store, player, store.today()).streak

    add(store, player, "John 3:16")
    for _ in range(3):
        recite(store, player, "John 3:16")
        clock.advance(days=(memory_of(store, player, verse("John 3:16").id).due - store.today()).days)
    assert store.today() - min(activity(store, player, store.today()).attempts) > timedelta(days=5)
    assert streak() == 3
    clock.advance(days=1)
    assert streak() == 0
    recite(store, player, "John 3:16")
    assert (streak(), activity(store, player, store.today()).best_streak) == (1, 3)


def test_days_before_any_verse_is_started_are_no_rest(store, player, clock):
    for _ in range(2):
        clock.advance(days=5)
        recite(store, player, "John 3:16", Verdict.FAIL)
    assert activity(store, player, store.today()).streak == 1
