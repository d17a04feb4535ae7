"""Reading a class's names from a register: a spreadsheet, a document, or a list as a teacher types or pastes it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from progress.players import name_key
from trainer.core.files import typed_path
from trainer.core.players import names
from trainer.core.players.name_columns import headed_columns, is_other_heading, share_surnames, unheaded_columns
from verses.errors import ByHeartError
from verses.lists.citations import only_reference
from verses.lists.columns import Cells, cell
from verses.lists.delimited import SEPARATORS, WIDEST, Record, split_records
from verses.lists.rows import Remark, excerpt
from verses.lists.sources import lines_of, text_or_sheets

MOST_ROWS = 5000
_FILE = re.compile(r"\.(?:csv|tsv|txt|md|xlsx?|ods|docx?|odt|pdf|rtf|numbers|json)['\"]?$", re.IGNORECASE)
_LABEL = re.compile(r"(?:(?:student |child )?names?|boys|girls|children|students|pupils|(?:grade|year) \w+): +", re.I)
_TOP = 30  # rows in which to look for the headings


@dataclass
class Register:
    """Each name is there once. `problems` are rows that cannot be read, and `unit` is what their numbers count."""

    unit: str = "line"
    names: list[str] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    passed_over: list[Remark] = field(default_factory=list)

    def pass_over(self, line: int, text: str, why: str = "") -> None:
        self.passed_over.append(Remark(line, excerpt(text) + why))

    def told(self, remarks: Sequence[Remark]) -> list[str]:
        return [f"{self.unit} {line}: {words}" for line, words in remarks]


def register_file(text: str) -> Path | None:
    """The file that `text` names, if it is a path and not somebody's name."""
    text = text.strip()
    if "\n" in text or "\0" in text or not text.strip("'\""):
        return None
    path = typed_path(text)
    return path if _FILE.search(text) or text.startswith(("/", "./", "../", "~/")) or _is_there(path) else None


def _is_there(path: Path) -> bool:
    return (len(path.parts) > 1 or bool(path.suffix)) and os.path.isfile(path)  # noqa: PTH113 (never raises)


def read_register(data: bytes | str) -> Register:
    source = data if isinstance(data, str) else text_or_sheets(data)
    register, found = Register("line" if isinstance(source, str) else "row"), []
    if isinstance(source, str):
        found = _read_text(lines_of(source), register)
    else:
        sheets = [(name, _filled(records)) for name, records in source]
        _check_rows(sum(len(records) for _, records in sheets))
        pupils = [name for name, _ in sheets if not names.GROWN_UPS.search(name)] or [name for name, _ in sheets]
        headed = [name for name, records in sheets if name in pupils and _header(records) is not None]
        for name, records in sheets:
            if records and name in (headed or pupils[:1]):
                found += _read_table(records, register)
            elif records:
                register.pass_over(records[0].line, f"the sheet {name}")
    if sum(bool(re.search(r"\d[:.]\d", text) and only_reference(text)) for _, text in found) > 1:
        raise ByHeartError("That looks like a list of verses, not of names.")
    _keep_once(found, register)
    register.passed_over.sort(key=lambda remark: remark.line)
    register.problems.sort(key=lambda remark: remark.line)
    return register


def _check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise ByHeartError(f"That is too long to be a register: it has more than {MOST_ROWS:,} rows or names.")


def _filled(records: Sequence[Record]) -> list[Record]:
    tidied = (r._replace(cells=[" ".join(names.tidy(v[:500]).split()) for v in r.cells[:WIDEST]]) for r in records)
    return [record for record in tidied if any(re.search(r"[^\W_]", value) for value in record.cells)]


def _header(records: Sequence[Record]) -> int | None:
    """The widest row of headings: "Students" may be the title above it."""
    found = [at for at, record in enumerate(records[:_TOP]) if _heads(record, records[at + 1 : at + _TOP])]
    return next((at for at in found if _width(records[at]) > 1), found[0] if found else None)


def _heads(record: Record, below: Sequence[Record]) -> bool:
    """In "Ann Lee, Student" the word is her role, and others have it too."""
    if not (columns := headed_columns(record.cells)):
        return False
    at = columns[0][0]
    if "name" in record.cells[at].casefold():
        return True
    again = any(cell(other.cells, at) == record.cells[at] and other.cells != record.cells for other in below)
    return not (again or (_width(record) > 1 and names.given_names(record.cells)))


def _width(record: Record) -> int:
    return sum(map(bool, record.cells))


def _read_text(lines: list[str], register: Register) -> list[Remark]:
    _check_rows(sum(bool(line.strip(" \t,;")) for line in lines))
    if max(map(len, lines)) > 200_000:
        raise ByHeartError("That is not a register: one of its lines is far too long.")
    lines = [names.tidy(line) for line in lines]
    aligned = [re.sub(r"(?<=\S) {2,}(?=\S)", "\t", line) for line in lines]
    splits = [(mark, lines) for mark in SEPARATORS if any(mark in line for line in lines)]
    if sum(map(str.__ne__, aligned, lines)) > sum(map(bool, lines)) / 2:
        splits.append(("\t", aligned))
    tables = [(mark, _filled(list(split_records(text, mark)))) for mark, text in splits]
    for mark, records in tables:
        if (top := _header(records)) is not None and _width(records[top]) > 1:
            return _read_table(records, register, mark)
    for mark, records in tables:
        if _is_table(records, mark, lines):
            return _read_table(records, register, mark, any(", " in line for line in lines))
    return _read_list([Remark(at, line) for at, line in enumerate(lines, 1)], register)


def _is_table(records: Sequence[Record], mark: str, lines: Sequence[str]) -> bool:
    """A child to a row, and not names that run on from line to line."""
    rows = [[value for value in record.cells if value] for record in records if _width(record) > 1]
    lone = sum(_width(record) == 1 and not names.is_title("".join(record.cells)) for record in records)
    if len(rows) < 2 or len(rows) < lone or any(_LABEL.match(cells[0]) for cells in rows):
        return False
    if mark == "," and sum(bool(names.split_detail(cells[0])[1]) for cells in rows) > len(rows) / 2:
        return False
    details = sum(any(names.is_detail(v) or names.is_title(v) for v in cells) for cells in rows) > len(rows) / 2
    if details or mark in "\t|" or share_surnames(rows, 0, 1):
        return True
    before, after = (names.given_names(cells[side] for cells in rows) for side in (0, 1))
    pairs = sum(len(cells) == 2 for cells in rows)
    if (
        after
        and not before
        and len(rows) > pairs >= len(rows) / 2
        and not any(names.SUFFIX.fullmatch(c[-1]) for c in rows)
    ):
        return True  # surname, first name, and now and then a remark
    spaced = any(f"{mark} " in line for line in lines)
    spaced = spaced and (mark == "," or any(" " in cells[0] and " " in cells[1] for cells in rows))
    if len(rows) > 2 and len({len(cells) for cells in rows}) == 1 and len({cells[-1] for cells in rows[1:]}) == 1:
        return True  # the same class or team after each name
    return all(len(cells) == 2 for cells in rows) and not spaced and (len(rows) > 2 or mark == ";")


def _read_table(records: Sequence[Record], register: Register, mark: str = "", spaced: bool = False) -> list[Remark]:
    top = _header(records)
    wide = [record for record in records if _width(record) > 1]
    if not wide or (len(records) == 1 and top is None):
        return _read_list([Remark(r.line, "\t".join(filter(None, r.cells))) for r in records], register)
    if top is None:
        columns = unheaded_columns(
            [r.cells for r in wide[:200]], surname_first=mark == "," and (spaced or len(wide) > 2)
        )
        start = records.index(wide[0]) + is_other_heading(wide[0].cells)
        while start and records[start - 1].line + 1 == records[start].line and _is_a_row(records[start - 1], columns):
            start -= 1
    else:
        columns, start = headed_columns(records[top].cells), top + 1
    for at, record in enumerate(records[:start]):
        if at != top:
            register.pass_over(record.line, " ".join(record.cells))
    width = None if top is None else len(records[top].cells)
    found, grown_ups = [], False
    for record in records[start:]:
        cells, whole = record.cells, " ".join(filter(None, record.cells))
        if _width(record) == 1 and names.is_title(whole):
            grown_ups = _heads_grown_ups(whole)
        if top is not None and (again := headed_columns(cells)) and _is_all_headings(cells, records[top]):
            columns = again
            continue
        if mark == "," and width and len(cells) > width and len(columns[0]) == 1 and cells[-1]:
            at = columns[0][0]  # "Lee, Ann" was typed without quotation marks
            spilt = at + 1 < len(cells) and cells[at] and not names.is_detail(cells[at + 1])
            spilt = spilt and not (" " in cells[at] and " " in cells[at + 1])
            cells = [*cells[:at], f"{cells[at]}, {cells[at + 1]}", *cells[at + 2 :]] if spilt else cells
        said = list(filter(None, (_name_in(cells, group) for group in columns)))
        total = re.match(r"(?:sub|grand )?totals?\b|count\b|average\b|number of\b", whole, re.IGNORECASE)
        staff = grown_ups or any(map(names.STAFF.fullmatch, cells))
        if staff or total or (_width(record) == 1 and not said) or any(map(_is_aside, said)):
            register.pass_over(record.line, whole)
        elif record.broken:
            register.problems.append(Remark(record.line, "It opens a quotation mark that is never closed."))
        elif said:
            found += [Remark(record.line, name) for name in said]
        elif re.search(r"[^\W\d_]{2}", whole) and not names.is_title(whole):
            register.problems.append(Remark(record.line, f"{excerpt(whole)} has no child’s name."))
        else:
            register.pass_over(record.line, whole)
    return found


def _is_all_headings(cells: Cells, header: Record) -> bool:
    return sum(bool(value) and value in header.cells for value in cells) > 1


def _is_a_row(record: Record, columns: list[list[int]]) -> bool:
    """Above a table without headings, a child of whom nothing else is known."""
    name = _name_in(record.cells, columns[0])
    return bool(names.given_names([name])) and not names.is_title(name)


def _is_aside(text: str) -> bool:
    name = names.split_detail(text)[0]
    known = names.given_names([name]) and name.endswith((" Child", " List", " Roll"))
    return not re.search(r"[^\W\d_]", name) or bool(names.RELATIVE.match(text)) or (names.is_title(name) and not known)


def _heads_grown_ups(text: str) -> bool:
    return bool(names.GROWN_UPS.fullmatch(text.strip("#:* "))) and text.rstrip(":* ").lower().endswith(("s", "staff"))


def _name_in(cells: Cells, columns: Sequence[int]) -> str:
    parts = [names.unmarked(cell(cells, column)) for column in columns]
    if len(parts) > 1:
        parts = [names.split_detail(part)[0] for part in parts]
        return parts[0] if parts[0].endswith(f" {parts[1]}") else " ".join(parts).strip()
    name, detail = names.split_detail(parts[0])
    return f"{names.first_name_first(name)} {detail}".strip()


def _read_list(lines: Sequence[Remark], register: Register) -> list[Remark]:
    lines = [Remark(at, text.strip(" \t,;")) for at, text in lines if re.search(r"[^\W_]", text)]
    if len(lines) == 1:
        return _run_on(lines[0], register, alone=True)
    if sum(len(text) for _, text in lines) > MOST_ROWS * 200:
        raise ByHeartError("That is too long to be a list of names.")
    marked = sum(bool(names.MARKER.match(text)) for _, text in lines) > len(lines) / 2
    titled = sum(bool(names.HONORIFIC.match(text)) for _, text in lines) >= len(lines) / 2
    kept: list[Remark] = []
    grown_ups = headed = False
    for at, line in enumerate(lines):
        text = names.unmarked(_LABEL.sub("", line.words, count=1))
        apart = at > 0 and line.line > lines[at - 1].line + 1
        aside = _is_aside(text.partition(",")[0] if names.given_names([text]) else text) or text.endswith(":")
        aside = aside or bool(headed_columns([text])) or (bool(names.HONORIFIC.match(text)) and not titled)
        grown_ups = _heads_grown_ups(text) or (grown_ups and not (apart or aside))
        grown_ups = grown_ups or (bool(kept) and bool(names.SIGNING_OFF.fullmatch(text)))
        above = not kept and not names.given_names([text]) and _stands_above(lines, at, marked)
        if aside or grown_ups or above:
            headed = headed or bool(headed_columns([text]))
            register.pass_over(line.line, line.words)
        else:
            kept.append(line._replace(words=_LABEL.sub("", line.words, count=1)))
    heads = [names.split_detail(names.unmarked(text))[0] for _, text in kept]
    pairs = [[part.strip() for part in head.split(",")] for head in heads]
    pairs = [parts[:2] for parts in pairs if sum(not names.SUFFIX.fullmatch(part) for part in parts) == 2]
    surnames = bool(pairs) and _surnames_first(pairs, heads, headed)
    found = []
    for line, head in zip(kept, heads, strict=True):
        if (surnames or line.words.startswith('"')) and "," not in names.first_name_first(head) and ";" not in head:
            found.append(line._replace(words=_name_in([line.words], [0])))
        else:
            found += _run_on(line, register)
    return found


def _stands_above(lines: Sequence[Remark], at: int, marked: bool) -> bool:
    """A title in words that we do not know: it is unlike the lines below, or has a gap under it and they have none."""
    text, below = lines[at].words, lines[at + 1 :]
    if len(below) < 2 or at > 5 or names.MARKER.match(text) or (_LABEL.match(text) or "," in text):
        return False
    unlike = marked or len(text.split()) > 6 or all("," in line.words for line in below)
    unlike = unlike or (names.is_title(text) and not any(names.split_detail(line.words)[1] for line in below))
    gap = below[0].line > lines[at].line + 1 and below[1].line == below[0].line + 1
    odd = all(len(line.words.split()) != len(text.split()) for line in below)
    plural = text.endswith("s") and (gap or (odd and " " not in text and len(below) > 2))
    return (
        unlike
        or plural
        or (gap and (odd or text.startswith("The ")))
        or any(headed_columns([line.words]) for line in below[:1])
    )


def _surnames_first(pairs: Sequence[Cells], lines: Sequence[str], headed: bool) -> bool:
    """Whether "Lee, Ann" is one child or two."""
    if sum(all(" " in part for part in pair) for pair in pairs) > len(pairs) / 2:
        return False
    before, after = (names.given_names(pair[side] for pair in pairs) for side in (0, 1))
    if before > len(pairs) / 2 and after > len(pairs) / 2:
        return False
    whole = sum(" " in line and "," not in line for line in lines)
    return after > before or headed or (len(pairs) + whole == len(lines) >= 3)


def _run_on(line: Remark, register: Register, alone: bool = False) -> list[Remark]:
    """Names between commas. A number inside a line begins a name only in a numbered list: "1. Ann 2. Ben"."""
    text = _LABEL.sub("", line.words, count=1)
    text = names.MARKER.sub(";", text) if names.MARKER.match(text) else text
    if not alone and "," in names.split_detail(text)[1] and "(" not in text:
        return [line._replace(words=names.unmarked(line.words))]
    text = re.sub(r",? (?:and|&) (?=[^,]*$)", ",", text) if "," in text else text
    pieces = re.split(r"[,;\t](?![^()]{0,80}\))" if alone else r"[,;](?![^()]{0,80}\))", text)
    _check_rows(len(pieces))
    found: list[Remark] = []
    for piece in filter(None, (names.unmarked(piece).strip('"“” ') for piece in pieces)):
        if found and names.SUFFIX.fullmatch(piece):
            found[-1] = line._replace(words=f"{found[-1].words} {piece}")
        elif found and (_is_aside(piece) or "@" in piece.split()[0]) and not (alone and piece.isalpha()):
            register.pass_over(line.line, piece)
        else:
            found.append(line._replace(words=piece))
    return found


def _keep_once(found: Sequence[Remark], register: Register) -> None:
    """What follows a name is left out, unless it is all that tells two children apart: "Sam (big)"."""
    _check_rows(len(found))
    split = [names.split_detail(text) for _, text in found]
    aged = [re.fullmatch(r"(\S+ \D+) (\d\d?)", name) for name, _ in split]
    if sum(map(bool, aged)) > max(len(found) / 2, 1):
        split = [(age[1], age[2]) if age else parts for age, parts in zip(aged, split, strict=True)]
    details: dict[str, set[str]] = {}
    for name, detail in split:
        details.setdefault(name_key(name), set()).add(detail)
    lines: dict[str, int] = {}
    for (line, text), (name, detail) in zip(found, split, strict=True):
        apart = len(details[name_key(name)]) > 1 or (len(found) == 1 and detail.startswith("("))
        if apart and names.could_be_name(text):
            name, detail = text, ""
        if not names.could_be_name(name):
            register.problems.append(Remark(line, f"{excerpt(text)} does not look like a name."))
        elif name_key(name) in lines:
            register.pass_over(line, name, f", who is on {register.unit} {lines[name_key(name)]} too")
        else:
            lines[name_key(name)] = line
            register.names.append(name)
            if detail:
                register.pass_over(line, detail)
