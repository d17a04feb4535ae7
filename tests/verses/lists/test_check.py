import pytest

from tests.list_support import pairs, read, rows_of, text_of, verses_of
from verses.bible import built_in
from verses.errors import ByHeartError
from verses.lists.pasted import read_pasted
from verses.references import parse_with_parts

NOTES = ["Bring a photograph of your family for the display.", "We recite this together on Thursday."]
WAGES = text_of("Romans 6:23")


@pytest.mark.parametrize("note", NOTES)
@pytest.mark.parametrize(
    "form",
    [
        *("{r}\n{t}\n{n}\n", "{r}\n{n}\n{t}\n", "{r} - {t}\n\n{n}\n", "{n}\n{t}\n{r}\n", "{r} {t} {n}\n"),
        *(
            'Reference,Text\n{r},"{t}\n{n}"',
            "#separator:tab\n#html:true\n{r}\t{t}<br>{n}",
            "<p>{r}</p><p>{t}</p><p>{n}</p>",
        ),
        '[{{"reference": "{r}", "text": "{t}\\n{n}"}}]',
    ],
)
def test_a_note_is_left_out_whatever_read_it(form, note):
    [row] = read(form.format(r="Romans 6:23", t=WAGES, n=note)).rows
    assert (row.text, row.left_out) == (WAGES, (note,))
    assert note in row.uncut


@pytest.mark.parametrize("note", NOTES)
def test_a_note_after_a_chapter_that_stops_early(note):
    text = " ".join(f"{verse.id.verse} {verse.text}" for verse in verses_of("Romans 12:1-3", "ASV"))
    assert rows_of(f"Romans 12\n{text}\n{note}") == [("Romans 12", text)]


def test_another_translation_is_left_whole():
    verses = built_in("ASV").verses(parse_with_parts("Philippians")[0].ids)
    found = read("\n".join(f"{verse.id} {verse.text}" for verse in verses))
    assert len(found.rows) == len(verses)
    assert [row for row in found.rows if row.uncut or row.doubt] == []


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (text_of("Micah 6:8"), "seem to be Micah 6:8"),
        (text_of("Romans 6:22-23"), "hold Romans 6:22 too"),
        ("No new verse this week, because of the concert.", "do not seem to be Romans 6:23"),
    ],
)
def test_words_that_are_another_verse_or_none(text, doubt):
    [row] = read(f"Romans 6:23 - {text}").rows
    assert doubt in row.doubt


@pytest.mark.parametrize(
    "line",
    [
        *("Hope {} {}", "B-2 Being sure {} {}", "{} or {}", "Hope: {} / Help: {}", "{} (KJV) {} (KJV)", "{}  {}"),
        *("Topic,Verses\nHope,{} / {}", "Topic,One,Two\nHope,{},{}"),
    ],
)
@pytest.mark.parametrize(
    "both", [("Romans 12:1", "John 14:21"), ("Psalm 23:1-3", "John 15:7"), ("Acts 1:8", "1 John 1:9")]
)
def test_two_references_on_a_line(line, both):
    assert "; ".join(reference for reference, _ in rows_of(line.format(*both))) == "; ".join(both)


@pytest.mark.parametrize(
    "source",
    [
        f'Romans 6:23,"{WAGES}",Acts 1:8',
        f'Reference,Text,Second verse\nRomans 6:23,"{WAGES}",Acts 1:8',
        "Romans 6:23\nActs 1:8 © The Sunday Club",
        "#separator:tab\nRomans 6:23\tActs 1:8",
    ],
)
def test_a_reference_that_no_reader_took_is_a_problem(source):
    [problem] = read(source).problems
    assert "Acts 1:8" in problem.words


@pytest.mark.parametrize(
    "source", [f'Reference,Text,Notes\nRomans 6:23,"{WAGES}",Acts 1:8', "Romans 6:23 (cf. Acts 1:8)"]
)
def test_a_reference_in_a_note_is_named(source):
    found = read(source)
    assert found.problems == [] and "“Acts 1:8”" in [remark.words for remark in found.passed_over]


def test_headings_may_be_stacked():
    source = "Romans 6:23\n\nWinter term\nBeing brave (2 verses)\nWhen things are hard\nActs 1:8"
    assert rows_of(source) == [("Romans 6:23", ""), ("Acts 1:8", "")]


@pytest.mark.parametrize("top", ["", "Psalm 121:1-2\nAmerican Standard Version\n"])
def test_a_paste_under_a_named_passage(top):
    one, two = verses_of("Psalm 121:1-2", "ASV")
    paste = f"{top}The Keeper of Israel\n1 {one.text}[a]\n2 (A){two.text}\n\nFootnotes\nPsalm 121:1 Or, something else"
    found = read_pasted(tuple(parse_with_parts("Psalm 121:1-2")), paste, "XYZ")
    [row] = found.rows
    assert (row.text, row.translation, found.problems) == (f"1 {one.text} 2 {two.text}", "XYZ", [])


def test_a_paste_of_another_passage_is_refused():
    with pytest.raises(ByHeartError, match="names Romans 6:23"):
        read_pasted(tuple(parse_with_parts("Psalm 121")), "\n".join(pairs()[0]))
