import json

import pytest

from tests.list_support import read, rows_of, text_of

WAGES, WEPT = text_of("Romans 6:23"), text_of("John 11:35")


@pytest.mark.parametrize("form", ["{}", "Hope: {}", "- {} (Konfirmation)", "Stelle;Thema\n{};Hope"])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Jean 1:3 et 5", "John 1:3; John 1:5"),
        ("Römer 8,38 und 39", "Romans 8:38-39"),
        ("Psalm 100:1 bis 3", "Psalm 100:1-3"),
        ("Johannes 3,35 bis 4,2", "John 3:35-4:2"),
        ("Jean 1:3 à 5", "John 1:3-5"),
        ("João 1:3 e 4", "John 1:3-4"),
        ("Juan 1:3 hasta 5", "John 1:3-5"),
        ("John 3:16 and 17", "John 3:16-17"),
        ("Joh 1:12f", "John 1:12-13"),
        ("Römer 8,38 f.", "Romans 8:38-39"),
        ("Psaume 91 verset 1", "Psalm 91:1"),
        ("Psalm 91 Vers 1 und 2", "Psalm 91:1-2"),
    ],
)
def test_joining_words(form, written, meant):
    assert rows_of(form.format(written)) == [(meant, "")]


def test_a_joining_word_before_the_text_or_a_numbered_book():
    text = text_of("Romans 8:38-39")
    assert rows_of(f"Romans 8:38 and 39 {text}") == [("Romans 8:38-39", text)]
    assert "; ".join(each for each, _ in rows_of("Hope: John 3:16 and 1 Peter 5:7")) == "John 3:16; 1 Peter 5:7"


@pytest.mark.parametrize(
    "line",
    [
        *("John 3:16 or 18", "John 3:16 och 18", "John 3:16 18", "John 3:16/18", "John 3:16 (also 18)", "Joh 1:12ff"),
        *("John 3:16 Or 18", "John 3:16 — or 18", "John 3:16 and maybe 18", "Jean 1:3 et suivants"),
        *("John 3:16 or 4:2", "Psalm 23 or 24", "John 3:16 and 17 for Sarah", "Reference,Topic\nJohn 3:16 tot 18,Love"),
    ],
)
def test_numbers_left_over_are_a_problem(line):
    assert len(read(line).problems) == 1


@pytest.mark.parametrize("rest", ["(Sept 7)", "week 5", "9/13", "(10 points)", "p. 12", "at 9:30", "- Lesson 4"])
def test_other_numbers_are_not(rest):
    assert rows_of(f"John 3:1 {rest}") == [("John 3:1", "")]


def test_a_text_may_open_with_a_number():
    text = "and 32,000 " + text_of("Numbers 31:35").partition("thousand ")[2]
    assert rows_of(f"Numbers 31:35 {text}") == [("Numbers 31:35", text)]


@pytest.mark.parametrize(
    "note", ["(easy one!)", "[easy one]", "(Jesus is sad)", "(this is the one for all of the twins)"]
)
def test_a_note_in_brackets_after_a_short_verse_is_passed_over(note):
    assert rows_of(f"John 11:35 {note}") == [("John 11:35", "")]


@pytest.mark.parametrize(("top", "other"), [("3.2", None), ("ESV", "ESV")])
def test_a_verses_own_translation_wins_in_json(top, other):
    verses = [{"reference": "Romans 6:23", "translation": "NLT", "text": WAGES}, {"reference": "John 11:35"}]
    assert [row.translation for row in read(json.dumps({"version": top, "verses": verses})).rows] == ["NLT", other]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        *(("Fall Memory Verses (NIV)", "NIV"), ("Our NIV verses", "NIV"), ("NIV", "NIV"), ("CAST YOUR NET", None)),
        *(("Verses (New International Version)", "NIV"), ("Verses (AWANA)", None), ("Verses in NIV or ESV", None)),
    ],
)
def test_a_title_names_the_translation(title, name):
    rows = read(f"{title}\n\nRomans 6:23 - {WAGES}\nJohn 11:35 (ASV) {WEPT}").rows
    assert [row.translation for row in rows] == [name, "ASV"]


@pytest.mark.parametrize("aside", ["(see also John 10:11)", "cf. John 10:11", "(say it twice over to your partner)"])
def test_an_aside_after_a_reference_that_follows_its_text(aside):
    text = text_of("Psalm 23:1")
    assert rows_of(f'Week 4: "{text}" - Psalm 23:1 {aside}') == [("Psalm 23:1", text)]


@pytest.mark.parametrize("source", ["Romasn 10:9\nRom 1:16", "Book,Chapter,Verse\nRomasn,10,9\nRömer,1,16"])
def test_a_corrected_name_is_mentioned(source):
    assert [row.notes for row in read(source).rows] == [("“Romasn” was read as Romans.",), ()]
