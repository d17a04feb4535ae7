"""A list of names as a teacher pastes it."""

import re
import unicodedata

from progress.players import name_key

_MARKER = re.compile(
    r"(?:^|(?<=[\s,;]))(?:\(?#?\d{1,3}[.):](?!\d)|[•◦▪●·*–—])"  # "1.", "(2)" or a bullet
    r"|^\s*(?:-|\d{1,3}[\s,][\s\-–]*(?=[^\W\d]))"  # a dash or a bare number, only at the start
)
_HEADINGS = {"name", "names", "student", "students", "first last", "last first", "first surname", "surname first"}


def read_names(text: str) -> list[str]:
    """Names on lines or between commas, numbered or bulleted or not, each once.

    Three or more lines with one comma in each are a register: "Lovelace, Ada" is Ada Lovelace, unless a
    heading says that the first name comes first.
    Cells side by side, from a spreadsheet, are one name.
    """
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    lines = [line for line in visible.splitlines() if line.strip()]
    heading = re.sub(r"(first|last) ?name", r"\1", name_key(lines[0].replace(",", " "))) if lines else ""
    headed = len(lines) > 1 and (heading in _HEADINGS or heading.endswith(":"))
    lines = lines[headed:]
    # A number inside a line begins a name only where the line is a numbered list: "1. Ann 2. Ben".
    lines = [(_MARKER.sub(";", line) if _MARKER.match(line.strip()) else line).strip(" \t,;") for line in lines]
    columns = headed and "first" in heading.split()
    if (columns or len(lines) >= 3) and all(line.count(",") == 1 and ";" not in line for line in lines):
        order = 1 if columns and heading.startswith("first") else -1
        lines = [" ".join(line.replace('"', "").split(",")[::order]) for line in lines]
    elif len(lines) == 1:
        lines = [re.sub(r"\t|,? (?:and|&) (?=[^,]*$)" if "," in lines[0] else "\t", ",", lines[0])]
    names: dict[str, str] = {}
    for piece in re.split(r"[,;\n]", "\n".join(lines)):
        if name := " ".join(piece.split()).strip('"“” '):
            names.setdefault(name_key(name), name)
    return list(names.values())
