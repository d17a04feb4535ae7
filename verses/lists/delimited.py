"""Text with a separator between its cells: telling whether it is a table, and splitting it."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verses.lists.citations import only_reference
from verses.lists.cleaning import plain, visible
from verses.lists.columns import book_column, is_header
from verses.lists.rows import LARGEST_LIST, check_cells

SEPARATORS = {"\t": "TSV", ";": "CSV", ",": "CSV", "|": "a table"}
_SAMPLE = 300  # lines
WIDEST = 200  # later columns are not read


class Record(NamedTuple):
    """`broken` is set for one that opens a quotation mark and never closes it."""

    line: int
    cells: Sequence[str]
    broken: bool = False


def split_records(lines: Sequence[str], separator: str) -> Iterator[Record]:
    cells = 0
    for record in _records(lines, separator):
        check_cells(cells := cells + min(len(record.cells), WIDEST))
        yield record


def _records(lines: Sequence[str], separator: str) -> Iterator[Record]:
    csv.field_size_limit(LARGEST_LIST)  # a whole book may be one cell
    at = 0
    while at < len(lines):
        line, taken = lines[at], 1
        if '"' not in line:
            yield Record(at + 1, line.split(separator))
        elif quoted := _quoted(lines, at, separator):
            cells, taken = quoted
            yield Record(at + 1, cells)
        elif separator == "\t" and not re.search(r'(?:^|\t) *"[^\t]*" +(?:\t|$)', line):
            yield Record(at + 1, line.split(separator))  # the marks are the verse's own
        else:
            [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True)
            yield Record(at + 1, cells, broken=line.count('"') % 2 == 1)
        at += taken


def _quoted(lines: Sequence[str], at: int, separator: str) -> tuple[list[str], int] | None:
    """The record that starts here, and how many lines it takes, unless its quotation marks are not CSV's."""
    padded = f'{separator} "' in lines[at] and not re.search(rf'(?:^|{re.escape(separator)})"', lines[at])
    following = (lines[number] + "\n" for number in range(at, len(lines)))
    reader = csv.reader(following, delimiter=separator, strict=True, skipinitialspace=padded)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    swallowed = (line.partition(separator) for line in lines[at + 1 : at + reader.line_num])
    return None if any(rest and only_reference(first) for first, _, rest in swallowed) else (cells, reader.line_num)


def find_separator(lines: Sequence[str]) -> str | None:
    """None for a text that is not a table, though it may have commas and tabs in it."""
    sample = [line[:20_000] for line in lines if line.strip()][:_SAMPLE]
    scores = {separator: _score(sample, separator) for separator in SEPARATORS if any(separator in s for s in sample)}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] else None


def _score(sample: Sequence[str], separator: str) -> int:
    records = [record.cells for record in split_records(sample, separator)]
    table = [[plain(cell) for cell in cells[:100]] for cells in records]
    cited = [at for at, cells in enumerate(table) if len(cells) > 1 and any(map(only_reference, cells))]
    if any(is_header(cells) and len(cells) > 1 for cells in table[: cited[0] if cited else 20]):
        return _SAMPLE + len(cited)
    if book_column(table) is not None:
        return len(table)
    if not cited or len(cited) < sum(map(any, table[cited[0] :])) / 4:
        return 0
    mark = re.escape(separator)
    quoted = any(re.search(rf'(?:^|{mark})"[^"]*(?:""[^"]*)*(?:"(?:{mark}|$)|$)', line) for line in sample)
    widths = {len(cells) for cells in table[cited[0] :] if any(cells)}
    if separator in "\t|":
        # Quizlet does not quote a definition that has several lines.
        text_first = not only_reference(table[cited[0]][0])
        runs_on = max(widths) == 2 and (1 in widths or (text_first and len(table[0]) == 1))
        return 0 if runs_on and not quoted else len(cited)
    if not quoted and any(visible(cell)[:1] == " " for at in cited for cell in records[at][1:]):
        return 0  # a sentence with commas in it
    worded = [at for at in cited if any(" " in cell and not only_reference(cell) for cell in table[at])]
    padded = len(widths) == 1 and not any(cell.strip().isdigit() for at in cited for cell in table[at][1:2])
    return len(cited) if worded or quoted or padded else 0
