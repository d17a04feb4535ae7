import io
import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
import zstandard
from anki.collection import Collection, ExportAnkiPackageOptions, ImportCsvRequest

from tests.list_support import pairs, read, rows_of, verses_of, zipped
from verses.errors import ByHeartError
from verses.lists.writing import Listed, write_anki
from verses.references import parse_passage
from verses.verse import Verse


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def add_note(anki, kind, *fields):
    note = anki.new_note(anki.models.by_name(kind))
    note.fields[: len(fields)] = fields
    note.tags = ["bible"]
    anki.add_note(note, 1)
    return note


def test_what_ankis_own_library_exports(anki, tmp_path):
    (r1, t1), (r2, t2), (r3, t3), (r4, t4) = pairs()
    first = add_note(anki, "Basic", f"<b>{r1}</b> (KJV)", t1.replace("; ", ";<br>").replace(" of ", "&nbsp;of "))
    add_note(anki, "Basic (and reversed card)", f"<div>{t2}</div>[sound:psalm.mp3]", r2)
    add_note(anki, "Cloze", t3.replace("God", "{{c1::God::who?}}"), r3)
    add_note(anki, "Cloze", f"{r4}<br>" + t4.replace("earth", "{{c1::<i>earth</i>}}"))
    anki.sched.set_due_date(first.card_ids(), "30!")
    for legacy in (False, True):
        path = tmp_path / "deck.apkg"
        options = ExportAnkiPackageOptions(with_scheduling=True, legacy=legacy)
        anki.export_anki_package(out_path=str(path), options=options, limit=None)
        assert rows_of(path.read_bytes()) == pairs()
        rows = read(path.read_bytes()).rows
        due = rows[0].review.last + timedelta(days=rows[0].review.interval)
        assert abs((due - datetime.now(UTC).date()).days - 30) <= 1
        assert (rows[0].tags, rows[1].review) == (("bible",), None)
    for extras in (False, True):
        path = tmp_path / "notes.txt"
        flags = dict.fromkeys(("with_tags", "with_deck", "with_notetype", "with_guid"), extras)
        anki.export_note_csv(out_path=str(path), limit=None, with_html=True, **flags)
        assert rows_of(path.read_bytes()) == pairs()


@pytest.mark.parametrize(
    ("hours", "stated"), [(10, True), (13, True), (-8, True), (14, True), (10, False), (-8, False)]
)
def test_a_due_date_is_counted_where_the_deck_was_made(hours, stated):
    made = datetime(2026, 3, 1, 4, tzinfo=timezone(timedelta(hours=hours)))
    with closing(sqlite3.connect(":memory:")) as deck:
        deck.executescript(
            "CREATE TABLE notes (id, flds, tags); CREATE TABLE col (crt, conf);"
            "CREATE TABLE cards (nid, odid, odue, due, ivl, type, queue);"
            "INSERT INTO notes VALUES (1, 'Acts 1:8', ''); INSERT INTO cards VALUES (1, 0, 0, 10, 3, 2, 2);"
        )
        settings = json.dumps({"creationOffset": -60 * hours} if stated else {})
        deck.execute("INSERT INTO col VALUES (?, ?)", (int(made.timestamp()), settings))
        deck.commit()
        [row] = read(zipped({"collection.anki2": deck.serialize()})).rows
    assert row.review == (date(2026, 3, 8), 3)


def test_ankis_own_library_reads_our_export(anki, tmp_path):
    passage = parse_passage("John 1:1")
    items = [Listed(parse_passage(r), verses_of(r), ["Sunday school"]) for r, _ in pairs()]
    path = tmp_path / "ours.txt"
    path.write_bytes(write_anki([*items, Listed(passage, [Verse(passage.first, '"One" <b> & two')])]))
    anki.import_csv(ImportCsvRequest(path=str(path), metadata=anki.get_csv_metadata(str(path), None)))
    notes = [anki.get_note(id) for id in sorted(anki.find_notes(""))]
    assert [tuple(note.fields) for note in notes] == [*pairs(), ("John 1:1", '"One" &lt;b&gt; &amp; two')]
    assert notes[0].tags == ["Sunday_school"]


def test_a_note_that_is_not_a_verse_is_named():
    found = read("#separator:tab\n#html:true\nJohn 1:1\t\nCapital of France?\tParis\n")
    assert [(problem.line, "no reference" in problem.words) for problem in found.problems] == [(4, True)]


def test_size_is_limited_however_it_is_packed():
    zeros, out = bytes(21_000_000), io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("collection.anki2", zeros)
    for data in (zeros, out.getvalue(), zipped({"collection.anki21b": zstandard.compress(zeros)})):
        with pytest.raises(ByHeartError, match="larger than 20 MB"):
            read(data)


@pytest.mark.parametrize("name", ["collection.anki2", "collection.anki21b"])
@pytest.mark.parametrize("content", [b"", b"not a database at all"])
def test_a_damaged_package(name, content):
    with pytest.raises(ByHeartError, match="damaged"):
        read(zipped({name: content}))
