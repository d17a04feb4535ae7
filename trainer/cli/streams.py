"""The standard streams, which may be closed, on a full disk, or a pipe whose reader has gone.

Text written to them loses whatever a terminal would obey, since a stored name, tag or wording may hold anything.
Bytes pass as they are. Textual writes to `sys.__stdout__` and `sys.__stderr__`, which are left alone.
"""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from verses.controls import without_controls

# The controls that `json.dumps` leaves raw. They are spelt out in its way and not dropped, so JSON keeps its values.
_RAW_IN_JSON = re.compile("[\x7f-\x9f\ud800-\udfff]")


class StreamFailed(Exception):
    """Neither an `OSError` nor a `ByHeartError`, so that nothing on the way up takes it for its own and goes on."""


class ReaderGone(StreamFailed):
    """As in `byheart show Psalms | head`, which is no error."""


class _Guarded:
    """Stands in for a stream. Python gives None for one that was closed before it started."""

    def __init__(self, stream: IO[Any] | None, failure: str | None) -> None:
        self._stream, self._failure = stream, failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def __iter__(self) -> Iterator[Any]:
        while line := self.readline():
            yield line

    @property
    def buffer(self) -> "_Guarded":
        return _Guarded(getattr(self._stream, "buffer", None), self._failure)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def read(self, size: int = -1) -> Any:
        return self._call("read", size)

    def readline(self) -> Any:
        return self._call("readline")

    def write(self, data: Any) -> Any:
        if isinstance(data, str):
            data = without_controls(_RAW_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", data))
        return self._call("write", data)

    def flush(self) -> None:
        if self._stream is not None:
            self._call("flush")

    def _call(self, method: str, *args: object) -> Any:
        try:
            if self._stream is None:
                raise OSError(errno.EBADF, "Closed")
            return getattr(self._stream, method)(*args)
        except OSError as error:
            writing = method in ("write", "flush")
            if writing:
                self._discard()
            if self._failure is None:
                return None
            if writing and error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
                raise ReaderGone from error
            cause = "it is closed" if error.errno == errno.EBADF else error.strerror or error
            raise StreamFailed(f"{self._failure}: {cause}.") from error

    def _discard(self) -> None:
        """Python flushes what is left as it exits, which would fail again."""
        if self._stream is not None:
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())


def show_in_place(line: str) -> None:
    """On standard error, which must be a terminal. What comes next is written over it."""
    sys.stderr.write(line)
    sys.stderr.flush()
    sys.stderr.buffer.write(b"\r")
    sys.stderr.buffer.flush()


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Meanwhile they speak UTF-8 and raise `StreamFailed`, but for standard error, which has nowhere to complain."""
    streams = sys.stdin, sys.stdout, sys.stderr
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows would lose ’ and æ
    sys.stdin = _Guarded(sys.stdin, "Cannot read standard input")
    sys.stdout = _Guarded(sys.stdout, "Cannot write to standard output")
    sys.stderr = _Guarded(sys.stderr, None)
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
