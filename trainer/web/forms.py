"""What a browser sends, read within limits."""

import re
from urllib.parse import parse_qsl

from starlette.requests import ClientDisconnect, Request

from verses.errors import ByHeartError

LARGEST_BODY = 64 * 1024  # bytes; Psalm 119 is a quarter of it
_MOST_FIELDS = 500
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"-?[0-9]{1,18}")
UNREADABLE = "That could not be read. Go back and try again."


class Refused(ByHeartError):
    """Answered with a page that has this status."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class Fields:
    """A form or a query string. Control characters other than tab and newline are dropped."""

    def __init__(self, encoded: bytes = b"") -> None:
        try:
            pairs = parse_qsl(encoded.decode(), keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS)
        except ValueError:
            raise Refused(UNREADABLE) from None
        self._pairs = [(name, _CONTROLS.sub("", value)) for name, value in pairs]

    def __contains__(self, name: str) -> bool:
        return bool(self.all(name))

    def all(self, name: str) -> list[str]:
        return [value for key, value in self._pairs if key == name]

    def text(self, name: str, default: str = "", longest: int = 20_000) -> str:
        value = (self.all(name) or [default])[-1]
        if len(value) > longest:
            raise Refused(f"That is too long: the most is {longest:,} characters.", 413)
        return value

    def number(self, name: str, default: int | None = None) -> int:
        """Without a default, the field must be there."""
        if not (value := self.text(name).strip()) and default is not None:
            return default
        if not _NUMBER.fullmatch(value):
            raise Refused(UNREADABLE)
        return int(value)


async def read_form(request: Request) -> Fields:
    too_large = Refused("That is too much to send at once.", 413)
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_BODY:
                raise too_large
    except ClientDisconnect:
        raise Refused(UNREADABLE) from None
    if body and not request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        raise Refused(UNREADABLE, 415)
    return Fields(body)
