"""The file that a command is told to write, where `-` is standard output."""

import sys
from pathlib import Path

from trainer.core.files import write_file
from verses.errors import ByHeartError

STANDARD_OUTPUT = "-"


def write_output(name: str, data: bytes, is_text: bool = True) -> Path | None:
    """Gives the file; or None if the data went to standard output, where nothing else may then be printed."""
    if name != STANDARD_OUTPUT:
        return write_file(name, data)
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(data)
    elif is_text:
        sys.stdout.write(data.decode("utf-8-sig"))  # as text, so that it cannot command the terminal
    else:
        raise ByHeartError("A terminal cannot show that. Give the name of a file, or send it down a pipe.")
    return None
