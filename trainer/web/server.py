"""Listening."""

import errno
import socket

import uvicorn

from progress.storage.store import Store
from trainer.web import addresses
from trainer.web.app import build_app
from trainer.web.site import Site
from verses.errors import ByHeartError

PORT = 8316


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ByHeartError(f"Port {port} is in use.") from None
        raise ByHeartError(f"Cannot listen on {host}: {error.strerror}.") from None


class Server(uvicorn.Server):
    def __init__(self, store: Store, host: str, port: int) -> None:
        self.socket = listen(host, port)
        bound, self.port = self.socket.getsockname()[:2]
        self.site = Site(store)
        self.site.urls = [addresses.url(address, self.port) for address in addresses.reachable(bound)]
        super().__init__(
            uvicorn.Config(
                build_app(self.site),
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                log_config=None,
                log_level="error",
                timeout_graceful_shutdown=1,
            )
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.close()
        await super().shutdown(sockets)
