import json

import pytest

from tests.list_support import text_of, zipped
from verses.bible_kinds import bible_kind

TEXT = text_of("John 11:35")
USFM = f"\\id JHN\n\\c 11\n\\r (Luke 19:41)\n\\p\n\\v 35 {TEXT}\n"
BIBLES = {
    "USFM": USFM,
    "USX": '<?xml version="1.0"?>\n<!-- <a> -->\n<usx version="3.0"></usx>',
    "OSIS": '<!DOCTYPE osis [<!ENTITY a "b">]><o:osis xmlns:o="x"></o:osis>',
    "Zefania": "<XMLBIBLE></XMLBIBLE>",
    "JSON": json.dumps([{"name": "John", "chapters": [[TEXT]]}]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", BIBLES)
def test_a_bible_is_told_by_how_it_begins(kind, encoding):
    assert bible_kind(BIBLES[kind].encode(encoding)) == kind


@pytest.mark.parametrize(
    "text", [f"John 11:35 {TEXT}", f"John,11,35,{TEXT}", json.dumps([{"ref": "John 11:35"}]), "<html>\n\\id x</html>"]
)
def test_a_list_is_not(text):
    assert bible_kind(text.encode()) is None


@pytest.mark.parametrize("data", [USFM.encode(), zipped({"copr.htm": "<html>", "JHN.usfm": USFM})], ids=["file", "zip"])
def test_importing_one_says_to_add_it(data, byheart, tmp_path):
    (tmp_path / "file").write_bytes(data)
    result = byheart("import", tmp_path / "file")
    assert result.status == 2 and "byheart bible add" in result.err
