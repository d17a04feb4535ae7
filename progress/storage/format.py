"""The two numbers in a database's header that say whose it is and how new, and the checksum that its rows use."""

from zlib import crc32

APPLICATION_ID = 0x42794872  # "ByHr"
FORMAT = 4  # the number of the last of `progress.storage.migrations`, kept in `PRAGMA user_version`


def checksum(*cells: str) -> int:
    """For JSON that only the floors above can read, in which nothing else here could see damage."""
    return crc32("\n".join(cells).encode())
