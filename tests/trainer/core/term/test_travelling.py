from pathlib import Path

import pytest

from progress.backup.merging import merge_player
from progress.players import add_player
from progress.storage.store import Store
from progress.term.chart import charts
from progress.term.records import Heard, records
from tests.term_support import term_of
from trainer.core.term import classes, drafts
from trainer.core.term.giving import give
from trainer.core.term.marking import mark


@pytest.mark.parametrize("skipped_first", [False, True])
def test_a_parents_late_import_undoes_no_move_of_the_teachers(store, clock, skipped_first):
    ann, ben = add_player(store, "Ann"), add_player(store, "Ben")
    give(store, [ann, ben], term_of().skipping(2, skipped_first))
    sent = drafts.as_file(classes.class_of(store, ann).term)
    mark(store, ann, 1, Heard.SAID)
    classes.move(store, classes.class_of(store, ann), 3)
    moved = classes.class_of(store, ann).term
    clock.advance(days=1)
    with Store(Path(":memory:"), clock) as home:
        child = add_player(home, "Ann")
        give(home, [child], drafts.from_file(home, child, sent).term)
        merge_player(home, child, store, "Ann")
        merge_player(store, ann, home, "Ann")
        assert [(each.term, each.said) for each in records(home, child)] == [(moved, 1)]
    assert [(chart.term, len(chart.lines)) for chart in charts(store)] == [(moved, 2)]


def test_a_file_keeps_parts_wordings_and_numbers(store, player):
    typed = "Week 1\tProverbs 3:5a\nWeek 2\tJohn 3:16-17; Psalm 23:1\nWeek 3\tJohn 11:35\nWeek 4\tGenesis 1:1 (ASV)"
    term = drafts.from_file(store, player, typed, start=store.today(), title="=Ours").term.skipping(3)
    assert [week.reference for week in term.held] == ["Proverbs 3:5a", "John 3:16-17; Psalm 23:1", "Genesis 1:1"]
    assert term.week(4).verses[0].translation == "ASV"
    back = drafts.from_file(store, player, drafts.as_file(term)).term
    assert (back.title, back.held) == ("=Ours", term.held)
