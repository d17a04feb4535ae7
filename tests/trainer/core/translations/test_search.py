import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import verse
from trainer.core import paths
from trainer.core.translations.search import Query, search
from verses.bible import Translation, kjv
from verses.references import parse_references
from verses.verse import VerseId

IDS = [id for passage in parse_references("Psalm 23; Matthew 22; John 3; 1 John 4") for id in passage.ids]
SOME = Translation("SOME", "A few chapters", "en", {id: kjv().texts[id] for id in IDS})


def found(typed, translation=SOME):
    return [str(id) for id in search(translation, Query.of(typed)).ids]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("so loved", "John 3:16"),
        ("WORLD, loved; god", "John 3:16"),
        ("shep", "Psalm 23:1"),
        ("name's sake", "Psalm 23:3"),
        ("caesar", "Matthew 22:17"),
        ("“still waters”", "Psalm 23:2"),
        ("shall NOT want", "Psalm 23:1"),
    ],
)
def test_finds(typed, first):
    assert found(typed)[0] == first


def test_the_words_in_order_come_first_and_a_phrase_is_exact():
    assert found("God is love")[:2] == found('"God is love"') == ["1 John 4:8", "1 John 4:16"]
    assert len(found("God is love")) > 2


def test_a_misremembered_word_still_gives_the_nearest():
    result = search(SOME, Query.of("the LORD is my shepperd I shall not want"))
    assert result.loose and str(result.ids[0]) == "Psalm 23:1"


def test_accents_need_not_be_typed():
    made_up = Translation("X", "", "es", {VerseId(1, 1, 1): "El niño comió", VerseId(1, 1, 2): "我们学习"})
    assert found("NINO comio", made_up) == ["Genesis 1:1"] and found("学习", made_up) == ["Genesis 1:2"]


def test_the_words_found_are_marked():
    text = verse("Psalm 23:1").text
    assert [text[start:end] for start, end in Query.of("shep lord").spans(text)] == ["LORD", "shepherd"]


def test_any_query_is_safe():
    found("love")
    [index] = paths.cache_folder().iterdir()
    built = index.stat().st_mtime_ns

    @given(st.lists(st.sampled_from([*"\"'*^:()-+{}\0\ud800%_\\ ", " AND ", " NEAR(", "words:", "love"]) | st.text()))
    def check(pieces):
        assert set(search(SOME, Query.of("".join(pieces))).ids) <= set(IDS)

    check()
    assert index.stat().st_mtime_ns == built  # no query was taken for damage


@pytest.mark.parametrize("length", [0, 100, 5000])
def test_a_damaged_index_is_made_again(length):
    found("love")
    [index] = paths.cache_folder().iterdir()
    whole = index.read_bytes()
    index.write_bytes(whole[:length])
    assert found("shepherd") == ["Psalm 23:1"] and index.stat().st_size == len(whole)


def test_a_changed_translation_gets_a_new_index():
    found("love")
    changed = Translation("SOME", "", "en", {**SOME.texts, IDS[0]: "xylophone"})
    assert found("xylophone", changed) == ["Psalm 23:1"]
    assert len(list(paths.cache_folder().iterdir())) == 1


def test_it_works_without_a_cache_folder(home):
    home.mkdir()
    paths.cache_folder().touch()
    assert found("shepherd") == ["Psalm 23:1"]
