import json

import pytest

from tests.list_support import REFERENCES, pairs, read, rows_of, text_of
from verses.errors import ByHeartError
from verses.lists.reading import read_list

BARE = [(reference, "") for reference in REFERENCES]


@pytest.mark.parametrize(
    "shape",
    [
        lambda rows: [{"id": 7, "verse": t, "ref": r} for r, t in rows],
        lambda rows: {
            "title": "Mine",
            "packs": [{"topic": "Hope", "cards": [{"card": r, "body": t} for r, t in rows]}],
        },
        lambda rows: [{"reference": r, "text": t.split(" ", 1)} for r, t in rows],
        lambda rows: {r: {"text": t} for r, t in rows},
        dict,
        list,
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_of_any_shape(shape, indent):
    assert rows_of(json.dumps(shape(pairs()), indent=indent)) == pairs()


@pytest.mark.parametrize("around", ["```json\n{}\n```", "// mine\n{}", "export const verses = {};"])
def test_json_inside_something_else(around):
    assert rows_of(around.format(json.dumps([{"reference": r, "text": t} for r, t in pairs()], indent=1))) == pairs()


def test_json_of_references_or_one_object_a_line():
    assert rows_of(json.dumps(REFERENCES)) == BARE
    assert rows_of("\n".join(json.dumps({"reference": r, "text": t}) for r, t in pairs())) == pairs()
    assert rows_of('{"book": "Acts", "chapter": 1, "verse": 8}') == [("Acts 1:8", "")]
    assert rows_of('{"verse": "Acts 1:8", "verse": "Acts 2:1"}') == [("Acts 1:8", ""), ("Acts 2:1", "")]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('[{"reference": "Acts 1:8",\n}]', "broken at line 2"),
        ('{"a":' * 50_000, "nested too deeply"),
        ('{"a": [{}' + ",{}" * 600_000 + "]}", "500,000 cells"),
        ("<p>" * 600_000, "500,000 cells"),
    ],
    ids=["broken", "deep", "wide", "tags"],
)
def test_json_and_html_that_cannot_be_a_list(source, cause):
    with pytest.raises(ByHeartError, match=cause):
        read_list(source)


@pytest.mark.parametrize(
    ("around", "each"),
    [
        ("<main>{}</main>", "<h2>{r}</h2>\n<p>{t}</p>\n<button>Listen again</button><a href='#'>Show the chapter</a>"),
        ("<table>{}</table>", "<tr><td>{r}</td>\n<td><p>{t}</p></td><td><button>Edit</button></td></tr>"),
        ("<ul>{}</ul>", "<li><label><input type=checkbox><b>{r}</b></label> {t}</li>"),
        ("{}", "<blockquote>{t}<footer><a href='#'>{r}</a></footer></blockquote>"),
    ],
)
def test_a_saved_page(around, each):
    top = "<!DOCTYPE html><html><head><title>Mine</title><script>a = 1 < 2</script></head><nav>Home About</nav>"
    body = around.format("\n".join(each.format(r=r, t=t) for r, t in pairs()))
    assert rows_of(f"{top}{body}<footer>Made with love, by us.</footer></html>") == pairs()


def test_a_pages_problem_has_its_line_in_the_file():
    found = read("<div>\n<!--\n-->\n<p>Acts 1:8</p>\n<p>Acts 1:80</p></div>")
    assert [found.at(problem.line) for problem in found.problems] == ["Line 5"]


@pytest.mark.parametrize("cell", ["2-Jan", "01-Feb", "1. Feb", "Jan-02", "2026-01-02", "1/2/2026", "01.02.2026"])
def test_verses_that_became_a_date(cell):
    assert rows_of(f"Book,Chapter,Verse\nPsalm,121,{cell}") == [("Psalm 121:1-2", "")]


def test_a_chapter_that_became_a_time_or_a_date():
    assert rows_of("Book,Verse\nPsalm,46:01:00\nJohn,2:06 PM") == [("Psalm 46:1", ""), ("John 14:6", "")]
    assert "made a date" in read("Book,Chapter\nPsalm,23\nPsalm,2-Mar").problems[0].words


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("1. Johannes 4,8\nPsalm 24,1\n2. Korinther 5,17", ["1 John 4:8", "Psalm 24:1", "2 Corinthians 5:17"]),
        ("1. Johannes 4,8\n2. Psalm 24,1", ["John 4:8", "Psalm 24:1"]),
        ('Stelle,Woche\n"Römer 6,23",1\n"Mt 5,3",2', ["Romans 6:23", "Matthew 5:3"]),
        ("Jean 1.1\nEs 9.6\nJn 2.2", ["John 1:1", "Isaiah 9:6", "John 2:2"]),
        ("Mateus 5:3\nJo 1:1\nJn 2:2\nAt 1:8", ["Matthew 5:3", "John 1:1", "Jonah 2:2", "Acts 1:8"]),
        ("Salmos 23:1\nLucas 1:37\nJn 2:2", ["Psalm 23:1", "Luke 1:37", "John 2:2"]),
        ("We meet at 10:30\nAt 9:15 we sing\n\nJn 2:2", ["John 2:2"]),
    ],
)
def test_a_lists_language_settles_its_references(source, meant):
    assert rows_of(source) == [(reference, "") for reference in meant]


def poem(title, lines, asked=1):
    """As LPCG makes them: Line, Context, Title, Author, Sequence."""
    for at in range(len(lines)):
        line, context = (
            "".join(f"<p>{each}</p>" for each in some)
            for some in (lines[at : at + asked], lines[:at] or ["[Beginning]"])
        )
        yield f"{line}\t{context}\t{title}\t\t{at + 1}"


@pytest.mark.parametrize("asked", [1, 2])
def test_a_deck_with_a_note_for_each_line(asked):
    notes = [
        note for r, t in pairs() for note in poem(r, t.replace(", ", ",\n").replace("; ", ";\n").split("\n"), asked)
    ]
    assert sorted(rows_of("\n".join(["#separator:tab", "#html:true", *reversed(notes)]))) == sorted(pairs())


def test_a_deck_that_lacks_a_line():
    first, _, third, *_ = poem("Romans 6:23", text_of("Romans 6:23").split(" ", 3))
    assert "is missing" in read(f"#separator:tab\n{first}\n{third}").problems[0].words


def test_a_heading_in_a_field():
    found = read(f"#separator:tab\nRomans 6:23\t<h3>The free gift</h3>{text_of('Romans 6:23')}")
    assert found.rows[0].text == text_of("Romans 6:23") and found.passed_over == [(2, "“The free gift”")]
