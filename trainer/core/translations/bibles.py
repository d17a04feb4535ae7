"""The translations that this machine has: built in, added, or installed as SWORD modules and waiting to be."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.core import paths, phrasing
from verses.bible import BUILT_IN, Translation, built_in, kjv
from verses.books import BY_OSIS, BibleBook, name_table
from verses.editions import stored
from verses.editions.stored import BibleLabel
from verses.errors import ByHeartError
from verses.references import Passage
from verses.sword.modules import Module, modules_in
from verses.verse import OWN_WORDING, Verse, VerseId

if TYPE_CHECKING:
    from progress.storage.store import Store

_DEVICES = ("CON", "PRN", "AUX", "NUL", *(f"{port}{n}" for port in ("COM", "LPT") for n in range(10)))  # on Windows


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


def label_of(name: str) -> BibleLabel | None:
    """That of an added translation, by its short name."""
    wanted = name.strip().casefold()
    with suppress(ByHeartError):
        return next((stored.read_label(path) for path in _files() if path.stem.casefold() == wanted), None)
    return None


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
    if module := installed_module(name):
        short = short_name(module)
        raise ByHeartError(f"The {short} is on this computer, but not in By Heart yet. Run: byheart bible add {short}")
    have = ", ".join(translation_titles())
    raise ByHeartError(f"There is no translation called “{name}”. You have: {have}. For more: byheart bible search")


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
    folders += [home / ".sword", home / "sword", home / "Library" / "Application Support" / "Sword"]
    folders += [Path(os.environ[name]) / "Sword" for name in ("APPDATA", "ALLUSERSPROFILE") if name in os.environ]
    confs = [folder / "sword.conf" for folder in folders]
    if sys.platform != "win32":
        confs += [Path("/etc/sword.conf"), Path("/usr/local/etc/sword.conf")]
        folders += [Path(prefix) / "share" / "sword" for prefix in ("/usr/local", "/usr", "/opt/homebrew")]
    named: list[Path] = []
    for conf in confs:
        with suppress(OSError, ValueError):
            settings = conf.read_text(encoding="utf-8", errors="replace")
            for folder in re.findall(r"(?m)^ *(?:Data|Augment)Path *= *([^\0\n]*[^\0\s])", settings):
                named.append(conf.parent / os.path.expanduser(folder))  # noqa: PTH111 (never raises)
    return folders + named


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


def installed_module(name: str) -> Module | None:
    modules = installed_modules()
    by_name = [(m.id, m) for m in modules] + [(each, m) for m in modules for each in (short_name(m), *m.names)]
    return next((module for each, module in by_name if each.casefold() == name.strip().casefold()), None)


def short_name(module: Module) -> str:
    return free_name(module.id, module.names)


def _taken() -> set[str]:
    return {name.casefold() for name in (*BUILT_IN, OWN_WORDING, *_DEVICES, *(path.stem for path in _files()))}


def free_name(source: str, wanted: Iterable[str]) -> str:
    """The name that what came from there has, or would get: letters and digits, and never another translation's."""
    if again := [label.name for label in added_bibles().values() if label.module == source and label.name.isalnum()]:
        return again[0]
    names, taken = [name for each in wanted if (name := re.sub(r"[\W_]", "", each)[:24])] or ["Bible"], _taken()
    numbered = (f"{names[0]}{number}" for number in count(2))
    return next(name for name in chain(names, numbered) if name.casefold() not in taken)


def chosen_name(source: str, name: str) -> str:
    if not name.isalnum() or len(name) > 24:
        raise ByHeartError(f"“{name}” cannot be a translation’s name. Use up to 24 letters and digits.")
    again = any(label.module == source and label.name == name for label in added_bibles().values())
    if name.casefold() in _taken() and not again:
        raise ByHeartError(f"The name {name} is taken. Choose another, or remove that translation first.")
    return name


def added_book_names() -> Mapping[str, set[BibleBook]]:
    """What the added translations call the books."""
    try:
        return _book_names(paths.bibles_folder(), paths.bibles_folder().stat().st_mtime_ns)
    except OSError:
        return {}


@lru_cache(maxsize=1)
def _book_names(folder: Path, changed: int) -> Mapping[str, set[BibleBook]]:
    labels = added_bibles().values()
    return name_table((name, BY_OSIS[osis]) for each in labels for osis, names in each.books.items() for name in names)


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
