import pytest

from verses.bible import kjv
from verses.references import parse_passage


@pytest.fixture(scope="session")
def verses_of():
    return lambda reference: kjv().verses(parse_passage(reference).ids)


@pytest.fixture(scope="session")
def text_of(verses_of):
    return lambda reference: " ".join(verse.text for verse in verses_of(reference))


@pytest.fixture(scope="session")
def changed(text_of):
    """A passage's text, and the same with the first `old` typed as `new`."""

    def change(reference, old, new):
        text = text_of(reference)
        assert old in text
        return text, text.replace(old, new, 1)

    return change
