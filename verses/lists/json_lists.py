"""A list kept as JSON. Whatever its shape, each thing in it that has a reference becomes a row of a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from verses.errors import ByHeartError
from verses.lists.citations import cites, only_reference
from verses.lists.columns import meanings_of
from verses.lists.rows import FoundList, Line, check_cells, check_length
from verses.lists.tables import read_part, translation_in

JSON = re.compile(r'\s*(?:\[\s*)*(?:\{\s*"[^"\n]{1,200}"\s*:|\[\s*"[^"\n]*"\s*[,\]])')
_MEMBER = re.compile(r'[{,]\s*"\w{1,40}" ?: ?["\d\[{]')
_WIDEST = 50
_INHERITED = {"book", "chapter", "translation", "tags"}

Entry = dict[str, str]


def is_json(text: str) -> bool:
    """It may be inside something else: a Markdown fence, or a line of JavaScript."""
    return bool(JSON.match(text)) or len(_MEMBER.findall(text[:5000])) > 1


def read_json(text: str, found: FoundList) -> None:
    check_cells(text.count("[") + text.count("{") + len(re.findall(r'[\d"el]\s*,\s*[-\d"tfn]', text)) // 2)
    found.unit = "entry"
    if not JSON.match(text) and (opening := JSON.search(text[:5000])):
        end = max(text.rfind("]"), text.rfind("}")) + 1
        text = "\n" * text.count("\n", 0, opening.start()) + text[opening.start() : end]
    try:
        entries = [entry for value in _values(text) for entry in _entries(value, {})]
    except RecursionError:
        raise ByHeartError("That JSON is nested too deeply to be a verse list.") from None
    check_length(len(entries))
    header = list(dict.fromkeys(key for entry in entries for key in entry))[:_WIDEST]
    check_cells(len(header) * len(entries))
    rows = [header, *([entry.get(key, "") for key in header] for entry in entries)]
    lines = [Line.of_cells(at, [each.encode(errors="replace").decode() for each in row]) for at, row in enumerate(rows)]
    found.source = {line.at: line.text for line in lines}
    read_part(lines, found)
    found.form = "JSON"


def _values(text: str) -> Iterator[Any]:
    """One, or one to a line."""
    decoder, at = json.JSONDecoder(object_pairs_hook=_every_pair, parse_int=str, parse_float=str, strict=False), 0
    while start := re.compile(r"[^\s,]").search(text, at):
        try:
            value, at = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise ByHeartError(
                f"That JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}."
            ) from None
        yield value


def _every_pair(pairs: list[tuple[str, Any]]) -> Any:
    """A key that comes again starts another object, where JSON's own rule would lose its first value."""
    objects: list[dict[str, Any]] = [{}]
    for key, value in pairs:
        if key in objects[-1]:
            objects.append({})
        objects[-1][key] = value
    return objects if len(objects) > 1 else objects[0]


def _entries(value: Any, above: Entry) -> Iterator[Entry]:
    """`above` is what the groups around it say of all that they hold: a topic, a translation, a book."""
    if isinstance(value, str) and cites(value):
        yield above | {"reference": value}
    elif isinstance(value, list):
        cited = [isinstance(each, str) and cites(each) for each in value[:3]]
        if sorted(cited) == [False, True] and all(isinstance(each, str) for each in value):
            yield above | {"reference": value[cited.index(True)], "text": value[cited.index(False)]}
        else:
            entries = [list(_entries(each, above)) for each in value]
            for each, own in zip(value, entries, strict=True) if any(entries) else ():
                # One that has no reference, among others that have, is a row that cannot be read.
                yield from own or ([_flat(each)[0]] if isinstance(each, dict) and not _flat(each)[1] else [])
    elif isinstance(value, dict) and any(map(only_reference, value)):
        for key, each in value.items():
            if cites(key):
                yield above | _flat(each if isinstance(each, dict) else {"text": each})[0] | {"reference": key}
            else:
                yield from _entries(each, above)
    elif isinstance(value, dict):
        cells, inner = _flat(value)
        meant = {meaning for key in above | cells for meaning in meanings_of(key)}
        named = [key for key in cells if "reference" in meanings_of(key)]
        cited_by = [key for key in [*named, *cells] if only_reference(cells[key])]
        if {"book", "chapter"} <= meant and ("verse" in meant or not inner) and not cited_by:
            yield above | cells
        elif (cited_by and any(len(each.split()) > 3 for each in cells.values())) or (
            (cited_by or named) and not inner
        ):
            reference = cells.pop((cited_by or named)[0])
            yield above | cells | {"reference": reference}
        else:
            said = {key: each for key, each in cells.items() if meanings_of(key) & _INHERITED and not cites(each)}
            for key, each in value.items():
                yield from () if key in said else _entries(each, above | said)


def _flat(value: dict[str, Any]) -> tuple[Entry, bool]:
    """An object's cells, and whether it also has members that may hold entries of their own."""
    cells: Entry = {}
    inner = False
    for key, each in value.items():
        meant = meanings_of(key)
        if isinstance(each, str) and "translation" in meant and not cites(each):
            if translation_in(each):  # a "version" may be the app's own
                cells["source" if key.lower() == "source" else "translation"] = each
        elif isinstance(each, str):
            cells[key[:29]] = each
        elif isinstance(each, list) and all(isinstance(item, str) and not cites(item) for item in each):
            cells[key[:29]] = (", " if "tags" in meant or all(map(str.isdigit, each)) else " ").join(each)
        elif isinstance(each, dict) and meant & {"reference", "text"} and not any(map(only_reference, each)):
            cells |= _flat(each)[0]  # as in {"reference": {"book": "John", "chapter": 3}}
        else:
            inner = inner or isinstance(each, list | dict)
    return cells, inner
