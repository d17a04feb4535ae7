import json

import pytest
from pypdf import PdfReader

from tests.bible_support import texts_of, usfm
from tests.list_support import zipped
from tests.trainer.web.forms_support import started
from tests.web_support import phones as phones
from trainer.core.translations.credits import credit_for, language_of

LICENCE = """<html lang="por"><head><title>Unseen</title></head><body><h1>A Bible</h1>
<p>copyright &copy; 2020 <a href="https://example.org">The Society</a><br/>Language: Portuguese</p>
<p>Made available under the terms of the <a href="x">Creative Commons
Attribution Share-Alike license 4.0.</a>\x1b[2J</p><div>Made by eBible.org</div></body></html>"""
TERMS = "Creative Commons Attribution Share-Alike license 4.0. From eBible.org."
BIBLE = zipped({"copr.htm": LICENCE, "JHN.usfm": usfm(texts_of("John 3", translation="ASV"))})


@pytest.fixture
def added(byheart, tmp_path):
    (file := tmp_path / "por.zip").write_bytes(BIBLE)
    assert byheart("bible", "add", file).status == 0
    return "POR"


def test_a_download_keeps_its_licence(byheart, site):
    site.files["spaRV1909_usfm.zip"] = site.files["engbsb_usfm.zip"] = BIBLE
    assert [byheart("bible", "get", name).status for name in ("RV1909", "BSB")] == [0, 0]
    assert credit_for("RV1909").endswith(f"(RV1909): © [b]Someone. {TERMS}") and credit_for("BSB") == ""
    assert (language_of("RV1909"), language_of("BSB")) == ("es", "en")
    assert byheart("bible", "licence", "rv1909").out.startswith("A Bible\ncopyright © 2020 The Society\nLanguage")


def test_a_zip_from_a_browser_is_credited_by_its_licence(added):
    assert (credit_for(added), language_of(added)) == (f"por (POR): copyright © 2020 The Society. {TERMS}", "pt")


@pytest.mark.parametrize(("name", "language"), [("KJV", "en"), ("own", ""), ("", ""), ("GONE", "")])
def test_what_needs_no_credit(name, language):
    assert (credit_for(name), language_of(name)) == ("", language)


def test_a_translation_from_an_earlier_release_opens(byheart, added, home):
    file = home / "bibles" / "POR.bible"
    head, body = file.read_text(encoding="utf-8").splitlines()
    older = {key: value for key, value in json.loads(head).items() if key not in ("licence", "copyright", "books")}
    file.write_text(f"{json.dumps(older | {'language': 'Portuguese'})}\n{body}\n", encoding="utf-8")
    assert older["format"] == 1 and byheart("show", "John 3:16", "--translation", added).status == 0
    assert (credit_for(added), language_of(added)) == ("", "")


def test_a_language_must_be_a_code(byheart):
    assert "not a language’s code" in byheart("bible", "add", "any.usfm", "--language", "es'; rm").err


@pytest.mark.parametrize("what", ["verses", "word-search", "progress", "chapter-and-verse --deck my-verses"])
def test_each_printed_page_with_its_words_has_the_credit(byheart, added, tmp_path, what):
    byheart("players", "set", "--translation", added)
    byheart("add", "John 3:1-21")
    result = byheart("print", *what.split(), "--out", tmp_path / "out.pdf")
    assert result.status == 0, result.err
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out.pdf").pages]
    assert any("(POR)" in page for page in pages)
    assert all(credit_for(added) in page for page in pages if "(POR)" in page)


async def test_a_phone_has_the_credit_and_the_language(store, player, phones, byheart, added):
    byheart("players", "set", "--translation", added)
    byheart("add", "John 3:16")
    page = (await started(await phones.join(player))).text
    assert "copyright © 2020 The Society" in page and 'id="reading" class="words phrases" data-lang="pt"' in page
