"""Telling a Bible's file from a verse list, by how it begins. A file's name plays no part."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from verses.archives import MEGABYTE, is_zip, open_zip, read_file
from verses.errors import ByHeartError

LARGEST_BIBLE = 200 * MEGABYTE  # unpacked; a Bible with a Strong's number on every word is about 35 MB
HEAD = 20_000  # bytes that are enough to tell
_LOOKED_AT = 20  # members of a zip
_ROOT = re.compile(r"\s*(?:<[?!](?:--.*?--|(?!--)[^>\[]*(?:\[.*?\]\s*)?)>\s*)*+<(?:\w+:)?(\w+)", re.DOTALL)
_ROOTS = {"usx": "USX", "usfx": "USFX", "osis": "OSIS", "xmlbible": "Zefania", "x": "Zefania"}
_USFM = re.compile(r"^[ \t]*\\id[ \t]+\w{3}\b|^[ \t]*\\(?:c[ \t]+\d+|h)\s[^\0]*?\\v[ \t]+\d", re.MULTILINE)
_CHAPTERS = re.compile(r'"chapters"\s*:\s*[\[{]', re.IGNORECASE)
_LONGEST_JSON_LIST = MEGABYTE  # about a New Testament


def marked_kind(data: bytes) -> str | None:
    """USFM, USX, USFX, OSIS or Zefania: the forms that only a Bible has."""
    head = _head(data)
    if root := _ROOT.match(head):
        return _ROOTS.get(root[1].lower())
    return "USFM" if _USFM.search(head) else None


def is_json(data: bytes) -> bool:
    return re.match(r'\s*(?:\{\s*"|\[\s*[\[{])', _head(data)) is not None


def bible_kind(data: bytes) -> str | None:
    """What kind of Bible this is, or None if it may be a verse list. A table always may."""
    if is_zip(data):
        return _kind_in_zip(data)
    if is_json(data):
        long = len(data) > _LONGEST_JSON_LIST and '"ref' not in _head(data).lower()  # an app's export has references
        return "JSON" if long or _CHAPTERS.search(_head(data)) else None
    return marked_kind(data)


def refuse_bible(data: bytes) -> None:
    """For what reads verse lists: a Bible's notes and cross-references would pass for one."""
    if kind := bible_kind(data):
        raise ByHeartError(f"That is a Bible ({kind}), not a verse list. Add it with `byheart bible add`.")


def read_unless_bible(path: Path, limit: int) -> bytes:
    """As `read_file`; but where that refuses a folder or a large file, this first says if it is a Bible."""
    try:
        return read_file(path, limit)
    except ByHeartError:
        with suppress(OSError):
            for file in islice(path.iterdir(), _LOOKED_AT) if path.is_dir() else [path]:
                if file.is_file():
                    with file.open("rb") as opened:
                        refuse_bible(opened.read(HEAD))
        raise


def _head(data: bytes) -> str:
    """Its ASCII, whatever the encoding."""
    return data[:HEAD].replace(b"\0", b"").decode("ascii", "ignore").replace("\r", "\n")


def _kind_in_zip(data: bytes) -> str | None:
    with suppress(ByHeartError), open_zip(data, LARGEST_BIBLE) as archive:
        if any("mods.d" in name for name in archive.namelist()):
            return "a SWORD module"
        for name in archive.namelist()[:_LOOKED_AT]:
            with archive.open(name) as member:
                if kind := marked_kind(member.read(HEAD)):
                    return kind
    return None
