import socket

import httpx
import pytest

from progress.players import add_player
from tests.support import on_screen, running, screen_text, until
from trainer.tui.home import HomeScreen
from trainer.web import qr


async def opened(pilot):
    await pilot.press("f")
    return (await until(pilot, lambda: "Scan the code" in on_screen(pilot.app))).server


async def test_phones_can_join_for_as_long_as_the_screen_is_open(store, player, monkeypatch):
    monkeypatch.setattr("trainer.web.addresses.PORT", 0)
    ann = add_player(store, "[/b]Ann")
    async with running(store, player) as pilot:
        server = await opened(pilot)
        site, drawn = server.site, screen_text(pilot.app)
        code = ["".join(cell for cell, _ in qr.as_cells(line)) for line in qr.as_lines(site.join_url)]
        assert all(words in drawn for words in (*code, site.access.spoken, server.host_url))
        async with httpx.AsyncClient(base_url=site.urls[0], headers={"Origin": site.urls[0]}, trust_env=False) as phone:
            await phone.get(site.join_url)
            await phone.post("/join/name", data={"player": ann.uid})
            await until(pilot, lambda: "1 has joined" in on_screen(pilot.app))
            assert "[/b]Ann" in on_screen(pilot.app)
            await pilot.press("escape", "n")
            assert (await phone.get("/join")).status_code == 200
            await pilot.press("escape", "y")
            await until(pilot, lambda: isinstance(pilot.app.screen, HomeScreen) and site.closed)
            with pytest.raises(httpx.TransportError):
                await phone.get("/join")


async def test_it_takes_another_port_if_its_own_is_in_use(store, player, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr("trainer.web.addresses.PORT", port := other.getsockname()[1])
        async with running(store, player) as pilot:
            site = (await opened(pilot)).site
            assert site.urls != [f"http://127.0.0.1:{port}"]
    assert site.closed
