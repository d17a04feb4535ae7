"""Characters that a terminal would obey rather than show. A file can hold them, and none may reach the screen."""

import re

# A whole sequence, so that the "[2J" of one that clears the screen is not left behind as words.
SEQUENCE = "\x1b\\[[0-?]{0,40}[@-~]|\x1b\\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\\\)"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_OBEYED = re.compile(f"{SEQUENCE}|{CONTROL.pattern}")


def without_controls(text: str) -> str:
    """Tabs and line feeds stay."""
    return text if text.isprintable() else _OBEYED.sub("", text)


def one_line(text: str) -> str:
    """A name from a stranger, without the marks that would turn the rest of its line backwards."""
    return re.sub("[\u202a-\u202e\u2066-\u2069]", "", without_controls(" ".join(text.split())))
