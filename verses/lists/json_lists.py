"""A list kept as JSON. Whatever its shape, each thing in it that has a reference becomes a row of a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from verses.errors import ByHeartError
from verses.lists.citations import find_citation, only_reference
from verses.lists.columns import roles_of
from verses.lists.dates import DateOrder
from verses.lists.delimited import Record
from verses.lists.rows import FoundList, Source, check_cells, check_length
from verses.lists.tables import read_table, translation_in

JSON = re.compile(r'\s*(?:\[\s*)*(?:\{\s*"[^"\n]{1,200}"\s*:|\[\s*"[^"\n]*"\s*[,\]])')
_MEMBER = re.compile(r'[{,]\s*"\w{1,40}" ?: ?["\d\[{]')
_WIDEST = 50
_INHERITED = {"book", "chapter", "translation", "tags"}

Entry = dict[str, str]


def is_json(text: str) -> bool:
    """It may be inside something else: a Markdown fence, or a line of JavaScript."""
    return bool(JSON.match(text)) or len(_MEMBER.findall(text[:5000])) > 1


def read_json(text: str, dates: DateOrder | None) -> FoundList:
    check_cells(
        text.count("[") + text.count("{") + len(re.findall(r'[\d"el]\s*,\s*[-\d"tfn]\S*?(?=[,"\]}])', text)) // 2
    )
    found = FoundList("JSON", unit="entry")
    walk = _Walk(found)
    if not JSON.match(text) and (opening := JSON.search(text[:5000])):
        end = max(text.rfind("]"), text.rfind("}")) + 1
        found.source += [Source(0, text[: opening.start()]), Source(0, text[end:])]
        text = "\n" * text.count("\n", 0, opening.start()) + text[opening.start() : end]
    try:
        for value in _values(text):
            walk.read(value, {})
    except RecursionError:
        raise ByHeartError("That JSON is nested too deeply to be a verse list.") from None
    if walk.entries:
        header = list(dict.fromkeys(key for entry in walk.entries for key in entry))[:_WIDEST]
        check_cells(len(header) * len(walk.entries))
        rows = (Record(at, [entry.get(key, "") for key in header]) for at, entry in enumerate(walk.entries, 1))
        read_table([Record(0, header), *rows], found, order=dates)
    return found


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


def _whole(text: str) -> str:
    return text.encode(errors="replace").decode()  # an escape can give half a character


def _with_one_translation(entry: Entry) -> Entry:
    """Of the keys that may name it, the nearest that does counts. A "version" may be the app's own."""
    keys = [key for key in entry if "translation" in roles_of(key) and not _cites(entry[key])]
    names = [entry[key] for key in keys if translation_in(entry[key])]
    sure = [entry[key] for key in keys if translation_in(entry[key]) and key.lower() != "source"]
    rest = {key: cell for key, cell in entry.items() if key not in keys}
    return rest | {"translation": (sure or names)[-1]} if names else rest


def _cites(text: str) -> bool:
    try:
        return bool(only_reference(text) or find_citation(text[:5000]))
    except ByHeartError:
        return True


class _Walk:
    def __init__(self, found: FoundList) -> None:
        self.found = found
        self.entries: list[Entry] = []
        self._seen = 0

    def read(self, value: Any, above: Entry) -> None:
        """`above` is what the groups around it say of all that they hold: a topic, a translation, a book."""
        check_cells(seen := self._seen + 1)
        self._seen = seen
        if isinstance(value, dict):
            self._object({_whole(key): each for key, each in value.items()}, above)
        elif isinstance(value, list):
            cells = [_whole(each) for each in value[:3] if isinstance(each, str)]
            cited = [cell for cell in cells if only_reference(cell)]
            if len(value) == len(cells) == 2 and len(cited) == 1 and not _cites(cells[cells[0] == cited[0]]):
                self._add(above | {"reference": cited[0], "text": cells[cells[0] == cited[0]]})
            else:
                for each in value:
                    self.read(each, above)
        elif isinstance(value, str) and _cites(value):
            self._add(above | {"reference": _whole(value)})
        elif isinstance(value, str) and " " in value:
            self.found.pass_over(len(self.entries) + 1, _whole(value))

    def _add(self, entry: Entry) -> None:
        self.entries.append(_with_one_translation(entry))
        check_length(len(self.entries))

    def _object(self, value: dict[str, Any], above: Entry) -> None:
        if any(map(only_reference, value)):
            for key, each in value.items():
                if only_reference(key) or re.search(r"\d:\d", key):
                    cells, inner = _flat(each if isinstance(each, dict) else {"text": each})
                    self._entry(above | cells | {"reference": key}, inner)
                else:
                    self.read(each, above)
            return
        cells, inner = _flat(value)
        roles = {role for key in above | cells for role in roles_of(key)}
        named = [key for key in cells if "reference" in roles_of(key)]
        cited = [key for key in [*named, *cells] if only_reference(cells[key])]
        worded = any(len(cell.split()) > 3 for cell in cells.values())
        in_columns = {"book", "chapter"} <= roles and ("first" in roles or not inner)
        if in_columns and not cited:
            self._entry(above | cells, inner)
        elif (cited and (worded or not inner)) or (named and not inner):
            key = (cited or [key for key in named if _cites(cells[key])] or named)[0]
            reference = cells.pop(key)
            self._entry(above | cells | {"reference": reference}, inner)
        else:
            said = {key: cell for key, cell in cells.items() if len(cell) <= 60 and roles_of(key) & _INHERITED}
            for key, each in value.items():
                if key not in said or _cites(said[key]):
                    self.read(each, {k: cell for k, cell in above.items() if k not in said} | said)

    def _entry(self, entry: Entry, inner: dict[str, Any]) -> None:
        self._add({key[:29]: cell for key, cell in entry.items()})
        for key, each in inner.items():
            self.found.source.append(
                Source(
                    len(self.entries), _whole(json.dumps(each, ensure_ascii=False)), "reference" not in roles_of(key)
                )
            )


def _flat(value: dict[str, Any]) -> tuple[Entry, dict[str, Any]]:
    """An object's cells, and its members that may hold entries of their own."""
    cells: Entry = {}
    inner: dict[str, Any] = {}
    for key, each in value.items():
        if isinstance(each, str):
            cells[_whole(key)] = _whole(each)
        elif isinstance(each, list) and all(isinstance(item, str) and not _cites(item) for item in each):
            numbers = all(item.isdigit() for item in each)
            cells[_whole(key)] = _whole((", " if numbers or "tags" in roles_of(key) else " ").join(each))
        elif isinstance(each, dict) and roles_of(key) & {"reference", "text"} and _is_detail(each):
            cells |= _flat(each)[0]
        elif isinstance(each, list | dict):
            inner[key] = each
    return cells, inner


def _is_detail(value: dict[str, Any]) -> bool:
    """As in {"reference": {"book": "John", "chapter": 3}}, or a text in several translations."""
    return all(not isinstance(each, list | dict) and not only_reference(key) for key, each in value.items()) and (
        sum(isinstance(each, str) and bool(only_reference(each)) for each in value.values()) < 2
    )
