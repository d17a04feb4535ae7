"""Connections are driven through a stand-in for the socket, which can have any address."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack, ExitStack

import httpx
import pytest
import uvicorn
from uvicorn.server import ServerState

from tests.support import PATIENCE
from trainer.web import limits
from trainer.web.forms import LARGEST_BODY
from trainer.web.site import STREAMS_OF_A_DEVICE

GET = b"GET /join HTTP/1.1\r\nHost: 192.0.2.1\r\n\r\n"
POST = b"POST /join/code HTTP/1.1\r\nHost: 192.0.2.1\r\nOrigin: http://192.0.2.1\r\n"


class Wire(asyncio.Transport):
    def __init__(self, protocol, address):
        super().__init__({"peername": (address, 50000), "sockname": ("192.0.2.1", 8316)})
        self.protocol, self.written = protocol, b""
        self.closed, self.answered = asyncio.Event(), asyncio.Event()
        protocol.connection_made(self)

    def write(self, data):
        self.written += data
        self.answered.set()

    def writelines(self, lines):
        self.write(b"".join(lines))

    def close(self):
        if not self.closed.is_set():
            self.closed.set()
            asyncio.get_running_loop().call_soon(self.protocol.connection_lost, None)

    abort = close

    def is_closing(self):
        return self.closed.is_set()

    def pause_reading(self):
        pass

    resume_reading = pause_reading

    async def status(self, request=b""):
        if request:
            self.protocol.data_received(request)
        await asyncio.wait_for(self.answered.wait(), PATIENCE)
        return int(self.written.split()[1])


@pytest.fixture
async def connect(phones, caplog):
    config = uvicorn.Config(phones.app, interface="asgi3", ws="none", log_config=None, log_level="error")
    state = ServerState()
    yield lambda address="198.51.100.1": Wire(limits.Connection(config, state, {}), address)
    for connection in state.connections:
        connection.transport.close()
    await asyncio.gather(*state.tasks)
    assert [record.message for record in caplog.get_records("call") + caplog.records] == []


async def test_one_address_has_only_its_share_of_connections(connect):
    wires = [connect() for _ in range(limits.MOST_CONNECTIONS + 1)]
    assert sum(not wire.is_closing() for wire in wires) == limits.CONNECTIONS_AT_AN_ADDRESS
    assert await wires[-1].status() == 503
    assert await connect("198.51.100.2").status(GET) == 200


async def test_all_addresses_together_have_a_limit(connect):
    wires = [connect(f"2001:db8::{number}") for number in range(limits.MOST_CONNECTIONS + 1)]
    assert [wire for wire in wires if wire.is_closing()] == wires[-1:]


@pytest.mark.parametrize("begun", [b"", GET[:20], GET + GET[:20], POST + b"Content-Length: 9\r\n\r\ncode"])
async def test_a_slow_sender_is_dropped(connect, monkeypatch, begun):
    monkeypatch.setattr(limits, "SLOWEST", 0.01)
    wire = connect()
    if begun:
        wire.protocol.data_received(begun)
    assert await asyncio.wait_for(wire.closed.wait(), PATIENCE)


async def test_one_that_stops_reading_is_dropped_but_a_quiet_stream_is_not(connect, phones, monkeypatch):
    monkeypatch.setattr(limits, "SLOWEST", 0.01)
    token = (await phones.guest()).cookies["byheart"]
    listening = connect()
    asked = f"GET /join/live HTTP/1.1\r\nHost: 192.0.2.1\r\nCookie: byheart={token}\r\n\r\n"
    assert await listening.status(asked.encode()) == 200
    await connect().closed.wait()  # a later one has run out of time
    assert not listening.is_closing()
    listening.protocol.pause_writing()
    assert await asyncio.wait_for(listening.closed.wait(), PATIENCE)


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"\x16\x03\x01\x02\x00 a browser trying https\r\n\r\n", 400),
        (b"GET /" + b"a" * 100_000, 400),
        (POST + b"Content-Length: many\r\n\r\n", 400),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nnot a chunk\r\n", 400),
        (POST + b"Content-Length: 999999999\r\n\r\n", 413),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (LARGEST_BODY + 1, b"a" * (LARGEST_BODY + 1)), 413),
        (b"GET /join HTTP/1.0\r\n\r\n", 421),
        (b"GET /static/../site.py HTTP/1.1\r\nHost: 192.0.2.1\r\n\r\n", 404),
        (b"GET /%00%ff HTTP/1.1\r\nHost: 192.0.2.1\r\nCookie: byheart=\xff\r\n\r\n", 404),
        (b"GET /join?%ff HTTP/1.1\r\nHost: 192.0.2.1\r\nCookie: byheart=\xff\r\n\r\n", 400),
    ],
    ids=range(10),
)
async def test_a_bad_request_is_refused_at_once_and_nothing_is_logged(connect, request_, status):
    assert await connect().status(request_) == status


async def test_a_request_may_go_bad_after_it_is_answered(connect):
    wire = connect()
    assert await wire.status(b"POST / HTTP/1.1\r\nHost: 192.0.2.1\r\nTransfer-Encoding: chunked\r\n\r\n") == 403
    wire.protocol.data_received(b"not a chunk\r\n")
    assert wire.is_closing()


async def test_an_address_that_asks_too_fast_waits_and_others_do_not(phones):
    now = 0.0
    paced = limits.Paced(phones.app, lambda: now)

    async def status(address, path="/join"):
        transport = httpx.ASGITransport(paced, client=(address, 50000))
        return (await httpx.AsyncClient(transport=transport).get(f"http://192.0.2.1{path}")).status_code

    assert [await status("198.51.100.1") for _ in range(limits.BURST + 1)] == [200] * limits.BURST + [429]
    assert await status("198.51.100.2") == await status("198.51.100.1", "/pictures/1f411.svg") == 200
    now = 1.0
    assert await status("198.51.100.1") == 200


async def test_a_stream_too_many_ends_that_devices_oldest(phones, player):
    other, phone = await phones.guest(), await phones.guest()
    async with AsyncExitStack() as stack:
        streams = []
        for each in [other] + [phone] * (STREAMS_OF_A_DEVICE + 1):
            streams.append(await stack.enter_async_context(phones.listening(each, "/join/live")))
            await streams[-1].next()
        assert await streams.pop(1).next() is None
        await phones.join(player)
        assert all(["taken" in await stream.next() for stream in streams])


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_a_real_server_limits_every_address_but_the_laptops_own(server):
    def last_status(address):
        with ExitStack() as stack:
            for _ in range(limits.CONNECTIONS_AT_AN_ADDRESS + 1):
                last = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE, (address, 0)))
            last.sendall(GET)
            return int(last.recv(100).split()[1])

    def is_slowed(address):
        transport = httpx.HTTPTransport(local_address=address)
        with httpx.Client(base_url=server.url, transport=transport, trust_env=False) as phone:
            return any(phone.get("/card-colours.css").status_code == 429 for _ in range(4 * limits.BURST))

    assert (last_status("127.0.0.2"), last_status("127.0.0.1")) == (503, 200)
    assert (is_slowed("127.0.0.3"), is_slowed("127.0.0.1")) == (True, False)
