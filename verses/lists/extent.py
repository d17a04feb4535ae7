"""Measuring a spreadsheet before calamine opens it.

calamine holds every cell up to the farthest one, and a copy of a text for each cell that repeats it, so a tiny file
could ask for all the memory there is.
"""

import re
from collections import Counter
from posixpath import basename
from xml.parsers import expat
from zipfile import ZipFile

from verses.archives import too_large, unpack
from verses.errors import ByHeartError
from verses.lists.rows import LARGEST_LIST, check_cells

_LARGEST_AREA = 3_000_000  # the empty ones before the last filled one included
_ELEMENTS_PER_CELL = 4  # empty cells that are written out take time to read too
_MEASURED = re.compile(rb"<(?:[^\s<>:]{1,99}:)?(?:c|sst|sheet|Relationship|table-row)[\s/>]")
_PLACE = re.compile(r"([A-Za-z]{1,9})([0-9]{1,12})")
_ODS_CELLS = ("table-cell", "covered-table-cell")


def damaged_spreadsheet() -> ByHeartError:
    return ByHeartError("That spreadsheet is damaged, or of a kind that cannot be read. Save it as CSV.")


def check_extent(archive: ZipFile) -> None:
    """Raises unless the whole workbook, with every repeat written out, is of a size that a verse list could be."""
    measure = _Measure()
    for name in archive.namelist():
        if name.lower().endswith("workbook.bin"):  # calamine would read this, the binary form, unmeasured
            raise damaged_spreadsheet()
        if _MEASURED.search(part := unpack(archive, name)):
            measure.read(name, part)
    measure.finish()


def _number(text: str | None, default: int) -> int:
    return default if text is None else abs(int(text))


class _Measure:
    """Reads the XML of both .xlsx and .ods, whose elements have different names."""

    def __init__(self) -> None:
        self._cells = self._filled = self._letters = self._elements = 0  # of the whole workbook
        self._height = self._width = 0  # of this sheet, to its last filled cell
        self._row = self._column = 0  # the last that this cell covers
        self._rows = self._columns = 1  # how often this cell is repeated
        self._copies = 0  # how many cells get the text that is being read
        self._shared: list[int] = []  # the length of each shared string
        self._uses: Counter[int] = Counter()
        self._in_shared = self._is_shared = False
        self._index: list[str] | None = None
        self._sheets: list[str] = []
        self._targets: dict[str, str] = {}
        self._part = ""

    def read(self, name: str, part: bytes) -> None:
        self._part = name.lower()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._refuse
        try:
            # XML forbids control characters, but some programs write them and calamine reads them.
            parser.Parse(re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#\w{1,8};", b" ", part.lstrip()), True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise damaged_spreadsheet() from error
        self._next_sheet()

    def finish(self) -> None:
        parts = [self._targets.get(sheet, sheet) for sheet in self._sheets if sheet]
        if len(set(parts)) < len(parts):  # one part would be read again for each sheet that names it
            raise damaged_spreadsheet()
        longest = max(self._shared, default=0)
        self._count(sum((self._shared[n] if n < len(self._shared) else longest) * k for n, k in self._uses.items()))

    def _refuse(self, *declaration: object) -> None:
        raise damaged_spreadsheet()

    def _start(self, element: str, qualified: dict[str, str]) -> None:
        self._elements += 1
        check_cells(self._elements // _ELEMENTS_PER_CELL)
        attributes = {name.rpartition(":")[2]: value for name, value in qualified.items()}
        get = attributes.get
        match element.rpartition(":")[2]:
            case "row":
                self._row, self._column = _number(get("r"), self._row + 1), 0
            case "c":
                self._column, self._is_shared = self._column + 1, get("t") == "s"
                if place := _PLACE.fullmatch(get("r", "")):
                    letters = enumerate(reversed(place[1].upper()))
                    self._row, self._column = int(place[2]), sum((ord(c) - 64) * 26**at for at, c in letters)
            case "v" | "is" if self._column:
                self._fill()
                self._index = [] if self._is_shared else None
            case "sst" if _number(get("uniqueCount"), 0) > _LARGEST_AREA:  # room is made for as many as it claims
                raise damaged_spreadsheet()
            case "si":
                self._shared.append(0)
                self._in_shared = True
            case "sheet":
                self._sheets.append(get("id", ""))
            case "Relationship" if self._part.endswith("workbook.xml.rels"):
                self._targets[get("Id", "")] = basename(get("Target", "")).lower()
            case "table":
                self._next_sheet()
            case "table-row":
                self._rows = _number(get("number-rows-repeated"), 1)
                self._row, self._column = self._row + self._rows, 0
            case name if name in _ODS_CELLS:
                self._columns = _number(get("number-columns-repeated"), 1)
                self._column += self._columns
                if values := [value for name, value in attributes.items() if "value" in name or name == "formula"]:
                    self._fill()
                    self._copies = self._rows * self._columns
                    self._count(sum(map(len, values)) * self._copies)
            case "s" | "p" | "tab" | "line-break":
                self._count(_number(get("c"), 1) * self._copies)

    def _end(self, element: str) -> None:
        name = element.rpartition(":")[2]
        if name == "v" and self._index is not None:
            index = "".join(self._index)
            self._uses[int(index) if re.fullmatch("[0-9]{1,9}", index) else _LARGEST_AREA] += 1
            self._index = None
        elif name == "si":
            self._in_shared = False
        elif name in _ODS_CELLS:
            self._copies = 0

    def _text(self, text: str) -> None:
        if self._index is not None:
            self._index.append(text)
        elif self._in_shared:
            self._shared[-1] += len(text)
        else:
            self._count(len(text) * self._copies)

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._filled += self._rows * self._columns
        check_cells(self._filled)
        if self._cells + self._height * self._width > _LARGEST_AREA:
            raise ByHeartError("That spreadsheet has cells too far apart to be a verse list. Save the list as CSV.")

    def _count(self, letters: int) -> None:
        self._letters += letters
        if self._letters > LARGEST_LIST:
            raise too_large(LARGEST_LIST, unpacked=True)

    def _next_sheet(self) -> None:
        self._cells += self._height * self._width
        self._height = self._width = self._row = self._column = 0
        self._rows = self._columns = 1
