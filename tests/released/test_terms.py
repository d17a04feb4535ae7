"""A child's backup with a term in it, of format 2, and that term's exported file. They are never regenerated."""

from datetime import date
from pathlib import Path

from progress.backup.restoring import restore
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.term.records import Heard, latest_record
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
