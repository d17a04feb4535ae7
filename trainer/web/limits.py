"""Keeping one device from using up the server: its connections, its slowness, and how fast it asks."""

import asyncio
import time
from collections.abc import Callable

import h11
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from trainer.web.addresses import is_laptop

CONNECTIONS_AT_AN_ADDRESS, MOST_CONNECTIONS = 24, 600
SLOWEST = 15.0  # seconds to send a whole request, or to go without reading
BURST, REQUESTS_A_SECOND = 100, 20  # from one address
_FILES = ("/static/", "/pictures/")  # cheap, and an album asks for hundreds at once


class Connection(H11Protocol):
    """The laptop's own connections count only towards the total."""

    _sending: asyncio.TimerHandle | None = None
    _reading: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.address = address = self.client[0] if self.client else ""
        here = sum(isinstance(other, Connection) and other.address == address for other in self.connections)
        if len(self.connections) > MOST_CONNECTIONS or (here > CONNECTIONS_AT_AN_ADDRESS and not is_laptop(address)):
            self.connections.discard(self)
            self._refuse("503 Service Unavailable")
        else:
            self._await_request()

    def _refuse(self, status: str) -> None:
        if self.cycle and not self.cycle.response_complete:
            self.cycle.disconnected = True  # or its handler would answer too
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            self.transport.write(f"HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n".encode())
        self.transport.close()

    def send_400_response(self, msg: str) -> None:
        """uvicorn's own raises if the request goes bad after its answer has begun."""
        self._refuse("400 Bad Request")

    def _await_request(self) -> None:
        if self._sending:
            self._sending.cancel()
        self._sending = self.loop.call_later(SLOWEST, self._drop_if_sending)

    def _drop_if_sending(self) -> None:
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self.transport.abort()

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._reading = self.loop.call_later(SLOWEST, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._reading:
            self._reading.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in filter(None, (self._sending, self._reading)):
            timer.cancel()
        super().connection_lost(exc)


class Paced:
    """Refuses an address that asks faster than anyone can tap or type."""

    def __init__(self, app: ASGIApp, clock: Callable[[], float] = time.monotonic) -> None:
        self._app, self._clock = app, clock
        self._rested: dict[str, float] = {}  # when each address will have its whole burst again

    def _allows(self, address: str) -> bool:
        now = self._clock()
        if address not in self._rested:
            self._rested = {other: when for other, when in self._rested.items() if when > now}
        owed = max(self._rested.get(address, now) - now, 0)
        if allowed := round(owed * REQUESTS_A_SECOND) < BURST:
            self._rested[address] = now + owed + 1 / REQUESTS_A_SECOND
        return allowed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = (scope.get("client") or [""])[0]
        if is_laptop(address) or scope["path"].startswith(_FILES) or self._allows(address):
            await self._app(scope, receive, send)
        else:
            await PlainTextResponse("Too fast. Wait a moment.", 429, {"Retry-After": "1"})(scope, receive, send)
