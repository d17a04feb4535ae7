import json
import re

import pytest

from tests.bible_support import WRITERS, added, nested, osis, table, texts_of, usfm, zefania
from tests.list_support import text_of, zipped
from tests.support import verse
from verses.bible import kjv
from verses.errors import ByHeartError
from verses.formats.reading import read_bytes, read_path

TEXTS = texts_of("Ruth 1-2", "2 John")
ONE, TWO = text_of("Psalm 23:1"), text_of("Psalm 23:2")


def by_reference(source):
    return {str(id): text for id, text in added(source).texts.items()}


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\r"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
)
def test_every_format_gives_the_same_verses(form, encoding, newline):
    text = WRITERS[form](TEXTS).replace("\r\n", "\n").replace("\n", "\n" if form == "json lines" else newline)
    assert added(text.encode(encoding)).texts == TEXTS


@pytest.mark.parametrize("form", ["usfm", "usx", "json objects", "csv"])
def test_a_book_to_a_file_in_a_folder_or_a_zip(form, tmp_path):
    suffix = form.split()[0]
    files = {f"{book}.{suffix.upper()}": WRITERS[form](texts_of(book)) for book in ("Ruth", "Jude")}
    files |= {"licence.txt": "Free to use.", "Books.json": '["Ruth", "Jude"]', "._Ruth.usfm": "\0\5"}
    (tmp_path / "in" / "books").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / "in" / "books" / name).write_text(text, encoding="utf-8")
    assert added(zipped(files)).texts == texts_of("Ruth", "Jude")
    assert read_path(tmp_path / "in", float).verses.keys() == texts_of("Ruth", "Jude").keys()


@pytest.mark.parametrize(
    "body",
    [
        f"\\d A title of some words.\n\\q1 \\v 1 {ONE}\n\\q1 \\v 2 {TWO}",
        f"\\d \\v 1 A title of some words.\n\\b\n\\q1 {ONE}\n\\q1 \\v 2 {TWO}",
        f"\\d A title of some words.\n\\v 1 {ONE}\n\\v 2 {TWO}",
        f"\\s1 A heading\n\\v 1 {ONE}\n\\s1 Another\n\\v 2 {TWO}",
        f"\\qa ALEPH\n\\q1 \\v 1 {ONE}\n\\d BETH\n\\q1 \\v 2 {TWO}\\x - \\xo 1 \\xt John 10:11\\x*",
        f"\\p \\v 1 \\va 2\\va* {ONE} \\rq Ezekiel 34\\rq*\\v 2 {TWO}".replace("LORD", "\\nd Lord\\nd*"),
        "\\p \\v 1 " + " ".join(f'\\w {word}|strong="H1"\\w*' for word in ONE.split()) + f"\n\\v 2 \\wj {TWO}\\wj*",
        f"\\p \\v 1a {ONE} \\v 2 vvv {TWO}[’’]".replace("; ", "; \\v 1b "),
        f'\\p \\v 1 {ONE}\\fig A sheep|src="a.png" size="col" ref="23:1"\\fig*\n\\rem Check.\n\\p \\v 2 {TWO}',
    ],
)
def test_what_usfm_sets_beside_a_verse_stays_out(body):
    assert by_reference(f"\\id PSA\n\\c 23\n{body}\n") == {"Psalm 23:1": ONE, "Psalm 23:2": TWO}


@pytest.mark.parametrize(
    "form",
    [
        "\\id ZEC\n\\c 12\n\\d \\v 1 {},\n\\p {}\n",
        "\\id ZEC\n\\c 12\n\\d {},\n\\p \\v 1 {}\n",
        '<osis><title type="psalm">{},</title><verse osisID="Zech.12.1">{}</verse></osis>',
        '<osis><verse osisID="Zech.12.1"><title canonical="true">{},</title>{}</verse></osis>',
    ],
)
def test_scripture_that_is_marked_as_a_title_stays_in(form):
    text = text_of("Zechariah 12:1")
    assert by_reference(form.format(*text.split(", ", 1))) == {"Zechariah 12:1": text}


def test_a_whole_verse_that_is_marked_as_a_title_stays_in():
    for code, reference in (("HAB", "Habakkuk 3:1"), ("PSA", "Psalm 72:20")):
        id, text = verse(reference).id, text_of(reference)
        assert by_reference(f"\\id {code}\n\\c {id.chapter}\n\\d \\v {id.verse} {text}\n") == {reference: text}


@pytest.mark.parametrize("marker", ["d", "p"])
def test_a_title_with_a_number_of_its_own_is_left_out(marker):
    texts = texts_of("Psalm 3")
    verses = "".join(f"\\q1 \\v {id.verse + 1} {text}\n" for id, text in texts.items())
    assert added(f"\\id PSA\n\\c 3\n\\{marker} \\v 1 A title, of about the usual length.\n{verses}").texts == texts


@pytest.mark.parametrize(
    "source",
    [
        f"\\id PSA\n\\c 23\n\\p \\v 1-2 {ONE} {TWO}\n",
        f'<osis><verse osisID="Ps.23.1 Ps.23.2">{ONE} {TWO}</verse></osis>',
        f"Psalms\t23\t1-2\t{ONE} {TWO}",
    ],
)
def test_verses_given_as_one_are_joined(source):
    found, first = added(source), verse("Psalm 23:1").id
    assert (found.texts, found.merged) == ({first: f"{ONE} {TWO}"}, {verse("Psalm 23:2").id: first})


def test_usfx_keeps_only_the_verses():
    first, second = ONE.replace("LORD", "<nd>Lord</nd>").split("; ")
    source = f"""<usfx><languageCode>eng</languageCode><book id="FRT"><p sfm="ip">A preface.</p></book>
    <book id="PSA"><id id="PSA">A Bible</id><h>Songs</h><toc level="1">The Songs</toc><p sfm="mt">Songs</p>
    <c id="23"/><d style="d">A title of some words.</d>
    <q style="q1"><v id="1" bcv="PSA.23.1"/>{first};<f caller="+"><fr>23:1 </fr><ft>A note.</ft></f></q>
    <s level="1">A heading</s><q level="2"><w s="H1">{second}</w><ve/></q><p sfm="sp">Speaker</p>
    <p><v id="2"/><it>{TWO}</it><x caller="-">John 10:11</x><ve/></p><p>The end.</p></book></usfx>"""
    assert by_reference(source) == {"Psalm 23:1": ONE, "Psalm 23:2": TWO}
    edition = read_bytes(source.encode(), "x", float)
    assert (edition.language, edition.book_names) == ("eng", {19: ["Songs", "The Songs"]})


@pytest.mark.parametrize("without", [["RUT"], ["2JN"], ["RUT", "2JN"]])
def test_a_usfm_book_with_no_id_is_known_by_its_heading(without):
    source = usfm(TEXTS)
    for code in without:
        source = source.replace(f"\\id {code}\n", "")
    assert added(source).texts == TEXTS


def test_a_heading_that_is_given_again_begins_no_book():
    source = usfm(TEXTS).replace("\\h Ruth", "\\h Kirja").replace("\\c 2\n", "\\h Kirja\n\\c 2\n")
    assert added(source).texts == TEXTS


@pytest.mark.parametrize("again", [True, False])
@pytest.mark.parametrize("lead", ["{} {}:{} ", "{} {}:{}\t", "{}|{}|{}|"])
@pytest.mark.parametrize("cut", [r"(?<=[;:,]) ", r"(?<=[.?]) ", r"(?<= the) "])
def test_a_verse_may_run_over_several_lines(again, lead, cut):
    lines, texts = [], texts_of("Ruth 1", "Isaiah 6")  # "holy, holy," gives two lines alike
    for id, text in texts.items():
        reference = lead.format(id.book_name, id.chapter, id.verse)
        lines.append(reference + ("\n" + reference * again).join(re.split(cut, text)))
    assert added("\n".join(lines)).texts == texts


@pytest.mark.parametrize(
    "source",
    [
        f"Psalm 23:1 {ONE}\nThe Green Pastures\nPsalm 23:2 {TWO}",
        f"Psalm 23:1 {ONE[:-1]},\nThe Green Pastures\nPsalm 23:2 {TWO}",
        f"Psalm 23:1 {ONE}\nPsalm 23:2 {TWO}\nThis text is free to copy.",
        f"Psalm 23:1 {ONE}\n\nand a note\nPsalm 23:2 {TWO}",
        f"Psalm 23:1 {ONE}\nPsalm 23:1 {ONE.replace('LORD', 'Lord')}",
        f"Psalm 23:1 {ONE[:-1]};\nPsalm 23:1 {ONE}",
        f"Psalm 23:1 {ONE[:-1]},\nPsalm 23:1 {TWO}\nPsalm 23:3 {ONE}",
        f"* Psalm 23:1 {ONE}\nPsalm 23:2 {TWO}",
        f'<bible>\n<verse ref="Psalm 23:1">{ONE}</verse>\n</bible>',
        b"SQLite format 3\0" + bytes(500),
    ],
)
def test_what_may_not_be_a_verse_is_refused_with_the_forms_that_work(source):
    with pytest.raises(ByHeartError, match="By Heart reads USFM, USX, USFX"):
        added(source)


def test_of_two_readings_the_first_is_the_text():
    readings = '<seg type="x-variant" subType="x-1">shepherd</seg><seg type="x-variant" subType="x-2">guide</seg>'
    source = f'<osis><verse osisID="Ps.23.1">{ONE.replace("shepherd", readings)}&nbsp;</verse></osis>'
    assert by_reference(source) == {"Psalm 23:1": ONE}


def test_quotation_marks_in_a_table_of_tabs_are_the_verses_own():
    assert list(by_reference(f'Psalm 23:1\t"{ONE}\nPsalm 23:2\t{TWO}"\n').values()) == [f'"{ONE}', f'{TWO}"']


def test_books_outside_the_66_are_passed_over():
    assert list(by_reference(table([("Tobit", 1, 1, TWO), ("Psalms", 23, 1, ONE), ("Judith", 1, 1, TWO)]))) == [
        "Psalm 23:1"
    ]
    assert added("\\id TOB\n\\c 1\n\\p \\v 1 Words.\n" + usfm(TEXTS)).texts == TEXTS


def test_a_whole_testament_is_known_by_its_order_in_any_language():
    books = nested({id: "x" for id in kjv().texts if id.book >= 40})
    source = [{"name": f"Kirja {'x' * b.number}", "chapters": [["x"] for _ in chapters]} for b, chapters in books]
    edition = read_bytes(json.dumps(source).encode(), "x", float)
    assert edition.book_names[43] == [f"Kirja {'x' * 43}"] and verse("Revelation 22:1").id in edition.verses


def test_an_encoding_that_the_file_declares_is_used():
    source = '<?xml version="1.0" encoding="windows-1251"?>' + zefania(TEXTS).replace("Ruth", "Руфь")
    assert read_bytes(source.encode("cp1251"), "x", float).book_names[8] == ["Руфь"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('<!DOCTYPE osis [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><osis>&b;</osis>', "XML entities"),
        ("<osis>" + "<a>" * 500, "nested too deeply"),
        (osis(TEXTS)[:3000], "damaged or cut short"),
        (WRITERS["json keys"](TEXTS)[:3000], "damaged or cut short"),
        ("[" * 100_000, "nested too deeply"),
        (f"\\c 23\n\\v 1 {ONE}", "which book"),
        (f"\\h Kirja\n\\c 23\n\\v 1 {ONE}", "which book"),
        (f"\\h Ruth\n\\toc2 Psalms\n\\c 23\n\\v 1 {ONE}", "which book"),
        (f"\\id PSA\n\\c 23\n\\p \\v 1-99999 {ONE}", "not the number"),
        ("\\id FRT\n\\ip A preface.", "no verses of the 66"),
        (table([("Psalms", 23, 1, ONE), ("Kirja", 1, 1, TWO)]), "Line 2: There is no telling which book"),
        (table([("Psalms", 23, 1, ONE), ("Psalms", 23, 1, TWO)]), "Line 2: Psalm 23:1 is there twice"),
        (table([("Psalms", 23, 1, ONE), ("Psalms", 23, "", TWO)]), "Line 2: “” is not the number"),
        (table([("Book", "Chapter", "Verse", "KJV", "ASV"), ("Psalms", 23, 1, ONE, ONE)]), "Both “KJV” and “ASV”"),
        (f"Book,Chapter,Verse,Text\nPsalms,23,1,{ONE}\nPsalms,23,2,one, two\n", "Line 3 has more cells"),
        (f'Book,Chapter,Verse,Text\nPsalms,23,1,"{ONE}\nPsalms,23,2,{TWO}\n', "Line 2 opens a quotation mark"),
        (zipped({"a.usfm": usfm(TEXTS), "b.usfm": usfm(TEXTS)}), "Add one Bible at a time"),
        (zipped({"a.usfm": usfm(TEXTS)})[:2000], "damaged or incomplete"),
        (bytes(range(256)) * 9, "not a text file"),
        (f"Psalm 23;1\t{ONE}\nPsalm 23:2\t{TWO}", "Line 1: “Psalm 23;1” is not a reference"),
        (table([("Psalms", "#DIV/0!", 1, ONE), ("Psalms", 23, 2, TWO)]), "Line 1: “#DIV/0!” is not the number"),
        (json.dumps([{"chapters": [[ONE]]}]), "no telling which book"),
        ("", "holds no Bible"),
        ("John 3:16\nPsalm 23:1\n", "holds no Bible"),
        ('{"name": "Al", "verses": 3}', "holds no Bible"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 45 else "",
)
def test_what_cannot_be_read_says_why(source, cause):
    with pytest.raises(ByHeartError, match=cause):
        added(source)


def test_a_zip_that_swells_is_refused_unread(monkeypatch):
    monkeypatch.setattr("verses.formats.reading.LARGEST_BIBLE", 1000)
    with pytest.raises(ByHeartError, match="once unpacked"):
        added(zipped({"a.usfm": usfm(TEXTS)}))


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\u2009", "\t"])
def test_any_space_ends_a_usfm_marker(space):
    second = f"\\v 2 {TWO}".replace(" ", space)
    assert by_reference(f"\\id PSA\n\\c 23\n\\p\n\\v 1 {ONE}\n{second}\n") == {"Psalm 23:1": ONE, "Psalm 23:2": TWO}
