"""Small files that stand for huge ones, and files that hold terminal escapes."""

import sqlite3
from contextlib import closing

import pytest

from tests.list_support import read, zipped
from verses.errors import ByHeartError

ESCAPE = "\x1b[2J\x1b]0;title\x07\x9b"
LONG = "word " * 6000
JOHN = '<t:table-cell o:value-type="string"><x:p>John 3:16</x:p></t:table-cell>'


def ods(*sheets):
    named = "".join(f'<table:table table:name="S{at}">{rows}</table:table>' for at, rows in enumerate(sheets))
    body = named.replace("<t:", "<table:").replace("</t:", "</table:").replace(" t:", " table:")
    body = body.replace(" o:", " office:").replace("x:", "text:")
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


def row(cells, times=1):
    return f'<t:table-row t:number-rows-repeated="{times}">{cells}</t:table-row>'


def gap(columns):
    return f'<t:table-cell t:number-columns-repeated="{columns}"/>'


def xlsx(rows, shared="John 3:16", sheets=1, claimed=1):
    names = "".join(f'<sheet name="S{at}" r:id="r1"/>' for at in range(sheets))
    links = '<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/'
    return zipped(
        {
            "_rels/.rels": f'{links}relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>',
            "xl/workbook.xml": f"<workbook><sheets>{names}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f'{links}relationships/worksheet" Target="s.xml"/></Relationships>',
            "xl/sharedStrings.xml": f'<sst uniqueCount="{claimed}"><si><t>{shared}</t></si></sst>',
            "xl/s.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def apkg(change):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            "CREATE TABLE col (crt); CREATE TABLE cards (nid, odid, odue, due, ivl, type, queue);"
            "CREATE TABLE notes (id, tags);"
            "WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n LIMIT 1000)"
            f"INSERT INTO notes SELECT id, '' FROM n; ALTER TABLE notes ADD flds {change}"
        )
        return zipped({"collection.anki2": db.serialize()})


SHARED = '<c t="s"><v>0</v></c>'
HUGE = {
    "a distant cell": (lambda: ods(row(JOHN) + row(gap(1), 90_000) + row(gap(1000) + JOHN)), "too far apart"),
    "many wide sheets": (lambda: ods(*[row(JOHN) + row(gap(1), 1000) + row(gap(1000) + JOHN)] * 9), "too far apart"),
    "a repeated row": (lambda: ods(row(JOHN * 10, 90_000)), "500,000 cells"),
    "a repeated text": (lambda: ods(row(JOHN.replace("John", LONG), 9000)), "20 MB"),
    "repeated spaces": (lambda: ods(row(JOHN.replace(" 3", '<x:s x:c="99000000"/>3'))), "20 MB"),
    "a shared string": (lambda: xlsx(f"<row>{SHARED}</row>" * 1000, LONG), "20 MB"),
    "unnumbered cells": (lambda: xlsx(f'<row>{SHARED}</row><row r="9000">{"<c/>" * 999}{SHARED}</row>'), "far apart"),
    "one sheet named often": (lambda: xlsx(f"<row>{SHARED}</row>", sheets=99), "damaged"),
    "strings that are only claimed": (lambda: xlsx(f"<row>{SHARED}</row>", claimed=10**12), "damaged"),
    "a CSV of commas": (lambda: "Reference,Text\n" + f"John 3:16{',' * 200}\n" * 3000, "500,000 cells"),
    "a column's default": (lambda: apkg(f"DEFAULT '{LONG}'"), "20 MB"),
    "a computed column": (lambda: apkg("AS (zeroblob(9000000))"), "damaged"),
}


@pytest.mark.parametrize("name", HUGE)
def test_a_small_file_that_stands_for_a_huge_one_is_refused(name):
    make, cause = HUGE[name]
    with pytest.raises(ByHeartError, match=cause):
        read(make())


def test_the_empty_cells_to_the_end_of_a_sheet_do_not_count():
    for data in (ods(row(JOHN + gap(16_383)) + row(gap(16_384), 1_048_575)), xlsx(f"<row>{SHARED}</row>")):
        assert [str(row.passages[0]) for row in read(data).rows] == ["John 3:16"]


TEXT = f"In the{ESCAPE} beginning God created the heaven and the earth."
OURS = f'Genesis 1:1,"{TEXT}","K{ESCAPE}JV","tag{ESCAPE}",Gen.1.1:{len(TEXT)}'


@pytest.mark.parametrize(
    "source",
    [
        f"Reference,Text,Translation,Tags,Verse breaks\n{OURS}",
        f"Reference,Text,Tags\nGenesis 1:1,{TEXT},tag{ESCAPE}\nGen{ESCAPE}x 99:1,words,",
        f"#separator:tab\nGenesis 1:1\t{TEXT}\t\tK{ESCAPE}JV\ttag{ESCAPE}\tGen.1.1:{len(TEXT)}",
        f"Title{ESCAPE}\n\nGenesis 1:1 {TEXT}",
        xlsx(f"<row>{SHARED}</row>", f"Genesis 1:1 {TEXT}"),
    ],
    ids=["our CSV", "CSV", "our Anki text", "prose", "xlsx"],
)
def test_no_field_keeps_a_terminal_escape(source):
    found = read(source)
    assert found.rows[0].text.split()[:4] == ["In", "the", "beginning", "God"]
    assert [part for part in ("\\x1b", "\\x07", "\\x9b", "[2J") if part in repr(found)] == []
