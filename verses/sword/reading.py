"""A module's verses as it stores them, markup and all, under its own numbers."""

import bz2
import lzma
import zlib
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from pysword.bible import SwordBible  # type: ignore[import-untyped]
from pysword.canons import canons  # type: ignore[import-untyped]

from verses.archives import too_large
from verses.bible_kinds import LARGEST_BIBLE
from verses.books import BY_OSIS
from verses.editions.edition import LONGEST_VERSE, Edition, Progress
from verses.editions.markup import split_overflow
from verses.errors import ByHeartError
from verses.sword.modules import Module
from verses.verse import VerseId

_UNPACKERS: dict[str, Any] = {"ZIP": zlib.decompressobj, "BZIP2": bz2.BZ2Decompressor, "XZ": lzma.LZMADecompressor}
_ENCODINGS = {"UTF-8": "utf-8", "UTF-16": "utf-16"}  # any other is tried as UTF-8, then as Windows-1252


def read_module(module: Module, progress: Progress, books: Collection[int] | None = None) -> Edition:
    reader = Reader(module)
    edition = Edition(module.title, module.names[0], module.language)
    wanted = [book for book in reader.books if books is None or book in books]
    for done, book in enumerate(wanted, 1):
        stored = dict(reader.verses(book))
        for id, raw in stored.items():
            if len(raw) > LONGEST_VERSE:
                raise reader.damaged()
            before, after = (id._replace(verse=id.verse + step) for step in (-1, 1))
            if raw and raw == stored.get(before):
                edition.linked[id] = edition.linked.get(before, before)
            elif raw:
                parts = (raw, "") if after in stored else split_overflow(raw)
                edition.verses |= {place: part for place, part in zip((id, after), parts, strict=True) if part}
        progress(done / len(wanted))
    if sum("\ufffd" in raw for raw in edition.verses.values()) > len(edition.verses) / 2:
        raise reader.damaged()
    if sum(raw.count("\0") > len(raw) / 4 for raw in edition.verses.values()) > len(edition.verses) / 2:
        raise ByHeartError(f"{module.title} seems to be in UTF-16. Put the line Encoding=UTF-16 in its .conf file.")
    return edition


class Reader:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._room = self._text_room = LARGEST_BIBLE
        self._seen: set[int] = set()
        self._unpacked = False
        setting = module.settings.get
        if module.locked:
            raise ByHeartError(
                f"{module.title} is locked: its publisher sells or gives out a key for it. "
                "If you have the key, give it to `byheart bible add` with --key."
            )
        versification = (setting("versification") or "KJV").lower()
        if versification not in canons:
            raise ByHeartError(f"{module.title} numbers its verses in a way that By Heart does not know.")
        self._packing = (setting("compresstype") or "ZIP").upper()
        if self._packing not in _UNPACKERS:
            raise ByHeartError(f"{module.title} is packed with {self._packing}, which By Heart cannot unpack.")
        if (encoding := setting("encoding", "").upper()) == "SCSU":
            raise ByHeartError(f"{module.title} is in the SCSU encoding, which By Heart cannot read.")
        try:
            self._bible = SwordBible(
                module.folder,
                module.settings["moddrv"].lower(),
                versification,
                encoding=_ENCODINGS.get(encoding),
                block_type=(setting("blocktype") or "CHAPTER").upper(),
                cipherkey=setting("cipherkey"),
            )
        except OSError:
            raise ByHeartError(f"The text of {module.title} is missing: only its description is there.") from None
        if hasattr(self._bible, "_decompressed_text"):
            # pysword unpacks a whole book for each verse, without a limit, and takes a damaged book for an empty one.
            self._bible._decompress = self._unpack
            self._bible._decompressed_text = lru_cache(maxsize=2)(self._block(self._bible._decompressed_text))
        testaments = self._bible.get_structure().get_books().values()
        self._books = {BY_OSIS[b.osis_name].number: b for books in testaments for b in books if b.osis_name in BY_OSIS}

    @property
    def books(self) -> list[int]:
        """Those of the 66 that it has a place for."""
        return sorted(self._books)

    def verses(self, book: int) -> Iterator[tuple[VerseId, str]]:
        lengths = enumerate(self._books[book].chapter_lengths, 1)
        ids = [VerseId(book, chapter, verse + 1) for chapter, length in lengths for verse in range(length)]
        for id, raw in zip(ids, self._bible.get_iter(books=self._books[book].name, clean=False), strict=True):
            self._text_room -= len(raw)
            if self._text_room < 0:
                raise too_large(LARGEST_BIBLE, unpacked=True)
            if isinstance(raw, bytes):  # pysword's sign that the index points past the end of the text
                raise self.damaged()
            yield id, raw

    def damaged(self) -> ByHeartError:
        if self._module.settings.get("cipherkey"):
            return ByHeartError(f"{self._module.title} is locked, and that key does not open it.")
        return ByHeartError(f"{self._module.title} is damaged or incomplete. Download it again.")

    def _block(self, read: Any) -> Any:
        def checked(testament: str, number: int) -> bytes:
            self._unpacked = False
            block: bytes = read(testament, number)
            # An empty verse points at the first block, which a module without that testament does not have.
            if not self._unpacked and number:
                raise self.damaged()
            return block

        return checked

    def _unpack(self, packed: bytes) -> bytes:
        unpacker = _UNPACKERS[self._packing]()
        try:
            block: bytes = unpacker.decompress(packed, self._room + 1)
        except (zlib.error, lzma.LZMAError, OSError):
            raise self.damaged() from None
        if len(block) > self._room:
            raise too_large(LARGEST_BIBLE, unpacked=True)
        if packed and not unpacker.eof:
            raise self.damaged()
        # The first block is unpacked again after each empty verse, so only its first time counts.
        if (seen := hash(packed)) not in self._seen:
            self._seen.add(seen)
            self._room -= len(block)
        self._unpacked = True
        return block
