from itertools import pairwise

import pytest

from progress import verse_list
from progress.plan.planner import plan_only, plan_today
from progress.schedule.attempts import RECITAL
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from progress.schedule.showings import note_shown
from progress.verse_list import VerseList
from tests.support import add, recite, verse
from tests.trainer.core.drill.learner import answer, begun, finish
from trainer.core.drill import summary
from trainer.core.drill.sitting import Sitting
from trainer.core.recall import feedback
from verses.errors import ByHeartError
from verses.prompts import Way
from verses.words import plain_words


def text(*numbers):
    return " ".join(verse(f"Psalm 23:{number}").text for number in numbers)


@pytest.fixture
def psalm(store, player, clock):
    """Psalm 23 is started, and was recited yesterday. These verses of it are due."""

    def psalm(*due):
        for id in add(store, player, "Psalm 23").verses:
            recite(store, player, str(id))
        clock.advance(days=1)
        for number in range(1, 7):
            recite(store, player, f"Psalm 23:{number}", "fail" if number in due else "pass", detail=RECITAL)
        clock.advance(days=1)

    return psalm


@pytest.mark.parametrize("limit", [3, 20])
def test_a_growing_passage_is_recited_so_far_every_week_whatever_the_limit(store, player, clock, limit):
    player = change_settings(store, player, daily_limit=limit)
    add(store, player, "Romans 8:1-24")
    days, lengths = [0], []
    for day in range(29):
        started = sum(map(VerseList(store, player).is_started, add(store, player, "Romans 8:1-24").verses))
        for detail, passage in finish(begun(store, player)):
            if detail == RECITAL:
                assert passage in (f"Romans 8:1-{started}", "Romans 8:1-24")
                days.append(day)
                lengths.append(int(passage.rpartition("-")[2]))
        assert plan_today(store, player).empty
        clock.advance(days=1)
    assert max(later - day for day, later in pairwise([*days, 28])) <= 7
    assert len(set(lengths)) >= 3 and max(lengths) > limit and len(lengths) <= 10


def test_a_passage_long_since_learnt_is_recited_about_monthly_if_it_is_over_the_limit(store, player, clock):
    player = change_settings(store, player, daily_limit=4)
    add(store, player, "Psalm 23")
    recited = []
    for day in range(150):
        recited += [day for detail, _ in finish(begun(store, player)) if detail == RECITAL]
        clock.advance(days=1)
    assert 1 <= len([day for day in recited if day > 45]) <= 3


def test_only_one_recital_a_day_goes_over_the_limit_and_it_leaves_new_verses_their_room(store, player, clock):
    player = change_settings(store, player, daily_limit=2)
    for days in (1, 3, 1):
        for id in (id for reference in ("Psalm 23", "Psalm 100") for id in add(store, player, reference).verses):
            recite(store, player, str(id))
        clock.advance(days=days)
    add(store, player, "John 3:16")
    assert str(answer(begun(store, player)).passage) == "Psalm 23"
    assert finish(begun(store, player)) == [("first recall", "John 3:16")]
    clock.advance(days=1)
    assert (RECITAL, "Psalm 100") in finish(begun(store, player))


def test_a_recital_waits_for_a_due_verse_that_was_just_seen(store, player, clock, psalm):
    psalm()
    clock.advance(days=7)
    note_shown(store, player, [verse("Psalm 23:2")])
    assert plan_today(store, player).recitals == ()
    clock.advance(hours=2)
    assert finish(begun(store, player)) == [(RECITAL, "Psalm 23")]


def test_a_book_is_recited_by_the_chapter(store, player, clock):
    for id in add(store, player, "Romans").verses[:35]:
        recite(store, player, str(id))
    clock.advance(days=1)
    plan = plan_today(store, player)
    assert [summary.recital(plan.verses, ids) for ids in plan.recitals] == ["Romans 1-16 so far (32 of 433)"]


def test_neighbours_are_reviewed_as_one_run_and_scheduled_apart(store, player, psalm):
    psalm(2, 3, 4, 6)
    sitting = begun(store, player)
    asked = answer(sitting, text(2, 3, 4).replace("restoreth ", ""))
    assert str(asked.passage) == "Psalm 23:2-4" and "not want" in asked.lead
    assert [each.effect for each in sitting.recorded] == ["good", "again", "good"]
    assert finish(sitting) == [("review", "Psalm 23:6"), ("again", "Psalm 23:3")]


@pytest.mark.parametrize("skips_the_repair", [False, True])
def test_the_verses_after_where_a_run_stuck_are_still_reviewed(store, player, psalm, skips_the_repair):
    psalm(2, 3, 4, 5)
    sitting = begun(store, player)
    answer(sitting, text(2))
    if skips_the_repair:
        sitting.skip()
    assert finish(sitting) == [("review", "Psalm 23:4-5"), ("again", "Psalm 23:3")]
    assert plan_today(store, player).empty


def test_a_listener_who_fails_a_run_is_asked_where(store, player, psalm):
    psalm(2, 3)
    recitation = begun(store, change_settings(store, player, way=Way.ALOUD)).step.recitation
    recitation.show_listener()
    with pytest.raises(ByHeartError, match="Which verse was it"):
        recitation.witness(False)
    recitation.witness(False, [0])
    assert [each.effect for each in recitation.recorded] == ["again", "good"]


def test_verses_after_where_a_listener_says_it_stopped_are_neither_credited_nor_primed(store, player, psalm):
    psalm(1, 2, 3, 4)
    sitting = begun(store, change_settings(store, player, way=Way.ALOUD))
    recitation = sitting.step.recitation
    recitation.show_listener()
    recitation.witness_stop([recitation.question.verse_ends[0] + 3])
    assert [each.effect for each in recitation.recorded] == ["good", "again", "practice", "practice"]
    assert recitation.marked[0].endswith("still waters.")
    assert feedback.consequence(recitation) == "2 verses reviewed, and 2 are still due."
    sitting.advance()
    assert finish(sitting)[0] == ("review", "Psalm 23:3-4")
    assert [each.effect for each in sitting.recorded].count("good") == 3


def test_skipping_a_recital_leaves_its_due_verses_to_review(store, player, clock, psalm):
    psalm(2, 3)
    for number in (1, 4, 5, 6):
        recite(store, player, f"Psalm 23:{number}")
    clock.advance(days=3)
    for number in (1, 4, 5, 6):
        recite(store, player, f"Psalm 23:{number}")
    clock.advance(days=3)
    sitting = begun(store, player)
    assert sitting.step.recitation.question.detail == RECITAL
    sitting.skip()
    assert finish(sitting) == [("review", "Psalm 23:2-3")]


@pytest.mark.parametrize("reference", ["Psalm 136", "1 Thessalonians 5:16-22"])
def test_every_verse_is_cued_with_words_and_none_with_those_of_a_due_verse(store, player, clock, reference):
    ids = add(store, player, reference).verses
    for id in ids:
        recite(store, player, str(id))
    clock.advance(days=1)
    for before, id in pairwise(ids):
        sitting = Sitting.of(store, player, plan_only(VerseList(store, player), [id]))
        sitting.begin()
        cue, answer_words = plain_words(sitting.step.recitation.question.lead.partition(": ")[2]), verse(str(id)).text
        assert 0 < len(cue) <= 2 and cue == plain_words(answer_words)[: len(cue)]
        assert memory_of(store, player, before).shown_at < clock.now.timestamp()


def test_a_part_learnt_passage_says_how_far_it_has_come(store, player, clock, byheart):
    entry = add(store, player, "Romans 8")
    for id in entry.verses[:28]:
        recite(store, player, str(id))
    clock.advance(days=1)
    plan = plan_today(store, player)
    assert "Recite: Romans 8 so far (28 of 39)" in summary.contents(plan)
    assert "Romans 8: 28 of 39 verses started." in summary.outlook(store, player, plan)
    assert "Romans 8 so far: 28 of 39" in begun(store, player).step.coach
    assert "Romans 8: 28 of 39 started" in byheart("report").out
    assert '"started": 28' in byheart("report", "--json").out
    verse_list.set_each(store, player, [entry], "paused", True)
    assert plan_today(store, player).empty


@pytest.mark.parametrize(("finished", "effects"), [(0, []), (1, ["good"]), (2, ["good", "good"])])
def test_leaving_live_letters_keeps_the_verses_that_were_finished(store, player, psalm, finished, effects):
    psalm(2, 3, 4)
    sitting = begun(store, change_settings(store, player, way=Way.LETTERS))
    given = len(plain_words(text(*range(2, 2 + finished)))) + 3
    sitting.step.recitation.press("".join(word[0] for word in plain_words(text(2, 3, 4))[:given]))
    sitting.skip()
    assert [each.effect for each in sitting.recorded] == effects
    assert [id.verse for id in plan_today(store, player).reviews] == [2, 3, 4][finished:]


def test_the_opening_of_a_passage_that_is_all_learnt_is_not_called_so_far(store, player):
    ids = add(store, player, "Psalm 23").verses
    for id in ids[:5]:
        recite(store, player, str(id))
    assert summary.recital(VerseList(store, player), ids[:5]) == "Psalm 23 so far (5 of 6)"
    recite(store, player, str(ids[5]))
    assert summary.recital(VerseList(store, player), ids[:5]) == "Psalm 23:1-5"
