from collections import Counter

from progress.plan.planner import plan_today
from progress.schedule import replay
from progress.schedule.memories import memories
from tests.support import add
from tests.trainer.core.drill.learner import answer, begun, finish
from trainer.core.drill import extras
from trainer.core.drill.sitting import Practice
from trainer.core.drill.steps import Read
from verses.packs import packs


def cold(store, player):
    sitting = extras.asked_for(store, player, plan_today(store, player), None, Practice.KNOWN)
    sitting.begin()
    return sitting


def test_thirty_known_verses_enter_in_one_sitting_and_come_back_over_a_week(store, player, clock):
    for passage in sorted({p for pack in packs() for p in pack.passages if p.first == p.last})[:30]:
        add(store, player, str(passage))
    assert len(finish(cold(store, player))) == 30
    before = memories(store, player)
    waits = Counter((memory.due - store.today()).days for memory in before.values())
    assert min(waits) >= 3 and max(waits) <= 9 and max(waits.values()) <= 10
    replay.rebuild(store, player.id)
    assert memories(store, player) == before
    add(store, player, "Psalm 117")
    plan = plan_today(store, player)
    assert (plan.done, len(plan.new)) == (0, 2)


def test_a_known_chapter_is_cued_without_priming_and_first_recited_a_week_later(store, player, clock):
    add(store, player, "Romans 8:1-30")
    sitting = cold(store, player)
    finish(sitting)
    assert not any(each.primed for each in sitting.recorded)
    asked = []
    for _ in range(7):
        clock.advance(days=1)
        asked.append([passage for _, passage in finish(begun(store, player))])
    assert asked[:2] == [[], []] and all(len(day) <= 2 for day in asked) and asked[6] == ["Romans 8:1-30"]


def test_a_miss_leaves_the_verse_at_the_foot_of_its_ladder(store, player):
    add(store, player, "John 3:16")
    sitting = cold(store, player)
    answer(sitting, "no")
    assert sitting.step is None and not any(memory.schedule for memory in memories(store, player).values())
    step = begun(store, player).step
    assert isinstance(step, Read) and step.stage == 0
