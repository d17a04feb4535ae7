from hypothesis import given, settings
from hypothesis import strategies as st

from tests.list_support import pairs, read, text_of, zipped
from verses.errors import ByHeartError
from verses.lists.writing import Listed, write_anki, write_csv
from verses.references import parse_passage
from verses.verse import Verse

PIECES = [
    *(
        "John 3:16",
        "Psalm 23",
        "Prov 3:5-6",
        "1 John",
        "Jude 1",
        "Hezekiah 1:1",
        "KJV",
        " (NIV)",
        text_of("John 11:35"),
    ),
    *("Reference", "Text", "Book", "Chapter", "Verse", "Review date", "Level", "Verse breaks", "John.3.16:4", "1/2/26"),
    *("#separator:tab\n", "#tags column:2\n", "#html:true\n", "<b>", "&#99999999999;", "{{c1::", "}}", "Footnotes"),
    *(
        "\n",
        "\n",
        "\n\n",
        "\r",
        "\t",
        "\t",
        ",",
        ",",
        ";",
        "|",
        '"',
        "“",
        " ",
        " - ",
        ":",
        ".",
        "(",
        ")",
        "[1]",
        "5",
        "²",
    ),
    *("\0", "\u202d", "é", "中", "٣", "_", "https://bible.com/x", "word", "Word"),
]
LISTS = st.lists(st.sampled_from(PIECES), max_size=24).map("".join)


def is_read_or_refused(data):
    try:
        found = read(data)
    except ByHeartError as error:
        return bool(str(error))
    return bool(found.rows or found.problems or found.doubts)


@settings(max_examples=120)
@given(LISTS)
def test_no_text_breaks_a_reader(text):
    assert is_read_or_refused(text)


@given(st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04", b"John 3:16,"]), st.binary(max_size=80))
def test_no_bytes_break_a_reader(start, rest):
    assert is_read_or_refused(start + rest)


@given(st.sampled_from(["collection.anki21b", "xl/workbook.xml", "content.xml", "word/document.xml"]), st.data())
def test_no_damage_to_an_archive_breaks_a_reader(name, data):
    archive = bytearray(zipped({name: "<w:t>John 3:16</w:t>"}))
    archive[data.draw(st.integers(4, len(archive) - 1))] = data.draw(st.integers(0, 255))
    assert is_read_or_refused(bytes(archive))


AWKWARD = st.lists(st.sampled_from([*PIECES, "=", "'", "+", "@", "#", "&amp;", "\\", pairs()[3][1]]), max_size=6).map(
    lambda pieces: " ".join(("".join(pieces).replace("\0", "") + " w").split())
)


@given(
    st.sampled_from([write_csv, write_anki]),
    st.lists(st.tuples(AWKWARD, st.sampled_from(["own", "KJV", "RV 1960"])), min_size=2, max_size=2),
    st.lists(AWKWARD, max_size=2),
)
def test_what_we_write_we_read_unchanged(write, wordings, tags):
    passage = parse_passage("Acts 8:36-38")
    verses = tuple(Verse(id, *wording) for id, wording in zip(passage.ids[::2], wordings, strict=True))
    found = read(write([Listed(passage, verses, tags)] * 2))
    assert found.problems == []
    assert [(row.passages, row.verses, row.tags) for row in found.rows] == [((passage,), verses, tuple(tags))] * 2
