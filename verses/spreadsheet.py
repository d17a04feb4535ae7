"""Keeping text as text when a spreadsheet opens one of our CSV files.

A spreadsheet takes a cell that starts with = + - @, a tab or a carriage return for a
formula. An apostrophe in front stops that.
"""

import re

# Apostrophes already in front are counted in, so that the guard can always be undone.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def guard_cell(text: str) -> str:
    """The text as it is safe to write in a cell. `unguard_cell` gives it back exactly."""
    return "'" + text if _FORMULA.match(text) else text


def unguard_cell(text: str) -> str:
    """The text that `guard_cell` was given. Any other leading apostrophe ('Tis) is kept."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
