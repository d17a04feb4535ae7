import httpx

from progress.storage.store import DamagedFile
from tests.web_support import ORIGIN, words


async def test_a_damaged_row_stops_the_server_with_the_usual_error_and_the_phone_is_told(phones, store, player):
    phone = await phones.join(player)
    with store.writing():
        store.rows("UPDATE players SET settings = '{'")
    page = await phone.get("/")
    assert page.status_code == 503 and "cannot use its file" in words(page) and str(store.path) not in page.text
    assert isinstance(phones.site.failure, DamagedFile)


async def test_a_bug_shows_the_phone_no_traceback_and_stops_nothing(phones, player, monkeypatch):
    cookies = (await phones.join(player)).cookies
    monkeypatch.setattr("trainer.web.pages.today.home_summary", lambda *_: 1 / 0)
    transport = httpx.ASGITransport(phones.app, raise_app_exceptions=False)
    phone = httpx.AsyncClient(transport=transport, base_url=ORIGIN, cookies=cookies)
    page = await phone.get("/")
    assert page.status_code == 500 and "Something went wrong" in page.text and "ZeroDivision" not in page.text
    assert "content-security-policy" in page.headers
    assert phones.site.failure is None and (await phone.get("/album")).status_code == 200
