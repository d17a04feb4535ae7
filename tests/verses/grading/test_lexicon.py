import random
from concurrent.futures import ThreadPoolExecutor

from verses.bible import kjv
from verses.grading import warm_up
from verses.grading.keys import HYPHEN, key
from verses.grading.lexicon import lexicon
from verses.words import words


def test_warming_up_from_several_threads_loads_one_lexicon():
    lexicon.cache_clear()
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(lambda _: warm_up() or lexicon(), range(3)))) == 1


def test_the_bibles_words_are_read_from_its_package():
    for id in random.Random(1).sample(list(kjv().texts), 500):
        assert {key(part) for word in words(kjv().texts[id]) for part in HYPHEN.split(word.text)} <= lexicon().bible


def test_sounds_are_found_throughout_the_dictionary():
    common = sorted(word for word in lexicon().commonest & lexicon().english.keys() if not word.endswith("s"))[::5]
    assert sum(bool(lexicon().pronunciations(word)) for word in common) > 0.95 * len(common)
    assert not lexicon().pronunciations("zzyzxq")
