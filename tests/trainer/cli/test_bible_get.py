import json
import shutil
import ssl
import subprocess
import sys

import pytest

from tests.catalogue_support import Site, stall
from tests.list_support import text_of, zipped
from trainer.core.translations import catalogue, downloads

TEXT = "engbsb_usfm.zip"


def test_search_offers_what_may_be_shared_with_its_copyright(byheart, site):
    found = json.loads(byheart("bible", "search", "--json").out)
    assert [offer["name"] for offer in found] == ["BSB", "WEB", "eng-web", "RV1909"]
    out = byheart("bible", "search", "SPANISH", "reina").out
    assert out.startswith("RV1909  Reina [/b] Valera (Spanish; New Testament; © [b]Someone)\nGet one")
    assert "paste" in byheart("bible", "search", "NIV").out


@pytest.mark.parametrize(("asked", "name"), [("bsb", "BSB"), ("engwebp", "WEB"), ("spaRV1909", "RV1909")])
def test_get_adds_it_once(byheart, site, home, asked, name):
    for _ in range(2):
        result = byheart("bible", "get", asked)
    assert result.status == 0 and "Downloading" in result.out and f"as {name} (36 verses)" in result.out
    assert [file.name for file in home.rglob("*.*")] == [f"{name}.bible"]
    assert text_of("John 3:16", "ASV") in byheart("show", "John 3:16", "--translation", name).out


@pytest.mark.parametrize("name", ["engshut", "engweb2", "../../out", "NIV"])
def test_nothing_else_is_fetched(byheart, site, name):
    assert byheart("bible", "get", name).status == 2 and site.asked == ["translations.csv"]


def test_other_commands_fetch_nothing(byheart, site):
    for command in (["bible"], ["show", "John 3:16", "--translation", "BSB"], ["bible", "add", "BSB"]):
        byheart(*command)
    assert not site.asked


@pytest.mark.parametrize(
    ("file", "answer", "cause"),
    [
        (TEXT, None, "does not offer that file (HTTP 404"),
        (TEXT, lambda request: request.send(b"", 403), "refused the request"),
        (TEXT, lambda request: request.send(b"", 429), "Wait a few minutes"),
        (TEXT, lambda request: request.send(b"", 503), "has a fault"),
        (TEXT, lambda request: request.send(b"PK\3\4", Content_Length=900), "cut short"),
        (TEXT, lambda request: request.send(b"9\r\nPK", Content_Length=None, Transfer_Encoding="chunked"), "cut short"),
        (TEXT, lambda request: request.send(zipped({"a": "b" * 99})[:90], Content_Length=None), "incomplete"),
        (TEXT, zipped({"a.usfm": "b" * 99})[:90], "was cut short"),
        (TEXT, zipped({"a.usfm": "b" * 99}).replace(b"bb", b"cc"), "The download of"),
        (TEXT, lambda request: request.send(b"", Content_Length=10**9), "too large"),
        (TEXT, lambda request: request.send(b"0" * 2_000_000, Content_Length=None), "too large"),
        (
            TEXT,
            lambda request: request.send(b"", 302, Location=request.server.address.replace("http", "ftp")),
            "elsewhere",
        ),
        (TEXT, lambda request: request.wfile.write(b"nonsense\r\n"), "no answer"),
        (TEXT, b"<html>Sign in</html>", "not a Bible’s zip"),
        (TEXT, zipped({"copr.htm": "<html>"}), "holds no Bible"),
        ("translations.csv", b"<html>\nSign in</html>", "not a list of Bibles"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_download_says_why_and_leaves_nothing(byheart, site, home, monkeypatch, file, answer, cause):
    monkeypatch.setattr(catalogue, "LARGEST_DOWNLOAD", 1_000_000)
    site.files[file] = answer
    result = byheart("bible", "get", "BSB")
    assert result.status == 2 and cause in result.err and not home.exists()


@pytest.mark.parametrize(("bound", "cause"), [("SILENCE", "stopped answering"), ("LONGEST", "took over")])
def test_a_download_does_not_wait_for_ever(byheart, site, monkeypatch, bound, cause):
    site.files["translations.csv"] = stall
    monkeypatch.setattr(downloads, bound, 0.2)
    assert cause in byheart("bible", "search").err


def test_a_file_that_has_moved_within_the_site_is_followed(byheart, site):
    site.files |= {"moved": site.files[TEXT], TEXT: lambda request: request.send(b"", 301, Location="moved")}
    assert byheart("bible", "get", "BSB").status == 0


def test_a_catalogue_may_have_spaces_after_its_commas(byheart, site):
    site.files["translations.csv"] = (
        b'"languageCode", "translationId", "title", "Redistributable", "downloadable"\n'
        b'"eng","engbsb","Berean, Standard","True","True"\n'
    )
    assert "Berean, Standard" in byheart("bible", "search").out


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_certificate_that_is_not_trusted_is_named_as_the_cause(byheart, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context, site = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Site()
    context.load_cert_chain(certificate, key)
    site.socket = context.wrap_socket(site.socket, server_side=True)
    monkeypatch.setenv("BYHEART_CATALOGUE", site.address.replace("http", "https"))
    with site:
        said = byheart("bible", "search").err
        assert "does not trust the certificate" in said and "online" not in said
        if sys.platform == "linux":  # where the system's certificates can be named
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
            assert byheart("bible", "search").status == 0


def test_with_no_server_or_a_wrong_address(byheart, monkeypatch):
    assert "Cannot reach 127.0.0.1" in byheart("bible", "get", "BSB").err
    monkeypatch.setenv("BYHEART_CATALOGUE", "127.0.0.1")
    assert "must be a web address" in byheart("bible", "search").err
