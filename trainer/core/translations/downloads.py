"""Fetching one file, within a time and a size, in a way that can be stopped."""

import ssl
import time
from collections.abc import Callable
from http.client import HTTPException, IncompleteRead
from threading import Thread
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

import truststore

from verses.archives import MEGABYTE
from verses.errors import ByHeartError

SILENCE = 30.0  # seconds without a byte
LONGEST = 600.0  # seconds in all
_TICK = 0.1
_MEANINGS = {
    404: "does not offer that file",
    410: "does not offer that file",
    429: "has had too many requests. Wait a few minutes and try again",
}
_OTHER_MEANINGS = {  # by the status's first digit
    3: "sent By Heart elsewhere",
    4: "refused the request. Download the Bible’s USFM zip in a browser, and add that",
}


def download(url: str, limit: int, progress: Callable[[float], object]) -> bytes:
    """`progress` is told the share that has come, ten times a second even if none does. It may raise, to stop."""
    transfer = _Transfer(url, limit)
    deadline = time.monotonic() + LONGEST
    progress(0.0)
    transfer.start()
    try:
        while transfer.is_alive():
            transfer.join(_TICK)
            if time.monotonic() > deadline:
                raise ByHeartError(f"The download from {transfer.host} took over {LONGEST / 60:.0f} minutes.")
            # Where the server gives no size, the bar creeps towards its end.
            progress(min(len(transfer.data) / (transfer.size or len(transfer.data) + 2 * MEGABYTE), 0.99))
    finally:
        transfer.wanted = False
    if not transfer.whole:
        raise ByHeartError(transfer.failure)
    progress(1.0)
    return bytes(transfer.data)


class _SameSite(HTTPRedirectHandler):
    def redirect_request(self, request: Request, *rest: Any) -> Request | None:
        old, new = urlsplit(request.full_url), urlsplit(rest[-1])
        same = f".{new.hostname}".endswith(f".{old.hostname}") and new.scheme in (old.scheme, "https")
        return super().redirect_request(request, *rest) if same else None


class _Transfer(Thread):
    """A thread of its own, because looking up a name or waiting for headers cannot be interrupted."""

    def __init__(self, url: str, limit: int) -> None:
        super().__init__(daemon=True)
        self._url, self._limit = url, limit
        self.host = urlsplit(url).hostname
        self.data, self.size = bytearray(), 0
        self.wanted, self.whole = True, False
        self.failure = f"The download from {self.host} was cut short. Try again."

    def run(self) -> None:
        try:
            self._receive()
        except HTTPError as error:
            error.close()
            meaning = _MEANINGS.get(error.code) or _OTHER_MEANINGS.get(error.code // 100, "has a fault")
            self.failure = f"{self.host} {meaning} (HTTP {error.code}: {self._url})."
        except TimeoutError:
            self.failure = f"{self.host} stopped answering. Try again later."
        except URLError as error:
            self.failure = self._unreached(error.reason)
        except (IncompleteRead, OSError):
            pass
        except (HTTPException, ValueError):
            self.failure = f"{self._url} gave no answer that By Heart can read."

    def _unreached(self, reason: object) -> str:
        if isinstance(reason, ssl.SSLCertVerificationError):
            cause = str(getattr(reason, "verify_message", None) or reason).rstrip(".")
            return (
                f"This computer does not trust the certificate of {self.host}: {cause}. "
                "Check the computer’s date, and whether this network filters the web or asks you to sign in."
            )
        cause = str(getattr(reason, "strerror", None) or reason)
        if isinstance(reason, ssl.SSLError):
            return f"No secure connection could be made to {self.host}: {cause}."
        return f"Cannot reach {self.host}: {cause}. Is this computer online?"

    def _receive(self) -> None:
        request = Request(self._url, headers={"User-Agent": "ByHeart"})
        # The system's own certificates, as a browser uses: Python has none on a Mac, and a school may add one.
        secure = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        with build_opener(_SameSite, secure).open(request, timeout=SILENCE) as response:
            self.size = response.length or 0
            while max(self.size, len(self.data)) <= self._limit:
                if not (self.wanted and (piece := response.read1(65_536))):
                    self.whole = len(self.data) >= self.size
                    return
                self.data += piece
        self.failure = f"That is too large to download: it is larger than {self._limit // MEGABYTE} MB."
