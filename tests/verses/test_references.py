import pytest
from hypothesis import given
from hypothesis import strategies as st

from verses import canon
from verses.bible import kjv
from verses.books import BOOKS, find_book
from verses.errors import ByHeartError
from verses.other_names import other_names
from verses.references import Passage, parse_passage, parse_references, translation_named
from verses.verse import VerseId

READ = {
    "John 3:16": [
        "jn3:16", "john 3 16", "John 3.16", "John.3.16", "John 3v16", "John 3 : 16", "John chapter 3 verse 16",
        "John 3:16 (KJV)", "John 3:16, NIV", "JOHN 3:16.", "(John 3:16)", "St. John 3:16", "Jhon 3:16",
        "Juan 3:16", "John ch. 3, v. 16", "\u202dJohn\u202c \u202d3:16\u202c \u202dKJV", "John\u00a03:16b",
        "John ３：１６", "The Gospel of John 3 vs 16", "John 3:16 NASB1995", "John, 3:16", "Jno. iii. 16",
        "John III:16", "John 3 (verse 16)",
    ],
    "Psalm 23:1-3": ["Psalm 23:1–3", "ps 23 1-3", "Psalms 23:1 to 3", "Ps 23 verses 1 — 3", "Ps.23.1-Ps.23.3"],
    "Psalm 23": ["Ps 23", "Salmo 23", "psalm23", "Ps 23:1-6", "Psalm XXIII", "the 23rd Psalm", "Psalms, 23"],
    "Psalm 23; Psalm 1": ["Ps 23; 1"],
    "Psalm 119:105": ["Ps. cxix. 105"],
    "Romans 11:6": ["Romans xi. 6"],
    "John 1:1": ["John i. 1"],
    "Genesis 1:1; Leviticus 19:18": ["Gen 1:1; Lv 19:18", "Gen. i. 1 and Lev. xix. 18"],
    "Psalm 23-24": ["Ps 23-24", "Ps 23, 24"],
    "Jude 1:24": ["Jude 24", "Jude v24", "Jude 1:24", "Jude verse 24"],
    "Jude 1:24-25": ["Jude 24-25", "Jude 1:24-25", "Jude 24, 25"],
    "Jude 1:1-25": ["Jude"],
    "1 John 1:9": ["1jn 1:9", "First John 1:9", "I John 1:9", "1st John 1:9", "1ª Juan 1:9", "1 de Juan 1:9",
                   "1era Juan 1:9", "1° Juan 1:9", "1stJohn 1:9", "First Epistle of John 1:9", "I John i. 9"],
    "2 Timothy 3:16": ["II Tim. 3:16", "2tim3.16", "IITim 3:16", "2nd Timothy 3:16", "2. Tim 3:16"],
    "1 Chronicles 16:34": ["1 Ch 16:34", "1ch 16:34", "1 Chron. 16:34", "1ch16:34"],
    "1 Samuel 3:10": ["I Sa 3:10", "1sam 3:10"],
    "Philippians 4:13": ["Phil 4:13", "Philipians 4:13", "Phillipians 4:13", "Phlp 4:13"],
    "Revelation 3:20": ["Revelations 3:20", "Apocalipsis 3:20", "Rev3:20"],
    "Song of Solomon 2:1": ["Song of Songs 2:1", "Cantares 2:1"],
    "Isaiah 53:5": ["Isa 53:5a", "Is 53:5", "Isaías 53:5", "Isiah 53:5"],
    "Genesis 1:31-2:3": ["Gen 1:31-2:3", "Génesis 1.31–2.3"],
    "Romans 3:23; Romans 6:23": ["Rom 3:23; 6:23", "Rom 3:23, 6:23", "Romans 3:23 and Romans 6:23"],
    "Romans 3:23; 1 John 1:9": ["Rom 3:23, 1 John 1:9"],
    "Proverbs 3:5-6": ["Prov 3:5,6", "Prov 3:5 & 6", "Prov 3:5b-6a"],
    "John 3:16; John 3:18": ["John 3:16, 18", "Johannes 3,16.18", "Jean 3, 16.18"],
    "Romans 5:8; Romans 8:1": ["Römer 5,8; 8,1", "Röm 5,8; Röm 8,1", "Rom 5:8 Rom 8:1", "Romains 5.8; 8.1"],
    "Romans 5:8; 1 John 4:8": ["Rom 5:8 1 John 4:8", "Romanos 5,8; 1 João 4,8"],
    "Deuteronomy 6:4-5": ["5. Mose 6,4-5", "5Mo 6,4–5", "Deutéronome 6,4-5", "Dt 6 4 5", "Deut 6:4~5"],
    "Psalm 23; Psalm 91": ["Salmos 23, 91"],
    "John 3; 1 John 4": ["Jean 3, 1 Jean 4"],
    "Exodus 1:22-2:3": ["2. Mose 1,22-2,3"],
    "Job 19:25": ["Jó 19:25", "Hiob 19,25", "Job 욥기 19:25", "Job 19:25ab", "Job 19:25:"],
    "Isaiah 9:6": ["És 9:6", "Esaïe 9,6", "Jes 9,6"],
    "2 Corinthians 5:17": ["IICo 5:17", "2. Kor 5,17", "2 Coríntios 5.17", "2 Corinthians 고린도2서 5:17"],
}  # fmt: skip


@pytest.mark.parametrize(("typed", "meant"), [(typed, meant) for meant in READ for typed in READ[meant]])
def test_references_as_people_type_them(typed, meant):
    assert "; ".join(map(str, parse_references(typed))) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("John 3:99", "John 3 has 36 verses"),
        ("John 3:0", "John 3 has 36 verses"),
        ("John 22:1", "John has 21 chapters"),
        ("John 316", "John has 21 chapters"),
        ("John 3:18-16", "range runs backwards"),
        ("John 4-3", "range runs backwards"),
        ("Hezekiah 3:16", "no such book"),
        ("4 John 1:1", "no such book"),
        ("Ecclesiasticus 1:1", "no such book"),
        ("J 1:1", "Which book.*Joshua.*John.*Jude"),
        ("Jud 1:1", "Judges or Jude"),
        ("Corinthians 13:4", "1 Corinthians or 2 Corinthians"),
        ("John 3,16", "two ways"),
        ("John 3:16; 17", "two ways"),
        ("Jude 1", "two ways"),
        ("John 3;16", "two ways"),
        ("Rom 8;28", "write Romans 8:28"),
        ("Gen 1-1", "two ways"),
        ("John I 1:9", "not a reference"),
        ("John 3:16-17.19", "not a reference"),
        ("Mt 5,3.5", "not a reference"),
        ("John 3:16ff", "does not say where it ends"),
        ("John 3:16 17", "not a reference"),
        ("Ether 3:6", "no such book"),
        ("Jacob 2:18", "no such book"),
        ("Jo 3:16", "Which book"),
        ("Hb 2:4", "no such book"),
        ("Psalm 23,1", "two ways"),
        ("Psalmen 23,7", "has 6 verses"),
        ("Ps 121 1 8", "two ways"),
        ("John 3:16-", "not a reference"),
        ("3:16", "not a reference"),
        ("", "Give a reference"),
    ],
)
def test_an_error_names_its_cause(typed, cause):
    with pytest.raises(ByHeartError, match=cause):
        parse_references(typed)


def test_every_name_of_every_book_finds_it():
    for book in BOOKS:
        for name in (book.osis, book.name, book.spanish, *book.aliases):
            assert find_book(name) == book
    assert [(name, osis) for name, osis, _ in other_names() if find_book(name).osis != osis] == []


def test_the_translation_after_a_reference_is_reported():
    assert [translation_named(t) for t in ("Jn 3:16 (asv)", "Jn 3:16 NIV", "Jn 3:16")] == ["ASV", "NIV", None]


@given(st.integers(0, 31101), st.integers(0, 80))
def test_a_passage_reads_back_from_its_own_name(start, length):
    ids = canon.between(VerseId(1, 1, 1), VerseId(66, 22, 21))
    passage = Passage(ids[start], ids[min(start + length, 31101)])
    assert parse_passage(str(passage)) == passage


PIECES = [
    "John",
    "1",
    "3",
    "16",
    "0",
    "Jude",
    " ",
    ":",
    "-",
    ",",
    ";",
    ".",
    "v",
    "a",
    "(",
    ")",
    "II",
    "²",
    "٣",
]


@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_is_read_as_real_verses_or_refused(typed):
    try:
        passages = parse_references(typed)
    except ByHeartError:
        return
    assert all(p.first <= p.last and p.first in kjv().texts and p.last in kjv().texts for p in passages)
