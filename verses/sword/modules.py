"""Finding SWORD modules in a folder or a zip, and what each says of itself."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from posixpath import normpath
from tempfile import TemporaryDirectory

from verses.archives import MEGABYTE, is_zip, open_zip, read_file, unpack
from verses.bible_kinds import LARGEST_BIBLE
from verses.controls import without_controls
from verses.errors import ByHeartError

_DRIVERS = ("ztext", "ztext4", "rawtext", "rawtext4")
_DATA_FILE = re.compile(r"[on]t(?:\.[bcv]z[svz]|\.vss)?")


@dataclass(frozen=True)
class Module:
    """`settings` is its .conf file, with the keys in lower case. `root` is the folder that holds `mods.d`."""

    id: str
    settings: Mapping[str, str]
    root: Path

    @property
    def title(self) -> str:
        return self.settings.get("description") or self.id

    @property
    def language(self) -> str:
        return self.settings.get("lang") or "en"

    @property
    def locked(self) -> bool:
        return self.settings.get("cipherkey") == ""

    @property
    def data_path(self) -> str:
        return normpath(self.settings.get("datapath", "").replace("\\", "/"))

    @property
    def folder(self) -> Path:
        if self.data_path.startswith(("..", "/")) or ":" in self.data_path:
            raise ByHeartError(f"The module {self.id} says that its text is outside its own folder.")
        return self.root / self.data_path

    @property
    def names(self) -> list[str]:
        """What to call it, best first. eBible.org's engKJV2006eb gives KJV, then KJV2006."""
        trimmed = re.sub(r"^[a-z]{3}(\w{2,})eb$", r"\1", self.id)
        names = (re.sub(r"[\W_]", "", name)[:24] for name in (self.settings.get("abbreviation", ""), trimmed, self.id))
        return list(dict.fromkeys(filter(None, names))) or ["Bible"]

    def unlocked(self, key: str) -> "Module":
        return replace(self, settings={**self.settings, "cipherkey": key}) if "cipherkey" in self.settings else self


def _bibles(conf: bytes, root: Path) -> Iterator[Module]:
    """Commentaries, dictionaries and other books are left out."""
    try:
        text = conf.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = conf.decode("cp1252", "replace")
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", re.sub(r"\r\n?", "\n", text)).replace("\\\n", " ")
    _, *sections = re.split(r"(?m)^ *\[([^\[\]\n]+)\] *$", text)
    for id, section in zip(sections[::2], sections[1::2], strict=True):
        settings = {
            key.lower(): without_controls(value).strip() for key, value in re.findall(r"(?m)^ *(\w+) *=(.*)$", section)
        }
        if settings.get("moddrv", "").lower() in _DRIVERS:
            yield Module(without_controls(id).strip(), settings, root)


def modules_in(root: Path) -> list[Module]:
    """The Bibles of a SWORD folder. One that cannot be read has none."""
    found: list[Module] = []
    with suppress(OSError):
        for conf in sorted((root / "mods.d").iterdir()):
            if conf.suffix.lower() == ".conf":
                with suppress(ByHeartError):
                    found += _bibles(read_file(conf, MEGABYTE), root)
    return found


@contextmanager
def open_modules(path: Path) -> Iterator[list[Module]]:
    """The SWORD Bibles, if any, in a zip, or at a folder or a .conf file. A zip's last until this closes."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        if path.is_dir():
            found = _at_folder(path.absolute())
        elif is_zip(data := read_file(path, LARGEST_BIBLE)):
            found = _in_zip(data, Path(scratch))
        else:
            found = list(_bibles(data, path.absolute().parent.parent)) if path.suffix.lower() == ".conf" else []
        yield found


def _at_folder(folder: Path) -> list[Module]:
    """The folder may be a SWORD folder, hold one, or be a part of one, such as a module's own."""
    if found := modules_in(folder) or [
        m for inner in sorted(folder.glob("*/mods.d")) for m in modules_in(inner.parent)
    ]:
        return found
    return [
        module
        for root in folder.parents
        for module in modules_in(root)
        if folder == root / "mods.d" or (root / module.data_path).is_relative_to(folder)
    ]


def _in_zip(data: bytes, scratch: Path) -> list[Module]:
    """No path from the archive is written to: a module's files go, by their known names, in a folder of ours."""
    files: list[tuple[Module, dict[str, bytes]]] = []
    with open_zip(data, LARGEST_BIBLE) as archive:
        names = {PurePosixPath(name.replace("\\", "/").lower()): name for name in archive.namelist()}
        for conf, name in names.items():
            if conf.parent.name == "mods.d" and conf.suffix == ".conf":
                for module in _bibles(unpack(archive, name), scratch):
                    folder = conf.parent.parent / module.data_path.lower()
                    own = [path for path in names if path.parent == folder and _DATA_FILE.fullmatch(path.name)]
                    files.append((module, {path.name: unpack(archive, names[path]) for path in own}))
                    if sum(len(content) for _, held in files for content in held.values()) > LARGEST_BIBLE:
                        raise ByHeartError("That archive holds too many Bibles. Add them one at a time.")
    try:
        for number, (_, contents) in enumerate(files):
            (scratch / str(number)).mkdir()
            for name, content in contents.items():
                (scratch / str(number) / name).write_bytes(content)
    except OSError as error:
        raise ByHeartError(f"Cannot unpack the module in {scratch.parent}: {error.strerror}.") from error
    return [replace(m, settings={**m.settings, "datapath": str(number)}) for number, (m, _) in enumerate(files)]
