import re

import pytest

from verses.bible import KJV_SPLIT_WORDS, MissingVerse, built_in, kjv
from verses.packs import find_pack, packs
from verses.references import parse_passage


@pytest.mark.parametrize(("name", "count"), [("KJV", 31102), ("ASV", 31086)])
def test_every_verse_is_there_and_clean(name, count):
    texts = built_in(name).texts
    dirt = re.compile(r"[^\w ,.:;?!’()—-]|[\d_]|  |^ | $| [,.:;?!)’]|\( |\w- |’ s\b|[,.;:?][A-Za-z]")
    assert len(texts) == count
    assert [str(id) for id, text in texts.items() if dirt.search(text)] == []


def test_split_words_are_joined():
    for id, split in KJV_SPLIT_WORDS.items():
        assert split.replace(" ", "") in kjv().texts[id].lower(), id
        assert split not in kjv().texts[id].lower(), id
    assert "God-ward" in kjv().verse(parse_passage("1 Thess 1:8").first).text
    assert not [id for id, text in kjv().texts.items() if re.search(r"\b(asmuch|ly|who soever)\b", text)]


def test_a_verse_that_a_translation_lacks_says_so():
    asv = built_in("ASV")
    with pytest.raises(MissingVerse, match="ASV does not have Acts 8:37"):
        asv.verses(parse_passage("Acts 8:37").ids)
    assert [verse.id.verse for verse in asv.verses(parse_passage("Acts 8:36-38").ids)] == [36, 38]


@pytest.mark.parametrize("pack", packs(), ids=lambda pack: pack.name)
def test_every_reference_of_a_pack_is_in_both_translations(pack):
    ids = [id for passage in pack.passages for id in passage.ids]
    assert len(ids) == len(set(ids)) >= 8
    assert all(id in built_in(name).texts for id in ids for name in ("KJV", "ASV"))
    assert find_pack(pack.title.upper()) is pack
