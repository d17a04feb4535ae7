"""Small SWORD modules, made for a test, and Debian's real ones."""

import struct
import zlib
from pathlib import Path

import pytest
from pysword.books import BibleStructure

from tests.list_support import verses_of
from verses.sword.modules import modules_in


def debians(id, package):
    found = [module for module in modules_in(Path("/usr/share/sword")) if module.id == id]
    return found[0] if found else pytest.skip(f"needs Debian's {package}, which .ci/run installs")


def make_module(root, id="engTST2020eb", settings="Abbreviation=TST", pack=zlib.compress, encoding="utf-8"):
    """The ASV's 2 John, with a heading and a note in verse 1, verse 4 empty, and verses 7 and 8 as one."""
    texts = {verse.id.verse: verse.text for verse in verses_of("2 John", "ASV")}
    texts[1] = f"<title>Greeting</title>{texts[1]}<note>Or, otherwise</note>"
    texts[4], texts[7] = "", f"{texts[7]} {texts[8]}"
    places = BibleStructure("kjv").ref_to_indicies("2John")["nt"]
    index, block = [(0, 0, 0)] * (places[-1] + 1), b""
    for number, place in enumerate(places, 1):
        index[place] = index[place - 1] if number == 8 else (0, len(block), len(texts[number].encode(encoding)))
        block += texts[number].encode(encoding)
    folder = root / "modules" / id
    folder.mkdir(parents=True)
    (folder / "nt.bzv").write_bytes(b"".join(struct.pack("<IIH", *entry) for entry in index))
    (folder / "nt.bzz").write_bytes(pack(block))
    (folder / "nt.bzs").write_bytes(struct.pack("<III", 0, len(pack(block)), len(block)))
    (root / "mods.d").mkdir(exist_ok=True)
    conf = f"[{id}]\nDataPath=./modules/{id}/\nModDrv=zText\nBlockType=BOOK\nDescription=Test [/b] Bible\n{settings}\n"
    (root / "mods.d" / f"{id}.conf").write_text(conf, encoding="utf-8")
    return root
