import pytest

from tests.list_support import REFERENCES, pairs, read, rows_of, text_of, verses_of
from verses.errors import ByHeartError

BARE = [(reference, "") for reference in REFERENCES]


@pytest.mark.parametrize(
    "line",
    [
        *("{r}", "{n}. {r}", "{n}) {r}", "({n}) {r}", "{n} {r}", "{n}.\t{r}", "• {r}", "- [ ] {r}", "* **{r}**"),
        *(
            "Week {n}: {r}",
            "Week {n} {r}",
            "Week {n} - {r}",
            "June {n}\t{r}",
            "{r} (week {n})",
            "{r} – The Gift of God",
        ),
        *("Week {n}\n{r}\n", "Faith and Hope\n{r}", "{r} KJV", '"{r}"', "{r},", "{r}.", "2026-09-0{n} {r}"),
    ],
)
def test_a_handout(line):
    lines = [line.format(n=n, r=reference) for n, reference in enumerate(REFERENCES, 1)]
    handout = "\n".join(["Room 3, autumn term", "Learn one each week.", "", *lines, "", "Bring your Bible on Friday."])
    assert rows_of(handout) == BARE


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1. John 3:16\n2. John 1:1", ["John 3:16", "John 1:1"]),
        ("1 John 3:16\n2 John 1:1", ["1 John 3:16", "2 John 1:1"]),
        ("1 John 3:16\n2 Acts 1:8\n3 1 John 1:9", ["John 3:16", "Acts 1:8", "1 John 1:9"]),
        ("Week 1 John 3:16", ["John 3:16"]),
        ("Prov 3:5,6\nRom 3:23; 6:23", ["Proverbs 3:5-6", "Romans 3:23; Romans 6:23"]),
        ("John 3:16,Acts 1:8", ["John 3:16; Acts 1:8"]),
        ("psalm 23\njohn 3 16\nJuan 1:1\nPhilipians 4:13", ["Psalm 23", "John 3:16", "John 1:1", "Philippians 4:13"]),
        ("Psalm 23-24\nPsalm 24\nJude 24-25", ["Psalm 23-24", "Psalm 24", "Jude 1:24-25"]),
    ],
)
def test_references_as_people_list_them(typed, meant):
    assert rows_of(typed) == [(reference, "") for reference in meant]


@pytest.mark.parametrize(
    "form",
    [
        *(
            "{r} - {t}\n",
            "{r}: {t}\n\n",
            "{r} {t}\n",
            "{r} (KJV) “{t}”\n",
            "7. {r} — {t}\n",
            "{r}\n{t}\n",
            "**{r}** {t}\n",
        ),
        *(
            "{r}\n\n{t}\n\n",
            "{t} - {r}\n",
            "{t} ({r})\n\n",
            "“{t}” —{r} ESV\n",
            "{t}\n{r}\n\n",
            "{t}\n— {r}\n",
            "{t} {r}\n",
        ),
        *("Week 9\n{r}\n{t}\n\n", "Good News\n{t}\n({r})\n\n", "{r}\n{t} ({r})\n", "{r} - {t}\nWeek 9\n"),
        # Quizlet lets its user choose both separators.
        *("{r}\t{t}\n", "{r},{t}\n", "{r}\t{t};", "{r},{t};", "{r} - {t}\n\n", "{r}::{t}##", "{r}|{t}||", "{t}\t{r}\n"),
        *("{r}=>{t}\n---\n", "{r};{t}\n", "{t},{r}\n", "{t}\t{r};", "{t}##{r}@@"),
        # What stands on the same line as the words is not to be recited.
        *("Week 7: {t} ({r})\n", "9/7 - “{t}” {r}\n", "Memory Verse: {t} {r}\n", "B - {t} ({r})\n", "Bb {t} {r}\n"),
        *("Courage: {t} ({r})\n", "{r} (Courage) - {t}\n", "{r} says, “{t}”\n", "{r} {t} (due Friday)\n"),
        *("> {t}\n> — *{r}*\n\n", "{r}\n- *{t}*\n", "7. {t}\n{r}\n\n", "{r}\n“{t}” NIV\n"),
        *("Unit 1, Lesson 7: {t} {r}\n", "[{r}](https://example.org) {t}\n"),
        *("{r}\n{t}\nNote: learn the actions too.\n\n", "{r}\n{t}\n\nThank you for your help!\n"),
    ],
)
def test_references_with_their_text(form):
    expected = pairs("ASV")
    assert rows_of("My verses\n\n" + "".join(form.format(r=r, t=t) for r, t in expected)) == expected


@pytest.mark.parametrize("form", ["{r}\t{t}\n", "{r}\n{t}\n\n", "{t}\n{r}\n\n", "{t}\t{r}\n", "{r} - {t}\n"])
@pytest.mark.parametrize("indent", ["", "    "])
def test_a_text_on_several_lines(form, indent):
    broken = [(r, t.replace(", ", f",\n{indent}").replace(" the ", f" the\n{indent}", 1)) for r, t in pairs()]
    assert rows_of("".join(form.format(r=r, t=t) for r, t in broken)) == pairs()


@pytest.mark.parametrize("form", ["{r}\n{t}\n\n", "{t}\n{r}\n\n", "{t} ({r})\n", "{r} {t}\n"])
def test_another_language_goes_by_its_layout(form):
    made_up = [
        ("John 3:16", "Uno dos tres, cuatro cinco seis siete, uno dos tres, cuatro cinco seis siete."),
        (
            "Acts 1:8",
            "Ocho nueve diez once, doce trece, ocho nueve diez once, doce trece, ocho nueve diez once, doce trece.",
        ),
    ]
    assert rows_of("".join(form.format(r=r, t=t) for r, t in made_up)) == made_up


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Hezekiah 3:16", "no such book"),
        ("2. Hezekiah 3:16 - Some words of it.", "no such book"),
        ("Some words of it. (Hezekiah 3:16)", "no such book"),
        ("John 3:99", "no verse 99"),
        ("Psalm 151", "no chapter 151"),
        ("Corinthians 13:4", "Which book"),
        ("John 3:x", "John 3:x"),
        ("John 3:1x6", "John 3:1x6"),
        ("John 3,16", "verse"),
    ],
)
@pytest.mark.parametrize("with_text", [False, True])
def test_a_row_that_cannot_be_read_is_named(line, cause, with_text):
    first, second = (f"{r} - {t}" if with_text else r for r, t in pairs()[:2])
    found = read(f"{first}\n{line}\n{second}")
    [problem] = found.problems
    assert problem.line == 2 and cause in problem.words
    assert [row.text for row in found.rows] == [t * with_text for _, t in pairs()[:2]]


def test_a_verse_that_lost_its_reference_is_not_joined_to_the_one_above():
    found = read(f"Romans 6:23 - {text_of('Romans 6:23')}\n\n{text_of('Genesis 1:1')}")
    assert [remark.line for remark in found.passed_over] == [3]
    assert found.rows[0].text == text_of("Romans 6:23")


def test_what_is_passed_over_is_named():
    assert read("Autumn term\n\nJohn 3:16 - Love").passed_over == [(1, "“Autumn term”"), (3, "“Love”")]


def test_a_label_is_named_and_a_translation_kept():
    found = read(f"Week 2: {text_of('John 3:16')} (ESV) John 3:16")
    assert found.passed_over == [(1, "“Week 2:”")] and found.rows[0].translation == "ESV"


@pytest.mark.parametrize(("reference", "heading"), [("Psalm 119:105", "Nun"), ("John 3:16", "For God So Loved")])
def test_a_heading_over_a_verse_without_its_number(reference, heading):
    assert rows_of(f"{reference}\n{heading}\n{text_of(reference)}") == [(reference, text_of(reference))]


def test_a_text_with_no_reference_is_refused():
    with pytest.raises(ByHeartError, match="No reference was found"):
        read(text_of("Psalm 23"))


def numbered(reference, form="{n}\u00a0{t}", translation="ASV"):
    return [form.format(n=verse.id.verse, t=verse.text) for verse in verses_of(reference, translation)]


def test_a_chapter_from_a_website_loses_its_headings_and_notes():
    lines = numbered("Matthew 5:1-16")
    first = lines[0].replace("1", "5", 1)
    page = [
        *("Matthew 5:1-16", "New International Version", "Introduction to the Sermon", f"{first}[a] {lines[1]}", ""),
        *(
            "The Beatitudes",
            "(Luke 6:20-23)",
            *lines[2:12],
            "",
            "Salt and light",
            f"{lines[12]}(A)",
            "Who Is the Light?",
        ),
        *(" ".join(lines[13:]), "", "Read full chapter", "Footnotes", "a. Matthew 5:1 Or hill", "Cross references"),
        *("Matthew 5:13 : Mark 9:50; Luke 14:34", "New International Version (NIV)", "Copyright ©1973 by a publisher"),
    ]
    found = read("\n".join(page))
    assert found.problems == []
    [row] = found.rows
    assert row.translation == "NIV"
    assert row.text == text_of("Matthew 5:1-16", "ASV")


@pytest.mark.parametrize("between", [["Psalm 24", "The King of Glory", "Of David. A psalm."], ["A Psalm of David."]])
def test_psalm_titles_are_not_verses(between):
    one, other = (numbered(psalm, "{n} {t}") for psalm in ("Psalm 23", "Psalm 24"))
    poetry = [line.replace("; ", ";\n    ").replace(", ", ",\n") for line in one]
    page = ["Psalm 23-24", "English Standard Version", "Psalm 23", "A Psalm of David.", *poetry, "", *between, *other]
    assert rows_of("\n".join(page)) == [("Psalm 23-24", text_of("Psalm 23-24", "ASV"))]


def test_several_pastes_from_different_apps():
    text = " ".join(numbered("Psalm 121:1-2", "[{n}] {t}"))
    gateway = "{r}\nKing James Version\n{t}[a]\n\nRead full chapter\nFootnotes\n{r} Or, otherwise\n\n"
    shared = "“{t}”\n\u202d\u202d{r}\u202c \u202dASV\u202c\nhttps://bible.com/bible/12/psa.121.1-2.ASV\n\n"
    expected = [pairs()[0], ("Psalm 121:1-2", text), pairs()[2], pairs()[3]]
    forms = (gateway, shared, shared, gateway)
    pasted = "".join(form.format(r=r, t=t) for form, (r, t) in zip(forms, expected, strict=True))
    assert [text for _, text in rows_of(pasted)][1] == text_of("Psalm 121:1-2", "ASV")
    assert [row for row in rows_of(pasted) if row in pairs()] == [pairs()[0], *pairs()[2:]]


@pytest.mark.parametrize("form", ["{r} KJV\n{t}\n\nhttps://bible.com/x", "{t}\n\n{r} KJV\n\nhttps://bible.com/x"])
def test_a_heading_among_bracketed_numbers(form):
    one, other = numbered("John 3:21-22", "[{n}] {t}")
    shared = form.format(r="John 3:21-22", t=f"{one} John Testifies Again {other}")
    assert rows_of(shared) == [("John 3:21-22", text_of("John 3:21-22", "ASV"))]


def test_quotation_marks_and_italics_of_the_verse_are_kept():
    text = "“Come,” he said to [a] man who [is] there, “and see where he dwelt, and abode with him that day.”"
    assert rows_of(f"John 1:39 {text}") == [("John 1:39", text)]
