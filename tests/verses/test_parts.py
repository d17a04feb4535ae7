import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import verse
from verses import parse_references
from verses.bible import Translation, kjv
from verses.errors import ByHeartError
from verses.parts import covering, cut, lettered, quoted, span_in
from verses.references import Passage, parse_passage, parse_with_parts
from verses.splitting import split_wording
from verses.verse import Verse
from verses.words import plain_words

IDS = list(kjv().texts)


@pytest.mark.parametrize(
    ("typed", "parts", "public"),
    [
        ("Prov 3:5a", "Proverbs 3:5a", "Proverbs 3:5"),
        ("prov 3:5B (ASV)", "Proverbs 3:5b", "Proverbs 3:5"),
        ("Prov 3:5(a)", "Proverbs 3:5a", "Proverbs 3:5"),
        ("Psalm 23:1-2a", "Psalm 23:1-2a", "Psalm 23:1-2"),
        ("Psalm 23:1-6a", "Psalm 23:1-6a", "Psalm 23"),
        ("John 3:16b-17", "John 3:16b-17", "John 3:16-17"),
        ("John 3:36c-4:1a", "John 3:36c-4:1a", "John 3:36-4:1"),
        ("John 3:16a-17b", "John 3:16-17", "John 3:16-17"),
        ("Prov 3:5b, 6a", "Proverbs 3:5b-6a", "Proverbs 3:5-6"),
        ("Prov 3:5a, 6", "Proverbs 3:5a; Proverbs 3:6", "Proverbs 3:5-6"),
        ("Jude 24a", "Jude 1:24a", "Jude 1:24"),
    ],
)
def test_a_reference_keeps_its_parts_but_the_public_parser_gives_whole_verses(typed, parts, public):
    assert "; ".join(map(str, parse_with_parts(typed))) == parts
    assert "; ".join(map(str, parse_with_parts(parts))) == parts
    assert "; ".join(map(str, parse_references(typed))) == public


def test_the_cut_is_at_the_main_pause():
    whole = verse("Proverbs 3:5")
    first, second = whole.text.split("; ")
    assert [cut(whole, letter).text for letter in "ab"] == [f"{first}…", f"…{second}"]
    whole = verse("Joshua 1:9")
    assert cut(whole, "c").bare == whole.text.split(": ")[1]


@given(st.sampled_from(IDS))
def test_a_and_b_make_the_verse_and_each_part_knows_its_letter(id):
    whole = kjv().verse(id)
    parts = {letter: cut(whole, letter) for letter in lettered(whole)}
    for letter, part in parts.items():
        assert (part.reference, span_in(whole, part)) == (f"{id}{letter}", lettered(whole)[letter])
    if parts:
        assert plain_words(parts["a"].text) + plain_words(parts["b"].text) == plain_words(whole.text)
        assert covering(whole, list(parts.values())) == whole


@pytest.mark.parametrize(("reference", "cause"), [("John 11:35a", "too short"), ("Prov 3:5c", "only parts a and b")])
def test_a_part_that_is_not_there(reference, cause):
    with pytest.raises(ByHeartError, match=cause):
        cut(verse(reference), reference[-1])


def test_a_part_is_picked_by_its_words_or_by_its_first_and_last():
    whole = verse("John 3:16")
    said = plain_words(whole.text)
    picked = quoted(whole, " ".join(said[3:9]).upper())
    assert span_in(whole, picked) == range(3, 9) and picked.text[0] == picked.text[-1] == "…"
    assert quoted(whole, f"{said[3]} ... {said[8]}") == picked
    assert quoted(whole, f"{said[0]}…{said[-1]}") == whole
    for wrong in (f"{said[-1]} ... {said[0]}", "zebra", "..."):
        with pytest.raises(ByHeartError, match="does not have the words"):
            quoted(whole, wrong)


@pytest.mark.parametrize(
    ("reference", "text", "texts"),
    [
        ("John 1:1", "...one two...", ["…one two…"]),
        ("John 1:1", ". . . one two", ["…one two"]),
        ("John 1:1", "[…] one two.", ["…one two."]),
        ("John 1:1", "one ... two", ["one ... two"]),
        ("John 1:1a", "one two", ["one two…"]),
        ("John 1:1c", "…one two", ["……one two"]),
        ("John 1:1b-2", "1 One. 2 Two...", ["…One.", "Two…"]),
    ],
)
def test_own_words_are_a_part_by_their_letter_or_their_ellipsis(reference, text, texts):
    assert [each.text for each in split_wording(parse_passage(reference), text)] == texts


def test_a_translators_own_ellipsis_is_no_part():
    id = IDS[0]
    assert Translation("T", "Test", "en", {id: "If it does…"}).verse(id) == Verse(id, "If it does...", "T")
    assert Passage.over([Verse(id, "If it does…")]).end == "a"
