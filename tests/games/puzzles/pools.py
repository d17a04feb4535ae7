"""The pools that every short game is tested over: each pack, and players with one verse or none."""

import pytest

from games.puzzles.pool import Pool
from games.puzzles.week import week_verses
from tests.support import verse
from verses.bible import kjv
from verses.packs import find_pack, packs


def pack_verses(*names):
    ids = (id for name in names for passage in find_pack(name).passages for id in passage.ids)
    return tuple(kjv().verses(dict.fromkeys(ids)))


def pool(source):
    """A pack's name, "week", "nothing" or a reference."""
    if source == "week":
        verses = tuple(kjv().verses(week_verses()))
    elif source in PACKS:
        verses = pack_verses(source)
    else:
        verses = () if source == "nothing" else (verse(source),)
    return Pool(verses, pack_verses("children", "starter", "courage", "love"))


PACKS = [pack.name for pack in packs()]
# The shortest verse, a usual one and the longest.
ONE_VERSE = ["John 11:35", "John 3:16", "Esther 8:9"]
every_source = pytest.mark.parametrize("source", ["week", *PACKS, *ONE_VERSE, "nothing"])
