from dataclasses import replace

from progress.players import add_player
from progress.schedule.recording import change_settings
from tests.term_support import term_of
from trainer.core.players.presets import PRESETS
from trainer.core.term.classes import ticked_for


def test_a_teachers_file_is_offered_to_the_children_and_a_familys_plan_to_everyone(store):
    add_player(store, "Mum")
    change_settings(store, add_player(store, "Amy"), **PRESETS["child"].settings)
    assert [each.name for each in ticked_for(store, replace(term_of(), exported=True))] == ["Amy"]
    assert {"Mum", "Amy"} <= {each.name for each in ticked_for(store, term_of())}
