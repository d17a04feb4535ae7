import pytest

from verses.bible import built_in
from verses.errors import ByHeartError
from verses.references import parse_passage
from verses.splitting import split_wording


def asv(reference):
    passage = parse_passage(reference)
    return passage, built_in("ASV").verses(passage.ids)


@pytest.mark.parametrize("form", ["{n} {text}", "{n}{text}", "[{n}] {text}", "{n}. {text}\n", "{sup}{text}"])
@pytest.mark.parametrize("reference", ["Proverbs 3:5-6", "Psalm 23", "Genesis 1:31-2:3", "Acts 8:36-38", "John 3:16"])
def test_wording_is_split_at_its_verse_numbers(reference, form):
    passage, verses = asv(reference)
    raised = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
    pasted = " ".join(form.format(n=v.id.verse, sup=str(v.id.verse).translate(raised), text=v.text) for v in verses)
    assert split_wording(passage, pasted, "ASV") == verses


@pytest.mark.parametrize("reference", ["Psalm 23", "Romans 8:1-30", "1 Corinthians 13", "Matthew 5:3-12", "Isaiah 53"])
def test_wording_without_numbers_is_split_where_the_kjvs_verses_end(reference):
    passage, verses = asv(reference)
    assert split_wording(passage, " ".join(verse.text for verse in verses), "ASV") == verses


def test_another_language_is_split_at_its_sentences():
    sentences = ["Uno dos tres cuatro, cinco seis siete.", "¿Ocho nueve diez once doce?"]
    assert [v.text for v in split_wording(parse_passage("Prov 3:5-6"), " ".join(sentences))] == sentences


def test_too_few_words_are_refused():
    with pytest.raises(ByHeartError, match="too few for 6 verses"):
        split_wording(parse_passage("Psalm 23"), "two words")


def test_a_number_in_the_words_is_not_a_verses_number():
    first, second = "He came in 6 days, and then he stayed with them in that place for a year.", "Then he left."
    assert [v.text for v in split_wording(parse_passage("Prov 3:5-6"), f"5 {first} 6 {second}")] == [first, second]


def test_verses_printed_together_go_to_the_first_of_them():
    verses = split_wording(parse_passage("Psalm 23"), "1-3 One two three. 4 Four five. 5-6 Six seven.")
    assert [(v.id.verse, v.text) for v in verses] == [(1, "One two three."), (4, "Four five."), (5, "Six seven.")]


def test_a_verse_that_is_only_a_number_in_brackets():
    passage, (before, after) = asv("Acts 8:36-38")
    split = split_wording(passage, f"36 {before.text} [37] 38 {after.text}", "ASV")
    assert split == [before, after]


def test_a_heading_before_the_first_number_is_no_part_of_the_verse():
    passage, verses = asv("Romans 8:1-2")
    assert split_wording(passage, f"Life in the Spirit\n8 {verses[0].text} 2 {verses[1].text}", "ASV") == verses
