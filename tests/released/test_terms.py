"""Backups of format 2 with terms in them, their charts, and an exported file. They are never regenerated."""

import json
from datetime import date
from pathlib import Path

from progress.backup.restoring import restore
from progress.backup.soundness import refuse_if_damaged
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.term.chart import charts
from progress.term.records import Heard, latest_record
from trainer.cli.commands.plan import _chart_json
from trainer.core import paths
from verses.prompts import Way

HERE = Path(__file__).parent
HELD = [(1, "2027-01-10"), (2, "2027-01-17"), (3, "2027-01-24"), (5, "2027-02-14"), (6, "2027-02-21")]


def held(record):
    assert [week.reference for week in record.term.held] == [f"Proverbs 3:{number}" for number, _ in HELD]
    return [(week.number, week.day.isoformat()) for week in record.term.held]


def test_a_term_its_marks_a_part_and_a_self_marked_verse_are_all_there(clock):
    """Week 4 was skipped and week 5 moved. A second mark for week 2 was taken back."""
    clock.advance(days=20)
    ann = restore(HERE / "term-2.byheart", paths.database_file(), paths.bibles_folder(), clock=clock).player
    with Store(paths.database_file(), clock) as store:
        record, learning = latest_record(store, ann), {m.verse.reference: m for m in memories(store, ann).values()}
    assert (held(record), record.score) == (HELD, "2 of 3")
    assert [cell.heard for cell in record.cells[:3]] == [Heard.SAID, Heard.AWAY, Heard.HELPED]
    tried = {reference: (memory.attempts, memory.due) for reference, memory in learning.items() if memory.attempts}
    assert tried == {"Proverbs 3:1": (1, None), "Proverbs 3:3": (1, None), "Psalm 56:3": (1, date(2027, 1, 27))}
    assert "John 3:16a" in learning and learning["Psalm 56:3"].schedule.self_marked
    assert (ann.settings.way, ann.settings.reads_aloud) == (Way.SELF, True)


def test_an_exported_plan_is_imported_whole(byheart, store, player):
    assert byheart("plan", "import", HERE / "plan-1.csv").status == 0
    record = latest_record(store, player)
    assert (record.term.title, held(record)) == ("Spring term", HELD)


def shown(store):
    """As `plan --json` has them, without the ids that format 2 lacked."""
    found = json.loads(json.dumps([_chart_json(store, chart) for chart in charts(store)]))
    return [{key: value for key, value in chart.items() if key != "id"} for chart in found]


def test_classes_have_the_charts_that_the_release_gave_them(clock):
    """Two classes began alike. One has a skip, a move, a child who left, and two who joined late."""
    clock.advance(days=21)
    restore(HERE / "classes-2.byheart", paths.database_file(), paths.bibles_folder(), clock=clock)
    with Store(paths.database_file(), clock) as store:
        assert shown(store) == json.loads((HERE / "classes-2.json").read_text())
    refuse_if_damaged(paths.database_file())


def test_a_family_that_imported_an_export_without_ids_has_the_classs_plan(clock):
    """It was exported after the skip. At home, week 3 was marked and week 5 skipped."""
    clock.advance(days=21)
    for name in ("classes-2.byheart", "family-2.byheart", "family-2.byheart"):
        restore(HERE / name, paths.database_file(), paths.bibles_folder(), clock=clock)
    with Store(paths.database_file(), clock) as store:
        found = shown(store)
    assert [each["weeks"] for each in found] == [
        each["weeks"] for each in json.loads((HERE / "classes-2.json").read_text())
    ]
    assert [week["mark"] for week in found[0]["players"][0]["weeks"]] == [None, "said", "helped", None, None]
