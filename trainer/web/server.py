"""Listening, and stopping promptly."""

import errno
import os
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from threading import Thread

import uvicorn

from progress.storage.store import Store
from trainer.core.recall.recitation import warm_up
from trainer.web import addresses
from trainer.web.app import build_app
from trainer.web.limits import MOST_CONNECTIONS, Connection, Paced
from trainer.web.site import Site
from trainer.web.templating import templates
from verses.errors import ByHeartError

_TICKS_A_LOOK = 5  # uvicorn ticks ten times a second


class PortInUse(ByHeartError):
    pass


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise ByHeartError("A port is a number from 0 to 65535.")
    if not addresses.is_address(host := "127.0.0.1" if host == "localhost" else host):
        raise ByHeartError(f"“{host}” is not an address. Give one of this computer's, such as 192.168.1.20.")
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        # asyncio leaves Nagle's algorithm on for such a socket, which would hold each page's body back by 40 ms.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listening
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use, perhaps by another By Heart. Close that, or choose another with --port."
            raise PortInUse(message) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise ByHeartError(f"{host} is not an address of this computer.") from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise ByHeartError(f"Cannot listen on {host}, port {port}: {cause}.") from None


def _allow_enough_files() -> None:
    """macOS allows 256 open files unless asked, and a class opens more connections than that."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 <= soft < 4 * MOST_CONNECTIONS:
                resource.setrlimit(resource.RLIMIT_NOFILE, (4 * MOST_CONNECTIONS, hard))


def _get_ready() -> None:
    """While people are finding their phones, so that nobody's first page or verdict holds up the rest."""
    warm_up()
    for name in templates.list_templates():
        templates.get_template(name)


class Server(uvicorn.Server):
    """It is listening once it is made. Make it and call `serve_until_stopped` on the thread that owns `store`."""

    def __init__(self, store: Store, host: str, port: int) -> None:
        self.site = Site(store)
        app = Paced(build_app(self.site))
        self.sockets = [_listen(host, port)]
        bound, port = self.sockets[0].getsockname()[:2]
        here = bound if addresses.is_loopback(bound) else "::1" if bound == "::" else "127.0.0.1"
        if here != bound and not ip_address(bound).is_unspecified:
            self.sockets.append(_listen(here, port))  # for the host's page
        self.site.urls = [addresses.url(address, port) for address in addresses.reachable(bound)]
        self.host_url = f"{addresses.url(here, port)}/host/k/{self.site.door.host_token}"
        config = uvicorn.Config(
            app,
            http=Connection,
            loop="asyncio",
            ws="none",
            lifespan="off",
            workers=1,
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="error",
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        """By Ctrl+C, by `should_exit`, or by trouble with the file, which is then raised."""
        _allow_enough_files()
        Thread(target=_get_ready, name="loading", daemon=True).start()
        with suppress(KeyboardInterrupt):
            self.run(self.sockets)
        if self.site.failure:
            raise self.site.failure

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_LOOK == 0:
            try:
                self.site.follow_file()
            except ByHeartError as error:
                self.site.fail(error)
        return await super().on_tick(counter) or self.site.failure is not None

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Nobody is waited for: whatever was done is already stored."""
        self.site.close()
        for connection in self.server_state.connections:
            connection.transport.abort()
        self.server_state.connections.clear()
        await super().shutdown(sockets)
