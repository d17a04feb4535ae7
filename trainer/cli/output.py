"""The file that a command is told to write, where `-` is standard output."""

import sys
from pathlib import Path

from trainer.cli import asking
from trainer.core.files import reason_to_keep, write_file
from verses.errors import ByHeartError

STANDARD_OUTPUT = "-"


def ask_to_replace(reason: str) -> None:
    """If there is a reason to keep a file, go on only with a yes. A script cannot give one, so it is refused."""
    if not reason:
        return
    if not asking.someone_is_there():
        raise ByHeartError(f"{reason} Give another name, or replace it with --force.")
    if not asking.agrees(reason, "Replace it?"):
        raise ByHeartError("Nothing was written. Give another name.")


def check_output(name: str, kind: str, force: bool) -> None:
    if name != STANDARD_OUTPUT and not force:
        ask_to_replace(reason_to_keep(name, kind))


def write_output(name: str, data: bytes, is_text: bool = True, *, kind: str = "", force: bool = False) -> Path | None:
    """Gives the file; or None if the data went to standard output, where nothing else may then be printed."""
    check_output(name, kind, force)
    if name != STANDARD_OUTPUT:
        return write_file(name, data, kind=kind, replace=True)
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(data)
    elif is_text:
        sys.stdout.write(data.decode("utf-8-sig"))  # as text, so that it cannot command the terminal
    else:
        raise ByHeartError("A terminal cannot show that. Give the name of a file, or send it down a pipe.")
    return None
