import re

import pytest

from tests.support import verse
from tests.sword_support import debians
from verses.bible import built_in, kjv
from verses.books import BY_OSIS
from verses.editions.converting import convert
from verses.editions.markup import plain_text
from verses.editions.numbering import renumber
from verses.sword.reading import read_module
from verses.verse import VerseId
from verses.words import same_words


def converted(id, package, books):
    return convert(read_module(debians(id, package), float, [BY_OSIS[book].number for book in books.split()]))


def at(reference):
    return verse(reference).id


def assert_no_leaks(texts):
    assert [
        text for text in texts.values() if re.search(r"[<>\\¶\d]|[a-zñáéíóú][A-Z]|[,;:!?”]\w| [,.;:!?]", text)
    ] == []


def test_the_kjv_module_has_the_built_in_words():
    found = converted("engKJV2006eb", "sword-text-kjv", "Hab Ruth Phil Col Phlm")
    assert len(found.texts) == 365 and not found.moved
    assert all(same_words(text, kjv().texts[id]) for id, text in found.texts.items())


def test_the_web_loses_its_speakers_and_glossary():
    found = converted("engWEB2015eb", "sword-text-web", "Song Rom 1John Rev")
    assert_no_leaks(found.texts)
    assert found.texts[at("Song 1:2")].startswith("Let him") and "Friends" not in found.texts[at("Song 1:4")]
    assert found.texts[at("Rev 22:21")].endswith("Amen.") and len(found.texts[at("Rev 22:21")]) < 80
    assert list(found.moved) == [at("Rom 16:25")]
    assert found.texts[at("Rom 14:23")].endswith("sin.") and found.merged[at("Rom 16:27")] == at("Rom 16:25")


def test_the_spanish_loses_its_rubrics_and_is_given_the_kjvs_numbers():
    found = converted("spaRV1909eb", "sword-text-sparv", "Ps Jonah Phlm")
    assert_no_leaks(found.texts)
    assert not [id for id, text in found.texts.items() if re.match(r"Salmo de|Al Músico|BETH", text)]
    assert found.texts[at("Philemon 25")].endswith("Amén.")
    assert found.moved[at("Jonah 1:17")] == at("Jonah 2:1") and "pez" in found.texts[at("Jonah 1:17")]


@pytest.mark.parametrize(
    ("raw", "plain"),
    [
        ("one<note>a <hi>note</hi></note>two,<note/> three<note>x</note>.", "one two, three."),
        ('<q marker="“" sID="1"/>One<q marker="”" eID="1"/> &amp; <divineName>Lord</divineName>', "“One” & LORD"),
        ('<div class="sechead">Head</div>one<br/>two<scripRef>Gen 1</scripRef>', "one two"),
        ("<TS>Head<Ts>one<WG12> <FI>two<Fi><RF>note<Rf><CM>", "one two"),
        ("¶ the \\nd LORD\\+nd* is", "the LORD is"),
        ("一<note>x</note>二", "一二"),
    ],
)
def test_markup_of_every_kind(raw, plain):
    assert plain_text(raw) == plain


def asv(book):
    """Backwards, so that it shares no word with the KJV, as another language would not."""
    bible = built_in("ASV").texts
    return {id: bible[id][::-1] for id in bible if id.book == BY_OSIS[book].number}


def test_psalms_numbered_as_in_the_vulgate_with_their_titles_as_verses():
    psalms = {id: text for id, text in asv("Ps").items() if id.chapter < 24}
    theirs = {}
    for id, text in psalms.items():
        titled = id.chapter in (3, 4, 5, 6, 7, 8, 9, 12, 13, 18, 19, 20, 21, 22)
        chapter = id.chapter - (id.chapter > 9)
        theirs[VerseId(id.book, chapter, id.verse + titled + 21 * (id.chapter == 10))] = text
        if titled:
            theirs[VerseId(id.book, chapter, 1)] = "A title, of about the usual length"[::-1]
    theirs |= {id: text for id, text in asv("Ps").items() if id.chapter >= 24}
    found = renumber(theirs, {})
    assert [str(id) for id, text in psalms.items() if found.texts.get(id) != text] == []


def test_a_chapter_that_cannot_be_matched_is_withheld():
    mark = asv("Mark")
    sixth = [id for id in mark if id.chapter == 6]
    others = list(asv("Luke").values())[300:]
    found = renumber(mark | dict(zip([*sixth, sixth[-1]._replace(verse=57)], others, strict=False)), {})
    assert not set(sixth) & set(found.texts)
    assert found.texts[at("Mark 8:1")] == mark[at("Mark 8:1")]


def test_a_wordy_chapter_with_the_kjvs_numbers_keeps_them():
    theirs = {id: text * 3 if id.chapter == 3 else text for id, text in asv("Gal").items()}
    assert renumber(theirs, {}).texts == theirs


def test_an_empty_verse_is_joined_if_its_words_are_in_the_one_before():
    theirs = asv("Gal")
    theirs[at("Gal 5:8")] += " " + theirs.pop(at("Gal 5:9"))
    del theirs[at("Gal 6:8")]
    assert renumber(theirs, {}).merged == {at("Gal 5:9"): at("Gal 5:8")}


def test_a_verse_that_begins_a_clause_early_keeps_its_number():
    bible = built_in("ASV").texts
    theirs = {id: bible[id] for id in bible if id.book >= BY_OSIS["Matt"].number}
    assert renumber(theirs, {}).texts == theirs
