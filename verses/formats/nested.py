"""A Bible as JSON: a list of verses, or books that hold chapters that hold verses, as lists or by their keys."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from verses.editions.edition import Edition
from verses.errors import ByHeartError
from verses.formats.rows import CALLED, REFERENCE, VerseRow, edition_of, plain_key

Place = tuple[str, ...]  # as much as is known of the book, the chapter and the verse
_LEVELS = ("book", "chapter", "verse")
_WRAPPERS = ("books", "chapters", "verses", "bible", "book", "chapter", "verse", "data", "resultset", "row", "rows")
_NUMBERS = ("number", "num", "nr")


def read_json(text: str) -> Edition:
    try:
        try:
            whole = json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            whole = [json.loads(line) for line in text.split("\n") if line.strip()]
        edition = edition_of(_rows(whole, (), ""))
    except json.JSONDecodeError as error:
        raise ByHeartError(f"Its JSON is damaged or cut short (line {error.lineno}: {error.msg}).") from None
    except (RecursionError, ValueError):
        raise ByHeartError("Its JSON is nested too deeply, or holds a number too long to read.") from None
    if isinstance(whole, dict) and "chapters" not in (keys := _keyed(whole)):
        about = _keyed(inner) if isinstance(inner := keys.get("metadata") or keys.get("meta"), dict) else keys
        edition.title = _first(about, "translation", "title", "name", "version")
        edition.name = _first(about, "abbreviation", "shortname", "abbrev")
        edition.language = _first(about, "langshort", "lang", "language")
    return edition


def _keyed(node: Mapping[str, Any]) -> dict[str, Any]:
    return {plain_key(key): value for key, value in node.items()}


def _first(node: Mapping[str, Any], *keys: str) -> str:
    return next((str(node[key]) for key in keys if type(node.get(key)) in (str, int) and node[key] != ""), "")


def _rows(node: Any, place: Place, name: str, position: int = 0) -> Iterator[VerseRow]:
    """`position` is its place in a list, which is its number if it gives none."""
    if isinstance(node, dict):
        yield from _object(node, place, name, position)
    elif isinstance(node, list) and not place and len(node) in (4, 5) and type(node[-2]) is int:
        yield _row(tuple(map(str, node[-4:-1])), str(node[-1]), name)
    else:
        place += (_by_position(position, place),) * bool(position)
        if isinstance(node, str) and len(place) == len(_LEVELS):
            yield _row(place, node, name)
        elif isinstance(node, list) and len(place) < len(_LEVELS):
            for at, item in enumerate(node, 1):
                yield from _rows(item, place, name, at)


def _object(node: dict[str, Any], place: Place, name: str, position: int) -> Iterator[VerseRow]:
    keys = _keyed(node)
    inner = next((key for key in (*_WRAPPERS, "field") if isinstance(keys.get(key), list | dict)), None)
    text = next((keys[key] for key in CALLED["text"] if isinstance(keys.get(key), str)), None)
    name = _first(keys, *CALLED["name"]) or name
    given = [_first(keys, *CALLED[level]) for level in _LEVELS]
    if text is None and not inner and len(given[2]) > 8:  # "verse" holds its words
        text, given[2] = given[2], ""
    if text is not None and not inner and not all(given) and (cited := _cited(keys)):
        yield _row(cited, text, name)
        return
    depth = {"chapters": 1, "verses": 2}.get(inner or "", 0 if text is None or inner else 3)
    if inner == "verses" and not (place or given[1]):
        depth = 1 if given[0] else 0
    own = _first(keys, *_NUMBERS)
    if depth == 1 and not place:
        name = name or _first(keys, "name", "title")
        own = own or name or _first(keys, "abbrev", "osis", "id")
    for level in range(len(place), max(depth, sum(map(bool, given)) * (text is not None))):
        place += (given[level] or (own or _by_position(position, place) if level == depth - 1 else ""),)
    if inner:
        yield from _rows(keys[inner], place, name)
    elif text is not None:
        yield _row(place, text, name)
    else:
        for key, value in node.items():
            if isinstance(value, str) and (found := REFERENCE.fullmatch(key)):
                yield _row(found.groups(), value, name)
            elif len(place) < len(_LEVELS):
                yield from _rows(value, (*place, key), name)


def _by_position(position: int, place: Place) -> str:
    """A book's place is not its number, unless they are all there."""
    return str(position) if place else f"#{position}"


def _cited(keys: Mapping[str, Any]) -> Place:
    found = REFERENCE.fullmatch(_first(keys, *CALLED["reference"], "verse", "id"))
    return found.groups() if found else ()


def _row(place: Place, text: str, name: str) -> VerseRow:
    book, chapter, verse = place
    return VerseRow(f"At {book[:40]} {chapter[:9]}:{verse[:9]}", book, chapter, verse, text, name)
