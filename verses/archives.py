"""Reading files and zip archives that may be damaged or far too large."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from verses.errors import ByHeartError

MEGABYTE = 1_000_000
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError, OverflowError, OSError)


def too_large(limit: int, unpacked: bool = False) -> ByHeartError:
    size = f"larger than {limit // MEGABYTE} MB{' once unpacked' if unpacked else ''}"
    return ByHeartError(f"That is too large to read: it is {size}.")


def read_file(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise ByHeartError(f"{path} is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ByHeartError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise too_large(limit)
    return data


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def open_zip(data: bytes, limit: int, name: str = "That file") -> Iterator[ZipFile]:
    """Damage that is met while it is open becomes a `ByHeartError` too. Read its members with `unpack`."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > limit:
                raise too_large(limit, unpacked=True)
            if any(member.flag_bits & 1 for member in members):
                raise ByHeartError("That archive has a password. Save it without one.")
            # Only these two can be unpacked a little at a time, whatever size a member claims to be.
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise ByHeartError("That archive is packed in an unusual way. Unpack it, or save it as a plain zip.")
            yield archive
    except _DAMAGE as error:
        raise ByHeartError(f"{name} is damaged or incomplete: its zip archive cannot be unpacked.") from error


def unpack(archive: ZipFile, name: str) -> bytes:
    """No more than the size that the member claims, which `open_zip` has checked."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)
