"""The translations that this machine has: built in, added from SWORD modules, or installed and waiting to be."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.core import paths, phrasing
from trainer.core.files import write_file
from verses.bible import BUILT_IN, Translation, built_in, kjv
from verses.errors import ByHeartError
from verses.references import Passage
from verses.sword import stored
from verses.sword.modules import Module, modules_in, open_modules
from verses.sword.stored import BibleLabel
from verses.verse import OWN_WORDING, Verse, VerseId

if TYPE_CHECKING:
    from progress.storage.store import Store
    from verses.sword.numbering import Numbered


def _files() -> list[Path]:
    return sorted(paths.bibles_folder().glob(f"*{stored.SUFFIX}"))


def added_bibles() -> dict[Path, BibleLabel]:
    """One whose file is damaged is left out; opening it by name says what is wrong."""
    labels = {}
    for path in _files():
        with suppress(ByHeartError):
            labels[path] = stored.read_label(path)
    return labels


def translation_titles() -> dict[str, str]:
    """Each translation's title by its short name, without opening any."""
    return BUILT_IN | {label.name: label.title for label in added_bibles().values()}


def _file_of(name: str) -> Path | None:
    wanted = name.strip().casefold()
    by_module = (path for path, label in added_bibles().items() if label.module.casefold() == wanted)
    return next((path for path in _files() if path.stem.casefold() == wanted), None) or next(by_module, None)


@lru_cache(maxsize=8)
def _load(path: Path, changed: int) -> Translation:
    return stored.load(path)


def open_translation(name: str) -> Translation:
    """By its short name or its module's, in any case."""
    if name.strip().upper() in BUILT_IN:
        return built_in(name.strip().upper())
    if path := _file_of(name):
        with suppress(OSError):
            return _load(path, path.stat().st_mtime_ns)
    if module := _installed(name):
        short = short_name(module)
        raise ByHeartError(f"The {short} is on this computer, but not in By Heart yet. Run: byheart bible add {short}")
    raise ByHeartError(f"There is no translation called “{name}”. You have: {', '.join(translation_titles())}.")


def verse_or_kjv(id: VerseId, translation: str) -> Verse:
    """The verse in this translation, or else in the KJV; `Verse.translation` says which."""
    try:
        return open_translation(translation).verse(id)
    except ByHeartError:
        return kjv().verse(id)


def verse_notes(bible: Translation, ids: Sequence[VerseId]) -> list[str]:
    """Which of these verses it lacks or joins to another, and which hold later ones that were not asked for."""
    asked, held = set(ids), defaultdict(list)
    for id, into in sorted(bible.merged.items()):
        if into in asked and id not in asked:
            held[into].append(id)
    return [bible.why_missing(id) for id in ids if id not in bible.texts] + [
        f"In the {bible.name}, {id} also holds {Passage(rest[0], rest[-1])}." for id, rest in held.items()
    ]


def sword_folders() -> list[Path]:
    """Where SWORD programs (Xiphos, BibleTime, Eloquent, Ezra) keep their modules."""
    folders = [Path(folder) for folder in os.environ.get("SWORD_PATH", "").split(os.pathsep) if folder]
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is no home)
    folders += [home / ".sword", home / "Library" / "Application Support" / "Sword"]
    folders += [Path(os.environ[name]) / "Sword" for name in ("APPDATA", "ALLUSERSPROFILE") if name in os.environ]
    if sys.platform != "win32":
        for conf in (Path("/etc/sword.conf"), Path("/usr/local/etc/sword.conf")):
            with suppress(OSError):
                settings = conf.read_text(encoding="utf-8", errors="replace")
                folders += map(Path, re.findall(r"(?m)^(?:Data|Augment)Path *= *(.*\S)", settings))
        folders += [Path(prefix) / "share" / "sword" for prefix in ("/usr/local", "/usr", "/opt/homebrew")]
    return folders


def installed_modules() -> list[Module]:
    """The SWORD Bibles that other programs have put on this machine."""
    found: dict[str, Module] = {}
    for folder in sword_folders():
        for module in modules_in(folder):
            found.setdefault(module.id, module)
    return list(found.values())


def modules_to_add() -> list[Module]:
    added = {label.module for label in added_bibles().values()}
    return [module for module in installed_modules() if module.id not in added]


def _installed(name: str) -> Module | None:
    modules = installed_modules()
    by_name = [(m.id, m) for m in modules] + [(each, m) for m in modules for each in (short_name(m), *m.names)]
    return next((module for each, module in by_name if each.casefold() == name.strip().casefold()), None)


def short_name(module: Module) -> str:
    """The name that it has, or would get. It is never another translation's."""
    labels = added_bibles().values()
    if again := [label.name for label in labels if label.module == module.id]:
        return again[0]
    taken = {name.casefold() for name in (*BUILT_IN, OWN_WORDING, *(label.name for label in labels))}
    free = (name for name in module.names if name.casefold() not in taken)
    numbered = (name for number in count(2) if (name := f"{module.names[0]}{number}").casefold() not in taken)
    return next(free, None) or next(numbered)


@contextmanager
def find_modules(source: str) -> Iterator[list[Module]]:
    """The Bibles at a path, or the installed one with this name."""
    path = Path(source)
    there = os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a name that is too long)
    module = _installed(source)
    if module and not (there and os.path.isdir(path / "mods.d")):  # noqa: PTH112
        yield [module]
    elif there and source.strip():
        with open_modules(path) as modules:
            yield modules
    else:
        raise ByHeartError(f"There is no file, folder or installed SWORD module called “{source}”.")


@dataclass(frozen=True)
class AddedBible:
    """`notes` say where it does not follow the KJV verse for verse."""

    label: BibleLabel
    notes: list[str]

    def __str__(self) -> str:
        return f"Added {self.label.title} as {self.label.name} ({phrasing.count(self.label.verses, 'verse')})."


def add_bible(module: Module, progress: Callable[[float], object] = lambda done: None) -> AddedBible:
    """Convert a module and keep it. Adding one again replaces it; verses being learnt keep their wording."""
    from verses.sword.converting import convert  # pysword, which `show` has no use for

    found = convert(module, progress)
    label = BibleLabel(short_name(module), module.title, module.language, module.id, len(found.texts))
    bible = stored.Converted(
        label.name, label.title, label.language, found.texts, found.merged, frozenset(found.unmatched)
    )
    with suppress(OSError):  # writing the file will say what is wrong
        paths.bibles_folder().mkdir(parents=True, exist_ok=True)
    write_file(paths.bibles_folder() / f"{label.name}{stored.SUFFIX}", stored.contents(label, bible))
    return AddedBible(label, list(_differences(found)))


def _differences(found: "Numbered") -> Iterator[str]:
    def some(names: Iterable[object]) -> str:
        unique = list(dict.fromkeys(map(str, names)))
        return phrasing.listed(unique if len(unique) <= 6 else [*unique[:5], f"{len(unique) - 5:,} more"])

    def chapters(ids: Iterable[VerseId]) -> str:
        return some(f"{id.book_name} {id.chapter}" for id in sorted(ids))

    accounted = {*found.texts, *found.merged, *found.unmatched}
    books = {id.book for id in accounted}
    if len(books) < 66:
        yield f"It has {len(books)} of the 66 books."
    if lacking := [id for id in kjv().texts if id.book in books and id not in accounted]:
        yield f"It lacks {some(lacking)}."
    if found.merged:
        yield f"It joins these to an earlier verse: {some(sorted(found.merged))}."
    if found.moved:
        yield f"Its verses were given the KJV’s numbers in {chapters(found.moved)}."
    if found.unmatched:
        yield f"Left out, because their verses could not be matched with the KJV’s: {chapters(found.unmatched)}."


def remove_bible(store: "Store", name: str) -> str:
    """Gives its short name. Verses being learnt keep their wording."""
    from progress.players import all_players  # `show` into a pipe loads nothing of `progress`

    if name.strip().upper() in BUILT_IN:
        raise ByHeartError(f"The {name.strip().upper()} comes with By Heart and cannot be removed.")
    if not (path := _file_of(name)):
        raise ByHeartError(f"No translation called “{name}” has been added.")
    if users := [player.name for player in all_players(store) if player.settings.translation == path.stem]:
        raise ByHeartError(f"The {path.stem} is the translation of {phrasing.listed(users)}. Choose another first.")
    try:
        path.unlink()
    except OSError as error:
        raise ByHeartError(f"Cannot remove {path}: {error.strerror}.") from error
    return path.stem
