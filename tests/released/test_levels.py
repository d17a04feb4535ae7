"""Format 2 let first letters start a verse and raise it, and let a level rise between reviews."""

import shutil
from datetime import date
from pathlib import Path

from progress.backup.rotation import UpdatingStore
from progress.backup.soundness import refuse_if_damaged
from progress.players import current_player
from progress.schedule import replay
from progress.schedule.memories import memories
from progress.schedule.passes import first_recited
from tests.trainer.core.drill.learner import begun


def test_dates_stars_and_levels_stay_and_the_next_review_is_a_proof(tmp_path, clock):
    clock.advance(days=32)
    path = Path(shutil.copy(Path(__file__).with_name("letters-2.db"), tmp_path))
    with UpdatingStore(path, clock) as store:
        player = current_player(store)
        for _ in ("as migrated", "as replayed"):
            assert {str(id): (each.level, each.due) for id, each in memories(store, player).items()} == {
                "Exodus 20:13": ("learning", date(2027, 2, 3)),  # one cold pass, which idle days had made familiar
                "Exodus 20:14": ("known", date(2027, 3, 19)),
                "Exodus 20:15": ("familiar", date(2027, 2, 9)),  # since its last review
            }
            replay.rebuild(store, player.id)
        assert len(first_recited(store, player)) == 3
        assert begun(store, player).step.recitation.question.way == "typed"
    refuse_if_damaged(path)
