from datetime import date, timedelta

import pytest

from progress import verse_list
from progress.backup.soundness import refuse_if_damaged
from progress.players import add_player
from progress.schedule.history import attempts_at
from progress.schedule.memories import memory_of
from progress.term.chart import charts
from progress.term.records import Heard, latest_record, records
from progress.term.rewards import rewards
from progress.term.weeks import WEEK
from tests.support import add, recite, verse
from tests.term_support import SUNDAY, THIRTEEN, go_to, term_of
from trainer.core.term.corrections import as_it_stands
from trainer.core.term.giving import end, give
from trainer.core.term.marking import mark, unmark
from verses.errors import ByHeartError

JOHN = verse("John 3:16").id


def listed(store, player):
    return [entry.reference for entry in verse_list.entries(store, player)]


def logged(store):
    return store.rows("SELECT count(*) FROM log")[0][0]


def test_thirteen_sundays(store, player, clock):
    give(store, [player], term := term_of())
    for week in term.weeks:
        go_to(clock, week.day)
        mark(store, player, week.number, Heard.HELPED if week.number == 2 else Heard.SAID)
    got = rewards(store, player)
    assert (latest_record(store, player).score, len(got.stars)) == ("13 of 13", 13)
    assert [(each.title, each.day) for each in got.milestones] == [
        ("First verse", SUNDAY),
        ("10 verses", SUNDAY + 9 * WEEK),
        ("Every week of Spring", SUNDAY + 12 * WEEK),
    ]
    refuse_if_damaged(store.path)


@pytest.mark.parametrize(
    ("heard", "attempts"),
    [
        (Heard.SAID, [("pass", 0, "started")]),
        (Heard.HELPED, [("pass", 1, "started")]),
        (Heard.NOT_YET, [("fail", 0, "practice")]),
        (Heard.AWAY, []),
    ],
)
def test_a_mark_is_a_witnessed_attempt_that_primes_nobody(store, player, heard, attempts):
    give(store, [player], term_of())
    mark(store, player, 1, heard)
    past = attempts_at(store, player, JOHN)
    assert [(each.attempt.verdict, each.attempt.helps, each.effect) for each in past] == attempts
    assert all(each.attempt.way == "aloud" for each in past)
    assert memory_of(store, player, JOHN).shown_at is None


def test_a_wrong_key_leaves_no_trace(store, player, clock):
    give(store, [player], term_of())
    recite(store, player, "John 3:16")
    go_to(clock, SUNDAY)
    before = memory_of(store, player, JOHN)
    mark(store, player, 1, Heard.NOT_YET)
    assert memory_of(store, player, JOHN) != before
    assert unmark(store, player, 1) and not unmark(store, player, 1)
    assert memory_of(store, player, JOHN) == before
    mark(store, player, 1, Heard.NOT_YET)
    mark(store, player, 1, Heard.SAID)
    assert [each.effect for each in attempts_at(store, player, JOHN)] == ["started", "good"]
    assert not latest_record(store, player).cells[0].made_up
    refuse_if_damaged(store.path)


def test_a_week_is_made_up_but_mondays_paperwork_is_not(store, player, clock):
    give(store, [player], term_of())
    go_to(clock, SUNDAY)
    mark(store, player, 1, Heard.AWAY)
    go_to(clock, SUNDAY + WEEK + timedelta(days=1))
    assert [week.number for week in latest_record(store, player).to_make_up] == [1, 2]
    mark(store, player, 1, Heard.SAID)
    mark(store, player, 2, Heard.SAID)
    record = latest_record(store, player)
    assert (record.score, [cell.made_up for cell in record.cells[:2]]) == ("2 of 2", [True, False])


def test_weeks_before_a_child_joined_are_not_held_against_them(store, player, clock):
    give(store, [player], term := term_of())
    go_to(clock, term.week(12).day)
    give(store, [late := add_player(store, "Late")], term)
    assert listed(store, late) == list(THIRTEEN[11:])
    mark(store, late, 12, Heard.SAID)
    mark(store, late, 1, Heard.SAID)
    assert [line.record.score for line in charts(store)[0].lines] == ["0 of 11", "2 of 2"]
    assert "John 3:16" in listed(store, late)


def test_giving_twice_changes_nothing(store, player):
    assert give(store, [player], term_of()) == [player]
    before = logged(store)
    assert (give(store, [player], term_of()), logged(store)) == ([], before)


def test_a_corrected_term_keeps_its_marks_and_next_years_does_not(store, player, clock):
    give(store, [player], term_of())
    mark(store, player, 1, Heard.SAID)
    mended = term_of(*THIRTEEN[:12], "John 1:1", start=SUNDAY + 20 * WEEK)
    give(store, [player], as_it_stands(store, mended, corrects=term_of()))
    assert [(each.term.title, each.said) for each in records(store, player)] == [("Spring", 1)]
    assert listed(store, player)[-2:] == ["Ephesians 6:1", "John 1:1"]
    go_to(clock, date(2028, 1, 3))
    give(store, [player], term_of(start=date(2028, 1, 9)))
    assert [(each.term.title, each.said) for each in records(store, player)] == [("Spring", 1), ("Spring", 0)]


def test_ending_keeps_what_was_tried_and_completes_nothing(store, player, clock):
    add(store, player, "John 1:1")
    give(store, [player], term_of())
    go_to(clock, SUNDAY)
    mark(store, player, 1, Heard.SAID)
    assert (end(store, [player], term_of()), end(store, [player], term_of())) == ([player], [])
    clock.advance(days=100)
    record = latest_record(store, player)
    assert (record.score, record.completed, record.this_week) == ("1 of 1", None, None)
    assert listed(store, player) == ["John 1:1", "John 3:16"]


def test_a_skipped_week_is_asked_of_nobody(store, player, clock):
    give(store, [player], term_of())
    give(store, [player], term_of().skipping(1))
    go_to(clock, SUNDAY + timedelta(days=1))
    assert latest_record(store, player).score == "0 of 0" and "John 3:16" not in listed(store, player)
    with pytest.raises(ByHeartError, match="Week 1 is skipped"):
        mark(store, player, 1, Heard.SAID)


def test_later_weeks_make_way_and_keep_the_holiday():
    def days(term):
        return [(week.day - SUNDAY).days for week in term.weeks]

    term = term_of(*THIRTEEN[:4]).moving(3, SUNDAY + 3 * WEEK)
    assert days(term) == [0, 7, 21, 28]
    assert days(term.moving(1, term.day_after(1))) == [7, 21, 28, 35]
    assert days(term.moving(2, SUNDAY + timedelta(days=10))) == [0, 10, 21, 28]
    assert days(term.moving(3, SUNDAY + 2 * WEEK)) == [0, 7, 14, 28]
    with pytest.raises(ByHeartError, match="must come after week 2"):
        term.moving(3, SUNDAY + WEEK)


def test_a_chapter_learnt_a_verse_a_week_is_a_whole_passage(store, player):
    give(store, [player], term_of(*(f"Psalm 100:{n}" for n in range(1, 6)), "John 3:16"))
    for number in range(1, 6):
        mark(store, player, number, Heard.SAID)
    assert [each.title for each in rewards(store, player).milestones] == ["First verse", "All of Psalm 100"]
