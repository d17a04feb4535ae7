import csv
import io
from datetime import date, time

import pytest

from tests.list_support import REFERENCES, pairs, read, rows_of, text_of, zipped
from verses.errors import ByHeartError


def table(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def apart(reference):
    book, numbers = reference.rsplit(" ", 1)
    return [book, *numbers.split(":")]


LAYOUTS = {
    "plain": (["Reference", "Text"], lambda r, t: [r, t]),
    "swapped": (["Verse", "Reference"], lambda r, t: [t, r]),
    "no header": (None, lambda r, t: [r, t]),
    "no header, swapped": (None, lambda r, t: [t, r]),
    "no header, more columns": (None, lambda r, t: ["7", "Hope", r, "KJV", t, "2026-01-01"]),
    "unknown header": (["Stelle", "Wortlaut"], lambda r, t: [r, t]),
    "notes": (["Week", "Scripture", "Notes", "Words"], lambda r, t: ["1", r, "See John 1:1, and say why. " * 9, t]),
    "apart": (["Book", "Chapter", "Verse", "Text"], lambda r, t: [*apart(r), t]),
    "apart, no header": (None, lambda r, t: [*apart(r), t]),
    "book and numbers": (["Book", "Reference", "Text"], lambda r, t: [*r.rsplit(" ", 1), t]),
    "first and last": (
        ["book", "chapter", "start_verse", "end_verse", "verse"],
        lambda r, t: [*apart(r)[:2], *f"{apart(r)[2]}-".split("-")[:2], t],
    ),
    "indented": (["", "REFERENCE ", " text"], lambda r, t: ["", f" {r} ", t.replace(", ", ",\n")]),
}


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_and_separator(layout, separator):
    header, row = LAYOUTS[layout]
    rows = [header] * bool(header) + [row(r, t) for r, t in pairs()]
    assert rows_of(table(rows, delimiter=separator)) == pairs()
    blank = [""] * len(rows[0])
    untidy = [["Class verses", *blank[1:]], blank, *rows[:2], [], *rows[2:], blank, ["Total: 4", *blank[1:]]]
    assert rows_of(table(untidy, delimiter=separator, quoting=csv.QUOTE_ALL)) == pairs()


@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"])
def test_any_encoding_and_line_end(encoding, end):
    assert "’" in pairs()[3][1]
    assert rows_of(table([["Reference", "Text"], *pairs()], lineterminator=end).encode(encoding)) == pairs()


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(
            (
                encoding,
                "¿Qué día es mañana? Él está aquí, y ella no, porque el día es muy largo y la señora no vino.",
            )
            for encoding in ("cp1252", "mac_roman")
        ),
        ("cp1251", "Это простое предложение на русском языке, которое нужно только для проверки чтения файла."),
    ],
)
def test_other_languages_in_old_encodings(encoding, text):
    assert rows_of(f"John 3:16\t{text}".encode(encoding)) == [("John 3:16", text)]


@pytest.mark.parametrize("form", ["{r},{t}", '{r}, "{t}"', '"{r}" , "{t}" ', "{r}, {t}"])
def test_a_csv_file_typed_by_hand(form):
    assert rows_of("\n".join(["Reference,Text", *(form.format(r=r, t=t) for r, t in pairs())])) == pairs()


def test_a_quotation_that_runs_across_rows_does_not_join_them():
    rows = [("Matthew 5:3", '"' + text_of("Matthew 5:3")), ("Matthew 5:4", text_of("Matthew 5:4") + '"')]
    assert [reference for reference, _ in rows_of("\n".join(map("\t".join, rows)))] == ["Matthew 5:3", "Matthew 5:4"]


@pytest.mark.parametrize("header", [["Reference"], ["Verse", "Topic"], ["Week", "Passage", "Homework"]])
def test_references_without_text(header):
    rows = [{1: [r], 2: [r, "Love of God"], 3: ["1", r, ""]}[len(header)] for r in REFERENCES]
    assert rows_of(table([header, *rows])) == [(reference, "") for reference in REFERENCES]


def test_a_grid_of_references():
    assert rows_of(table([REFERENCES[:2], REFERENCES[2:]], delimiter="\t")) == [(r, "") for r in REFERENCES]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Hezekiah 1:1,Some words.", "no such book"),
        ("Not a verse,", "no such book"),
        (",Some words.", "has no reference"),
        ("John,Some words.", "has no chapter"),
        ('John 3:16,"Some words', "never closed"),
        ("John 3:16,Some words,more", "3 cells"),
    ],
)
@pytest.mark.parametrize("place", [0, 4])
def test_a_bad_row_is_named_and_the_rest_are_read(line, cause, place):
    before, after = table([["Reference", "Text"], *pairs()[:place]]), table(pairs()[place:])
    found = read(f"{before}{line}\n{after}")
    [problem] = found.problems
    assert problem.line == place + 2 and cause in problem.words
    assert len(found.rows) == 4


def test_rows_that_are_wider_than_their_header():
    found = read(f"Book,Chapter\nJohn,11,35\nJohn,11,35,{text_of('John 11:35')}")
    assert [problem.line for problem in found.problems] == [2, 3]


def remember_me(*reviews):
    header = ["Reference", "Passage", "Source", "Topic", "Commit date", "Review date", "Level", "Labels"]
    rows = [
        [r, t, "KJV", "Hope", "", *review, "home, church"] for (r, t), review in zip(pairs(), reviews, strict=False)
    ]
    return table([header, *rows])


def test_remember_mes_levels_double_the_interval():
    found = read(remember_me(("2026-09-14", 1), ("2026-09-14", 8), ("2026-09-14", 30), ("", "")))
    day = date(2026, 9, 14)
    assert [row.review for row in found.rows] == [(day, 1), (day, 128), (day, 365), None]
    assert (found.rows[0].tags, found.rows[0].translation) == (("Hope", "home", "church"), "KJV")


@pytest.mark.parametrize(
    "written",
    ["14/09/2026", "9/14/26", "14.9.2026", "2026/09/14", "Sep 14, 2026", "14-Sep-26", "46279", "2026-09-14T08:00:00Z"],
)
def test_dates_as_spreadsheets_write_them(written):
    assert read(remember_me((written, 1))).rows[0].review.last == date(2026, 9, 14)


def test_an_ambiguous_date_is_settled_by_the_file_or_the_user_and_never_guessed():
    found = read(remember_me(("03/04/2026", 1)))
    assert not found.rows and found.doubts[0].question == "Is “03/04/2026” 3 April 2026 or 4 March 2026?"
    assert read(remember_me(("03/04/2026", 1), ("03/25/2026", 1))).rows[0].review.last == date(2026, 3, 4)
    assert read(remember_me(("03/04/2026", 1)), given={"dates": "day-first"}).rows[0].review.last == date(2026, 4, 3)
    assert "not a date" in read(remember_me(("31/31/2026", 1))).problems[0].words


def workbook(*sheets, **cells):
    from openpyxl import Workbook

    book, out = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for place, value in cells.items():
            sheet[place] = value
    book.save(out)
    return out.getvalue()


def test_a_workbook_with_several_sheets():
    one = [[], ["Verses"], ["Reference", "Text"], *pairs()[:2]]
    other = [["1 John", 4, 8, pairs()[2][1]]]
    timed = [["Book", "Verse", "Text"], ["Romans", time(6, 23), pairs()[0][1]]]
    assert rows_of(workbook(one, [["Nothing here"]], other, timed)) == [*pairs()[:3], pairs()[0]]
    assert read(workbook([[], ["John 3:16"], ["John 3:99"]])).problems[0].line == 3


def test_a_workbook_with_one_far_cell_is_refused():
    with pytest.raises(ByHeartError, match="too far apart"):
        read(workbook([["John 3:16"]], XFD1048576="x"))


def test_an_opendocument_spreadsheet():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(r)}{cell.format(t)}</table:table-row>" for r, t in pairs())
    files = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>',
    }
    assert rows_of(zipped(files)) == pairs()


def paragraph(text):
    stops = '<w:tabs><w:tab w:val="left" w:pos="720"/></w:tabs>'
    return f'<w:p><w:pPr>{stops}</w:pPr><w:r><w:t xml:space="preserve">{text}</w:t></w:r></w:p>'


def word_table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def document(*parts):
    spaces = (
        'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
        'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    )
    return zipped({"word/document.xml": f"<w:document {spaces}><w:body>{''.join(parts)}</w:body></w:document>"})


def test_a_word_document():
    for body in ("".join(paragraph(r) + paragraph(t) for r, t in pairs()), word_table(pairs())):
        assert rows_of(document(paragraph("Our verses"), body)) == pairs()


def test_words_between_and_after_a_documents_tables_are_passed_over():
    autumn, spring = (word_table([("Reference", "Text"), *rows]) for rows in (pairs()[:2], pairs()[2:]))
    source = document(autumn, paragraph("Spring term"), spring, paragraph("Exported on 2016-01-25"))
    assert rows_of(source) == pairs()
    assert [remark.words for remark in read(source).passed_over] == ["“Spring term”", "“Exported on 2016-01-25”"]


def test_words_non_breaking_hyphen_keeps_a_range_a_range():
    assert rows_of(document(paragraph("Psalm 119:1</w:t><w:noBreakHyphen/><w:t>2"))) == [("Psalm 119:1-2", "")]


@pytest.mark.parametrize("gap", ["<w:tab/>", "<w:tab />", "<w:br/>"])
def test_every_kind_of_gap_in_a_document_parts_words(gap):
    assert rows_of(document(*(paragraph(f"{r}</w:t>{gap}<w:t>{t}") for r, t in pairs()))) == pairs()


def test_what_word_writes_twice_is_read_once():
    reference, text = pairs()[0]
    verse = paragraph(reference) + paragraph(text)
    copies = f'<mc:Choice Requires="wps">{verse}</mc:Choice><mc:Fallback>{verse}</mc:Fallback>'
    box = f"<mc:AlternateContent>{copies}</mc:AlternateContent>"
    moved = '<w:moveFrom w:id="1"/><w:moveFrom w:id="2"><w:r><w:t>Lord </w:t></w:r></w:moveFrom>'
    assert rows_of(document(box)) == rows_of(document(paragraph(reference), moved, paragraph(text))) == pairs()[:1]


def test_a_column_of_lessons_is_not_the_wording():
    rows = [f"{reference},Why should they bring the lunch boxes with them?" for reference, _ in pairs()]
    assert rows_of("\n".join(["Reference,Big question", *rows])) == [(reference, "") for reference, _ in pairs()]
