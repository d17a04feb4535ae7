import bz2
import json
import shutil
import subprocess
import sys

import pytest

from tests.bible_support import osis, texts_of, usfm
from tests.list_support import text_of, zipped
from tests.support import verse
from tests.sword_support import make_module
from trainer.core import paths
from trainer.core.translations import bibles
from trainer.core.translations.bibles import sword_folders


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.setattr(bibles, "sword_folders", lambda: [tmp_path / "machine"])
    return tmp_path / "machine"


@pytest.mark.parametrize("given", ["zip", "folder", "inner folder", "conf"])
def test_a_module_is_added_without_its_markup(given, byheart, tmp_path):
    root = make_module(tmp_path / "download")
    source = {
        "zip": lambda: shutil.make_archive(tmp_path / "module", "zip", tmp_path, "download"),
        "folder": lambda: root,
        "inner folder": lambda: root / "modules" / "engTST2020eb",
        "conf": lambda: root / "mods.d" / "engTST2020eb.conf",
    }[given]()
    result = byheart("bible", "add", source)
    assert result.status == 0 and "as TST (11 verses)" in result.out and "100%" in result.out
    for name in ("tst", "engTST2020eb"):
        assert bibles.open_translation(name).verse(verse("2 John 1:1").id).text == text_of("2 John 1:1", "ASV")


def test_an_installed_module_is_found_added_and_removed(byheart, machine):
    make_module(machine, settings="Abbreviation=TST\nCompressType=BZIP2", pack=bz2.compress)
    assert json.loads(byheart("bible", "list", "--json").out)[-1]["state"] == "found"
    assert "byheart bible add TST" in byheart("show", "2 John 1:1", "--translation", "tst").err
    assert byheart("bible", "add", "tst").status == 0
    assert list(bibles.translation_titles()) == ["KJV", "ASV", "TST"]
    assert "does not have 2 John 1:4" in byheart("show", "2 John 1:4", "--translation", "TST").err
    assert "joins 2 John 1:8 to 2 John 1:7" in byheart("show", "2 John 1:8", "--translation", "TST").err
    notes = bibles.verse_notes(bibles.open_translation("TST"), [verse(f"2 John 1:{n}").id for n in (4, 7)])
    assert notes == ["The TST does not have 2 John 1:4.", "In the TST, 2 John 1:7 also holds 2 John 1:8."]
    assert bibles.verse_or_kjv(verse("2 John 1:4").id, "TST") == verse("2 John 1:4")
    assert byheart("bible", "remove", "TST").status == 0
    assert "TST" not in bibles.translation_titles()


def test_a_module_never_takes_another_translations_name(byheart, tmp_path):
    for id in ("KJV", "engKJV2006eb"):
        make_module(tmp_path / "two", id, "Abbreviation=KJV")
    for _ in range(2):
        byheart("bible", "add", tmp_path / "two")
    assert sorted(bibles.translation_titles()) == ["ASV", "KJV", "KJV2", "KJV2006"]
    assert len(bibles.open_translation("KJV").texts) == 31102


@pytest.mark.parametrize(
    ("settings", "pack", "cause"),
    [
        ("CipherKey=", bytes, "is locked"),
        ("CipherKey=wrong", bytes, "key does not open"),
        ("", bytes, "damaged"),
        ("DataPath=../elsewhere", bytes, "outside its own folder"),
        ("DataPath=./nothing", bytes, "missing"),
        ("Versification=Martian", bytes, "numbers its verses"),
    ],
)
def test_a_module_that_cannot_be_read_says_why(settings, pack, cause, byheart, tmp_path):
    result = byheart("bible", "add", make_module(tmp_path / "bad", settings=settings, pack=pack))
    assert result.status == 2 and cause in result.err
    assert not bibles.added_bibles()


def test_a_zip_writes_nothing_where_its_paths_point(byheart, tmp_path):
    conf = f"[X]\nModDrv=RawText\nDataPath={tmp_path}/out"
    (tmp_path / "x.zip").write_bytes(zipped({"mods.d/x.conf": conf, f"{tmp_path}/out/nt": "x"}))
    assert byheart("bible", "add", tmp_path / "x.zip").status == 2
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("content", "cause"), [("{", "damaged"), ('{"format": 99}', "newer By Heart")])
def test_a_stored_bible_that_cannot_be_read_says_why(content, cause, byheart):
    paths.bibles_folder().mkdir(parents=True)
    (paths.bibles_folder() / "TST.bible").write_text(content, encoding="utf-8")
    assert cause in byheart("show", "John 1:1", "--translation", "TST").err
    assert byheart("bible", "list").status == 0


def test_a_module_in_utf_16(byheart, tmp_path):
    byheart("bible", "add", make_module(tmp_path / "a", settings="Encoding=UTF-16", encoding="utf-16-le"))
    assert text_of("2 John 1:1", "ASV") in byheart("show", "2 John 1:1", "--translation", "TST2020").out
    assert "Encoding=UTF-16" in byheart("bible", "add", make_module(tmp_path / "b", encoding="utf-16-le")).err


def test_modules_are_looked_for_where_the_user_keeps_them(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / ".sword").mkdir()
    (tmp_path / ".sword" / "sword.conf").write_text("[Install]\nDataPath=~/mine/\n", encoding="utf-8")
    assert {tmp_path / "sword", tmp_path / "mine"} <= set(sword_folders())


def test_a_file_is_named_after_itself_and_replaces_only_itself(byheart, tmp_path):
    for folder, file in (("a", "asv_usfm.txt"), ("a", "my.sfm"), ("a", "my.sfm"), ("b", "my.sfm"), ("b", "con.sfm")):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / file).write_text(usfm(texts_of("Jude")), encoding="utf-8")
        assert "Try: byheart show Jude 1:1" in byheart("bible", "add", tmp_path / folder / file).out
    assert list(bibles.translation_titles()) == ["KJV", "ASV", "ASV2", "CON2", "MY", "MY2"]


def test_a_name_may_be_chosen(byheart, tmp_path):
    (file := tmp_path / "x.xml").write_text(osis(texts_of("Jude")), encoding="utf-8")
    assert "Added Test Bible as Mine" in byheart("bible", "add", file, "--name", "Mine").out
    assert "is taken" in byheart("bible", "add", file, "--name", "kjv").err
    assert "letters and digits" in byheart("bible", "add", file, "--name", "../x").err


def test_a_translation_brings_its_book_names(byheart, tmp_path):
    names = {"Exodus": "Es", "Ruth": "Руфь", "Jonah": "Jn", "1 John": "1. Johanneksen kirje", "Jude": "Jana"}
    text = usfm(texts_of(*(f"{book} 1:1" for book in names)))
    for book, name in names.items():
        text = text.replace(f"\\h {book}\n", f"\\toc2 {name}\n")
    (tmp_path / "own.usfm").write_text(text, encoding="utf-8")
    assert byheart("show", "руфь 1:1").status == 2
    byheart("bible", "add", tmp_path / "own.usfm")
    for typed, book in (("руфь", "Ruth"), ("1 Johanneksen kirje", "1 John"), ("Jana", "Jude"), ("Jn", "John")):
        assert byheart("show", f"{typed} 1:1").out.startswith(f"{book} 1:1")
    assert "Exodus or Esther" in byheart("show", "Es 1:1").err
    library = subprocess.run(
        [sys.executable, "-c", "import verses; verses.parse_references('Руфь 1')"], capture_output=True
    )
    assert b"no such book" in library.stderr
