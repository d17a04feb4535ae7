"""A simulated learner does a year of real sittings, forgetting as the scheduler predicts, with a month away."""

from collections import Counter
from random import Random

from progress.plan.planner import plan_today
from progress.schedule import replay
from progress.schedule.attempts import Task
from progress.schedule.memories import memories, memory_of
from progress.schedule.recording import change_settings
from tests.support import add, recite
from trainer.core.drill.sitting import Sitting
from trainer.core.drill.steps import Ask

LIMIT = 6
AWAY = range(60, 90)


def sit(store, player, rng, steps):
    sitting = Sitting.of(store, player, plan_today(store, player), rng)
    sitting.begin()
    while sitting.step and (steps := steps - 1):
        if isinstance(sitting.step, Ask):
            recitation = sitting.step.recitation
            memory = memory_of(store, player, recitation.question.verses[0].id)
            from_memory = recitation.question.task is Task.VERSE and memory.schedule
            knows = rng.random() < (memory.predicted(store.today()) if from_memory else 0.9)
            recitation.witness(knows, () if knows else [0])
        sitting.advance()


def test_a_year_with_a_month_away(store, player, clock):
    rng = Random(4)
    player = change_settings(store, player, daily_limit=LIMIT, new_limit=2)
    for reference in ["Psalm 23", "Psalm 100", "Matthew 5:3-12", *(f"Proverbs 15:{n}" for n in range(1, 30))]:
        add(store, player, reference)
    passed_over, longest_wait, backlog = Counter(), 0, {}
    for day in range(365):
        if day not in AWAY:
            if day % 9 == 0 and (due := plan_today(store, player).verses.due):
                recite(store, player, str(rng.choice(due).verse.id), place="chapter-and-verse")
            if day % 4 == 0:
                sit(store, player, rng, steps=4)
                clock.advance(hours=3)
            sit(store, player, rng, steps=1000)
            left = [id for id, memory in memories(store, player).items() if memory.is_due(store.today())]
            passed_over = Counter({id: passed_over[id] + 1 for id in left})
            longest_wait, backlog[day] = max([longest_wait, *passed_over.values()]), len(left)
        clock.advance(hours=21 if day % 4 == 0 and day not in AWAY else 24)

    updates = store.rows(
        "SELECT count(*), count(DISTINCT verse), sum(detail != 'whole passage') FROM effects"
        " WHERE effect NOT IN ('practice', 'not-added') GROUP BY day"
    )
    assert max(unrecited for _, _, unrecited in updates) == LIMIT
    assert max(total for total, _, _ in updates) <= LIMIT + 10  # one recital, of the longest passage
    assert all(total == verses for total, verses, _ in updates)
    assert backlog[AWAY.stop] > 2 * LIMIT and backlog[364] == 0
    assert longest_wait <= 14
    assert all(memory.schedule for memory in memories(store, player).values())
    tables = ("effects", "memories", "reference_memories")
    stored = [store.rows(f"SELECT * FROM {table}") for table in tables]
    assert len(stored[-1]) == 32
    with store.writing():
        store.rows("DELETE FROM effects")
        store.rows("DELETE FROM reference_memories")
        store.rows("UPDATE memories SET stability = NULL, due = NULL, attempts = 0, trouble = NULL")
    replay.rebuild(store, player.id)
    assert [store.rows(f"SELECT * FROM {table}") for table in tables] == stored
