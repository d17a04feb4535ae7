"""What the tests of importing share: texts from the Bible packages, and what a reader made of a list."""

import io
import zipfile

from verses.bible import built_in
from verses.lists.doubts import Answers
from verses.lists.reading import read_list
from verses.references import parse_passage

REFERENCES = ["Romans 6:23", "Psalm 121:1-2", "1 John 4:8", "Psalm 24:1"]


def verses_of(reference, translation="KJV"):
    return built_in(translation).verses(parse_passage(reference).ids)


def text_of(reference, translation="KJV"):
    return " ".join(verse.text for verse in verses_of(reference, translation))


def pairs(translation="KJV"):
    return [(reference, text_of(reference, translation)) for reference in REFERENCES]


def read(source, **answers):
    return read_list(source.encode() if isinstance(source, str) else source, Answers(**answers))


def rows_of(source, **answers):
    """Each row's reference and text, from a list that has no problems or doubts."""
    found = read(source, **answers)
    assert (found.problems, [doubt.question for doubt in found.doubts]) == ([], [])
    return [("; ".join(map(str, row.passages)), row.text) for row in found.rows]


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()
