"""Adding a translation: from a file, a SWORD module or the catalogue."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from trainer.core import paths, phrasing
from trainer.core.files import write_file
from trainer.core.translations import bibles, catalogue, credits
from verses.bible import kjv
from verses.books import BOOKS, BY_OSIS
from verses.controls import one_line
from verses.editions import stored
from verses.editions.converting import convert
from verses.editions.edition import Edition, Progress
from verses.editions.numbering import Numbered
from verses.errors import ByHeartError
from verses.formats.reading import read_bytes, read_path
from verses.sword.modules import Module, open_modules
from verses.verse import VerseId

Report = Callable[[str, float], object]  # is told what is being done and the share that is, and may raise, to stop
_READING = 0.6  # of the work; the rest is cleaning and renumbering
_FORMAT_WORDS = re.compile(r"[_. -](?:usfm|usx|osis|zefania|xml|json|csv)\b", re.IGNORECASE)
_SAMPLE = VerseId(BY_OSIS["John"].number, 3, 16)


@dataclass(frozen=True)
class AddedBible:
    """`notes` say where it does not follow the KJV verse for verse. `sample` is a verse that it has."""

    label: stored.BibleLabel
    notes: list[str]
    sample: VerseId

    def __str__(self) -> str:
        return f"Added {self.label.title} as {self.label.name} ({phrasing.count(self.label.verses, 'verse')})."


def add_bibles(
    source: str, report: Report, key: str = "", name: str = "", language: str = ""
) -> Iterator[AddedBible | ByHeartError]:
    """The Bibles at a path, or the installed module of that name. Adding one again replaces it."""
    if language and not credits.language_tag(language):
        raise ByHeartError(f"“{language}” is not a language’s code. Give one such as es, pt-BR or swh.")
    with _modules(source) as modules:
        if not modules:
            yield _add_file(Path(source), report, name, language)
        for module in modules:
            try:
                yield _add_module(module.unlocked(key) if key else module, report, name, language)
            except ByHeartError as error:
                yield error


def get_bible(offer: catalogue.CatalogueBible, report: Report) -> AddedBible:
    """The download is held in memory, so one that fails or is stopped leaves nothing."""
    data = catalogue.fetch_text(offer, partial(report, f"Downloading {offer.title}"))
    reading, converting = _stages(report, offer.title)
    edition = read_bytes(data, f"The download of {offer.title}", reading)
    edition.title, edition.name, edition.language = offer.title, offer.name, offer.language_code
    return _keep(edition, offer.id, [offer.name, offer.id], converting, notice=offer.copyright)


@contextmanager
def _modules(source: str) -> Iterator[list[Module]]:
    path = Path(source)
    there = os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a name that is too long)
    module = bibles.installed_module(source)
    if module and not (there and os.path.isdir(path / "mods.d")):  # noqa: PTH112
        yield [module]
    elif there and source.strip():
        with open_modules(path) as modules:
            yield modules
    else:
        raise ByHeartError(
            f"There is no file, folder or installed SWORD module called “{source}”. "
            "To download a Bible, use `byheart bible get`."
        )


def _add_module(module: Module, report: Report, name: str, language: str) -> AddedBible:
    from verses.sword.reading import read_module  # pysword

    reading, converting = _stages(report, module.title)
    edition = read_module(module, reading)
    edition.language = language or edition.language
    return _keep(edition, module.id, module.names, converting, name)


def _add_file(path: Path, report: Report, name: str, language: str) -> AddedBible:
    reading, converting = _stages(report, path.resolve().name)
    edition = read_path(path, reading)
    stem = _FORMAT_WORDS.sub("", path.resolve().name if path.is_dir() else path.stem)
    edition.title = edition.title.strip() or stem
    edition.language = language or edition.language
    names = [edition.name, catalogue.FEATURED.get(stem, ""), stem.upper() if len(stem) <= 5 else stem]
    return _keep(edition, str(path.resolve()), names, converting, name)


def _stages(report: Report, title: str) -> tuple[Progress, Progress]:
    tell = partial(report, f"Reading {one_line(title)}")
    return lambda done: tell(_READING * done), lambda done: tell(_READING + (1 - _READING) * done)


def _keep(
    edition: Edition, source: str, names: Sequence[str], progress: Progress, chosen: str = "", notice: str = ""
) -> AddedBible:
    source = one_line(source)
    name = bibles.chosen_name(source, chosen) if chosen else bibles.free_name(source, names)
    found = convert(edition, progress)
    title, language = one_line(edition.title)[:120] or name, one_line(edition.language)[:20]
    books = {BOOKS[book - 1].osis: list(map(one_line, each)) for book, each in edition.book_names.items() if each}
    label = stored.BibleLabel(name, title, language, source, len(found.texts), notice, books, edition.licence)
    bible = stored.Converted(name, title, language, found.texts, found.merged, frozenset(found.unmatched))
    with suppress(OSError):  # writing the file will say what is wrong
        paths.bibles_folder().mkdir(parents=True, exist_ok=True)
    write_file(paths.bibles_folder() / f"{name}{stored.SUFFIX}", stored.contents(label, bible), replace=True)
    return AddedBible(label, list(_differences(found)), _SAMPLE if _SAMPLE in found.texts else min(found.texts))


def _differences(found: Numbered) -> Iterator[str]:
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
