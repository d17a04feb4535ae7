import json

import pytest

from verses.editions import stored
from verses.errors import ByHeartError
from verses.verse import VerseId


def loaded(folder, texts, **label):
    head = {"format": 1, "name": "TST", "title": "Test", "language": "en", "module": "tst", "verses": 1, **label}
    path = folder / "TST.bible"
    path.write_text(f"{json.dumps(head)}\n{json.dumps({'texts': texts, 'merged': {}, 'unmatched': []})}\n")
    return stored.load(path)


@pytest.mark.parametrize(
    ("texts", "label"),
    [({"Gen.1.1": 5}, {}), ({"Gen.1.1": None}, {}), ({"Gen": "In"}, {}), (["Gen.1.1"], {}), ({}, {"module": 5})],
)
def test_a_value_of_the_wrong_kind_is_damage(tmp_path, texts, label):
    with pytest.raises(ByHeartError, match="is damaged"):
        loaded(tmp_path, texts, **label)


def test_terminal_escapes_are_left_out(tmp_path):
    bible = loaded(tmp_path, {"Gen.1.1": "In\x1b[2J the"}, title="Te\x1b]0;x\x07st")
    assert (bible.title, bible.texts[VerseId(1, 1, 1)]) == ("Test", "In the")
